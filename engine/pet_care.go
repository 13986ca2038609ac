package engine

import "petpreview/pets"

// BowlState is the state of a pet's own water bowl.
type BowlState uint8

// The states of a bowl.
const (
	DryBowl BowlState = iota
	FullBowl
	NoBowl
)

// What the state of its bowl does to a pet's friendship each morning.
const (
	wateredFriendship  = 6
	homelessFriendship = -10
)

// SetBowl fills or empties a pet's bowl, or takes it away.
type SetBowl struct {
	Animal ID
	Bowl   BowlState
}

func (in SetBowl) apply(w *World) {
	if a := w.Animal(in.Animal); a != nil && a.kind == Pet {
		a.life.Bowl = in.Bowl
	}
}

// morningPlace returns where a day begins: on the farm if any pet wakes there.
func (w *World) morningPlace() *Place {
	for a := range w.Animals() {
		if a.kind == Pet && a.life.Bowl != NoBowl && !w.scene.Weather.Wet() {
			return w.farm()
		}
	}
	return w.scene.Place
}

// passNight scores a pet's bowl, and puts the pet where it wakes.
func (p *petMind) passNight(b *body, w *World, report *DayReport, _ night) {
	l := &b.life
	report.Gift, report.SleptAt, report.WokeAt = l.Gift, l.SleptAt, AtBowl
	l.Petted, l.Gift, l.SleptAt, b.dropped = false, Item{}, "", Drop{}

	switch l.Bowl {
	case DryBowl:
	case FullBowl:
		p.addFriendship(b, wateredFriendship)
		l.Bowl = DryBowl
	case NoBowl:
		p.addFriendship(b, homelessFriendship)
		b.emote = emote{first: sadEmote}
	}
	// Rain fills the bowl after it is scored, and so counts a morning later.
	if l.Bowl == DryBowl && w.scene.Weather.Wet() {
		l.Bowl = FullBowl
	}

	if bowl := w.scene.Place.prop(Bowl); bowl != nil {
		below := TileAt(pets.Point{X: bowl.Box().Min.X, Y: bowl.Box().Max.Y})
		b.position, b.facing = w.nearestFreeSpot(b, below, w.animals), pets.Down
	} else {
		report.WokeAt = p.findSpot(b, w, w.dailyChance(b, morningRoll), false)
	}
	p.placeAsleep(b, w, ByMorning)
}

// PetFriendship is what the day's first petting adds to a pet's friendship.
const PetFriendship = 12

func (p *petMind) stroke(b *body, w *World) {
	b.emote.start(heartEmote)
	p.playContent(b, w)
	if after := b.cast.Pet.RepeatContentSoundAfter; after >= 0 {
		p.repeatSound.start(w, after)
	}
	p.countPetting(b, w)
}

// countPetting gives the good of a petting, if it is the day's first.
func (p *petMind) countPetting(b *body, w *World) {
	if !b.life.Petted {
		b.life.Petted = true
		p.addFriendship(b, PetFriendship)
		p.offerGift(b, w)
	}
}

func (p *petMind) tend(b *body, w *World, chores Tend) {
	if chores.Pet {
		p.countPetting(b, w)
	}
	if chores.Water && b.life.Bowl == DryBowl {
		b.life.Bowl = FullBowl
	}
}

// addFriendship lets a pet's friendship fall below 0, as the game does.
func (*petMind) addFriendship(b *body, by int) {
	l := &b.life
	l.Friendship = min(l.Friendship+by, MaxFriendship)
	if l.Friendship == MaxFriendship && !l.Devoted {
		l.Devoted, l.Remark = true, "It loves you, and Marnie writes about adopting more pets."
	}
}
