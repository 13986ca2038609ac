package engine

import (
	"petpreview/pets"
)

// layout is the arrangement of a farm animal's sheet, which follows from two
// switches in its data.
type layout struct{ flipped, doubled bool }

func layoutOf(animal *pets.FarmAnimal) layout {
	return layout{animal.UseFlippedRightForLeft, animal.UseDoubleUniqueAnimationFrames}
}

// walkRow returns the first frame of a farm animal's walk. Left is always the
// right-hand walk mirrored, even on a sheet that has a row for it.
func walkRow(d pets.Direction) int {
	if d == pets.Left {
		d = pets.Right
	}
	return pets.WalkRow(d)
}

// turnRow returns the row that a turn shows until the first step is taken.
func (l layout) turnRow(d pets.Direction) int {
	if l.flipped {
		return walkRow(d)
	}
	return pets.WalkRow(d)
}

// idleFrame returns the frame on which idling starts.
func (l layout) idleFrame(d pets.Direction) int {
	switch {
	case l.doubled:
		return [...]int{pets.Up: 20, pets.Right: 18, pets.Down: 16, pets.Left: 22}[d]
	case d == pets.Left && !l.flipped:
		return 12
	default:
		return [...]int{pets.Up: 15, pets.Right: 14, pets.Down: 13, pets.Left: 14}[d]
	}
}

// nextIdleFrame returns the frame that follows another while idling.
func (l layout) nextIdleFrame(frame int, d pets.Direction) int {
	const firstIdle = 13
	switch {
	case l.doubled:
		return frame ^ 1
	case frame >= firstIdle:
		return (frame - firstIdle) * pets.SheetColumns
	default:
		return layout{flipped: true}.idleFrame(d)
	}
}

// stopFrame returns the frame to stand on after stopping. It goes by the frame's number,
// which idling may have changed unseen. Without the flip it can be the sleeping frame.
func (l layout) stopFrame(s sprite) int {
	const firstPose, sideIdle = 12, 14
	switch {
	case !l.flipped || s.frame < firstPose:
		return s.rowStart()
	case s.frame == sideIdle:
		return walkRow(pets.Right)
	default:
		return s.frame
	}
}

// eatRow returns the first frame of the last row that the game needs.
func (l layout) eatRow() int {
	first := 16
	if !l.flipped {
		first += pets.SheetColumns
	}
	if l.doubled {
		first += pets.SheetColumns
	}
	return first
}

// digFrame returns the nth frame of digging, which borrows the walk's strides.
func digFrame(d pets.Direction, n int) int { return walkRow(d) + 1 + n%2*2 }

// RowsNeeded returns how many rows the game expects of a farm animal's sheet,
// leaving aside those for swimming.
func RowsNeeded(animal *pets.FarmAnimal) int {
	if animal == nil {
		return 0
	}
	return layoutOf(animal).eatRow()/pets.SheetColumns + 1
}

// farmShape returns where a farm animal's frame and collision box lie, from its position.
func farmShape(sheet pets.Sheet) (cell, box Box) {
	const size = 48
	width, height := pets.Pixels(sheet.Cell.X)*pets.SheetScale, pets.Pixels(sheet.Cell.Y)*pets.SheetScale
	cell = boxAt(pets.Point{Y: -24}, width, height)
	return cell, boxAt(pets.Point{X: (width - size) / 2, Y: height - 56}, size, size)
}

// PettingBox returns the area in which a click pets the animal. A pet's is its frame.
func (a *Animal) PettingBox() Box {
	const firstPose = 12 // from here on, a frame counts as facing up or down
	animal, cell := a.cast.Farm, a.Cell()
	if animal == nil {
		return cell
	}
	tiles, sideways := animal.UpDownPetHitboxTileSize, animal.LeftRightPetHitboxTileSize
	if a.cast.Age == pets.Baby {
		tiles, sideways = animal.BabyUpDownPetHitboxTileSize, animal.BabyLeftRightPetHitboxTileSize
	}
	if a.facing.Sideways() && a.sprite.frame < firstPose {
		tiles = sideways
	}
	width, height := pets.Pixels(tiles.X*float32(pets.TileSize)), pets.Pixels(tiles.Y*float32(pets.TileSize))
	return boxAt(pets.Point{X: cell.Centre().X - width/2, Y: cell.Max.Y - height}, width, height)
}
