package chance

// Enumerator takes the place of chance, so that one update can be run over and over
// until it has gone every way that it can. It counts like an odometer whose
// wheels are the draws that the update makes.
type Enumerator struct {
	choices []choice
	drawn   int
}

type choice struct{ at, options int }

// choose returns one of 0 to options-1.
func (e *Enumerator) choose(options int) int {
	if e.drawn == len(e.choices) {
		e.choices = append(e.choices, choice{options: options})
	}
	e.drawn++
	return e.choices[e.drawn-1].at
}

// Next readies the next way for the update to go, and reports whether there is one.
func (e *Enumerator) Next() bool {
	e.drawn = 0
	for last := len(e.choices) - 1; last >= 0; last-- {
		c := &e.choices[last]
		c.at++
		if c.at < c.options {
			return true
		}
		e.choices = e.choices[:last]
	}
	return false
}

func (e *Enumerator) roll(p float64) bool { return p >= 1 || p > 0 && e.choose(2) == 1 }

// between tries the ends of a range, which win or lose every race that any value
// does, and the value after the first, since a loop count of 0 is unlike the rest.
func (e *Enumerator) between(least, most int) int {
	return [...]int{least, most, least + 1}[e.choose(min(3, most-least+1))]
}

// weighted returns each result that [Source.Weighted] has some chance of giving.
func (e *Enumerator) weighted(n int, total float32, option func(i int) (weight float32, eligible bool)) int {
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
	return winners[e.choose(len(winners))]
}
