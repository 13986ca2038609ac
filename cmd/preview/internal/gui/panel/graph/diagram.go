package graph

import (
	"math"
	"slices"
	"unicode/utf8"

	"petpreview/cmd/preview/internal/gui/ui"
)

const (
	tightestRow, loosestRow = 20.0, 30.0
	leastIndent, mostIndent = 18.0, 30.0

	nodePad   = 6.0  // on either side of a name
	trunk     = 7.0  // from a state's left edge to the line down to its children
	firstLane = 12.0 // from the widest state
	laneGap   = 6.0
	bend      = 4.0 // the radius of a link's corners
	port      = 3.0 // links arrive this far above a state's middle, and leave this far below

	nameRoom = 150.0 // is kept for a name before any goes to indenting further
	nameFont = ui.Small
)

// diagram is a machine measured for one width.
type diagram struct {
	*outline
	machine      *machine
	width, scale float64

	nodes     []node  // by row
	laneX     float64 // of the first lane
	lanesRoom int     // how many lanes fit
	hovered   int     // the row under the pointer, or -1
	dragged   int     // the row that a new exit is being dragged from, or -1
}

type node struct {
	label       string
	left, right float64
}

func measure(c *ui.Context, m *machine, width float64) *diagram {
	const leastDepth, leastLanes = 4, 3
	d := &diagram{machine: m, width: width, scale: c.Scale(), hovered: -1, dragged: -1}
	d.outline = arrange(m, max(leastDepth, int((width-nameRoom)/mostIndent)))
	d.lanesRoom = min(d.lanes, max(leastLanes, int((width-nameRoom)/3/laneGap)))
	lanes := 0.0
	if d.lanes > 0 {
		lanes = firstLane + float64(d.lanesRoom-1)*laneGap
	}
	room, indent := width-lanes, mostIndent
	for _, r := range d.rows {
		if r.depth > 0 {
			indent = min(indent, (room-c.TextWidth(m.states[r.state].id, nameFont)-2*nodePad)/float64(r.depth))
		}
	}
	indent = math.Floor(max(indent, leastIndent))

	widest := 0.0
	for _, r := range d.rows {
		left := float64(r.depth) * indent
		label := fittingEnd(c, visibleID(m.states[r.state].id), nameFont, room-left-2*nodePad)
		n := node{label, left, left + c.TextWidth(label, nameFont) + 2*nodePad}
		d.nodes, widest = append(d.nodes, n), max(widest, n.right)
	}
	margin := math.Floor((room - widest) / 2)
	for i := range d.nodes {
		d.nodes[i].left += margin
		d.nodes[i].right += margin
	}
	d.laneX = margin + widest + firstLane
	return d
}

// fittingEnd returns as much of an id's end as fits, since ids differ at the end.
func fittingEnd(c *ui.Context, id string, font ui.Font, room float64) string {
	const longest = 120 // bytes that could fit in any pane
	shown := id
	for id != "" && (len(id) > longest || c.TextWidth(shown, font) > room) {
		_, size := utf8.DecodeRuneInString(id)
		id = id[size:]
		if len(id) <= longest {
			shown = "…" + id
		}
	}
	return shown
}

// visibleID makes the empty id visible.
func visibleID(id string) string {
	if id == "" {
		return `""`
	}
	return id
}

// drawing is a diagram at its place in one frame.
type drawing struct {
	*diagram
	c      *ui.Context
	origin ui.Point
	pitch  float64
	active int // its row, or -1
}

// gesture is what the user did to the diagram in a frame.
type gesture struct {
	clicked  *state
	from, to *state // of a drag that has just ended on another state
}

