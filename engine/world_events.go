package engine

import (
	"slices"

	"petpreview/pets"
)

// Events is what happened on one tick. Each list is in order of occurrence.
type Events struct {
	Changes []Change
	Skips   []Skip
	Sounds  []Sound
	Unheard []Unheard
	Faults  []Fault
	Orders  []Outcome
	Nips    []Nip

	// Log has the first refusal of each kind of order, and a line for each save
	// id that is found to be shared.
	Log []pets.Problem
}

func (e *Events) clear() {
	e.Changes = e.Changes[:0]
	e.Skips = e.Skips[:0]
	e.Sounds = e.Sounds[:0]
	e.Unheard = e.Unheard[:0]
	e.Faults = e.Faults[:0]
	e.Orders = e.Orders[:0]
	e.Nips = e.Nips[:0]
	e.Log = e.Log[:0]
}

func (e *Events) clone() Events {
	return Events{
		Changes: slices.Clone(e.Changes),
		Skips:   slices.Clone(e.Skips),
		Sounds:  slices.Clone(e.Sounds),
		Unheard: slices.Clone(e.Unheard),
		Faults:  slices.Clone(e.Faults),
		Orders:  slices.Clone(e.Orders),
		Nips:    slices.Clone(e.Nips),
		Log:     slices.Clone(e.Log),
	}
}

// Change is an animal's entry into a behaviour.
type Change struct {
	Animal   ID
	Tick     pets.Ticks
	From, To string
	Cause    Cause

	// Trigger and Option say which list of From was picked from, and which of
	// its options won. They are set only for [ByData] and [ByTaking].
	Trigger pets.Trigger
	Option  int
}

// Cause is the reason for a [Change], in words that follow "because of".
type Cause string

// The causes.
const (
	ByData      Cause = "its data"
	ByRequest   Cause = "a request"
	ByTaking    Cause = "an exit taken on request"
	ByRehearsal Cause = "the loop starting over"
	ByBedtime   Cause = "bedtime"
	ByWaking    Cause = "waking up"
	ByPush      Cause = "a push"
	ByArrival   Cause = "the player's arrival"
	ByMorning   Cause = "a new day"
	ByInstinct  Cause = "the game's own rules" // whatever a farm animal does of its own accord
	ByRider     Cause = "the rider"
	ByOrder     Cause = "an order" // every change that staging brings about
)

// Skip is a first entry that the game passed over, because its behaviour was
// entered at the end of another's animation.
type Skip struct {
	Animal ID
	Entry  *pets.Entry
}

// Sound is a cue that starts to play.
type Sound struct {
	Animal ID
	Cue    string  // as the data names it, whether or not such a cue exists
	Rate   float64 // of playback; 2 is an octave up
	Gain   float64 // 1 is full volume
}

// Unheard is a cue that the data asks for, but that the game does not play.
type Unheard struct {
	Animal ID
	Cue    string
	Why    Silence
}

// Silence is the reason for an [Unheard] cue, in plain words.
type Silence string

// The reasons for silence.
const (
	OutOfRange Silence = "out of range"
	OffScreen  Silence = "too far off screen"
	Muted      Silence = "animal sounds are muted"
	FirstPass  Silence = "silent on the first pass"
	OnlyEntry  Silence = "never played on the only entry of a Hold"
)

// Fault is an error that the game itself would raise. Without the mod loader it
// crashes the game.
type Fault struct {
	Animal   ID
	Behavior *pets.Behavior
	Field    string // the behaviour's field that is to blame
	Why      string
}

func (b *body) reportFault(w *World, behavior *pets.Behavior, field, why string) {
	w.events.Faults = append(w.events.Faults, Fault{Animal: b.id, Behavior: behavior, Field: field, Why: why})
}
