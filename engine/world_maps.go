package engine

import (
	"slices"
	"strings"
	"sync"

	"petpreview/pets"
)

// Field returns an endless grass field, in which not even the player is in an
// animal's way.
func Field() *Place { return &Place{name: "field", beyond: Grass, door: Tile{-3, 0}} }

// Floor returns the indoor counterpart of [Field].
func Floor() *Place {
	return &Place{name: "floor", indoors: true, beyond: Floorboard, door: Tile{-3, 0}}
}

// MadeOf returns a [Field] or a [Floor] with another ground. Any other place is returned as it is.
func (p *Place) MadeOf(ground Ground) *Place {
	if !p.endless() || !ground.walkable() {
		return p
	}
	made := *p
	made.beyond = ground
	return &made
}

// Farm returns a fenced patch of farm, with a pond, the pet's bowl, and ground
// for every kind of footstep.
func Farm() *Place {
	farm := &Place{
		name:   "farm",
		beyond: Grass,
		rows: []string{
			"..................",
			".====........ooo..",
			".====........ooo..",
			".====%%%%%%%%ooo..",
			"..................",
			"..................",
			"..................",
			"...........--~~~..",
			"..::::.....-~~~~..",
			"..:::::....-~~~~..",
			"..:::::...........",
			"..................",
		},
		props: []Prop{{Bowl, Tile{6, 1}}, {Bush, Tile{10, 1}}},
		start: Tile{8, 5},
		door:  Tile{4, 4},
	}
	return farm.fenceIn()
}

// Ranch returns a farm with a coop, a barn and tufts of tall grass, in a wide
// meadow. Farm animals live their whole day there.
func Ranch() *Place { return sharedRanch() }

var sharedRanch = sync.OnceValue(func() *Place {
	ranch := &Place{
		name:   "ranch",
		beyond: Grass,
		rows: []string{
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			".....................====.......................",
			".....................====.......................",
			".....................====.......................",
			"......................%%........................",
			"................:::...%%........................",
			"................:::...%%.....:::................",
			".....................oooo....:::................",
			".....................oooo.......................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			".................................--~~~~.........",
			".........:::::...................-~~~~~~........",
			".........::::::..................-~~~~~~........",
			".........::::::...................~~~~~~........",
			"..........::::..................................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
			"................................................",
		},
		buildings: []Prop{{Coop, Tile{15, 7}}, {Barn, Tile{27, 7}}},
		props:     []Prop{{Bowl, Tile{22, 8}}, {Bush, Tile{12, 7}}, {Bush, Tile{25, 7}}, {Bush, Tile{35, 7}}},
		tufts: []Tile{
			{16, 16}, {17, 16}, {15, 17}, {16, 17}, {17, 17}, {16, 18},
			{29, 17}, {30, 17}, {31, 17}, {29, 18}, {30, 18}, {30, 19},
		},
		start: Tile{23, 17},
		door:  Tile{23, 14},
	}
	ranch.surround(meadow)
	ranch.props = append(ranch.props, ranch.buildings...)
	return ranch.fenceIn()
})

// meadow is the width of the open grass round the ranch's map. A pet that meets
// the fence goes on walking into it, as in the game, so the fence stands far off.
const meadow pets.Tiles = 30

// surround adds open ground on every side of a place, and makes what was there its yard.
func (p *Place) surround(margin pets.Tiles) {
	by := Tile{margin, margin}
	p.yard = p.Bounds().Add(by.Box().Min)
	side := strings.Repeat(string(p.beyond), int(margin))
	for i, row := range p.rows {
		p.rows[i] = side + row + side
	}
	open := slices.Repeat([]string{strings.Repeat(string(p.beyond), len(p.rows[0]))}, int(margin))
	p.rows = slices.Concat(open, p.rows, open)

	for _, props := range [][]Prop{p.props, p.buildings} {
		for i := range props {
			props[i].Tile = props[i].Tile.Add(by)
		}
	}
	for i := range p.tufts {
		p.tufts[i] = p.tufts[i].Add(by)
	}
	p.start, p.door = p.start.Add(by), p.door.Add(by)
}

// fenceIn finishes a place by running a fence round it.
func (p *Place) fenceIn() *Place {
	size := p.size()
	for y := range size.Y {
		for x := range size.X {
			if x == 0 || y == 0 || x == size.X-1 || y == size.Y-1 {
				p.props = append(p.props, Prop{Fence, Tile{x, y}})
			}
		}
	}
	return p.findSolidTiles()
}

// Farmhouse returns one room, with a bed and a rug.
func Farmhouse() *Place {
	house := &Place{
		name:    "farmhouse",
		indoors: true,
		beyond:  Void,
		rows: []string{
			"TTTTTTTTTTTT",
			"LLLLLLLLLLLL",
			"____________",
			"____________",
			"____________",
			"____________",
			"____________",
			"____________",
		},
		props: []Prop{{Window, Tile{2, 0}}, {Window, Tile{6, 0}}, {Rug, Tile{3, 4}}, {Bed, Tile{9, 2}}},
		start: Tile{5, 4},
		door:  Tile{1, 6},
	}
	return house.findSolidTiles()
}
