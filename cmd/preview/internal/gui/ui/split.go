package ui

// Edge is a side of a rectangle.
type Edge uint8

// The edges.
const (
	LeftEdge Edge = iota
	RightEdge
	TopEdge
	BottomEdge
)

// Split cuts a pane off one edge of *area, fills it with [Panel] and returns
// it. The line between the two can be dragged, which changes *size. The pane
// stays between least and most; *size itself is kept while the window is too
// small for it.
func (c *Context) Split(name string, area *Rect, edge Edge, size *float64, least, most float64) Rect {
	const grip = 5.0
	extent := clamp(*size, least, most)
	var pane, line Rect
	var dragged float64
	switch mouse := c.in.Mouse; edge {
	case LeftEdge:
		dragged = mouse.X - area.X
		pane, line = area.CutLeft(extent), area.CutLeft(1)
	case RightEdge:
		dragged = area.Right() - mouse.X
		pane, line = area.CutRight(extent), area.CutRight(1)
	case TopEdge:
		dragged = mouse.Y - area.Y
		pane, line = area.CutTop(extent), area.CutTop(1)
	case BottomEdge:
		dragged = area.Bottom() - mouse.Y
		pane, line = area.CutBottom(extent), area.CutBottom(1)
	}
	upright := edge <= RightEdge
	handle := pick(upright, line.Centered(grip, line.H), line.Centered(line.W, grip))

	hit := c.hit(c.add(Target{Name: name, Rect: handle, pointer: true, raised: true, grip: true}))
	if hit.Dragging {
		*size = clamp(dragged, least, most)
	}
	if hit.Hovered || hit.Held {
		c.Window.Cursor = pick(upright, CursorResizeX, CursorResizeY)
	}
	c.Fill(pane, Panel)
	c.Fill(line, pick(hit.Hovered || hit.Held, Accent, Border))
	return pane
}
