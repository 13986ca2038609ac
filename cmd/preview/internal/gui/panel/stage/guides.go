package stage

import (
	"slices"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// guides draws what helps to judge an animal around a drawing of it.
func (st *Stage) guides(p pane, a *engine.Animal, draw func()) {
	if st.onion && p.playback == st.studio.Front() && a.ID() == st.studio.Focus() {
		st.onionSkin(p.canvas)
	}
	draw()
	if st.mirroredGhost {
		const tint ui.Color = 0x60e0ff80
		p.canvas.Ghost(mirroredPose(a), tint.Premultiplied())
	}
	if st.baseline {
		line := a.Cell().Grow(pets.TileSize / 2)
		line.Min.Y = a.Cell().Min.Y + pets.Pixels(baselineOf(p.playback.Pictures(), a))*pets.SheetScale
		line.Max.Y = line.Min.Y + 1
		p.canvas.Fill(line, ui.White.Premultiplied())
	}
	if st.overlaid {
		p.canvas.Overlay(p.playback.History.World(), a, st.overlays)
	}
}

// onionSkin draws the frames before this one in red, and the next in blue, each
// where it is in the world.
func (st *Stage) onionSkin(canvas *render.Canvas) {
	const before, after ui.Color = 0xff7060ff, 0x60a0ffff
	track := st.tracker.Around(st.studio)
	for _, ghost := range []struct {
		frames int
		tint   ui.Color
	}{{-2, before.Fade(0.25)}, {-1, before.Fade(0.5)}, {1, after.Fade(0.5)}} {
		if pose, ok := track.Neighbour(st.studio.Tick(), ghost.frames); ok {
			canvas.Ghost(pose, ghost.tint.Premultiplied())
		}
	}
}

// builtInCells returns the cells that the game itself picks for a behaviour and a facing, in order.
func builtInCells(cast engine.Cast, behavior string, facing pets.Direction) []engine.Use {
	return slices.DeleteFunc(cast.Uses(), func(u engine.Use) bool {
		return u.Behavior != behavior || u.Facing != facing || u.Entry != nil || u.Seen == engine.Never
	})
}

// baselineOf returns how many rows of a cell lie above the ground that the animal
// stands on: those down to its feet in the first cell of its walk, or else standing.
func baselineOf(pictures render.Pictures, a *engine.Animal) int {
	sheet := a.Cast().Sheet()
	standing := sheet.Bounds(0)
	for _, behavior := range [...]string{engine.Standing, pets.Walk} {
		if cells := builtInCells(a.Cast(), behavior, a.Facing()); len(cells) > 0 {
			standing = cells[0].Src
		}
	}
	if picture := pictures.Image(sheet.Asset); picture != nil {
		for y := standing.Max.Y - 1; y >= standing.Min.Y; y-- {
			for x := standing.Min.X; x < standing.Max.X; x++ {
				if picture.RGBAAt(x, y).A == 0xff { // A painted shadow is translucent, and is no foot.
					return y + 1 - standing.Min.Y
				}
			}
		}
	}
	return standing.Dy()
}

// mirroredPose returns what should lie on top of an animal's pose if both of its
// sides are alike. That is the same step in the other direction, flipped, where
// the sheet has cells for both. Otherwise it is the pose's own mirror image, which
// shows how far the animal jumps when it turns.
func mirroredPose(a *engine.Animal) render.Pose {
	pose := render.PoseOf(a)
	pose.Mirrored = !pose.Mirrored
	if !a.Facing().Sideways() {
		return pose
	}
	pose.Cell = pose.Cell.Add(a.CellFacing(a.Facing().Opposite()).Min.Sub(a.Cell().Min))
	this := builtInCells(a.Cast(), a.Behavior(), a.Facing())
	other := builtInCells(a.Cast(), a.Behavior(), a.Facing().Opposite())
	step := slices.IndexFunc(this, func(u engine.Use) bool { return u.Src == pose.Src })
	if step >= 0 && step < len(other) && other[step].Src != pose.Src {
		pose.Src, pose.Mirrored = other[step].Src, !other[step].Mirrored
	}
	return pose
}
