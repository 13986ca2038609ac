package pets

import "image"

// Point is a position or an offset in the world.
type Point struct{ X, Y Pixels }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the offset from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k Pixels) Point { return Point{p.X * k, p.Y * k} }

// Vector2 is a pair of fractions. JSON writes it as a string such as "-4, 0".
type Vector2 struct{ X, Y float32 }

// Rectangle is an area of a sheet, in the sheet's own pixels.
type Rectangle struct{ X, Y, Width, Height int }

// Bounds returns the same area as the image package describes one. A negative
// width or height gives an empty rectangle.
func (r Rectangle) Bounds() image.Rectangle {
	return image.Rect(r.X, r.Y, r.X+max(0, r.Width), r.Y+max(0, r.Height))
}
