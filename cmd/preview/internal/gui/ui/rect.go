package ui

// Point is a position or an offset in logical units.
type Point struct{ X, Y float64 }

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

func (p Point) dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Rect is an area in logical units. The Cut methods take a strip off one side
// and return it; they never take more than there is.
type Rect struct{ X, Y, W, H float64 }

// Right returns the position of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the position of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Min returns the top-left corner.
func (r Rect) Min() Point { return Point{r.X, r.Y} }

// Center returns the middle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return !(r.W > 0 && r.H > 0) }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Intersect returns the part of r that lies in s.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.Right(), s.Right())-x), max(0, min(r.Bottom(), s.Bottom())-y)}
}

// Inset returns r with d taken off every side. A negative d grows it.
func (r Rect) Inset(d float64) Rect { return r.InsetXY(d, d) }

// InsetXY returns r with x taken off the left and right, and y off the top and bottom.
func (r Rect) InsetXY(x, y float64) Rect {
	return Rect{r.X + x, r.Y + y, max(0, r.W-2*x), max(0, r.H-2*y)}
}

// Centered returns a rectangle of the given size with the same middle as r.
func (r Rect) Centered(w, h float64) Rect {
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}

// Within returns r moved, and if need be shrunk, to lie in s.
func (r Rect) Within(s Rect) Rect {
	w, h := min(r.W, s.W), min(r.H, s.H)
	return Rect{clamp(r.X, s.X, s.Right()-w), clamp(r.Y, s.Y, s.Bottom()-h), w, h}
}

// CutLeft takes a strip off the left.
func (r *Rect) CutLeft(w float64) Rect {
	strip := Rect{r.X, r.Y, clamp(w, 0, r.W), r.H}
	r.X, r.W = r.X+strip.W, r.W-strip.W
	return strip
}

// CutRight takes a strip off the right.
func (r *Rect) CutRight(w float64) Rect {
	w = clamp(w, 0, r.W)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// CutTop takes a strip off the top.
func (r *Rect) CutTop(h float64) Rect {
	strip := Rect{r.X, r.Y, r.W, clamp(h, 0, r.H)}
	r.Y, r.H = r.Y+strip.H, r.H-strip.H
	return strip
}

// CutBottom takes a strip off the bottom.
func (r *Rect) CutBottom(h float64) Rect {
	h = clamp(h, 0, r.H)
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// clamp limits v to lo..hi. If they cross, lo wins.
func clamp[T int | float64](v, lo, hi T) T { return max(lo, min(v, hi)) }
