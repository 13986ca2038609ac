package timing

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"petpreview/pets"
)

// Edit is one number of a behaviour that the user is trying out.
type Edit struct {
	Behavior string
	Entry    int // whose Duration it is, or -1 for the behaviour's MoveSpeed
	Value    int
}

const noEntry = -1

// DurationEdit returns an edit of an entry's Duration.
func DurationEdit(behavior string, entry int, d pets.Millis) Edit {
	return Edit{Behavior: behavior, Entry: entry, Value: int(d)}
}

// SpeedEdit returns an edit of a behaviour's MoveSpeed.
func SpeedEdit(behavior string, speed pets.Pixels) Edit {
	return Edit{Behavior: behavior, Entry: noEntry, Value: int(speed)}
}

// fits reports whether the pet has the number that the edit is for, with another value.
func (e Edit) fits(pet *pets.Pet) bool {
	switch b := pet.Behavior(e.Behavior); {
	case b == nil || e.Entry >= len(b.Animation):
		return false
	case e.Entry == noEntry:
		return int(b.MoveSpeed) != e.Value
	default:
		return int(b.Animation[e.Entry].Duration) != e.Value
	}
}

// Trial is a set of edits to one type of pet. It changes copies, never the
// definition or its files.
type Trial []Edit

// With returns the trial with more edits, which replace any of the same numbers.
// Edits that change nothing in the pet are dropped.
func (t Trial) With(pet *pets.Pet, edits ...Edit) Trial {
	t = slices.Clone(t)
	for _, e := range edits {
		t = append(slices.DeleteFunc(t, func(old Edit) bool { return old.Behavior == e.Behavior && old.Entry == e.Entry }), e)
	}
	return slices.DeleteFunc(t, func(e Edit) bool { return !e.fits(pet) })
}

// Has reports whether the trial changes an entry's duration.
func (t Trial) Has(behavior string, entry int) bool {
	return slices.ContainsFunc(t, func(e Edit) bool { return e.Behavior == behavior && e.Entry == entry })
}

// Apply returns the pet as the edits make it.
func (t Trial) Apply(pet *pets.Pet) *pets.Pet {
	if len(t) == 0 {
		return pet
	}
	edited := *pet
	edited.Behaviors = slices.Clone(pet.Behaviors)
	for _, e := range t.With(pet) {
		b := edited.Behavior(e.Behavior)
		if e.Entry == noEntry {
			b.MoveSpeed = pets.Pixels(e.Value)
			continue
		}
		b.Animation = slices.Clone(b.Animation)
		b.Animation[e.Entry].Duration = pets.Millis(e.Value)
	}
	return &edited
}

// Patch returns the edits as a file that a Content Patcher pack can Include.
func (t Trial) Patch(petID string) ([]byte, error) {
	type change struct {
		Action, Target string
		Priority       string // after the pack's own edits, wherever it is included
		TargetField    []string
		Entries        map[string]int
	}
	var file struct{ Changes []change }
	for _, e := range t {
		c := change{"EditData", "Data/Pets", "Late", []string{petID, "Behaviors", e.Behavior},
			map[string]int{"MoveSpeed": e.Value}}
		if e.Entry != noEntry {
			c.TargetField = append(c.TargetField, "Animation", fmt.Sprintf("#%d", e.Entry))
			c.Entries = map[string]int{"Duration": e.Value}
		}
		file.Changes = append(file.Changes, c)
	}
	text := bytes.NewBufferString("// Timings tried in Pet Preview. Include this file from content.json, or copy its changes there.\n")
	encoder := json.NewEncoder(text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(file)
	return text.Bytes(), err
}
