package engine

import "petpreview/pets"

const (
	strideFrames             = 6
	strideLength pets.Millis = 70 // of each frame, whatever the speed
)

// finePixels counts ten-thousandths of a pixel, since the horse's position keeps its fractions.
type finePixels int64

const (
	finePerPixel finePixels = 10_000

	// A tick's step is 1.056 pixels for each point of speed.
	gallopStep finePixels = 69_696 // 6.6 points
	carrotStep finePixels = 73_920 // 7 points, for the rest of the day

	diagonalPerMille = 707 // the share of a step that each axis gets
)

// strideBob is which way the rider bobs after each frame of the stride. Positive is down.
var strideBob = [strideFrames]pets.Pixels{0, 1, 1, 0, -1, -1}

// ride is the state of the horse's gallop.
type ride struct {
	held Steer // the key that a request for Gallop holds, until the player presses one
	last Steer // the keys that moved it in the last update

	// The bob goes by the frame that the stride had reached in the update before,
	// even if there has been a stop or a turn since.
	reached int
	bob     pets.Pixels

	fractionX, fractionY finePixels
}

func keyFor(d pets.Direction) Steer {
	step := d.Step(1)
	return Steer{X: int(step.X), Y: int(step.Y)}
}

// facing returns the way that keys turn whoever they steer. A diagonal faces left or right.
func (s Steer) facing() (d pets.Direction, turns bool) {
	switch {
	case s.X < 0:
		return pets.Left, true
	case s.X > 0:
		return pets.Right, true
	case s.Y < 0:
		return pets.Up, true
	default:
		return pets.Down, s.Y > 0
	}
}

// after returns the keys that count in the update after last. The game ignores a
// key while its opposite is still down, so swapping the two loses a tick.
func (s Steer) after(last Steer) Steer {
	if s.X == -last.X {
		s.X = 0
	}
	if s.Y == -last.Y {
		s.Y = 0
	}
	return s
}

// turn swaps the held key for that of the body's new facing.
func (h *horseMind) turn(b *body, w *World) {
	r := &h.ride
	r.held = keyFor(b.facing)
	was, moving := r.last.facing()
	switch {
	case moving && r.held.after(r.last) == Steer{}:
		b.facing = was // It turns once it has stood for a tick.
	case !moving || b.facing != was || h.ticks == 0:
		h.ticks = 0
		h.showStride(b, w)
	}
}

func (h *horseMind) stepRidden(b *body, w *World) {
	r := &h.ride
	keys := r.held
	if pressed := w.player.steering(b); pressed != (Steer{}) {
		keys, r.held = pressed, Steer{}
	}
	keys = keys.after(r.last)
	r.last = keys
	facing, moving := keys.facing()
	switch {
	case moving:
		if b.change.To != Galloping || facing != b.facing {
			b.facing, h.ticks = facing, 1
			h.showStride(b, w)
		}
		if b.change.To != Galloping {
			b.record(w, Change{To: Galloping, Cause: ByRider})
		}
		h.gallop(b, w, keys)
	case b.change.To == Galloping:
		b.record(w, Change{To: Riding, Cause: ByRider})
		h.stand(b, w)
	}
	w.player.rideAlong(b)
}

// gallop runs one update with a key held. The legs go on moving against a wall.
func (h *horseMind) gallop(b *body, w *World, keys Steer) {
	r, step := &h.ride, h.stepLength()
	if keys.X != 0 && keys.Y != 0 {
		step = step * diagonalPerMille / 1000
	}
	// Each axis moves by itself, so the horse slides along what is in the way.
	if by, rest := fineMove(b.position.X, r.fractionX, step*finePixels(keys.X)); b.move(w, pets.Point{X: by}) {
		r.fractionX = rest
	}
	if by, rest := fineMove(b.position.Y, r.fractionY, step*finePixels(keys.Y)); b.move(w, pets.Point{Y: by}) {
		r.fractionY = rest
	}

	r.bob, r.reached = strideBob[r.reached], h.strideIndex()
	if h.ticks%strideLength.Ticks() != 0 {
		return
	}
	h.showStride(b, w)
	if r.reached >= 1 && r.reached <= 3 {
		b.play(w, w.scene.Place.Ground(b.tile()).hoofbeat())
	}
}

// fineMove returns how many whole pixels a step moves a coordinate, and the fraction that it then has.
func fineMove(from pets.Pixels, fraction, step finePixels) (by pets.Pixels, rest finePixels) {
	to := finePixels(from)*finePerPixel + fraction + step
	return pets.Pixels(to/finePerPixel) - from, to % finePerPixel
}

func (h *horseMind) stepLength() finePixels {
	if h.fed {
		return carrotStep
	}
	return gallopStep
}

func (h *horseMind) strideIndex() int { return int(h.ticks / strideLength.Ticks() % strideFrames) }

func strideFrame(d pets.Direction, index int) int {
	return [...]int{pets.Down: 1, pets.Right: 8, pets.Left: 8, pets.Up: 15}[d] + index
}

func (h *horseMind) showStride(b *body, w *World) {
	b.walking, b.speed = true, pets.Pixels((h.stepLength()+finePerPixel/2)/finePerPixel)
	b.sprite.poseAt(w, strideFrame(b.facing, h.strideIndex()), h.strideIndex(), strideLength)
	b.mirror()
}

// ExactSpeed is like [Animal.Speed], with the fraction of a pixel that a horse's step has.
func (a *Animal) ExactSpeed() float64 {
	if a.kind == Horse && a.walking {
		return float64(a.horse.stepLength()) / float64(finePerPixel)
	}
	return float64(a.Speed())
}

// hoofbeat returns the cue that a hoof makes on the ground. Unlike a paw's, it is the same all year.
func (g Ground) hoofbeat() string {
	switch g {
	case Stone:
		return "stoneStep"
	case Deck:
		return "woodyStep"
	default:
		return "thudStep"
	}
}
