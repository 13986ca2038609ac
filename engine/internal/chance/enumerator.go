package chance

// Enumerator takes the place of chance, so that one update can be run over and over
// until it has gone every way that it can. It counts like an odometer whose
// wheels are the draws that the update makes.
type Enumerator struct {
	choices []choice
	drawn   int
}

type choice struct {
	at, options int
	winners     []int // of a weighted draw, kept so that a long list is gone through only once
}

// choose returns one of 0 to options-1.
func (e *Enumerator) choose(options int) int {
	if e.drawn == len(e.choices) {
		e.choices = append(e.choices, choice{options: options})
	}
	e.drawn++
	return e.choices[e.drawn-1].at
}

// weighted returns each result that [Source.Weighted] has some chance of giving.
func (e *Enumerator) weighted(n int, option Option) int {
	if e.drawn == len(e.choices) {
		winners := winnersOf(n, option)
		e.choices = append(e.choices, choice{options: len(winners), winners: winners})
	}
	winners := e.choices[e.drawn].winners
	return winners[e.choose(len(winners))]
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

func winnersOf(n int, option Option) (winners []int) {
	var sum float32
	total := totalWeight(n, option)
	covered, end := min(0, total), max(0, total) // the draw lies between them
	for i := range n {
		weight, eligible := option(i)
		if !eligible {
			continue
		}
		sum += weight
		if total == 0 && sum >= 0 {
			return []int{i}
		}
		if sum > covered && covered < end {
			winners, covered = append(winners, i), sum
		}
	}
	if covered < end || winners == nil {
		winners = append(winners, -1)
	}
	return winners
}
