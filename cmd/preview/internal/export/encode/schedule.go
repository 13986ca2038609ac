package encode

import "petpreview/pets"

// A GIF counts time in hundredths of a second, and browsers show a frame of less
// than two for ten.
const shortestDelay = 2

// cut is one frame of a GIF.
type cut struct {
	tick  pets.Ticks // whose picture it shows
	delay int        // in hundredths
}

// schedule fits pictures that begin on the given ticks to a GIF's clock. Each
// starts within 10 ms of its tick, and the whole ends within 10 ms of its length,
// so rounding never builds up. Where that leaves a one-tick picture less than the
// shortest delay, it is left out: one in six, when every tick is different.
func schedule(changes []pets.Ticks, length pets.Ticks) []cut {
	// A tick is 5/3 of a hundredth.
	nearest := func(t pets.Ticks) int { return (5*int(t) + 1) / 3 }
	latestEnd := (5*int(length) + 2) / 3

	cuts, begun := []cut{{tick: changes[0]}}, 0
	for _, tick := range changes[1:] {
		last, start := &cuts[len(cuts)-1], max(nearest(tick), begun+shortestDelay)
		switch {
		case 3*start-5*int(tick) > 3:
			last.tick = tick
		case start+shortestDelay <= latestEnd:
			last.delay, begun = start-begun, start
			cuts = append(cuts, cut{tick: tick})
		}
	}
	cuts[len(cuts)-1].delay = max(shortestDelay, nearest(length)-begun)
	return cuts
}
