package engine

import (
	"math/bits"

	"petpreview/pets"
)

// Box is an area of the world. It holds Min, and stops just short of Max.
type Box struct{ Min, Max pets.Point }

func boxAt(corner pets.Point, width, height pets.Pixels) Box {
	return Box{corner, corner.Add(pets.Point{X: width, Y: height})}
}

// Empty reports whether b holds no point.
func (b Box) Empty() bool { return b.Min.X >= b.Max.X || b.Min.Y >= b.Max.Y }

// Add returns b moved by an offset.
func (b Box) Add(by pets.Point) Box { return Box{b.Min.Add(by), b.Max.Add(by)} }

// Grow returns b with a margin added on every side.
func (b Box) Grow(margin pets.Pixels) Box {
	by := pets.Point{X: margin, Y: margin}
	return Box{b.Min.Sub(by), b.Max.Add(by)}
}

// Centre returns the middle of b.
func (b Box) Centre() pets.Point {
	return pets.Point{X: b.Min.X + (b.Max.X-b.Min.X)/2, Y: b.Min.Y + (b.Max.Y-b.Min.Y)/2}
}

// Contains reports whether p lies in b.
func (b Box) Contains(p pets.Point) bool {
	return b.Min.X <= p.X && p.X < b.Max.X && b.Min.Y <= p.Y && p.Y < b.Max.Y
}

// Overlaps reports whether b and o share a point.
func (b Box) Overlaps(o Box) bool {
	return b.Min.X < o.Max.X && o.Min.X < b.Max.X && b.Min.Y < o.Max.Y && o.Min.Y < b.Max.Y
}

// holds reports whether all of o lies in b.
func (b Box) holds(o Box) bool {
	return b.Min.X <= o.Min.X && o.Max.X <= b.Max.X && b.Min.Y <= o.Min.Y && o.Max.Y <= b.Max.Y
}

// cornerTiles returns the tile under each corner of b.
func (b Box) cornerTiles() [4]Tile {
	first, last := TileAt(b.Min), TileAt(b.Max.Sub(pets.Point{X: 1, Y: 1}))
	return [...]Tile{first, {first.X, last.Y}, {last.X, first.Y}, last}
}

// Tile is a square of the map.
type Tile struct{ X, Y pets.Tiles }

// TileAt returns the tile in which p lies.
func TileAt(p pets.Point) Tile { return Tile{p.X.Tiles(), p.Y.Tiles()} }

// Add returns the tile that lies an offset away from t.
func (t Tile) Add(by Tile) Tile { return Tile{t.X + by.X, t.Y + by.Y} }

// Box returns the area that t covers.
func (t Tile) Box() Box {
	return boxAt(pets.Point{X: t.X.Pixels(), Y: t.Y.Pixels()}, pets.TileSize, pets.TileSize)
}

// next returns the neighbouring tile in a direction.
func (t Tile) next(d pets.Direction) Tile { return TileAt(t.Box().Min.Add(d.Step(pets.TileSize))) }

// within reports whether o is at most n tiles from t on each axis.
func (t Tile) within(n pets.Tiles, o Tile) bool {
	return max(t.X-o.X, o.X-t.X, t.Y-o.Y, o.Y-t.Y) <= n
}

// mainDirection returns the direction in which most of an offset lies.
func mainDirection(offset pets.Point) pets.Direction {
	sideways := max(offset.X, -offset.X) > max(offset.Y, -offset.Y)
	switch {
	case sideways && offset.X < 0:
		return pets.Left
	case sideways:
		return pets.Right
	case offset.Y < 0:
		return pets.Up
	default:
		return pets.Down
	}
}

// longerSide returns the longer side of an offset.
func longerSide(offset pets.Point) pets.Pixels { return max(offset.X, -offset.X, offset.Y, -offset.Y) }

// gap returns how far one box must move on each axis to touch another.
func gap(from, to Box) pets.Point {
	return pets.Point{
		X: max(0, to.Min.X-from.Max.X) - max(0, from.Min.X-to.Max.X),
		Y: max(0, to.Min.Y-from.Max.Y) - max(0, from.Min.Y-to.Max.Y),
	}
}

// directionSet is the set of directions that a farm animal has been told to walk. A
// turn adds to it and only a stop clears it, so an animal that is walking up
// ignores every turn.
type directionSet uint8

func toward(d pets.Direction) directionSet { return 1 << d }

func (h directionSet) has(d pets.Direction) bool { return h&toward(d) != 0 }

// first returns the direction that wins on land.
func (h directionSet) first() pets.Direction { return pets.Direction(bits.TrailingZeros8(uint8(h))) }
