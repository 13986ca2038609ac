package timing

import (
	"petpreview/engine"
	"petpreview/pets"
)

const (
	shortestPeriod pets.Ticks = 40
	longestPeriod  pets.Ticks = 10 * pets.TicksPerSecond
)

// Period returns a stretch that holds whole passes of what a rehearsing animal
// repeats. It starts once the first pass, which may be irregular, is over.
func Period(h *engine.History, id engine.ID) Span {
	first, _ := h.Span()
	t := Record(h, id, Span{first, first + 3*longestPeriod})
	if len(t.Runs) > 2 && t.Runs[0].Length() == t.Runs[1].Length() && t.Runs[1].Length() <= longestPeriod {
		return padded(t.Runs[1].Span)
	}
	// Otherwise it goes on for a varying time, or for ever, and only frames repeat.
	var starts []pets.Ticks
	for _, f := range t.Frames[min(1, len(t.Frames)):] {
		if f.Showing.Entry == 0 && (f.Showing.Kind == engine.Playing || f.Pose.Frame%pets.SheetColumns == 0) {
			starts = append(starts, f.From)
		}
	}
	if n := len(starts); n > 2 && starts[2]-starts[1] <= longestPeriod {
		return padded(Span{starts[1], starts[2]})
	}
	return Span{first, first + 4*pets.TicksPerSecond}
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
