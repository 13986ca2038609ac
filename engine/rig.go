package engine

// rig takes the place of chance, so that one update can be run over and over
// until it has gone every way that it can. It counts like an odometer whose
// wheels are the draws that the update makes.
type rig struct {
	wheels []wheel
	drawn  int
}

type wheel struct{ at, sides int }

// choose returns one of 0 to sides-1.
func (r *rig) choose(sides int) int {
	if r.drawn == len(r.wheels) {
		r.wheels = append(r.wheels, wheel{sides: sides})
	}
	r.drawn++
	return r.wheels[r.drawn-1].at
}

// turn readies the next way for the update to go, and reports whether there is one.
func (r *rig) turn() bool {
	r.drawn = 0
	for last := len(r.wheels) - 1; last >= 0; last-- {
		w := &r.wheels[last]
		w.at++
		if w.at < w.sides {
			return true
		}
		r.wheels = r.wheels[:last]
	}
	return false
}

func (r *rig) chance(p float64) bool { return p >= 1 || p > 0 && r.choose(2) == 1 }

// between tries the ends of a range, which win or lose every race that any value
// does, and the value after the first, since a loop count of 0 is unlike the rest.
func (r *rig) between(least, most int) int {
	return [...]int{least, most, least + 1}[r.choose(min(3, most-least+1))]
}

// weighted returns each result that [dice.weighted] has some chance of giving.
func (r *rig) weighted(n int, total float32, option func(i int) (weight float32, eligible bool)) int {
	var winners []int
	var sum float32
	covered, end := min(0, total), max(0, total) // the draw lies between them
	for i := range n {
		weight, eligible := option(i)
		if !eligible {
			continue
		}
		sum += weight
		if total == 0 && sum >= 0 {
			return i
		}
		if sum > covered && covered < end {
			winners, covered = append(winners, i), sum
		}
	}
	if covered < end || winners == nil {
		winners = append(winners, -1)
	}
	return winners[r.choose(len(winners))]
}
