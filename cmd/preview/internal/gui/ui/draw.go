package ui

import (
	"image"
	"math"

	"petpreview/render"
)

// emit adds a command that stays within bounds, unless none of it would show.
func (c *Context) emit(bounds image.Rectangle, cmd *command) {
	cmd.area = bounds.Intersect(c.Device(c.clip))
	if !cmd.area.Empty() && cmd.item.Tint.A != 0 {
		l := &c.layers[c.depth]
		l.commands = append(l.commands, *cmd)
	}
}

// shape adds a command that fills dst in one colour.
func (c *Context) shape(dst image.Rectangle, color Color, cmd command) {
	cmd.item = render.Item{Dst: dst, Tint: color.Premultiplied()}
	c.emit(dst, &cmd)
}

// hairline returns the device pixels of a line one unit wide.
func (c *Context) hairline() int { return max(1, int(c.in.Scale+0.25)) }

// Fill paints a rectangle.
func (c *Context) Fill(r Rect, color Color) { c.shape(c.Device(r), color, command{kind: drawItem}) }

// Rounded paints a rectangle with round corners.
func (c *Context) Rounded(r Rect, radius float64, color Color) {
	c.box(c.Device(r), radius, 0, color)
}

// Outline draws a line of the given width just inside r. The radius may be zero.
func (c *Context) Outline(r Rect, radius, width float64, color Color) {
	c.box(c.Device(r), radius, max(1, int(width*c.in.Scale+0.25)), color)
}

func (c *Context) box(dst image.Rectangle, radius float64, width int, color Color) {
	corner := min(c.px(radius), dst.Dx()/2, dst.Dy()/2)
	c.shape(dst, color, command{kind: drawBox, radius: corner, width: float64(width)})
}

// Circle paints a disc.
func (c *Context) Circle(center Point, radius float64, color Color) {
	c.box(c.square(center, 2*radius), 2*radius, 0, color)
}

// Ring draws a line of the given width just inside a circle.
func (c *Context) Ring(center Point, radius, width float64, color Color) {
	c.box(c.square(center, 2*radius), 2*radius, max(1, c.px(width)), color)
}

// square returns a square whose sides are still equal in device pixels.
func (c *Context) square(center Point, side float64) image.Rectangle {
	corner, n := image.Pt(c.px(center.X-side/2), c.px(center.Y-side/2)), c.px(side)
	return image.Rectangle{corner, corner.Add(image.Pt(n, n))}
}

// HLine draws a crisp, thin line that runs right from x, y.
func (c *Context) HLine(x, y, length float64, color Color) {
	c.shape(image.Rect(c.px(x), c.px(y), c.px(x+length), c.px(y)+c.hairline()), color, command{kind: drawItem})
}

// VLine draws a crisp, thin line that runs down from x, y.
func (c *Context) VLine(x, y, length float64, color Color) {
	c.shape(image.Rect(c.px(x), c.px(y), c.px(x)+c.hairline(), c.px(y+length)), color, command{kind: drawItem})
}

// Line draws a smooth line with round ends.
func (c *Context) Line(from, to Point, width float64, color Color) {
	c.Polyline([]Point{from, to}, width, color)
}

// Polygon fills the shape with the given corners.
func (c *Context) Polygon(corners []Point, color Color) { c.Polyline(corners, 0, color) }

// Polyline draws a smooth line through the points.
func (c *Context) Polyline(points []Point, width float64, color Color) {
	if len(points) < 2 {
		return
	}
	first := len(c.out.points)
	for _, p := range points {
		c.out.points = append(c.out.points, p.Mul(c.in.Scale))
	}
	path := command{kind: drawPath, points: c.out.points[first:], width: width * c.in.Scale}
	c.shape(boundsOf(path.points, path.width/2+1), color, path)
}

func distance(p, q Point) float64 { return math.Sqrt(p.Sub(q).dot(p.Sub(q))) }

// Checker fills r with the pattern that stands for transparency, in squares of the given side.
func (c *Context) Checker(r Rect, side float64) {
	c.Fill(r, Raised)
	c.shape(c.Device(r), Hover, command{kind: drawChecker, radius: max(1, c.px(side))})
}

// Sprite is part of a picture, drawn without smoothing.
type Sprite struct {
	Picture  *image.RGBA     // never changed once drawn; nil draws nothing
	Src      image.Rectangle // zero is the whole picture
	Mirrored bool
	Tint     Color // zero is none
}

func (s Sprite) source() image.Rectangle {
	switch {
	case s.Picture == nil:
		return image.Rectangle{}
	case s.Src == image.Rectangle{}:
		return s.Picture.Rect
	}
	return s.Src.Intersect(s.Picture.Rect)
}

// Picture draws a sprite in the middle of r, at the largest whole number of
// device pixels a texel that fits, and returns where. One that is too large
// even for that is shrunk.
func (c *Context) Picture(r Rect, s Sprite) Rect {
	room, size := c.Device(r), s.source().Size()
	if size.X == 0 || room.Empty() {
		return Rect{}
	}
	zoom := min(float64(room.Dx())/float64(size.X), float64(room.Dy())/float64(size.Y))
	if zoom > 1 {
		zoom = math.Floor(zoom)
	}
	size = image.Pt(int(float64(size.X)*zoom), int(float64(size.Y)*zoom))
	corner := room.Min.Add(room.Size().Sub(size).Div(2))
	placed := c.Logical(image.Rectangle{corner, corner.Add(size)})
	c.stretch(placed, s)
	return placed
}

// stretch draws a sprite over exactly r. See [Context.Texel] for even texels.
func (c *Context) stretch(r Rect, s Sprite) {
	if src := s.source(); !src.Empty() {
		tint := pick(s.Tint != 0, s.Tint, White).Premultiplied()
		item := render.Item{Picture: s.Picture, Src: src, Dst: c.Device(r), Mirrored: s.Mirrored, Tint: tint}
		c.emit(item.Dst, &command{kind: drawItem, item: item})
	}
}

// Texel returns the largest length up to size that is a whole number of device
// pixels, and at least one.
func (c *Context) Texel(size float64) float64 {
	return max(1, math.Floor(size*c.in.Scale+1e-9)) / c.in.Scale
}

// Stage shows a draw list in r, over [Background]. The list is in device pixels
// from r's corner, and must not change until the next frame begins.
func (c *Context) Stage(r Rect, list render.List) {
	c.shape(c.Device(r), Background, command{kind: drawStage, list: list})
}
