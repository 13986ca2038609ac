package studio

import (
	"slices"
	"time"

	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
)

// A sound takes about a tenth of a second to reach the device's output, so the
// speaker must have it before its picture is drawn. A copy of the world runs that
// far ahead, and its sounds are sent early. The stage has the last word: each of
// its own sounds either claims one that was sent, or is played at once, and a sent
// one that is no longer coming is withdrawn. So each is heard exactly once.

// sentCue is a sound that the speaker has been given.
type sentCue struct {
	engine.Sound
	stop func()
}

// course is all that decides which sounds are coming, and when.
type course struct {
	playback *Playback
	revision int
	focus    engine.ID
	speed    Speed
	section  timing.Span
	looping  bool
}

// forecast is the copy of the world that runs ahead of the stage.
type forecast struct {
	course course
	world  *engine.World  // nil until it is needed
	inputs []engine.Timed // that it has yet to reach
	steps  int64          // by which it leads the stage
	sent   []sentCue      // from it, and not yet claimed
}

const (
	// A tick is drawn in the first frame after its time, and that frame shows once
	// it has been painted. Together that takes about this many frames.
	framesUntilShown = 1.4

	// slowestFrame bounds what one hitch does to the estimate of a frame's length.
	slowestFrame = 100 * time.Millisecond
)

// noteFrame keeps a running mean of how long the window takes over a frame.
func (s *sound) noteFrame(elapsed time.Duration) {
	s.frame += (min(elapsed, slowestFrame) - s.frame) / 16
}

// untilHeard returns how long from now the sounds of a step to come belong. Step
// 0 is the present one.
func (s *Studio) untilHeard(step int64) time.Duration {
	t := &s.transport
	due := time.Duration((step*tickCost - t.earned) / (int64(t.speed) * pets.TicksPerSecond))
	return due + time.Duration(framesUntilShown*float64(s.sound.frame)) + s.sound.offset
}

// sendAhead gives the speaker the sounds that would be late if they waited for
// the next frame or two.
func (s *Studio) sendAhead() {
	f, t := &s.sound.ahead, &s.transport
	lead := s.sound.speaker.Prepare()
	if lead == 0 {
		*f = forecast{} // Nothing can be heard, and what was sent is gone.
		return
	}
	var earlier []sentCue
	now := course{s.Front(), s.revision, s.Focus(), t.speed, t.section, t.looping}
	if f.world == nil || f.course != now || f.steps < 0 {
		earlier = f.sent
		*f = forecast{course: now}
		f.startFrom(s.World())
	}
	for s.untilHeard(f.steps+1) < lead+2*s.sound.frame {
		f.step()
		for _, sound := range f.world.Events().Sounds {
			if s.isHeard(sound) {
				f.sent = append(f.sent, s.claimOrSend(&earlier, sound, s.untilHeard(f.steps)))
			}
		}
	}
	for _, cue := range earlier {
		cue.stop()
	}
}

// claimOrSend takes a sound out of those sent already, or else sends it. The tick
// need not match: a sound that has moved a little is better early than twice.
func (s *Studio) claimOrSend(sent *[]sentCue, sound engine.Sound, delay time.Duration) sentCue {
	i := slices.IndexFunc(*sent, func(c sentCue) bool { return c.Cue == sound.Cue && c.Rate == sound.Rate })
	if i < 0 {
		return sentCue{sound, s.sound.speaker.PlayAfter(delay, sound.Cue, sound.Rate, sound.Gain)}
	}
	cue := (*sent)[i]
	*sent = slices.Delete(*sent, i, i+1)
	return cue
}

func (f *forecast) startFrom(w *engine.World) {
	f.world = w.Clone()
	f.inputs = slices.DeleteFunc(f.course.playback.History.Inputs(), func(in engine.Timed) bool {
		return in.Tick <= w.Tick()
	})
}

// step does to the copy what [Studio.step] will do to the stage.
func (f *forecast) step() {
	f.steps++
	if c := &f.course; c.looping && !c.section.Contains(f.world.Tick()+1) {
		first, _ := c.playback.History.Span()
		from := max(c.section.From, first)
		for w := range c.playback.History.Ticks(from, from) {
			f.startFrom(w)
		}
		return
	}
	f.world.Step()
	for len(f.inputs) > 0 && f.inputs[0].Tick == f.world.Tick() {
		f.world.Apply(f.inputs[0].Input)
		f.inputs = f.inputs[1:]
	}
}
