package engine

import (
	"image"

	"petpreview/pets"
)

// Use is one way in which the game draws a frame of a sheet.
type Use struct {
	// Frame is the cell in which Src begins, and may lie beyond the sheet. For a
	// swimmer that is not the game's number for it, which ignores SwimOffset.
	Frame int
	Src   image.Rectangle

	Behavior string
	Entry    *pets.Entry // nil where the frame is built into the game
	Facing   pets.Direction
	Mirrored bool
	Seen     Frequency
}

// Frequency is how much a player sees of a [Use].
type Frequency uint8

// The frequencies.
const (
	Often  Frequency = iota
	Seldom           // only after a rare turn of events, such as a stop straight after a turn
	Never            // the second frame of idling on land; see [Scene.IdleAlternates]
)

// Source returns the part of the sheet that shows a frame, on land or afloat.
func (c Cast) Source(frame int, afloat bool) image.Rectangle {
	src := c.Sheet().Bounds(frame)
	if afloat && c.Kind() == FarmAnimal {
		return src.Add(image.Pt(int(c.Farm.SwimOffset.X), int(c.Farm.SwimOffset.Y)))
	}
	return src
}

// cellAt returns the number of the cell in which a pixel of the sheet lies.
func (c Cast) cellAt(p image.Point) int {
	sheet := c.Sheet()
	return p.Y/max(1, sheet.Cell.Y)*max(1, sheet.Columns()) + p.X/max(1, sheet.Cell.X)
}

// Source returns the part of its sheet that the animal shows.
func (a *Animal) Source() image.Rectangle { return a.cast.Source(a.Frame(), a.farm.water.shown) }

// SheetCell returns the cell in which [Animal.Source] begins, numbered as in [Use]. It
// differs from [Animal.Frame] only for a swimmer.
func (a *Animal) SheetCell() int {
	if !a.farm.water.shown {
		return a.Frame()
	}
	return a.cast.cellAt(a.Source().Min)
}

// AdoptionScene is the Behavior of the [Use] that only the cat's adoption cutscene has.
// No animal can enter it.
const AdoptionScene = "Adoption"

// SummitScene is the Behavior of a [Use] that only the summit slideshow has. No animal can enter it.
const SummitScene = "Summit"

// Uses lists every use of the sheet that the cast wears, by behaviour and then by
// facing. A pet's behaviour is listed for the facings that its ways in allow.
// A cell is in use if one of its uses is seen more than [Never].
func (c Cast) Uses() []Use {
	switch c.Kind() {
	case Pet:
		return c.petUses()
	case FarmAnimal:
		return c.farmUses()
	case Horse:
		return c.horseUses()
	}
	return nil
}

func (c Cast) use(behavior string, d pets.Direction, frame int) Use {
	return Use{
		Frame: frame, Src: c.Source(frame, false),
		Behavior: behavior, Facing: d, Mirrored: d == pets.Left && frame >= c.firstMirrored,
	}
}

func (c Cast) appendRow(uses []Use, behavior string, d pets.Direction, first int) []Use {
	for column := range pets.SheetColumns {
		uses = append(uses, c.use(behavior, d, first+column))
	}
	return uses
}
