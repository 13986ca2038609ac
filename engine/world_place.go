package engine

import (
	"iter"
	"slices"

	"petpreview/pets"
)

// Ground is what a tile is made of.
type Ground byte

// The kinds of ground. Each is the character that stands for it in a map.
const (
	Void       Ground = ' ' // outside a house
	Grass      Ground = '.'
	Dirt       Ground = ':'
	Stone      Ground = 'o'
	Deck       Ground = '='
	Gravel     Ground = '%'
	Ford       Ground = '-' // water shallow enough to walk in
	Water      Ground = '~'
	Floorboard Ground = '_'
	UpperWall  Ground = 'T'
	LowerWall  Ground = 'L'
)

func (g Ground) walkable() bool {
	return g != Void && g != Water && g != UpperWall && g != LowerWall
}

// footstep returns the cue that a foot makes on the ground.
func (g Ground) footstep(season Season) string {
	switch g {
	case Grass:
		if season == Winter {
			return "snowyStep"
		}
		return "grassyStep"
	case Dirt:
		return "sandyStep"
	case Stone:
		return "stoneStep"
	case Deck:
		return "woodyStep"
	case Gravel:
		return "dirtyHit"
	case Ford, Water:
		return "waterSlosh"
	default:
		return "thudStep"
	}
}

// PropKind is a sort of thing that stands in a place.
type PropKind uint8

// The props. All but the rug are in the way.
const (
	Fence PropKind = iota
	Bush
	Bowl
	Bed
	Rug
	Window
	Coop
	Barn
)

var propSizes = [...]Tile{
	Fence: {1, 1}, Bush: {2, 1}, Bowl: {2, 2}, Bed: {2, 3}, Rug: {3, 2}, Window: {1, 2}, Coop: {5, 5}, Barn: {7, 6},
}

// Prop is a thing that stands in a place.
type Prop struct {
	Kind PropKind
	Tile Tile // its top-left tile
}

// Box returns the ground that the prop covers.
func (p Prop) Box() Box {
	if int(p.Kind) >= len(propSizes) {
		return Box{}
	}
	size := propSizes[p.Kind]
	return boxAt(p.Tile.Box().Min, size.X.Pixels(), size.Y.Pixels())
}

// Place is an immutable map.
type Place struct {
	name    string
	indoors bool
	pond    bool     // it has water to swim in
	beyond  Ground   // what lies outside the rows
	rows    []string // of Ground; nil for an endless place
	solid   []bool   // by row and column
	props   []Prop

	buildings []Prop // the coop and the barn, which are among the props too
	tufts     []Tile // of tall grass
	yard      Box    // what their animals keep to, so as never to be too far off to go home

	start Tile // where an animal is first put
	door  Tile // where the player comes in
}

// Name returns "field", "floor", "farm", "ranch" or "farmhouse".
func (p *Place) Name() string { return p.name }

// Indoors reports whether the place is inside a building.
func (p *Place) Indoors() bool { return p.indoors }

// Props yields the things that stand in the place.
func (p *Place) Props() iter.Seq[Prop] { return slices.Values(p.props) }

// prop returns the place's first prop of a kind, or nil.
func (p *Place) prop(kind PropKind) *Prop {
	for i := range p.props {
		if p.props[i].Kind == kind {
			return &p.props[i]
		}
	}
	return nil
}

// Bounds returns the area of the map, which is empty for an endless place.
func (p *Place) Bounds() Box {
	size := p.size()
	return boxAt(pets.Point{}, size.X.Pixels(), size.Y.Pixels())
}

// Ground returns what a tile is made of, on the map or off it.
func (p *Place) Ground(t Tile) Ground {
	if !p.holds(t) {
		return p.beyond
	}
	return Ground(p.rows[t.Y][t.X])
}

// Walkable reports whether a tile is clear of water, walls and props.
func (p *Place) Walkable(t Tile) bool { return !p.blocks(t.Box()) }

func (p *Place) endless() bool { return p.rows == nil }

func (p *Place) isFarm() bool { return !p.endless() && !p.indoors }

func (p *Place) size() Tile {
	if p.endless() {
		return Tile{}
	}
	return Tile{pets.Tiles(len(p.rows[0])), pets.Tiles(len(p.rows))}
}

func (p *Place) holds(t Tile) bool {
	size := p.size()
	return t.X >= 0 && t.Y >= 0 && t.X < size.X && t.Y < size.Y
}

// blocks reports whether any of b is off the map or on a solid tile.
func (p *Place) blocks(b Box) bool {
	if p.endless() {
		return false
	}
	first, last := TileAt(b.Min), TileAt(b.Max.Sub(pets.Point{X: 1, Y: 1}))
	if !p.holds(first) || !p.holds(last) {
		return true
	}
	for y := first.Y; y <= last.Y; y++ {
		row := p.solid[y*p.size().X:]
		if slices.Contains(row[first.X:last.X+1], true) {
			return true
		}
	}
	return false
}

// blocksPlayer is like blocks, except that the player can get into the bed, and
// out again, along the row below its headboard.
func (p *Place) blocksPlayer(b Box) bool {
	if bed := p.prop(Bed); bed != nil {
		way := bed.Box()
		way.Min.Y += pets.TileSize
		way.Max.Y = way.Min.Y + pets.TileSize
		if b.Overlaps(way) && b.Min.Y >= way.Min.Y && b.Max.Y <= way.Max.Y {
			return false
		}
	}
	return p.blocks(b)
}

// findSolidTiles works out which tiles are solid, and whether any is water.
func (p *Place) findSolidTiles() *Place {
	size := p.size()
	for y := range size.Y {
		for x := range size.X {
			tile := Tile{x, y}
			p.pond = p.pond || p.Ground(tile) == Water
			p.solid = append(p.solid, !p.Ground(tile).walkable())
		}
	}
	for _, prop := range p.props {
		if prop.Kind == Rug {
			continue
		}
		for y := range propSizes[prop.Kind].Y {
			for x := range propSizes[prop.Kind].X {
				p.solid[(prop.Tile.Y+y)*size.X+prop.Tile.X+x] = true
			}
		}
	}
	return p
}
