package newpack

import (
	"image"
	"slices"

	"petpreview/engine"
	"petpreview/pets"
)

// petLabels names each cell that the pet uses. The game's own walk, sleep and adoption
// come first, and then the behaviour that shows the cell first. One that stays on that
// cell alone takes over if its id is shorter, and so plainer.
func petLabels(pet *pets.Pet) map[int]label {
	uses := engine.CastPet(pet, "", nil).Uses()
	labels := map[int]label{}
	for _, u := range uses {
		switch {
		case u.Entry != nil:
		case u.Behavior == engine.AdoptionScene:
			labels[u.Frame] = label{arrow(u.Facing), u.Behavior}
		case u.Behavior == pets.Sleep:
			labels[u.Frame] = label{use: pets.Sleep}
		case u.Frame-u.Frame%pets.SheetColumns == pets.WalkRow(u.Facing):
			labels[u.Frame] = label{arrow(u.Facing), pets.Walk}
		}
	}
	for _, u := range uses {
		if u.Entry == nil {
			continue
		}
		b := pet.Behavior(u.Behavior)
		old, taken := labels[u.Frame]
		if still := len(b.Animation) == 1; !taken || still && len(b.ID) < len(old.use) {
			labels[u.Frame] = label{drawnFacing(b), b.ID}
		}
	}
	// What is left is shown at the summit, or while the pet rests after an animation.
	for _, u := range uses {
		if _, taken := labels[u.Frame]; !taken {
			labels[u.Frame] = label{use: u.Behavior}
		}
	}
	return labels
}

// drawnFacing returns the arrow for a behaviour's poses, if it has one way to face.
// A side pose is drawn facing right, since the game mirrors it for left.
func drawnFacing(b *pets.Behavior) string {
	switch d, ok := pets.ParseDirection(b.Direction.Value); {
	case b.IsSideBehavior || ok && d.Sideways():
		return arrow(pets.Right)
	case ok:
		return arrow(d)
	}
	return ""
}

// animalLabels names each cell of a farm animal's sheet in at most four letters.
func animalLabels(a *pets.FarmAnimal, age pets.Age, size image.Point) map[int]label {
	uses := engine.CastFarmAnimal(a, "", age, func(string) image.Point { return size }).Uses()
	labels := map[int]label{}
	// In order of precedence. The only standing frame outside the walk is a turn's.
	for _, b := range []struct{ id, name string }{
		{pets.Walk, "walk"}, {pets.Sleep, "zzz"}, {engine.Eating, "eat"}, {engine.Idling, "idle"},
		{engine.Swimming, "swim"}, {engine.Standing, "turn"},
	} {
		for _, u := range uses {
			if _, taken := labels[u.Frame]; !taken && u.Behavior == b.id && u.Seen != engine.Never {
				labels[u.Frame] = label{facing(uses, u), b.name}
			}
		}
	}
	return labels
}

// facing returns the arrow for a use, or none if its frame serves up and down alike.
func facing(uses []engine.Use, u engine.Use) string {
	if u.Facing == pets.Up && slices.ContainsFunc(uses, func(other engine.Use) bool {
		return other.Frame == u.Frame && other.Facing == pets.Down
	}) {
		return ""
	}
	return arrow(u.Facing)
}
