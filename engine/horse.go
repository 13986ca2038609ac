package engine

import "petpreview/pets"

// The horse has no data: all that it does is fixed in the game. These names, with
// [Standing], [Idling] and [Eating], can be asked for like a pet's behaviours.
const (
	Riding    = "Ride"   // it has a rider, and no key is held
	Galloping = "Gallop" // it has a rider, and a key is held
)

const (
	horseIdleChance = 0.002 // a tick

	// An ear is flicked for a random time between these.
	shortestFlick pets.Millis = 250
	longestFlick  pets.Millis = 749

	carrotTicks pets.Ticks = 94
	biteTicks   pets.Ticks = 37 // from one sound of eating to the next
	chewTicks   pets.Ticks = 18 // for each of the two chew pieces
)

// timedFrame is a frame of one of the horse's idles.
type timedFrame struct {
	frame  int
	length pets.Millis
}

// The two grazes differ in their third frame. That is the game's own doing.
var (
	grazeRight = []timedFrame{
		{21, 100}, {22, 100}, {23, 400}, {24, 400}, {23, 400}, {24, 400}, {23, 400}, {24, 400}, {23, 400},
		{22, 100}, {21, 100},
	}
	grazeLeft = []timedFrame{
		{21, 100}, {22, 100}, {23, 100}, {24, 400}, {23, 400}, {24, 400}, {23, 400}, {24, 400}, {23, 400},
		{22, 100}, {21, 100},
	}
	earFlick = []timedFrame{{25, (shortestFlick + longestFlick + 1) / 2}, {14, 10}}
)

// horseIdle returns what the horse does now and then. Facing down, it never moves.
func horseIdle(d pets.Direction) []timedFrame {
	return [...][]timedFrame{pets.Up: earFlick, pets.Right: grazeRight, pets.Down: nil, pets.Left: grazeLeft}[d]
}

// horseMind is the state of the horse. What it is doing is its body's behaviour.
type horseMind struct {
	// ticks counts the updates of the idle, carrot or stride. It is 0 on the tick on
	// which one is asked for, since the game acts on a key or a click a tick later.
	ticks pets.Ticks

	firstLength pets.Millis // of this idle's first frame
	chew        int         // which of the two pieces is on show
	fed         bool        // it has had a carrot today
	ride        ride
}

func (h *horseMind) step(b *body, w *World) {
	b.emote.step()
	h.ticks++
	switch b.change.To {
	case Idling:
		h.idle(b, w)
	case Eating:
		h.eat(b, w)
	case Riding, Galloping:
		h.stepRidden(b, w)
	default:
		if b.facing != pets.Down && !b.loop.on && b.chance.Roll(horseIdleChance) {
			h.enter(b, w, Change{To: Idling, Cause: ByInstinct})
			h.ticks = 1 // so the first frame is seen for one tick less than its length
		}
	}
}

// enter makes the horse do something at once. Anything that it cannot do leaves it standing.
func (h *horseMind) enter(b *body, w *World, c Change) {
	switch {
	case c.To == Riding, c.To == Galloping:
		w.player.sitOn(b)
	case c.To == Eating:
		w.player.feedFromBeside(b, w)
	case c.To == Idling && b.facing != pets.Down:
		w.player.standBeside(b, w)
	default:
		c.To = Standing
		w.player.standBeside(b, w)
	}
	b.record(w, c)
	h.ticks, h.ride.held, h.ride.last = 0, Steer{}, Steer{}
	h.stand(b, w)
	switch c.To {
	case Idling:
		h.startIdle(b, w)
	case Eating:
		h.fed, b.emote = true, emote{first: heartEmote}
		h.eat(b, w)
	case Galloping:
		h.ride.held = keyFor(b.facing)
		h.showStride(b, w)
	}
}

// standingFrame goes by the sheet's width, unlike the horse's other frames.
func standingFrame(sheet pets.Sheet, d pets.Direction) int {
	return [...]int{pets.Down: 0, pets.Right: 1, pets.Left: 1, pets.Up: 2}[d] * sheet.Columns()
}

