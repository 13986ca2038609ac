package timing_test

import (
	"image"
	"testing"

	"github.com/google/go-cmp/cmp"

	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
)

// trotter has a Walk on the built-in cycle, and a Trot of three 100 ms entries at speed 4.
func trotter() *pets.Pet {
	walk := pets.Behavior{
		ID: pets.Walk, WalkInDirection: true, MoveSpeed: -1, AnimationMinimumLoops: -1, Duration: -1, MinimumDuration: -1,
	}
	trot := walk
	trot.ID, trot.MoveSpeed, trot.LoopMode = "Trot", 4, pets.Loop
	trot.Animation = []pets.Entry{
		{Frame: 16, Duration: 100, Sound: pets.Some("clop")}, {Frame: 17, Duration: 100}, {Frame: 18, Duration: 100},
	}
	return &pets.Pet{ID: "P", Behaviors: []pets.Behavior{walk, trot}}
}

func rehearsing(pet *pets.Pet, behavior string, facing pets.Direction) *engine.History {
	cast := engine.CastPet(pet, "", func(string) image.Point { return image.Pt(128, 288) })
	return engine.NewHistory(engine.Setup{Cast: cast, Behavior: behavior, Facing: facing, Rehearse: true}.World())
}

func record(pet *pets.Pet, behavior string, facing pets.Direction) *timing.Track {
	return timing.Record(rehearsing(pet, behavior, facing), 1, timing.Span{To: 100})
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestTrackGivesWrittenAndRealLengths(t *testing.T) {
	track := record(trotter(), "Trot", pets.Right)
	frame := track.Frames[1]
	expect(t, "span", frame.Span, timing.Span{From: 7, To: 14})
	expect(t, "words", frame.Describe(engine.Game), "100 ms, shown for 7 ticks")
	expect(t, "ground", track.Ground(frame), 7)
	expect(t, "sounds", track.Sounds[:2], []timing.Sound{{Cue: "clop", Why: engine.FirstPass}, {Tick: 21, Cue: "clop", Rate: 1}})

	walk := record(trotter(), pets.Walk, pets.Right)
	expect(t, "walk", walk.Frames[2].Describe(engine.Game), "built-in 175 ms, shown for 11 ticks")
	stopped := walk.Frames[2]
	stopped.To = stopped.From + 2
	expect(t, "a walk that stops", stopped.Describe(engine.Game), "built-in 175 ms, cut to 2 ticks")
}

func TestPeriodHoldsWholePasses(t *testing.T) {
	around := func(pet *pets.Pet, behavior string, tick pets.Ticks) (page timing.Span, run pets.Ticks) {
		h := rehearsing(pet, behavior, pets.Right)
		period := timing.FindPeriod(h, 1)
		h.Seek(tick)
		return period.Around(tick, h.World().Animal(1)), h.World().Animal(1).LastChange().Tick
	}
	for behavior, want := range map[string]timing.Span{"Trot": {From: 84, To: 126}, pets.Walk: {From: 88, To: 132}, pets.Sleep: {To: 126}} {
		page, _ := around(trotter(), behavior, 100)
		expect(t, behavior, page, want)
	}

	timed := trotter()
	trot := &timed.Behaviors[1]
	trot.MinimumDuration, trot.MaximumDuration = 1000, 3500
	trot.TimeoutBehaviorChanges = []pets.Change{{Behavior: pets.Some(pets.Walk)}}
	page, run := around(timed, "Trot", 1000)
	expect(t, "a page's offset into a run of random length", (page.From-run)%42, 0)
}

func TestNeighboursAreAWholeFrameApart(t *testing.T) {
	track := record(trotter(), "Trot", pets.Right)
	before, _ := track.Neighbour(10, -1)
	expect(t, "frame", before.Frame, 16)
	expect(t, "distance", track.At(10).Pose.Cell.Min.X-before.Cell.Min.X, 28)
}

// slipOf measures a paw that is drawn to move back so far from one frame to the next.
func slipOf(t *testing.T, pet *pets.Pet, behavior string, facing pets.Direction, speed, stride pets.Pixels) timing.Slip {
	t.Helper()
	track := record(pet, behavior, facing)
	pick := func(frame int, back pets.Pixels) timing.Paw {
		cell := track.Frames[frame].Pose.Cell
		return timing.Paw{Frame: track.Frames[frame], Pixel: timing.PixelAt(cell, cell.Centre().Sub(facing.Step(back*pets.SheetScale)))}
	}
	slip, err := track.MeasureSlip(pick(3, stride), pick(2, 0), facing, float64(speed))
	if err != nil {
		t.Fatal(err)
	}
	return slip
}

func TestASlipIsTheSameInEveryDirection(t *testing.T) {
	for facing := range pets.Direction(4) {
		expect(t, "slip", slipOf(t, trotter(), "Trot", facing, 4, 4).Amount(), 3)
	}
}

func TestWalkTicksAgreeWithTheEngine(t *testing.T) {
	for speed := range pets.Pixels(12) {
		pet := trotter()
		pet.Behavior(pets.Walk).MoveSpeed = speed
		expect(t, "ticks", engine.WalkTicks(speed), record(pet, pets.Walk, pets.Down).Frames[3].Length())
	}
}
