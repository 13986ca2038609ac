package pets

// Pet is one entry of Data/Pets: a type of pet, such as the cat.
type Pet struct {
	ID     string `game:"-"` // the entry's key
	Name   string `game:"-"` // DisplayName with its tokens resolved, or else ID
	Source Source `game:"-"`

	DisplayName             Text
	BarkSound               Text
	ContentSound            Text
	RepeatContentSoundAfter Millis `default:"-1"`
	EmoteOffset             Point
	EventOffset             Point
	AdoptionEventLocation   Text `default:"Farm"`
	AdoptionEventID         Text
	SummitPerfectionEvent   *Summit
	MoveSpeed               Pixels  `default:"2"` // the game ignores it
	SleepOnBedChance        float32 `default:"0.05"`
	SleepNearBedChance      float32 `default:"0.3"`
	SleepOnRugChance        float32 `default:"0.5"`
	Behaviors               []Behavior
	GiftChance              float32 `default:"0.2"`
	Gifts                   []Gift  `default:"[]"`
	Breeds                  []Breed
	CustomFields            Dictionary
}

// Breed is one look and voice of a [Pet].
type Breed struct {
	Source Source `game:"-"`

	ID                     string
	Texture                Text
	IconTexture            Text
	IconSourceRect         Rectangle
	CanBeChosenAtStart     bool `default:"true"`
	CanBeAdoptedFromMarnie bool `default:"true"`
	AdoptionPrice          int  `default:"40000"`
	BarkOverride           Text
	VoicePitch             float32 `default:"1"`
}

// Summit is how a [Pet] crosses the sky in the summit slideshow.
type Summit struct {
	Source Source `game:"-"`

	SourceRect      Rectangle
	AnimationLength int
	Flipped         bool
	Motion          Vector2
	PingPong        bool
}

// fallbackBreed is what the game draws for a pet that has no breeds.
var fallbackBreed = Breed{Texture: Some("Animals/dog"), VoicePitch: 1}

// Behavior returns the first behaviour with exactly that id, or nil.
func (p *Pet) Behavior(id string) *Behavior {
	for i := range p.Behaviors {
		if b := &p.Behaviors[i]; b.ID == id && id != "" {
			return b
		}
	}
	return nil
}

// BehaviorIDs returns the behaviours that the pet can be asked to enter, in
// data order. [Sleep] is always among them, since it needs no data.
func (p *Pet) BehaviorIDs() []string {
	ids := make([]string, 0, len(p.Behaviors)+1)
	seen := map[string]bool{"": true}
	for i := range p.Behaviors {
		if id := p.Behaviors[i].ID; !seen[id] {
			seen[id] = true
			ids = append(ids, id)
		}
	}
	if !seen[Sleep] {
		ids = append(ids, Sleep)
	}
	return ids
}

// Breed returns the breed with that id and true. For any other id it returns
// what the game falls back on, which is never nil, and false.
func (p *Pet) Breed(id string) (*Breed, bool) {
	for i := range p.Breeds {
		if p.Breeds[i].ID == id {
			return &p.Breeds[i], true
		}
	}
	if len(p.Breeds) == 0 {
		return &fallbackBreed, false
	}
	return &p.Breeds[0], false
}

// Cue returns the cue that a sound field names for a breed: the field's own
// text, unless that is [Bark].
func (p *Pet) Cue(sound Text, breed *Breed) Text {
	switch {
	case sound.Value != Bark:
		return sound
	case breed == nil:
		return p.BarkSound
	default:
		return breed.BarkOverride.Or(p.BarkSound)
	}
}
