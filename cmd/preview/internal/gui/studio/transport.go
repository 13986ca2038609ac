package studio

import (
	"slices"
	"time"

	"petpreview/cmd/preview/internal/timing"
	"petpreview/pets"
)

// Speed is a rate of play, in hundredths of the game's.
type Speed int

// Normal is the game's own speed.
const Normal Speed = 100

// Speeds returns the speeds on offer, from the slowest.
func Speeds() []Speed { return []Speed{10, 25, 50, 75, Normal, 200, 400, 800} }

const (
	// tickCost is one tick, in the units of [transport.earned]. Counting in
	// whole numbers is what keeps the clock from drifting.
	tickCost = int64(time.Second) * int64(Normal)

	// longestCatchUp is the most lost time that is made up for, as after the
	// computer has slept.
	longestCatchUp = 2 * time.Second
)

type transport struct {
	playing bool
	speed   Speed
	earned  int64 // nanoseconds, times the speed, times ticks a second
	section timing.Span
	looping bool
}

// newTransport starts half a tick in hand, so that frames which come a little
// early or late still get one tick each.
func newTransport() transport { return transport{playing: true, speed: Normal, earned: tickCost / 2} }

// run plays for a stretch of real time.
func (s *Studio) run(elapsed time.Duration) {
	t := &s.transport
	if !t.playing {
		return
	}
	t.earned += int64(min(elapsed, longestCatchUp)) * int64(t.speed) * pets.TicksPerSecond
	for t.earned >= tickCost {
		t.earned -= tickCost
		s.step()
	}
	s.sound.noteFrame(elapsed)
	s.sendAhead()
}

// step plays one tick, aloud.
func (s *Studio) step() {
	if t := &s.transport; t.looping && !t.section.Contains(s.Tick()+1) {
		s.seek(t.section.From)
	} else {
		for _, playback := range s.Playbacks() {
			playback.History.Step()
		}
	}
	s.sound.ahead.steps--
	s.playSounds(0)
}

// begin notes that the playbacks on the stage are new.
func (s *Studio) begin() {
	s.transport.section, s.transport.looping = timing.Span{}, false
	s.sound.stopAll()
	s.changed()
	if s.Tick() == 0 && s.transport.playing {
		s.playSounds(0)
	}
}

// Tick returns the present tick.
func (s *Studio) Tick() pets.Ticks { return s.World().Tick() }

// Recorded returns the ticks that have been played and are still remembered.
func (s *Studio) Recorded() timing.Span {
	first, last := s.Front().History.Span()
	return timing.Span{From: first, To: last + 1}
}

// Playing reports whether time is passing.
func (s *Studio) Playing() bool { return s.transport.playing }

// SetPlaying plays or pauses. Pausing stops the sounds.
func (s *Studio) SetPlaying(playing bool) {
	if s.transport.playing && !playing {
		s.sound.stopAll()
	}
	s.transport.playing = playing
}

// Speed returns the rate of play.
func (s *Studio) Speed() Speed { return s.transport.speed }

// SetSpeed changes how often ticks are played. A tick itself never changes.
func (s *Studio) SetSpeed(speed Speed) { s.transport.speed = speed }

// ChangeSpeed goes so many speeds up, or down.
func (s *Studio) ChangeSpeed(steps int) {
	speeds := Speeds()
	i := slices.Index(speeds, s.transport.speed) + steps
	s.transport.speed = speeds[min(max(i, 0), len(speeds)-1)]
}

// Seek stops the sounds and goes to a tick, or to the earliest that is remembered.
func (s *Studio) Seek(tick pets.Ticks) {
	if tick != s.Tick() {
		s.sound.stopAll()
	}
	s.seek(tick)
	s.follow()
}

func (s *Studio) seek(tick pets.Ticks) {
	for _, playback := range s.Playbacks() {
		playback.History.Seek(tick)
	}
}

// StepTicks pauses, and moves by so many ticks. Going forward, every tick is
// heard. Going back, the one that it lands on is.
func (s *Studio) StepTicks(n pets.Ticks) {
	s.SetPlaying(false)
	if n < 0 {
		s.Seek(s.Tick() + n)
		s.playSounds(0)
	}
	for range n {
		s.step()
	}
	s.follow()
}

// longestFrame is how far a step of one frame looks for the next or the last.
const longestFrame = 60 * pets.TicksPerSecond

// StepFrame pauses, and goes to the start of the next frame, or of the one before.
func (s *Studio) StepFrame(forward bool) {
	now := s.Tick()
	track := timing.Record(s.Front().History, s.Focus(), timing.Span{From: now - longestFrame, To: now + longestFrame})
	i := track.FrameAt(now)
	if !forward {
		s.StepTicks(track.Frames[max(0, i-1)].From - now)
		return
	}
	// A long hold is crossed in silence, but the frame's own first tick is heard.
	s.seek(track.Frames[i].To - 1)
	s.StepTicks(1)
}

// Section returns the stretch that is marked, and whether it is being looped.
func (s *Studio) Section() (section timing.Span, looping bool) {
	return s.transport.section, s.transport.looping
}

// LoopSection plays a stretch over and over. An empty one ends the looping.
func (s *Studio) LoopSection(section timing.Span) {
	section.From = max(section.From, s.Recorded().From)
	s.transport.section, s.transport.looping = section, section.Length() > 0
}

// ToggleLoop starts or ends looping. With no section marked, it takes one cycle
// of a loop, or in Live the stay in the present behaviour.
func (s *Studio) ToggleLoop() {
	t := &s.transport
	switch now := s.Tick(); {
	case t.looping:
		t.looping = false
	case t.section.Contains(now):
		t.looping = true
	case s.view != Live:
		s.LoopSection(s.Period())
	default:
		run, _ := new(Tracker).Around(s).RunAt(now)
		s.LoopSection(run.Span)
	}
}
