package ui

import (
	"hash/maphash"
	"image"
	"image/color"
	"image/draw"
	"math"

	"petpreview/render"
	"petpreview/render/damage"
)

// Canvas paints frames on the CPU. Its zero value is ready to use.
type Canvas struct {
	// HollowStages leaves each stage transparent, apart from what is drawn
	// above it, for a window that paints the stages underneath.
	HollowStages bool

	image   *image.RGBA
	grid    damage.Grid
	seed    maphash.Seed
	icons   map[iconKey]*image.Alpha
	scratch image.Alpha
}

// Image returns the picture as last painted. A frame of another size replaces it.
func (v *Canvas) Image() *image.RGBA { return v.image }

// Paint brings the picture up to date with a frame, and returns the parts that
// it repainted, which do not overlap and are valid until the next call.
func (v *Canvas) Paint(out *Output) []image.Rectangle {
	if v.image == nil || v.image.Rect.Max != out.size {
		v.image = image.NewRGBA(image.Rectangle{Max: out.size})
		v.seed, v.icons = maphash.MakeSeed(), map[iconKey]*image.Alpha{}
	}
	v.grid.Begin(out.size)
	for i := range out.commands {
		v.record(&out.commands[i])
	}
	changed := v.grid.Changed()
	for _, part := range changed {
		for i := range out.commands {
			if cmd := &out.commands[i]; cmd.area.Overlaps(part) {
				area := cmd.area.Intersect(part)
				v.paint(&image.RGBA{Pix: v.image.Pix[v.image.PixOffset(area.Min.X, area.Min.Y):],
					Stride: v.image.Stride, Rect: area}, cmd)
			}
		}
	}
	return changed
}

// record tells the grid how a command looks.
func (v *Canvas) record(cmd *command) {
	if cmd.kind == drawItem {
		v.grid.AddItem(cmd.item, cmd.area)
		return
	}
	tint := cmd.item.Tint
	look := damage.Hash(cmd.kind).WithRect(cmd.item.Dst).With(maphash.Comparable(v.seed, tint))
	look = look.With(uint64(cmd.radius)).With(math.Float64bits(cmd.width)).With(uint64(cmd.icon))
	for _, p := range cmd.points {
		look = look.With(math.Float64bits(p.X)).With(math.Float64bits(p.Y))
	}
	if cmd.kind == drawText {
		look = look.With(maphash.String(v.seed, cmd.text)).With(uint64(cmd.shown))
		look = look.With(uint64(cmd.face.font)).With(math.Float64bits(cmd.face.scale))
	}
	v.grid.Add(cmd.area, look)
	if !v.HollowStages {
		for _, item := range cmd.list {
			item.Dst = item.Dst.Add(cmd.item.Dst.Min)
			v.grid.AddItem(item, cmd.area)
		}
	}
}

// paint draws the part of a command that lies within dst.
func (v *Canvas) paint(dst *image.RGBA, cmd *command) {
	place, tint := cmd.item.Dst, cmd.item.Tint
	switch cmd.kind {
	case drawItem:
		if cmd.item.Picture == nil {
			fill(dst, place, tint)
		} else {
			render.List{cmd.item}.Paint(dst, image.Point{})
		}
	case drawBox:
		paintBox(dst, place, cmd.radius, int(cmd.width), tint)
	case drawChecker:
		paintChecker(dst, place.Min, cmd.radius, tint)
	case drawPath:
		mask := v.blankMask(dst.Rect)
		trace(mask, cmd.points, cmd.width, cmd.width == 0)
		paintMask(dst, mask, image.Point{}, tint)
	case drawText:
		cmd.face.paint(dst, place.Min, cmd.text[:cmd.shown], cmd.shown < len(cmd.text), tint)
	case drawIcon:
		paintMask(dst, v.iconMask(iconKey{cmd.icon, place.Dx()}), place.Min, tint)
	case drawStage:
		if v.HollowStages {
			draw.Draw(dst, dst.Rect, image.NewUniform(color.Transparent), image.Point{}, draw.Src)
		} else {
			fill(dst, place, tint)
			cmd.list.Paint(dst, place.Min)
		}
	}
}

func (v *Canvas) blankMask(r image.Rectangle) *image.Alpha {
	v.scratch = image.Alpha{Pix: append(v.scratch.Pix[:0], make([]byte, r.Dx()*r.Dy())...), Stride: r.Dx(), Rect: r}
	return &v.scratch
}

type iconKey struct {
	icon Icon
	side int
}

func (v *Canvas) iconMask(key iconKey) *image.Alpha {
	if v.icons[key] == nil {
		v.icons[key] = key.icon.mask(key.side)
	}
	return v.icons[key]
}
