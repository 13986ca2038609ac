package pets

import "image"

const (
	// PetCell is the width and height of a pet's frame, in sheet pixels.
	PetCell = 32

	// SheetColumns is how many frames wide the game expects a sheet to be.
	SheetColumns = 4

	// SleepFrame is the first of the two frames of a pet's built-in sleep.
	SleepFrame = 28
)

// Sheet is a picture cut into frames, which are numbered from 0 along the rows.
type Sheet struct {
	Asset string
	Size  image.Point // of the picture, in sheet pixels
	Cell  image.Point // of a frame
}

// PetSheet returns the sheet that a picture of that size makes for a pet.
func PetSheet(asset string, size image.Point) Sheet {
	return Sheet{Asset: asset, Size: size, Cell: image.Pt(PetCell, PetCell)}
}

// Sheet returns the sheet that a picture of that size makes for the animal.
func (a *FarmAnimal) Sheet(asset string, size image.Point) Sheet {
	return Sheet{Asset: asset, Size: size, Cell: image.Pt(max(1, a.SpriteWidth), max(1, a.SpriteHeight))}
}

// Columns returns how many whole frames make a row.
func (s Sheet) Columns() int { return s.Size.X / max(1, s.Cell.X) }

// Frames returns how many whole frames the sheet holds.
func (s Sheet) Frames() int { return s.Columns() * (s.Size.Y / max(1, s.Cell.Y)) }

// Bounds returns where a frame lies, or would lie if the sheet were taller.
func (s Sheet) Bounds(frame int) image.Rectangle {
	columns := max(1, s.Columns())
	corner := image.Pt(frame%columns*s.Cell.X, frame/columns*s.Cell.Y)
	return image.Rectangle{Min: corner, Max: corner.Add(s.Cell)}
}

// WalkRow returns the first of the four frames that walk toward d.
func WalkRow(d Direction) int { return [...]int{Up: 8, Right: 4, Down: 0, Left: 12}[d%4] }
