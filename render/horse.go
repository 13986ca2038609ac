package render

import (
	"iter"

	"petpreview/engine"
	"petpreview/pets"
)

// How much nearer than a horse's body the things on it stand, among all else in the scene.
const (
	sideRiderDepth pets.Pixels = 16
	headDepth      pets.Pixels = 32
)

// horseParts yields what is drawn over a horse's body, from back to front, each with
// how much nearer it stands. The rider is in front of the body even from behind.
func horseParts(w *engine.World, a *engine.Animal, hats bool) iter.Seq2[sprite, pets.Pixels] {
	return func(yield func(sprite, pets.Pixels) bool) {
		if a.Cast().Kind() != engine.Horse {
			return
		}
		rider, ridden := riderSprite(w, a)
		overlay, overlaid := overlaySprite(a)
		var depth pets.Pixels
		if ridden && a.Facing() == pets.Down {
			if !yield(rider, 0) {
				return
			}
			ridden, depth = false, headDepth
		}
		if overlaid && !yield(overlay, depth) || hats && !yield(horseHat(a), depth) {
			return
		}
		if a.Facing().Sideways() {
			depth = sideRiderDepth
		}
		if ridden {
			yield(rider, depth)
		}
	}
}

func riderSprite(w *engine.World, a *engine.Animal) (sprite, bool) {
	at, ridden := a.Rider()
	if horse, _ := w.Player().Mounted(); horse == a.ID() {
		at.Y += w.Player().Hop() // The hop ends after the farmer is seated.
	}
	view := [...]int{pets.Down: 0, pets.Right: 1, pets.Left: 1, pets.Up: 2}[a.Facing()]
	s := placed("Preview/rider", cell(view, 0, 16, 32), a.Position().Add(at))
	s.mirrored = a.Facing() == pets.Left
	return s, ridden
}

func overlaySprite(a *engine.Animal) (sprite, bool) {
	overlay, ok := a.Overlay()
	s := placed(a.Cast().Sheet().Asset, overlay.Piece.Src, a.Position().Add(overlay.At))
	s.mirrored = overlay.Mirrored
	return s, ok
}

// sideHats is where the game puts a horse's hat on each frame that faces right, from its position.
var sideHats = map[int]pets.Point{
	7: {X: 48, Y: -76}, 8: {X: 52, Y: -76}, 9: {X: 52, Y: -72}, 10: {X: 48, Y: -72}, 11: {X: 48, Y: -76},
	12: {X: 48, Y: -80}, 13: {X: 52, Y: -80},
	21: {X: 48, Y: -68}, 22: {X: 52, Y: -56}, 23: {X: 52, Y: -44}, 24: {X: 52, Y: -44},
}

// horseHat places the hat by the frame. Its view is that of the facing, and is never mirrored.
func horseHat(a *engine.Animal) sprite {
	const firstSideFrame, mirrorAxis = 7, 16
	at, side := sideHats[a.Frame()]
	switch {
	case side && a.Facing() == pets.Left:
		at.X = 2*mirrorAxis - at.X
	case side:
	case a.Frame() < firstSideFrame:
		at = pets.Point{X: 12, Y: -44 + a.HeadBob()}
	default:
		at = pets.Point{X: 10, Y: -108 + a.HeadBob()}
	}
	view := [...]hatView{pets.Up: hatUp, pets.Right: hatRight, pets.Down: hatDown, pets.Left: hatLeft}[a.Facing()]
	return placed("Preview/hat", cell(0, int(view), hatSize, hatSize), a.Position().Add(at))
}

// Extent returns all that [Canvas.Animal] can cover of an animal but for its emote and its
// shadow: its frame, and with that a horse's rider, its carrot, and a hat if hats are shown.
func Extent(w *engine.World, a *engine.Animal, hats bool) engine.Box {
	const petHatBrim = 16 // the farthest that a hat reaches outside a pet's frame
	if w == nil || a == nil {
		return engine.Box{}
	}
	box := PoseOf(a).Cell
	if hats && a.Cast().Kind() == engine.Pet && WearsHat(a.Cast()) {
		return box.Grow(petHatBrim)
	}
	for part := range horseParts(w, a, hats) {
		box.Min = pets.Point{X: min(box.Min.X, part.dst.Min.X), Y: min(box.Min.Y, part.dst.Min.Y)}
		box.Max = pets.Point{X: max(box.Max.X, part.dst.Max.X), Y: max(box.Max.Y, part.dst.Max.Y)}
	}
	return box
}
