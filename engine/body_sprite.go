package engine

import "petpreview/pets"

// realTick is a tick in milliseconds, as the game's walk cycle adds it up.
const realTick float32 = 16.6667

// sprite is which frame of its sheet an animal shows.
type sprite struct {
	columns, frames int

	frame    int // as the rules see it
	drawn    int // as the screen shows it, which can lag behind
	mirrored bool

	// timer counts up for the walk cycle. The game counts entries down in the
	// same variable, so a walk inherits whatever an animation left in it.
	timer float32

	showing Showing
}

// Showing describes the frame that an animal shows, and why.
type Showing struct {
	Kind    ShowingKind
	Entry   int         // the entry's index, or for [Cycling] the frame's place in its cycle
	Written pets.Millis // the entry's duration, or the cycle's interval
	Since   pets.Ticks  // the tick on which it began
}

// ShowingKind is the reason that a frame is on show.
type ShowingKind uint8

// The reasons for a frame.
const (
	Resting ShowingKind = iota // nothing is playing
	Playing                    // an entry of an animation
	Held                       // an animation's last entry, frozen
	Cycling                    // a step of a cycle that is built into the game
)

// Frame returns the cell of the sheet that is really drawn.
func (a *Animal) Frame() int { return a.sprite.drawn }

// Mirrored reports whether the frame is drawn flipped left to right.
func (a *Animal) Mirrored() bool { return a.sprite.mirrored }

// Showing describes the frame on show.
func (a *Animal) Showing() Showing { return a.sprite.showing }

func (s *sprite) setSheet(sheet pets.Sheet) {
	s.columns, s.frames = max(1, sheet.Columns()), sheet.Frames()
	if max(s.frame, s.drawn) >= s.frames {
		s.show(s.frame)
	}
}

// show puts a frame on the screen. One beyond the sheet silently becomes frame
// 0, for every rule from then on.
func (s *sprite) show(frame int) {
	if frame >= s.frames {
		frame = 0
	}
	s.frame, s.drawn = frame, frame
}

// rest shows a frame that nothing is animating.
func (s *sprite) rest(w *World, frame int) {
	s.show(frame)
	s.showing = Showing{Since: w.tick}
}

// pose shows a frame that the game itself times.
func (s *sprite) pose(w *World, frame int, interval pets.Millis) {
	s.poseAt(w, frame, frame%pets.SheetColumns, interval)
}

// poseAt is pose for a frame whose place in its cycle is not its column.
func (s *sprite) poseAt(w *World, frame, place int, interval pets.Millis) {
	s.show(frame)
	s.showing = Showing{Kind: Cycling, Entry: place, Written: interval, Since: w.tick}
}

// rowStart returns the frame that the game stands on after stopping on this one.
func (s *sprite) rowStart() int {
	first := (s.frame - s.frame%s.columns) % 32
	if s.frame >= 64 && s.frame <= 155 {
		first += 96 // a rule meant for the farmer's sheet, which animals get too
	}
	return first
}

// inRow returns the frame in the same column of the row that starts at first.
func (s *sprite) inRow(first int) int { return first + s.frame&(pets.SheetColumns-1) }

// cycle runs one tick of a four-frame cycle in the row that starts at first. It
// reports whether the frame moved on.
func (s *sprite) cycle(w *World, first int, interval pets.Millis) bool {
	before := s.drawn
	s.timer += realTick
	advanced := s.timer > float32(interval)
	if advanced {
		s.timer = 0
		s.frame++
	}
	s.show(s.inRow(first))
	if advanced || s.drawn != before || s.showing.Kind != Cycling {
		s.showing = Showing{Kind: Cycling, Entry: s.drawn % pets.SheetColumns, Written: interval, Since: w.tick}
	}
	return advanced
}
