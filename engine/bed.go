package engine

import "petpreview/pets"

// Depth returns the height in the world by which the animal is sorted among the
// things that it may stand behind. A pet on the bed is brought in front of it.
func (a *Animal) Depth() pets.Pixels {
	const overTheCovers = 112
	if a.onBed {
		return a.Box().Centre().Y + overTheCovers
	}
	return a.Box().Centre().Y
}

// getUp takes a pet that is on the bed off it.
func (a *Animal) getUp(w *World) {
	if a.onBed {
		a.onBed = false
		w.makeRoom(a)
	}
}
