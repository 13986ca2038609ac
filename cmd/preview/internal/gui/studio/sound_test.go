package studio_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
)

const (
	frame   = time.Second/60 + 1
	latency = 110 * time.Millisecond
)

// yapper is a pet whose Yap has a sound on the second of its frames, 12 ticks in.
const yapper = `{"Fox": {"BarkSound": "bark",
"Breeds": [{"Id": "red", "Texture": "Animals/dog"}, {"Id": "grey", "Texture": "Animals/dog1"}],
"Behaviors": [{"Id": "Walk", "Animation": [{"Frame": 0, "Duration": 100}]},
{"Id": "Yap", "LoopMode": "Loop", "Animation": [
  {"Frame": 16, "Duration": 190}, {"Frame": 17, "Duration": 190, "Sound": "yap"}, {"Frame": 18, "Duration": %d}]}]}}`

// booth is a studio whose speaker has a real device's latency.
type booth struct {
	*studio.Studio
	speaker *studiotest.Speaker
	dir     string
	shown   []time.Duration // when each tick with a yap was played
}

func openBooth(t *testing.T) *booth {
	b := &booth{dir: t.TempDir()}
	b.Studio, b.speaker = studiotest.Open(t, packtest.Write(t, b.dir, "Pets.json", fmt.Sprintf(yapper, 190)))
	b.speaker.Lead = latency
	b.frames(120) // The studio learns how long a frame takes.
	b.Play("Yap")
	return b
}

func (b *booth) frames(n int) {
	for range n {
		before := b.Tick()
		b.speaker.Now += frame
		b.Update(frame)
		if b.Tick() != before && len(b.World().Events().Sounds) > 0 {
			b.shown = append(b.shown, b.speaker.Now)
		}
	}
}

// heard returns the yaps that were not stopped before their moment.
func (b *booth) heard() (cues []*studiotest.Cue) {
	for _, cue := range b.speaker.Cues {
		if cue.Name == "yap" && cue.Stopped >= cue.At {
			cues = append(cues, cue)
		}
	}
	return cues
}

// untilSent plays until a yap has been sent, whose tick is still to come.
func (b *booth) untilSent() *studiotest.Cue {
	for before := len(b.speaker.Cues); len(b.speaker.Cues) == before; {
		b.frames(1)
	}
	return b.speaker.Cues[len(b.speaker.Cues)-1]
}

func (b *booth) untilShown() {
	for before := len(b.shown); len(b.shown) == before; {
		b.frames(1)
	}
}

// expectInTime checks that each yap was heard once, an offset after its frame
// showed. That is one frame after its tick was played.
func (b *booth) expectInTime(t *testing.T, offset time.Duration) {
	t.Helper()
	heard := slices.DeleteFunc(b.heard(), func(c *studiotest.Cue) bool { return c.At-offset > b.speaker.Now+frame })
	if len(heard) != len(b.shown) || len(heard) < 3 {
		t.Fatalf("%d yaps were heard and %d shown", len(heard), len(b.shown))
	}
	for i, cue := range heard {
		if late := cue.At - offset - (b.shown[i] + frame); late.Abs() > frame {
			t.Errorf("yap %d was heard %v after its picture", i, late)
		}
	}
}

func TestASoundIsHeardWithItsPicture(t *testing.T) {
	for _, test := range []struct {
		speed  studio.Speed
		offset time.Duration
	}{{studio.Normal, 0}, {25, 0}, {studio.Normal, -150 * time.Millisecond}, {studio.Normal, 300 * time.Millisecond}} {
		t.Run(fmt.Sprint(test), func(t *testing.T) {
			b := openBooth(t)
			b.SetSpeed(test.speed)
			b.SetSoundOffset(test.offset)
			b.frames(30)
			b.untilShown() // The first may follow the click too closely.
			b.shown, b.speaker.Cues = nil, nil
			b.frames(600)
			b.untilShown()
			b.frames(1)
			b.expectInTime(t, test.offset)
		})
	}
}

