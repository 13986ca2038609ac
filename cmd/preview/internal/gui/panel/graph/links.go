package graph

import (
	"math"
	"slices"

	"petpreview/cmd/preview/internal/gui/ui"
)

// links draws every link quietly, and then the exits of the states that matter now.
// A bus for which there is no lane shows only as such an exit.
func (v *drawing) links() {
	for at, r := range v.rows {
		if r.parent >= 0 {
			v.branch(at, ui.Strong)
		}
	}
	for _, b := range v.buses {
		if b.lane < v.lanesRoom {
			for _, from := range b.from {
				v.lane(from, b, ui.Strong)
			}
		}
	}
	v.exits(v.hovered, ui.Muted)
	v.exits(v.active, ui.Accent)
}

func (v *drawing) exits(from int, color ui.Color) {
	if from < 0 {
		return
	}
	for at, r := range v.rows {
		if r.parent == from {
			v.branch(at, color)
		}
	}
	for _, b := range v.buses {
		if slices.Contains(b.from, from) {
			v.lane(from, b, color)
		}
	}
}

// branch draws the link into a row from its parent.
func (v *drawing) branch(at int, color ui.Color) {
	parent, child := v.box(v.rows[at].parent), v.box(at)
	x, y := parent.X+trunk, child.Center().Y
	v.arrow(color, ui.Point{X: x, Y: parent.Bottom()}, ui.Point{X: x, Y: y}, ui.Point{X: child.X, Y: y})
}

// lane draws one link of a bus.
func (v *drawing) lane(from int, b bus, color ui.Color) {
	source, target := v.box(from), v.box(b.to)
	x := v.origin.X + v.laneX + float64(min(b.lane, v.lanesRoom-1))*laneGap
	out, in := source.Center().Y+port, target.Center().Y-port
	v.arrow(color, ui.Point{X: source.Right(), Y: out}, ui.Point{X: x, Y: out}, ui.Point{X: x, Y: in},
		ui.Point{X: target.Right(), Y: in})
}

// arrow draws level and upright lines through the points, with round corners. Each
// stretch is drawn by itself and on whole pixels, so that it is crisp and cheap.
func (v *drawing) arrow(color ui.Color, points ...ui.Point) {
	const head = 5.0
	c, width := v.c, v.c.Texel(1)
	for i, p := range points {
		points[i] = ui.Point{X: math.Floor(p.X*v.scale)/v.scale + width/2, Y: math.Floor(p.Y*v.scale)/v.scale + width/2}
	}
	last := len(points) - 1
	from, tip := points[0], points[last]
	for i := 1; i < last; i++ {
		corner := points[i]
		before, after := toward(corner, points[i-1], bend), toward(corner, points[i+1], bend)
		v.stretch(from, before, color)
		if c.Visible(ui.Rect{X: corner.X, Y: corner.Y}.Inset(-bend)) {
			middle := before.Add(after).Mul(0.2).Add(corner.Mul(0.6))
			c.Polyline([]ui.Point{before, middle, after}, width, color)
		}
		from = after
	}
	base, wing := toward(tip, points[last-1], head), ui.Point{Y: 0.6 * head}
	v.stretch(from, base, color)
	c.Polygon([]ui.Point{tip, base.Add(wing), base.Sub(wing)}, color)
}

func (v *drawing) stretch(a, b ui.Point, color ui.Color) {
	line := ui.Rect{X: min(a.X, b.X), Y: min(a.Y, b.Y), W: math.Abs(a.X - b.X), H: math.Abs(a.Y - b.Y)}
	v.c.Fill(line.Inset(-v.c.Texel(1)/2), color)
}

// toward returns the point that lies a distance from p on the way to q.
func toward(p, q ui.Point, distance float64) ui.Point {
	way := q.Sub(p)
	return p.Add(way.Mul(distance / max(distance, math.Hypot(way.X, way.Y))))
}
