package newpack

import "petpreview/pets"

func walkLabels(directions ...pets.Direction) map[int]label {
	labels := map[int]label{}
	for _, d := range directions {
		for step := range pets.SheetColumns {
			labels[pets.WalkRow(d)+step] = label{arrow(d), pets.Walk}
		}
	}
	return labels
}

// petLabels names each cell after the behaviour that shows it first. One that
// stays on that cell alone takes over if its id is shorter, and so plainer.
func petLabels(pet *pets.Pet) map[int]label {
	labels := walkLabels(pets.Up, pets.Right, pets.Down, pets.Left)
	labels[pets.SleepFrame], labels[pets.SleepFrame+1] = label{use: pets.Sleep}, label{use: pets.Sleep}
	if pet.ID == "Cat" {
		labels[20] = label{arrow(pets.Down), "AdoptionScene"}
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
func animalLabels(a *pets.FarmAnimal) map[int]label {
	labels := walkLabels(pets.Up, pets.Right, pets.Down)
	idle, each, eat := 13, 1, 16
	directions := []pets.Direction{pets.Down, pets.Right, pets.Up}
	if a.UseDoubleUniqueAnimationFrames {
		idle, each, eat = 16, 2, eat+pets.SheetColumns
		directions = append(directions, pets.Left)
	}
	if !a.UseFlippedRightForLeft {
		eat += pets.SheetColumns
	}
	for step := range pets.SheetColumns {
		labels[eat+step] = label{use: "eat"}
		if !a.UseFlippedRightForLeft {
			// Walking left mirrors the right row. These show only on turning.
			labels[pets.WalkRow(pets.Left)+step] = label{arrow(pets.Left), "turn"}
		}
	}
	for i := range each * len(directions) {
		labels[idle+i] = label{arrow(directions[i/each]), "idle"}
	}
	labels[a.SleepFrame] = label{arrow(pets.Down), "zzz"}
	if a.CanSwim {
		below := int(a.SwimOffset.Y) / a.SpriteHeight * pets.SheetColumns
		for frame := range below {
			labels[frame+below] = label{labels[frame].mark, "swim"}
		}
	}
	return labels
}
