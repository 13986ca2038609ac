package timing

import (
	"slices"

	"petpreview/engine"
	"petpreview/pets"
)

const (
	shortestPeriod pets.Ticks = 40
	longestPeriod  pets.Ticks = 10 * pets.TicksPerSecond
)

// Period is the rhythm in which a rehearsing animal repeats itself.
type Period struct {
	// Pass is one regular pass, whose end leads into its start.
	Pass Span

	span Span

	// perRun is set where a behaviour lasts a varying time, so that its frames
	// repeat but its runs do not. The span then counts from each run's start.
	perRun bool
}

// FindPeriod watches a rehearsing animal for a while.
func FindPeriod(h *engine.History, id engine.ID) Period {
	first, _ := h.Span()
	t := Record(h, id, Span{first, first + 3*longestPeriod})
	if runs := t.Runs[:len(t.Runs)-1]; len(runs) > 1 {
		varies := slices.ContainsFunc(runs, func(r Run) bool { return r.Length() != runs[0].Length() })
		if !varies && runs[0].Length() <= longestPeriod {
			return Period{Pass: runs[1].Span, span: padded(runs[0].Span)}
		}
	}
	run := slices.MaxFunc(t.Runs, func(a, b Run) int { return int(a.Length() - b.Length()) })
	var starts []pets.Ticks
	for _, f := range t.Frames {
		repeats := f.Showing.Kind == engine.Cycling || f.Showing.Kind == engine.Playing
		// The first pass may be irregular.
		if f.From > run.From+1 && f.From < run.To && repeats && f.Showing.Entry == 0 {
			starts = append(starts, f.From-run.From)
		}
	}
	if len(starts) > 1 && starts[1]-starts[0] <= longestPeriod {
		pass := Span{starts[0], starts[1]}
		return Period{Pass: Span{run.From + pass.From, run.From + pass.To},
			span: padded(pass.Repeat(pass.Length() / 2)), perRun: true}
	}
	length := min(run.Length(), 4*pets.TicksPerSecond)
	return Period{Pass: Span{run.From, run.From + length}, span: Span{To: length}, perRun: true}
}

// Around returns the whole passes within which a tick lies, given the animal as
// it is on that tick.
func (p Period) Around(tick pets.Ticks, a *engine.Animal) Span {
	span := p.span
	if start := a.LastChange().Tick; p.perRun {
		span = Span{start + span.From, start + span.To}
	}
	return span.Repeat(tick)
}

func padded(s Span) Span {
	length := s.Length()
	return Span{s.From, s.From + (shortestPeriod+length-1)/length*length}
}

// Repeat returns the copy of a span that holds a tick, among copies laid end to
// end. The span must not be empty.
func (s Span) Repeat(tick pets.Ticks) Span {
	length := s.Length()
	from := tick - ((tick-s.From)%length+length)%length
	return Span{from, from + length}
}
