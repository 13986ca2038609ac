package ui

import (
	"slices"

	"petpreview/cmd/preview/internal/pathname"
)

// Load is what the pointer carries from one panel to another: numbered things of some kind, such as cells.
type Load struct {
	Kind    string
	Items   []int
	Picture Sprite // drawn beside the pointer
	Label   string
}

// carried is a load on its way.
type carried struct {
	Load
	at      Point
	dropped bool
}

// Carry has the pointer carry a load. Call it in each frame of the drag, with the hit of the region that it began on.
func (c *Context) Carry(hit Hit, load Load) {
	c.this.carried = carried{Load: load, at: hit.Pos, dropped: hit.Released}
	c.Window.Cursor = CursorMove
	c.KeepAwake()
}

// Delivery is a load as a place that could take it sees it.
type Delivery struct {
	Items   []int // nil unless a load of the wanted kind is being carried, wherever that is
	At      Point
	Dropped bool // it has just been let go
}

// Carried returns what is being carried of a kind. It is a frame behind, so panels may be drawn in any order.
func (c *Context) Carried(kind string) Delivery {
	if last := c.last.carried; last.Kind == kind {
		return Delivery{Items: last.Items, At: last.at, Dropped: last.dropped}
	}
	return Delivery{}
}

func (c *Context) drawCarried() {
	const side = 40
	load := c.this.carried
	if load.Kind == "" || load.dropped {
		return
	}
	width := side + c.TextWidth(load.Label, Small) + Pad
	r := Rect{load.at.X + Pad, load.at.Y + Pad + Gap, width, side}.Within(c.Bounds())
	c.card(r, Raised)
	c.Picture(r.CutLeft(side).Inset(Gap), load.Picture)
	c.line(r, load.Label, Style{Font: Small})
}

// TakeDropped returns the files with one of the extensions that were dropped on r in this frame, and takes them out
// of [Input.Dropped]. Nothing under a dialog or a popup takes any.
func (c *Context) TakeDropped(r Rect, extensions ...string) (paths []string) {
	if len(c.in.Dropped) == 0 || !c.PointsAt(r) {
		return nil
	}
	var others []string
	for _, path := range c.in.Dropped {
		if slices.Contains(extensions, pathname.Extension(path)) {
			paths = append(paths, path)
		} else {
			others = append(others, path)
		}
	}
	c.in.Dropped = others
	return paths
}
