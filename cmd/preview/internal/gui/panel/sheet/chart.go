package sheet

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// mostCells is how many cells are shown of a sheet that is cut absurdly fine.
const mostCells = 4096

// source is all that a chart is worked out from.
type source struct {
	cast    engine.Cast
	picture *image.RGBA // nil while it is being decoded, or if there is none

	// While two pictures are compared, these are the other side's.
	otherCast engine.Cast
	other     *image.RGBA
}

// chart is what is known of each cell of a sheet.
type chart struct {
	source
	sheet  pets.Sheet
	cells  []cell
	beyond []int // frames that are used, but are not on the sheet
	counts [markCount]int

	// These are nil until they are wanted.
	differing *image.RGBA
	painted   map[color.RGBA]color.NRGBA
}

type cell struct {
	uses  []engine.Use
	users []string // the behaviours among them, each once
	marks [markCount]bool

	name   string // where the game fixes what it shows
	pieces []piece
	icon   bool // the menus cut the animal's picture from it
}

func newChart(from source) *chart {
	ch := &chart{source: from, sheet: from.cast.Sheet()}
	ch.cells = make([]cell, min(ch.sheet.Frames(), mostCells))
	for _, use := range from.cast.Uses() {
		switch {
		case use.Frame < 0 || use.Frame >= ch.sheet.Frames():
			ch.beyond = append(ch.beyond, use.Frame)
		case use.Frame < len(ch.cells) && use.Seen != engine.Never:
			ch.cells[use.Frame].add(use)
		}
	}
	slices.Sort(ch.beyond)
	ch.beyond = slices.Compact(ch.beyond)
	ch.findPieces()
	icon := subject.IconOnSheet(from.cast)
	for i := range ch.cells {
		ch.cells[i].icon = icon.Overlaps(ch.sheet.Bounds(i))
		ch.cells[i].name = from.cast.FrameName(i)
		ch.mark(i)
	}
	return ch
}

func (c *cell) add(use engine.Use) {
	c.uses = append(c.uses, use)
	if !slices.Contains(c.users, use.Behavior) {
		c.users = append(c.users, use.Behavior)
	}
	c.marks[mirrored] = c.marks[mirrored] || use.Mirrored
}

func (ch *chart) mark(i int) {
	c, area := &ch.cells[i], ch.sheet.Bounds(i)
	if ch.picture != nil {
		used, blank := len(c.uses)+len(c.pieces) > 0 || c.icon, art.Blank(ch.picture, area)
		c.marks[unused], c.marks[empty], c.marks[invisible] = !used && !blank, !used && blank, len(c.uses) > 0 && blank
		other := ch.otherCast.Sheet()
		c.marks[unchanged] = !blank && i < other.Frames() && art.Same(ch.picture, area, ch.other, other.Bounds(i))
	}
	for m, on := range c.marks {
		if on {
			ch.counts[m]++
		}
	}
}

// useBy returns how a behaviour shows the cell, keeping a facing if it can and
// otherwise preferring the cell as it is drawn.
func (c *cell) useBy(behavior string, facing pets.Direction) engine.Use {
	rank := func(u engine.Use) int {
		switch {
		case u.Behavior != behavior:
			return 4
		case u.Seen != engine.Often:
			return 3
		case u.Facing == facing:
			return 0
		case !u.Mirrored:
			return 1
		}
		return 2
	}
	return slices.MinFunc(c.uses, func(a, b engine.Use) int { return cmp.Compare(rank(a), rank(b)) })
}