func (h *horseMind) stand(b *body, w *World) {
	b.walking, h.ride.bob = false, 0
	b.sprite.rest(w, standingFrame(b.cast.Sheet(), b.facing))
	b.mirror()
}

func (h *horseMind) startIdle(b *body, w *World) {
	h.firstLength = horseIdle(b.facing)[0].length
	if b.facing == pets.Up && !b.loop.on {
		length, _ := b.chance.Between(int(shortestFlick), int(longestFlick))
		h.firstLength = pets.Millis(length)
	}
	h.idle(b, w)
}

func (h *horseMind) idle(b *body, w *World) {
	var start pets.Ticks
	for i, f := range horseIdle(b.facing) {
		if i == 0 {
			f.length = h.firstLength
		}
		if h.ticks == start {
			b.sprite.poseAt(w, f.frame, i, f.length)
		}
		start += f.length.Ticks()
	}
	h.finish(b, w, start, start+loopPause)
}

func (h *horseMind) eat(b *body, w *World) {
	// The pieces take turns by the game's running clock, so either may come first.
	h.chew = int(w.tick / chewTicks % 2)
	if h.ticks%biteTicks == 1 && h.ticks < carrotTicks {
		b.play(w, "eat")
	}
	const wholeChews = 8 * chewTicks // so that every pass of a loop is the same
	h.finish(b, w, carrotTicks, wholeChews)
}

// finish ends an idle or a carrot once it has lasted its length. In a loop the
// horse then stands until it is time to start again.
func (h *horseMind) finish(b *body, w *World, length, again pets.Ticks) {
	switch {
	case h.ticks < length:
	case !b.loop.on:
		h.enter(b, w, Change{To: Standing, Cause: ByInstinct})
	case h.ticks == length:
		h.stand(b, w)
	case h.ticks >= again:
		h.repeat(b, w, b.change.To)
	}
}

func (h *horseMind) repeat(b *body, w *World, behavior string) {
	b.rewindLoop()
	h.enter(b, w, Change{To: behavior, Cause: ByRehearsal})
}

func (h *horseMind) face(b *body, w *World) {
	switch b.change.To {
	case Idling: // Each facing has its own.
		h.enter(b, w, Change{To: Idling, Cause: ByRequest})
	case Galloping:
		h.turn(b, w)
	default:
		h.stand(b, w)
	}
}

// reload finds the frame on show again, since the sheet may be of another size.
func (h *horseMind) reload(b *body, _ *World, _ Cast) {
	frame := standingFrame(b.cast.Sheet(), b.facing)
	switch showing := b.sprite.showing; {
	case showing.Kind == Resting:
	case b.change.To == Galloping:
		frame = strideFrame(b.facing, showing.Entry)
	default:
		frame = horseIdle(b.facing)[showing.Entry].frame
	}
	b.sprite.show(frame)
}

// leavePlace ends the ride, since the farmer comes into a place on foot.
func (h *horseMind) leavePlace(b *body, w *World) {
	if left := w.player.partFrom(b); left || w.scene.Place.Indoors() && !b.loop.on {
		h.enter(b, w, Change{To: Standing, Cause: ByArrival})
	}
}

// passNight leaves the horse as it is found each morning: hungry for a carrot, and facing left.
func (h *horseMind) passNight(b *body, w *World, _ *DayReport, _ night) {
	h.fed, b.facing = false, pets.Left
	h.enter(b, w, Change{To: Standing, Cause: ByMorning})
}

// The horse has no voice and no needs, and cannot be petted.

func (*horseMind) stroke(*body, *World)     {}
func (*horseMind) speak(*body, *World)      {}
func (*horseMind) tend(*body, *World, Tend) {}
func (*horseMind) addFriendship(*body, int) {}
func (*horseMind) resetLife(*body)          {}