// draw shows the diagram with one state active.
func (d *diagram) draw(c *ui.Context, r ui.Rect, activeID string, follower *ui.Follower) (did gesture) {
	pitch := math.Floor((r.H - 2*ui.Gap) / float64(len(d.rows)))
	view := drawing{diagram: d, c: c, pitch: min(max(pitch, tightestRow), loosestRow), active: -1}
	if i, ok := d.machine.index[activeID]; ok {
		view.active = d.rowOf[i]
	}
	list := ui.List{Name: "states", Count: len(d.rows), RowHeight: view.pitch}
	list.Selected = follower.Row(c, r, view.active)
	first, hovered := true, -1
	c.List(r, list, func(at int, row ui.Rect) {
		if first {
			first, view.origin = false, ui.Point{X: r.X + ui.Pad, Y: row.Y - float64(at)*view.pitch}
			view.links()
		}
		hit := view.node(at)
		if hit.Hovered {
			hovered = at
		}
		if hit.Clicked {
			did.clicked = d.state(at)
		}
		if hit.Dragging {
			d.dragged = at
		}
	})
	d.hovered = hovered
	if d.dragged >= 0 {
		c.Clip(r, func() { view.dragExit(&did) })
	}
	return did
}

// dragExit draws an arrow from the dragged state to the pointer, and notes the state that it is let go on. The
// drag outlasts the state's own row, so that the list can be scrolled meanwhile.
func (v *drawing) dragExit(did *gesture) {
	c, from := v.c, v.box(v.dragged)
	pointer, target := c.Input().Mouse, -1
	if at := int(math.Floor((pointer.Y - v.origin.Y) / v.pitch)); at >= 0 && at < len(v.rows) && at != v.dragged {
		if c.PointsAt(v.box(at).Inset(-ui.Pad)) && !v.state(at).unknown {
			target = at
			c.Outline(v.box(at).Inset(-1), ui.Radius, 2, ui.White)
		}
	}
	if !from.Contains(pointer) {
		const head = 9.0
		start := ui.Point{X: min(max(pointer.X, from.X), from.Right()), Y: min(max(pointer.Y, from.Y), from.Bottom())}
		base := toward(pointer, start, head)
		wing := ui.Point{X: pointer.Y - base.Y, Y: base.X - pointer.X}.Mul(0.5)
		c.Line(start, base, 2, ui.White)
		c.Polygon([]ui.Point{pointer, base.Add(wing), base.Sub(wing)}, ui.White)
	}
	if c.Input().Down&ui.MouseLeft == 0 {
		if target >= 0 {
			did.from, did.to = v.state(v.dragged), v.state(target)
		}
		v.dragged = -1
	}
}

func (d *diagram) state(at int) *state { return &d.machine.states[d.rows[at].state] }

func (v *drawing) box(at int) ui.Rect {
	n := v.nodes[at]
	r := ui.Rect{X: v.origin.X + n.left, Y: v.origin.Y + float64(at)*v.pitch, W: n.right - n.left, H: v.pitch}
	return r.InsetXY(0, math.Floor((v.pitch-14)/4))
}

func (v *drawing) node(at int) ui.Hit {
	c, s, box := v.c, v.state(at), v.box(at)
	hit := c.Region("state "+s.id, box)
	ground, edge, ink, tip := ui.Raised, ui.Border, ui.Muted, "Play "+s.id
	if v.active >= 0 && slices.Contains(v.state(v.active).to, v.rows[at].state) {
		edge, ink = ui.Accent.Fade(0.7), ui.Text
	}
	switch {
	case s.unknown:
		ground, edge, ink, tip = ui.Error.Fade(0.12), ui.Error, ui.Error,
			visibleID(s.id)+" is not in the data, so the pet would stand still"
	case s.unreached:
		ground, edge, tip = ui.Panel, ui.Warning.Fade(0.7), tip+". In the game, nothing leads to it"
	}
	if at == v.active {
		ground, edge, ink = ui.Accent, 0, ui.OnAccent
	}
	c.Rounded(box, ui.Radius, ground)
	c.Outline(box, ui.Radius, 1, edge)
	if hit.Hovered && !hit.Dragging {
		c.Rounded(box, ui.Radius, ui.Hover)
		c.Tooltip(box, tip, 0)
	}
	c.Label(box, v.nodes[at].label, ui.Style{Font: nameFont, Color: ink, Align: ui.Center})
	return hit
}
