package engine

import "petpreview/pets"

// hop is an animal's height above the ground.
type hop struct {
	offset pets.Pixels // negative is up
	speed  int         // upward, in half pixels a tick
	landed bool        // on this tick
}

// puff is the dust of an animal's last landing on dirt.
type puff struct {
	at   pets.Point
	tick pets.Ticks // 0 for never
}

// hopSpeed is the speed with which a hop leaves the ground.
const hopSpeed = 16

// fly runs one tick of a hop, and reports whether it is still in the air.
func (h *hop) fly() bool {
	h.speed--
	h.offset -= pets.Pixels(h.speed / 2)
	if h.offset < 0 {
		return true
	}
	h.offset, h.speed = 0, 0
	return false
}

// HopPath returns where the middle of the animal's box is lifted to on each tick
// of the hop in progress, if it keeps its pace. On the ground it returns nil.
func (a *Animal) HopPath() []pets.Point {
	if a.hop.offset == 0 {
		return nil
	}
	var path []pets.Point
	for h, flying := (hop{offset: -1, speed: hopSpeed}), true; flying; flying = h.fly() {
		ahead := a.facing.Step(a.Speed() * pets.Pixels(a.hop.speed-h.speed))
		path = append(path, a.Box().Centre().Add(ahead).Add(pets.Point{Y: h.offset * a.cast.hopScale()}))
	}
	return path
}

// puffLength is how long the dust of a landing hangs in the air.
const puffLength pets.Ticks = 24

// Hop returns the animal's height as the rules see it. Up is negative. For where
// it is drawn, see [Animal.Lift].
func (a *Animal) Hop() pets.Pixels { return a.hop.offset }

// Puff returns where the animal has just raised dust, and how far that has
// cleared, from 0 to 1.
func (w *World) Puff(a *Animal) (at pets.Point, progress float64, ok bool) {
	if a == nil {
		return pets.Point{}, 0, false
	}
	age := w.tick - a.puff.tick
	return a.puff.at, float64(age) / float64(puffLength), a.puff.tick > 0 && age < puffLength
}

// jump starts a hop, over again if one is in progress.
func (b *body) jump(w *World) {
	b.hop.offset, b.hop.speed = -1, hopSpeed
	b.play(w, "dwop")
}

func (b *body) stepHop(w *World) {
	b.hop.landed = false
	if b.hop.offset != 0 {
		b.stepInAir(w)
	}
}

func (b *body) stepInAir(w *World) {
	h := &b.hop
	h.landed = !h.fly()
	if !h.landed {
		return
	}
	b.play(w, b.footstep(w))
	if w.scene.Place.Ground(b.tile()) == Dirt {
		b.puff = puff{b.box().Centre(), w.tick}
	}
}
