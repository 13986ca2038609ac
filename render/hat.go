package render

import (
	"slices"

	"petpreview/engine"
	"petpreview/pets"
)

// hatView is a cell of a hat's picture, which has four stacked.
type hatView int

const (
	hatDown hatView = iota
	hatRight
	hatLeft
	hatUp
)

// hatSpot is where the game puts a hat on some frames. These figures are fixed in
// the game, so a repainted head has to stay under them.
type hatSpot struct {
	frames       []int // nil for all others
	x, y         pets.Pixels
	view         hatView
	mirroredX    pets.Pixels
	mirroredView hatView
}

var catHats = []hatSpot{
	{frames: []int{0, 2}, x: -2, y: 4},
	{frames: []int{1, 3}, x: -2, y: 8},
	{frames: []int{4, 6}, x: 21, y: -4, view: hatRight},
	{frames: []int{5, 7}, x: 21, y: 0, view: hatRight},
	{frames: []int{8, 10}, x: -2, y: -28, view: hatUp},
	{frames: []int{9, 11}, x: -2, y: -24, view: hatUp},
	{frames: []int{12, 14}, x: -24, y: -4, view: hatLeft},
	{frames: []int{13, 15}, x: -24, y: 0, view: hatLeft},
	{[]int{16}, -2, -4, hatDown, -6, hatDown},
	{[]int{17, 20, 22}, -2, -12, hatDown, -6, hatDown},
	{[]int{18, 19}, -2, -16, hatDown, -6, hatDown},
	{[]int{21, 23}, -2, -8, hatDown, -6, hatDown},
	{[]int{24}, 27, 4, hatRight, -35, hatLeft},
	{[]int{25}, 27, 12, hatRight, -35, hatLeft},
	{[]int{26}, 27, 16, hatRight, -35, hatLeft},
	{[]int{27}, 27, 20, hatRight, -35, hatLeft},
	{[]int{28, 29}, 4, 22, hatLeft, -8, hatRight},
	{[]int{30, 31}, 23, 8, hatRight, -31, hatLeft},
	{nil, -2, -24, hatDown, -6, hatDown},
}

var dogHats = []hatSpot{
	{frames: []int{0, 2}, x: -2, y: -16},
	{frames: []int{1, 3}, x: -2, y: -12},
	{frames: []int{4, 6}, x: 24, y: -20, view: hatRight},
	{frames: []int{5, 7}, x: 24, y: -16, view: hatRight},
	{frames: []int{8, 10}, x: -2, y: -40, view: hatUp},
	{frames: []int{9, 11}, x: -2, y: -36, view: hatUp},
	{frames: []int{12, 14}, x: -28, y: -20, view: hatLeft},
	{frames: []int{13, 15}, x: -28, y: -16, view: hatLeft},
	{[]int{16}, -2, -24, hatDown, -2, hatDown},
	{[]int{17, 27}, -2, -32, hatDown, -2, hatDown},
	{[]int{18, 19}, -2, -36, hatDown, -2, hatDown},
	{[]int{20, 33}, 24, -24, hatRight, -28, hatLeft},
	{[]int{21}, 20, -28, hatRight, -24, hatLeft},
	{[]int{22}, 16, -32, hatRight, -20, hatLeft},
	{[]int{23, 24, 25, 30, 31}, 16, -36, hatRight, -20, hatLeft},
	{[]int{26}, 16, -52, hatRight, -20, hatLeft},
	{[]int{28, 29}, 20, 4, hatDown, -28, hatDown},
	{[]int{32}, 24, -28, hatRight, -28, hatLeft},
	{[]int{34}, 24, -20, hatRight, -28, hatLeft},
	{nil, -2, -44, hatDown, -2, hatDown},
}

const hatSize = 20

// WearsHat reports whether the game lets an animal wear a hat.
func WearsHat(cast engine.Cast) bool {
	switch cast.Kind() {
	case engine.Pet:
		return cast.Pet.ID == "Cat" || cast.Pet.ID == "Dog"
	case engine.Horse:
		return true
	case engine.FarmAnimal:
	}
	return false
}

func (c *Canvas) petHat(a *engine.Animal, shake pets.Point) {
	cast := a.Cast()
	if !WearsHat(cast) {
		return
	}
	place := dogHat
	if cast.Pet.ID == "Cat" {
		place = catHat
	}
	box, view := place(cast.Breed.ID, a.Frame(), a.Mirrored())
	box = box.Add(a.Position()).Add(pets.Point{Y: a.Hop()}).Add(shake)
	c.draw(sprite{asset: "Preview/hat", src: cell(0, int(view), hatSize, hatSize), dst: box})
}

// findHat returns the hat's place, from the pet's position, before any correction.
func findHat(spots []hatSpot, frame int, mirrored bool) (engine.Box, hatView) {
	spot := spots[slices.IndexFunc(spots, func(s hatSpot) bool {
		return s.frames == nil || slices.Contains(s.frames, frame)
	})]
	if mirrored && frame >= 16 {
		spot.x, spot.view = spot.mirroredX, spot.mirroredView
	}
	at := pets.Point{X: 28 + spot.x, Y: -44 + spot.y}
	return engine.Box{Min: at, Max: at.Add(pets.Point{X: hatSize, Y: hatSize}.Mul(pets.SheetScale))}, spot.view
}

func catHat(breed string, frame int, mirrored bool) (engine.Box, hatView) {
	box, view := findHat(catHats, frame, mirrored)
	if frame == pets.SleepFrame || frame == pets.SleepFrame+1 {
		// A sleeping cat's hat is drawn at nine tenths of the size.
		box = box.Grow(-4).Add(pets.Point{X: -3, Y: -3})
	}
	if view == hatLeft && (breed == "3" || breed == "4") {
		box = box.Add(pets.Point{X: -4})
	}
	return box, view
}

func dogHat(breed string, frame int, mirrored bool) (engine.Box, hatView) {
	box, view := findHat(dogHats, frame, mirrored)
	var by pets.Point
	switch {
	case breed == "1" && (frame == 20 || frame == 21):
		by.Y = 4
	case breed == "1" && frame == 22:
		by.Y = -4
	case breed == "2":
		by.Y = 8
		if slices.Contains([]int{20, 21, 22, 27, 32, 33, 34}, frame) {
			by.Y = 4
		}
		if view == hatRight {
			by.X = -4
		}
	case breed == "3" && mirrored && frame >= 16 && view == hatLeft:
		by.X = -4
	}
	return box.Add(by), view
}