func TestALoopedSectionIsHeardInTime(t *testing.T) {
	b := openBooth(t)
	b.untilShown()
	b.LoopSection(timing.Span{From: b.Tick(), To: b.Tick() + 20}) // It starts on the sound.
	b.frames(201)
	b.expectInTime(t, 0)
}

func TestInputsNeitherDoubleNorDropASound(t *testing.T) {
	b, random := openBooth(t), rand.New(rand.NewPCG(1, 2))
	breeds := []string{"red", "grey"}
	for range 1500 {
		switch random.IntN(12) {
		case 0:
			b.Do()
		case 1:
			b.Steer(engine.Steer{X: random.IntN(3) - 1})
		case 2:
			b.Seek(b.Tick())
		case 3:
			b.Face(pets.Direction(random.IntN(4)))
		}
		b.frames(1)
	}
	b.untilShown()
	b.frames(1)
	b.expectInTime(t, 0)
	expect(t, "sounds sent", len(b.speaker.Cues), len(b.shown))

	for _, breed := range breeds {
		cue := b.untilSent()
		b.Choose(subject.Pet("Fox", breed))
		b.untilShown()
		expect(t, "the last sound after a change of breed", b.speaker.Cues[len(b.speaker.Cues)-1], cue)
	}
}

func TestAReloadKeepsASoundThatIsOnItsWay(t *testing.T) {
	for _, view := range []studio.View{studio.Live, studio.Loop} {
		b := openBooth(t)
		b.Show(view)
		cue := b.untilSent()
		before := b.Catalog()
		packtest.Write(t, b.dir, "Pets.json", fmt.Sprintf(yapper, 1000))
		studiotest.Until(t, b.Studio, "the reload", func() bool { return b.Catalog() != before })
		b.untilShown()
		if !slices.Equal(b.heard(), []*studiotest.Cue{cue}) || len(b.speaker.Cues) != 1 {
			t.Errorf("in view %d, %d sounds were sent and %d heard", view, len(b.speaker.Cues), len(b.heard()))
		}
	}
}

func TestASoundThatIsNoLongerComingIsWithdrawn(t *testing.T) {
	b := openBooth(t)
	b.untilSent()
	b.Play(pets.Walk)
	b.frames(60)
	expect(t, "yaps heard", len(b.heard()), 0)
}

func TestSoundsStop(t *testing.T) {
	for name, act := range map[string]func(*booth){
		"pause":   func(b *booth) { b.SetPlaying(false) },
		"seek":    func(b *booth) { b.Seek(0) },
		"step":    func(b *booth) { b.StepTicks(1) },
		"restart": func(b *booth) { b.Restart() },
		"view":    func(b *booth) { b.Show(studio.Loop) },
		"breed":   func(b *booth) { b.Choose(subject.Pet("Fox", "grey")) },
		"type":    func(b *booth) { b.Choose(subject.Pet("Cat", "0")) },
	} {
		b := openBooth(t)
		b.untilShown()
		act(b)
		expect(t, "on a "+name+", the sound stopped at", b.speaker.Cues[0].Stopped, b.speaker.Now)
	}
}

func TestASoundThatAPauseCutOffPlaysAfterIt(t *testing.T) {
	b := openBooth(t)
	b.untilSent()
	b.SetPlaying(false)
	b.frames(30)
	b.SetPlaying(true)
	b.untilShown()
	expect(t, "yaps heard", len(b.heard()), 1)
}

func TestSteppingOntoAFramePlaysItsSound(t *testing.T) {
	b := openBooth(t)
	b.SetPlaying(false)
	for i, step := range []struct {
		forward bool
		played  int
	}{{true, 1}, {true, 1}, {false, 2}, {false, 2}} {
		b.StepFrame(step.forward)
		expect(t, fmt.Sprint("sounds after step ", i), len(b.speaker.Played), step.played)
	}
}
