// Package gpu paints a [render.List] with Ebitengine, to the same pixels as
// [render.List.Paint], except that a graphics card may round a tinted or
// translucent layer the other way. Filling pixels is what costs where there is no
// graphics card, so it repaints only where a list differs from the one before.
package gpu

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"petpreview/render"
	"petpreview/render/damage"
)

// Painter keeps one area of an image up to date with a changing list. Its zero
// value is ready to use, within a running game.
type Painter struct {
	// Background lies under the list. It must be opaque.
	Background color.RGBA

	grid      damage.Grid
	textures  textures
	items     render.List // those that show, placed on the image
	repainted []image.Rectangle
}

// Paint draws the list on dst, with the drawing's top-left corner at origin. To
// clip the drawing, pass a sub-image. Apart from the stale areas, dst must still
// hold what the last call left there.
//
// It returns the parts that it repainted, which do not overlap and are valid
// until the next call.
func (p *Painter) Paint(
	dst *ebiten.Image, origin image.Point, list render.List, stale []image.Rectangle,
) []image.Rectangle {
	bounds := dst.Bounds()
	p.items = append(p.items[:0], render.Item{Dst: bounds, Tint: p.Background})
	for _, item := range list {
		item.Dst = item.Dst.Add(origin)
		if item.Dst.Overlaps(bounds) {
			p.items = append(p.items, item)
		}
	}

	p.grid.Begin(bounds.Max)
	for _, item := range p.items {
		p.grid.AddItem(item, bounds)
	}
	for _, area := range stale {
		p.grid.Invalidate(area)
	}
	p.repainted = p.repainted[:0]
	for _, area := range p.grid.Changed() {
		area = area.Intersect(bounds)
		if !area.Empty() {
			p.repaint(dst, area)
			p.repainted = append(p.repainted, area)
		}
	}
	p.textures.evict(p.items)
	return p.repainted
}

func (p *Painter) repaint(dst *ebiten.Image, area image.Rectangle) {
	part := dst.RecyclableSubImage(area)
	defer part.Recycle()
	items := uncovered(p.items, area)
	if p.isTiledOver(items[1:], area) {
		items = items[1:]
	}
	for _, item := range items {
		switch {
		case !item.Dst.Overlaps(area):
		case item.Picture == nil:
			item.Src, item.Dst = image.Rect(0, 0, 1, 1), item.Dst.Intersect(area)
			drawItem(part, p.textures.white(), item)
		case !item.Src.Overlaps(item.Picture.Rect):
		case isOversized(item):
			drawOversized(part, item)
		default:
			texture := p.textures.get(item).image
			item.Src = texture.Bounds()
			drawItem(part, texture, item)
		}
	}
}

// uncovered drops the items that an opaque fill hides throughout area.
func uncovered(items render.List, area image.Rectangle) render.List {
	for i, item := range slices.Backward(items) {
		if item.Picture == nil && item.Tint.A == 0xff && area.In(item.Dst) {
			return items[i:]
		}
	}
	return items
}

// isTiledOver reports whether opaque pictures that are laid row by row, as the ground's
// are, hide all of an area. While the view moves, that spares filling it twice.
func (p *Painter) isTiledOver(items render.List, area image.Rectangle) bool {
	next, rowEnd := area.Min, area.Max.Y // the first pixel that may still show, and where its row of tiles ends
	for _, item := range items {
		if !next.In(item.Dst) || !p.isOpaquePicture(item) {
			continue
		}
		next.X, rowEnd = item.Dst.Max.X, min(rowEnd, item.Dst.Max.Y)
		if next.X >= area.Max.X {
			next, rowEnd = image.Pt(area.Min.X, rowEnd), area.Max.Y
		}
		if next.Y >= area.Max.Y {
			return true
		}
	}
	return false
}

func (p *Painter) isOpaquePicture(item render.Item) bool {
	return item.Picture != nil && item.Tint.A == 0xff && !item.Src.Empty() && item.Src.In(item.Picture.Rect) &&
		!isOversized(item) && p.textures.get(item).opaque
}

func isOversized(item render.Item) bool { return max(item.Src.Dx(), item.Src.Dy()) > maxTexture }

func drawItem(dst, texture *ebiten.Image, item render.Item) {
	left, right := float32(item.Src.Min.X), float32(item.Src.Max.X)
	nudgeX, nudgeY := nudge(item.Src.Dx(), item.Dst.Dx()), nudge(item.Src.Dy(), item.Dst.Dy())
	if item.Mirrored {
		left, right, nudgeX = right, left, -nudgeX
	}
	corner := func(x, y int, srcX float32, srcY int) ebiten.Vertex {
		return ebiten.Vertex{
			DstX: float32(x), DstY: float32(y), SrcX: srcX + nudgeX, SrcY: float32(srcY) + nudgeY,
			ColorR: float32(item.Tint.R) / 0xff, ColorG: float32(item.Tint.G) / 0xff,
			ColorB: float32(item.Tint.B) / 0xff, ColorA: float32(item.Tint.A) / 0xff,
		}
	}
	d, s := item.Dst, item.Src
	dst.DrawTriangles32([]ebiten.Vertex{
		corner(d.Min.X, d.Min.Y, left, s.Min.Y), corner(d.Max.X, d.Min.Y, right, s.Min.Y),
		corner(d.Min.X, d.Max.Y, left, s.Max.Y), corner(d.Max.X, d.Max.Y, right, s.Max.Y),
	}, []uint32{0, 1, 2, 1, 2, 3}, texture, &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
	})
}

// nudge returns how far to shift n texels that are stretched over size pixels.
// A pixel's centre can fall exactly between two texels, where rounding errors
// would decide. The shift settles it for the later one, as the CPU does, and is
// too small to move any other centre into another texel.
func nudge(n, size int) float32 {
	divisor := n
	for rest := size; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	if size/divisor%2 == 0 || n/divisor%2 == 1 {
		return 0 // No centre falls between texels.
	}
	return float32(divisor) / float32(4*size)
}

// drawOversized has the CPU paint what shows of a picture that is too large to be a texture.
func drawOversized(dst *ebiten.Image, item render.Item) {
	shown := image.NewRGBA(item.Dst.Intersect(dst.Bounds()))
	render.List{item}.Paint(shown, image.Point{})
	texture := ebiten.NewImageFromImage(shown)
	defer texture.Deallocate()
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(shown.Rect.Min.X), float64(shown.Rect.Min.Y))
	dst.DrawImage(texture, &options)
}
