package graph

import (
	"testing"
	"time"

	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

const ferret = `{"Ferret": {"Breeds": [{"Id": "0", "Texture": "Animals/cat"}], "Behaviors": [
	{"Id": "Walk", "RandomBehaviorChangeChance": 0.01, "RandomBehaviorChanges": [
		{"Weight": 2}, {"Behavior": "Nap", "LeftBehavior": "Dance"}, {"Behavior": "Dgi", "OutsideOnly": true}]},
	{"Id": "Nap", "Duration": 1920, "TimeoutBehaviorChanges": [{"Behavior": "Walk"}]},
	{"Id": "Dance", "Animation": [{"Frame": 16, "Duration": 96}, {"Frame": 17, "Duration": 96}],
		"AnimationMinimumLoops": 2, "AnimationMaximumLoops": 2, "AnimationEndBehaviorChanges": [{"Behavior": "Walk"}]},
	{"Id": "Sulk", "Duration": 1000}
]}}`

func showFerret(t *testing.T) (*studio.Studio, *uitest.Driver) {
	s, _ := studiotest.Open(t, packtest.Write(t, t.TempDir(), "Pets.json", ferret))
	s.Face(pets.Right)
	return s, studiotest.Show(t, s, New(s, fields.New(s, nil)).Draw, 400, 560)
}

func wantBehavior(t *testing.T, s *studio.Studio, want string) {
	t.Helper()
	if got := s.Animal().Behavior(); got != want {
		t.Fatalf("the behaviour is %s, want %s", got, want)
	}
}

func TestExitsFollowTheFacingAndThePlace(t *testing.T) {
	s, d := showFerret(t)
	d.WantText("about every 1.7 s", "no change", "50%", "25%", "every 6.7 s", "facing right", "not in the data")

	scene := s.Scene()
	scene.Place = engine.Farmhouse()
	s.SetScene(scene)
	s.Face(pets.Left)
	d.Frame()
	d.WantText("67%", "33%", "facing left")
	d.Click("exit 1")
	wantBehavior(t, s, "Dance")
	d.WantText("From Walk by chance, exit 2 of 3 (33%), taken by you.")
}

func TestKeysTakeExits(t *testing.T) {
	s, d := showFerret(t)
	d.Press(ui.Alt | '1')
	wantBehavior(t, s, "Nap")
	d.Press(ui.Alt|'1', ui.Alt|'2')
	wantBehavior(t, s, "Dgi")
	d.WantText("No exit leads out")
}

func TestActiveStateCountsDown(t *testing.T) {
	s, d := showFerret(t)
	d.Click("state Nap")
	d.WantText("2.0 s left")
	d.Advance(time.Second)
	d.WantText("1.0 s left")
	s.StepTicks(60)
	d.Frame()
	d.WantText("From Nap when the timer ends.")

	d.Click("state Dance")
	d.WantText("2 more passes", "after 3 passes")
	s.StepTicks(25)
	d.Frame()
	d.WantText("last pass")
}

func TestFaultyStatesSayWhatIsWrong(t *testing.T) {
	s, d := showFerret(t)
	s.SetPlaying(false)
	d.Click("state Dgi")
	wantBehavior(t, s, pets.Walk)
	d.Click("state Sulk")
	d.WantText("the game crashes, since there is no exit")
	d.Hover("state Nap")
	d.Hover("state Sulk")
	d.WantText("nothing leads to it")
}

func TestExitOutsideLiveShowsItsTarget(t *testing.T) {
	s, d := showFerret(t)
	s.Show(studio.Loop)
	d.Frame()
	d.Click("exit 1")
	wantBehavior(t, s, "Nap")
}

func TestFarmAnimalHasTheExitsThatItIsSeenToTake(t *testing.T) {
	s, _ := studiotest.Open(t)
	s.Choose(subject.FarmAnimal("White Cow", ""))
	d := studiotest.Show(t, s, New(s, fields.New(s, nil)).Draw, 300, 560)
	d.Until("the survey", func() bool { return d.Shows("after about") })
	d.Click("state Eat")
	d.WantText("By chance", "simulated minutes")
	d.Click("state Sleep")
	d.Press(ui.Alt | '1')
	wantBehavior(t, s, engine.Standing)
}

func TestDogFitsEveryPane(t *testing.T) {
	s, _ := studiotest.Open(t)
	s.Choose(subject.Pet("Dog", "0"))
	d := studiotest.Show(t, s, New(s, fields.New(s, nil)).Draw, 300, 560)
	d.MoveTo(ui.Point{X: -1, Y: -1})
	for _, size := range [][3]int{{236, 200, 1}, {236, 560, 2}, {300, 560, 1}, {500, 200, 1}, {600, 700, 2}} {
		d.Resize(size[0], size[1], float64(size[2]))
		for _, id := range s.Cast().Behaviors() {
			s.Play(id)
			d.Frame()
			d.Frame()
			if _, shown := d.Lookup("state " + id); !shown || len(d.Shortened()) > 0 || d.Shows("…") {
				t.Errorf("%s at %v: in view %t, with %q", id, size, shown, d.Texts())
			}
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	s, _ := studiotest.Open(b)
	s.Choose(subject.Pet("Dog", "0"))
	d := studiotest.Show(b, s, New(s, fields.New(s, nil)).Draw, 300, 560)
	for b.Loop() {
		d.Frame()
	}
}

func TestHorseHasTheExitsThatTheFarmerCauses(t *testing.T) {
	s, _ := studiotest.Open(t)
	s.Choose(subject.Horse(""))
	d := studiotest.Show(t, s, New(s, fields.New(s, nil)).Draw, 300, 560)
	d.Click("state Ride")
	d.WantText("the farmer gets off", "The horse's rules")
	d.Press(ui.Alt | '1')
	wantBehavior(t, s, engine.Galloping)
}
