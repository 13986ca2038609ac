package newpack

import (
	"image"
	"slices"

	"petpreview/engine"
	"petpreview/pets"
)

// petLabels names each cell after the behaviour that shows it first. One that
// stays on that cell alone takes over if its id is shorter, and so plainer.
func petLabels(pet *pets.Pet) map[int]label {
	labels := map[int]label{}
	for d := range pets.Direction(4) {
		for step := range pets.SheetColumns {
			labels[pets.WalkRow(d)+step] = label{arrow(d), pets.Walk}
		}
	}
	labels[pets.SleepFrame], labels[pets.SleepFrame+1] = label{use: pets.Sleep}, label{use: pets.Sleep}
	for _, u := range engine.CastPet(pet, "", nil).Uses() {
		if u.Behavior == engine.AdoptionScene {
			labels[u.Frame] = label{arrow(u.Facing), u.Behavior}
		}
	}
	for _, b := range pet.Behaviors {
		l := label{use: b.ID}
		// A side pose is drawn facing right, since the game mirrors it for left.
		if d, ok := pets.ParseDirection(b.Direction.Value); b.IsSideBehavior || ok && d.Sideways() {
			l.mark = arrow(pets.Right)
		} else if ok {
			l.mark = arrow(d)
		}
		for _, entry := range b.Animation {
			old, taken := labels[entry.Frame]
			if still := len(b.Animation) == 1; !taken || still && len(l.use) < len(old.use) {
				labels[entry.Frame] = l
			}
		}
	}
	return labels
}

// animalLabels names each cell of a farm animal's sheet in at most four letters.
func animalLabels(a *pets.FarmAnimal, size image.Point) map[int]label {
	uses := engine.CastFarmAnimal(a, "", pets.Adult, func(string) image.Point { return size }).Uses()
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
