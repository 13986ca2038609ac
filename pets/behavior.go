package pets

// Behaviour ids that mean something to the game itself.
const (
	Walk   = "Walk"   // entered on waking and when pushed; must be in the data
	Sleep  = "Sleep"  // needs no data
	Sprint = "Sprint" // cannot be pushed
)

// Bark stands for the breed's own bark wherever a cue is named.
const Bark = "BARK"

// Behavior is one state of a pet's state machine.
type Behavior struct {
	Source Source `game:"-"`

	ID                          string `was:"Name"`
	IsSideBehavior              bool
	RandomizeDirection          bool
	Direction                   Text
	WalkInDirection             bool
	MoveSpeed                   Pixels `default:"-1"`
	SoundOnStart                Text
	SoundRangeFromBorder        Tiles `default:"-1"`
	SoundRange                  Tiles `default:"-1"`
	SoundIsVoice                bool
	Shake                       Millis
	Animation                   []Entry
	LoopMode                    LoopMode
	AnimationMinimumLoops       int `default:"-1"`
	AnimationMaximumLoops       int `default:"-1"`
	AnimationEndBehaviorChanges []Change
	Duration                    Millis `default:"-1"`
	MinimumDuration             Millis `default:"-1"`
	MaximumDuration             Millis `default:"-1"`
	TimeoutBehaviorChanges      []Change
	PlayerNearbyBehaviorChanges []Change
	RandomBehaviorChangeChance  float32
	RandomBehaviorChanges       []Change
	JumpLandBehaviorChanges     []Change
}

// Entry is one item of a behaviour's animation: the game's PetAnimationFrame.
// A frame, here, is always a cell of the sheet.
type Entry struct {
	Source Source `game:"-"`

	Frame                int
	Duration             Millis
	HitGround            bool
	Jump                 bool
	Sound                Text
	SoundRangeFromBorder Tiles `default:"-1"`
	SoundRange           Tiles `default:"-1"`
	SoundIsVoice         bool
}

// Change is one option in a list of ways out of a behaviour.
type Change struct {
	Source Source `game:"-"`

	Weight        float32 `default:"1"`
	OutsideOnly   bool
	UpBehavior    Text
	DownBehavior  Text
	LeftBehavior  Text
	RightBehavior Text
	Behavior      Text
}

// Target returns the behaviour that the option leads to for a pet with that
// facing, and the name of the field that says so. Null means "carry on".
func (c *Change) Target(facing Direction) (id Text, field string) {
	switch {
	case facing == Up && c.UpBehavior.Set:
		return c.UpBehavior, "UpBehavior"
	case facing == Right && c.RightBehavior.Set:
		return c.RightBehavior, "RightBehavior"
	case facing == Down && c.DownBehavior.Set:
		return c.DownBehavior, "DownBehavior"
	case facing == Left && c.LeftBehavior.Set:
		return c.LeftBehavior, "LeftBehavior"
	}
	return c.Behavior, "Behavior"
}

// Trigger names one of a behaviour's five lists of changes.
type Trigger uint8

// The triggers, in the order in which a tick tests them.
const (
	AnimationEnd Trigger = iota
	Timeout
	Random
	PlayerNearby
	JumpLand
)

// Triggers returns every trigger, in the order in which a tick tests them.
func Triggers() [5]Trigger {
	return [...]Trigger{AnimationEnd, Timeout, Random, PlayerNearby, JumpLand}
}

// String returns the trigger in plain words.
func (t Trigger) String() string {
	if t > JumpLand {
		return ""
	}
	return [...]string{"animation end", "timeout", "random", "player nearby", "jump landing"}[t]
}

// Field returns the name of the [Behavior] field that holds the trigger's list.
func (t Trigger) Field() string {
	if t > JumpLand {
		return ""
	}
	return [...]string{"AnimationEnd", "Timeout", "Random", "PlayerNearby", "JumpLand"}[t] + "BehaviorChanges"
}

// Changes returns the list that a trigger picks from, which may be nil.
func (b *Behavior) Changes(t Trigger) []Change {
	switch t {
	case AnimationEnd:
		return b.AnimationEndBehaviorChanges
	case Timeout:
		return b.TimeoutBehaviorChanges
	case Random:
		return b.RandomBehaviorChanges
	case PlayerNearby:
		return b.PlayerNearbyBehaviorChanges
	case JumpLand:
		return b.JumpLandBehaviorChanges
	}
	return nil
}

// Timer returns the range from which the behaviour's timer is drawn, ends
// included, and whether it has a timer at all.
func (b *Behavior) Timer() (least, most Millis, ok bool) {
	if b.Duration >= 0 {
		return b.Duration, b.Duration, true
	}
	return b.MinimumDuration, b.MaximumDuration, b.MinimumDuration >= 0 && b.MaximumDuration >= 0
}

// Loops returns the range from which the behaviour's loop count is drawn, ends
// included, and whether it has a count at all.
func (b *Behavior) Loops() (least, most int, ok bool) {
	least, most = b.AnimationMinimumLoops, b.AnimationMaximumLoops
	return least, most, least >= 0 && most >= 0 && len(b.Animation) > 0
}
