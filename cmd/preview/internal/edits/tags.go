package edits

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// Tag is a tag of an Aseprite file, with the behaviour that it would become.
type Tag struct {
	assets.Tag
	ID     string // of the behaviour
	Exists bool   // the pet has that behaviour, and only its animation would change

	// BuiltIn is set for a walk or a sleep, which the game plays from fixed cells without any data.
	BuiltIn bool
}

// NameTags gives each tag a behaviour of its own: the pet's one of that name, in any
// letter case, or else a new one. The tag "sit_down" is the behaviour SitDown.
func NameTags(pet *pets.Pet, tags []assets.Tag) []Tag {
	var named []Tag
	for _, tag := range tags {
		id := numbered(behaviorName(tag.Name), func(id string) bool {
			return slices.ContainsFunc(named, func(t Tag) bool { return strings.EqualFold(t.ID, id) })
		})
		t := Tag{Tag: tag, ID: id}
		if i := placeOf(pet, id); i >= 0 {
			t.ID, t.Exists = pet.Behaviors[i].ID, true
		}
		_, walkRow := walkRowOf(tag.Cells)
		t.BuiltIn = t.ID == pets.Walk || t.ID == pets.Sleep || walkRow && strings.HasPrefix(t.ID, pets.Walk)
		named = append(named, t)
	}
	return named
}

func behaviorName(tag string) string {
	var name strings.Builder
	for word := range strings.FieldsFuncSeq(tag, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}) {
		name.WriteString(words.Capital(word))
	}
	return cmp.Or(name.String(), UsualName)
}

// TakeTags gives a pet the cells and durations of some tags. A new behaviour is reached
// from Walk and leads back to it. One that exists keeps its exits, and its entries keep
// their sounds and hops.
func TakeTags(pet *pets.Pet, tags []Tag) (all []document.Edit) {
	if pet.Behavior(pets.Walk) == nil {
		withWalk, walk := *pet, Looping(pets.Walk, nil, true)
		withWalk.Behaviors = append(slices.Clone(pet.Behaviors), walk)
		all, pet = Add(pet, walk), &withWalk
	}
	for _, tag := range tags {
		if b, ok := Find(pet, tag.ID); ok {
			all = append(all, b.takeTag(tag)...)
			continue
		}
		b := Looping(tag.ID, tag.Cells, strings.HasPrefix(tag.ID, pets.Walk))
		b.Animation = tag.entries(nil)
		if !tag.Loops && tag.ID != pets.Sleep {
			b.LoopMode, b.AnimationEndBehaviorChanges = pets.None, []pets.Change{exitTo(pets.Walk, 1)}
		}
		all = append(all, Add(pet, b)...)
	}
	return all
}

func (b Behavior) takeTag(tag Tag) []document.Edit {
	all := []document.Edit{b.set("Animation", tag.entries(b.Animation))}
	if len(b.Animation) == 0 && b.LoopMode == pets.None && b.AnimationEndBehaviorChanges == nil {
		all = append(all, b.set("LoopMode", pets.Loop))
	}
	return all
}

// entries returns the tag as an animation, each entry over the one that was in its place.
func (t Tag) entries(old []pets.Entry) []pets.Entry {
	entries := newEntries(t.Cells, 0)
	copy(entries, old)
	for i := range entries {
		entries[i].Frame, entries[i].Duration = t.Cells[i], pets.Millis(t.Durations[i])
	}
	return entries
}
