package ui

import (
	"image"
	"image/color"
	"math"
)

// blend lays a share of a premultiplied colour over the pixel at the start of pix.
func blend(pix []byte, c color.RGBA, share uint8) {
	pix = pix[:4]
	rest := 0xff - times(c.A, share)
	pix[0] = times(c.R, share) + times(pix[0], rest)
	pix[1] = times(c.G, share) + times(pix[1], rest)
	pix[2] = times(c.B, share) + times(pix[2], rest)
	pix[3] = times(c.A, share) + times(pix[3], rest)
}

// coverage turns how far a pixel's centre lies inside an edge into its share of the colour.
func coverage(inside float64) uint8 { return uint8(clamp(inside+0.5, 0, 1)*0xff + 0.5) }

// fill lays a colour over the part of r that lies in dst.
func fill(dst *image.RGBA, r image.Rectangle, c color.RGBA) {
	r = r.Intersect(dst.Rect)
	if r.Empty() {
		return
	}
	// Most pixels are like the one before, whose result can be used again.
	var under, result [4]byte
	blend(result[:], c, 0xff)
	first := dst.Pix[dst.PixOffset(r.Min.X, r.Min.Y):][:4*r.Dx()]
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := dst.Pix[dst.PixOffset(r.Min.X, y):][:len(first)]
		if c.A == 0xff && y > r.Min.Y {
			copy(row, first)
			continue
		}
		for ; len(row) > 0; row = row[4:] {
			if [4]byte(row) != under {
				under, result = [4]byte(row), [4]byte(row)
				blend(result[:], c, 0xff)
			}
			*(*[4]byte)(row) = result
		}
	}
}

// paintMask lays a colour over dst through a mask that is moved by offset.
func paintMask(dst *image.RGBA, mask *image.Alpha, offset image.Point, c color.RGBA) {
	r := mask.Rect.Add(offset).Intersect(dst.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := dst.Pix[dst.PixOffset(r.Min.X, y):]
		for x, share := range mask.Pix[mask.PixOffset(r.Min.X-offset.X, y-offset.Y):][:r.Dx()] {
			if share != 0 {
				blend(row[4*x:], c, share)
			}
		}
	}
}

// paintBox fills a rounded rectangle or, given a width, outlines it.
func paintBox(dst *image.RGBA, r image.Rectangle, radius, width int, c color.RGBA) {
	if 2*width >= min(r.Dx(), r.Dy()) {
		width = 0
	}
	corner := max(radius, width)
	band := pick(width == 0, corner, width)
	left, right, top, bottom := r.Min.X+corner, r.Max.X-corner, r.Min.Y+corner, r.Max.Y-corner
	fill(dst, image.Rect(left, r.Min.Y, right, r.Min.Y+band), c)
	fill(dst, image.Rect(left, r.Max.Y-band, right, r.Max.Y), c)
	if width == 0 {
		fill(dst, image.Rect(r.Min.X, top, r.Max.X, bottom), c)
	} else {
		fill(dst, image.Rect(r.Min.X, top, r.Min.X+width, bottom), c)
		fill(dst, image.Rect(r.Max.X-width, top, r.Max.X, bottom), c)
	}
	for _, x := range [][2]int{{r.Min.X, left}, {r.Max.X, right}} {
		for _, y := range [][2]int{{r.Min.Y, top}, {r.Max.Y, bottom}} {
			square := image.Rect(x[0], y[0], x[1], y[1])
			if radius == 0 {
				fill(dst, square, c)
			} else {
				paintCorner(dst, square, Point{float64(x[1]), float64(y[1])}, width, c)
			}
		}
	}
}

// paintCorner paints the quarter of a disc, or given a width of a ring, that fills a square.
func paintCorner(dst *image.RGBA, square image.Rectangle, center Point, width int, c color.RGBA) {
	r := square.Intersect(dst.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			inside := float64(square.Dx()) - distance(pixelCenter(x, y), center)
			share := coverage(inside)
			if width > 0 {
				share -= coverage(inside - float64(width))
			}
			blend(dst.Pix[dst.PixOffset(x, y):], c, share)
		}
	}
}

// paintChecker colours every other square of a grid that starts at origin.
func paintChecker(dst *image.RGBA, origin image.Point, side int, c color.RGBA) {
	r := dst.Rect.Sub(origin)
	for y := r.Min.Y / side; y*side < r.Max.Y; y++ {
		for x := r.Min.X / side; x*side < r.Max.X; x++ {
			if (x+y)%2 == 0 {
				fill(dst, image.Rect(x*side, y*side, (x+1)*side, (y+1)*side).Add(origin), c)
			}
		}
	}
}

func pixelCenter(x, y int) Point { return Point{float64(x) + 0.5, float64(y) + 0.5} }

// boundsOf returns the pixels within margin of the points' bounding box.
func boundsOf(points []Point, margin float64) image.Rectangle {
	lo, hi := points[0], points[0]
	for _, p := range points {
		lo, hi = Point{min(lo.X, p.X), min(lo.Y, p.Y)}, Point{max(hi.X, p.X), max(hi.Y, p.Y)}
	}
	return image.Rect(int(math.Floor(lo.X-margin)), int(math.Floor(lo.Y-margin)), int(math.Ceil(hi.X+margin)),
		int(math.Ceil(hi.Y+margin)))
}

// trace adds a line through the points to a mask, or the polygon that they
// enclose. Where parts overlap the stronger wins, so joints do not show.
func trace(mask *image.Alpha, points []Point, width float64, filled bool) {
	if filled {
		cover(mask, boundsOf(points, width/2+1), func(p Point) float64 { return width/2 + depthIn(points, p) })
		return
	}
	for i := range len(points) - 1 {
		// A long slanting line is taken in pieces, whose boxes hold far fewer pixels.
		from, to := points[i], points[i+1]
		pieces := clamp(int(distance(from, to)/16), 1, 256)
		step := to.Sub(from).Mul(1 / float64(pieces))
		for n := range pieces {
			start := from.Add(step.Mul(float64(n)))
			cover(mask, boundsOf([]Point{start, start.Add(step)}, width/2+1), func(p Point) float64 {
				return width/2 - distanceToSegment(p, from, to)
			})
		}
	}
}

// cover adds to the part r of a mask the shape that says how far inside it a point lies.
func cover(mask *image.Alpha, r image.Rectangle, inside func(Point) float64) {
	r = r.Intersect(mask.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			share := &mask.Pix[mask.PixOffset(x, y)]
			*share = max(*share, coverage(inside(pixelCenter(x, y))))
		}
	}
}

func distanceToSegment(p, from, to Point) float64 {
	along := to.Sub(from)
	t := clamp(p.Sub(from).dot(along)/max(along.dot(along), 1e-9), 0, 1)
	return distance(p, from.Add(along.Mul(t)))
}

// depthIn returns how far p lies inside a polygon; outside, it is negative.
func depthIn(polygon []Point, p Point) float64 {
	nearest, sign, from := math.Inf(1), -1.0, polygon[len(polygon)-1]
	for _, to := range polygon {
		nearest = min(nearest, distanceToSegment(p, from, to))
		if (from.Y > p.Y) != (to.Y > p.Y) && p.X < from.X+(p.Y-from.Y)/(to.Y-from.Y)*(to.X-from.X) {
			sign = -sign
		}
		from = to
	}
	return sign * nearest
}
