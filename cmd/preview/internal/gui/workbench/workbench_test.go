package workbench_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/gui/workbench"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

// bench is a workbench under test.
type bench struct {
	*uitest.Driver
	*workbench.Workbench
	studio *studio.Studio
	heard  *studiotest.Speaker
}

func open(t testing.TB, paths ...string) bench {
	s, heard := studiotest.Open(t, paths...)
	w := workbench.New(s, settings.Default())
	return bench{uitest.New(t, w, 1280, 800), w, s, heard}
}

// changeAll agrees to an edit that changes every animal of one of the game's types.
func (b bench) changeAll() {
	b.WantText("This changes every")
	b.Press(ui.KeyEnter)
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func TestListsChooseByMouseAndByKey(t *testing.T) {
	b := open(t)
	b.Press(ui.KeyF7) // The panels name behaviours too.
	b.Click("Dog")
	b.Click("breed 2")
	b.Click("Sprint")
	b.WantText("cell 32", "100 ms, shown for 7 ticks")
	expect(t, "heard", strings.Join(b.heard.Played, " "), "dog_bark")

	b.Press(ui.KeyDown, ui.Ctrl|ui.KeyTab)
	expect(t, "choice", b.studio.Subject().Label(b.studio.Catalog())+" "+b.studio.Behavior(), "Dog 3 BeginSitDown")

	b.Press(ui.Ctrl | 'F')
	b.Type("sle")
	b.Click("Sleep")
	expect(t, "Walk is listed", slices.Contains(b.Texts(), "StandUpDown"), false)
	expect(t, "behaviour", b.studio.Behavior(), "Sleep")
}

func TestTransportByMouseAndByKey(t *testing.T) {
	b := open(t)
	b.Click("BeginSitDown")
	b.Press(ui.KeyRight, '.', ui.Shift|ui.KeyLeft)
	expect(t, "tick by keys", b.studio.Tick(), 13)
	b.Click("Next cell")
	b.Click("On one tick")
	expect(t, "tick by mouse", b.studio.Tick(), 15)
	expect(t, "at rest while paused", b.Output.AtRest, true)

	b.Press(ui.KeyHome, '-', '-', ui.KeyEnter)
	b.Advance(time.Second)
	expect(t, "tick at half speed", b.studio.Tick(), 30)

	lanes := b.Find("timeline")
	b.ClickAt(ui.Point{X: lanes.X + 1, Y: lanes.Y + 4})
	expect(t, "tick after a click on the ruler", b.studio.Tick(), 0)
}

func TestFarmerWalksAndThePetIsPetted(t *testing.T) {
	b := open(t)
	b.Click("SitDown")
	before := b.studio.World().Player().Position()
	b.Hold('D')
	b.Advance(time.Second / 6)
	b.Hold()
	if moved := b.studio.World().Player().Position().Sub(before); moved.X < 45 || moved.Y != 0 {
		t.Errorf("the farmer moved %v, want about 50 to the right", moved)
	}

	b.heard.Played = nil
	b.ClickAt(b.Find("stage").Center().Add(ui.Point{Y: 32}))
	b.Press('B', 'M')
	expect(t, "heard", strings.Join(b.heard.Played, " "), "cat cat")
	expect(t, "volume", b.heard.Volume, 0)
	_, emoting := b.studio.Animal().Emote()
	expect(t, "emoting", emoting, true)
}

func TestTimelineSaysWhatIsSkippedAndSilent(t *testing.T) {
	b := open(t)
	b.Click("SitDownLick")
	b.Find("Skipped: cell 21, 150 ms. After another animation's end, the game does not show a first entry.")

	b.Click("Dog")
	b.studio.Do(engine.Stand{At: pets.Some(engine.Tile{X: 2, Y: 10})})
	b.Click("SitDownPant")
	b.WantText("silent on the first pass", "out of range")
}

func TestMissingCueAndCrashAreNamedOnTheStage(t *testing.T) {
	b := open(t, packtest.Write(t, t.TempDir(), "Pets.json",
		`{"Owl": {"Breeds": [{"Id": "0", "Texture": "Animals/cat"}], "Behaviors": [{"Id": "Walk", "SoundOnStart": "hoot", "Duration": 100}]}}`))
	b.Advance(time.Second / 4)
	b.Until("the cue's name", func() bool { return b.Shows(`"hoot" has no sound here`) })
	b.WantText("The game would crash on tick 7", "TimeoutBehaviorChanges")
}

func TestAnEntryIsRetimedByItsEdgeAndByKey(t *testing.T) {
	b := open(t)
	b.Click("BeginSitDown")
	b.Click("Loop")
	lanes := b.Find("timeline")
	tick := lanes.W / float64(b.studio.Period().Length())
	edge := ui.Point{X: lanes.X + 7*tick, Y: lanes.Center().Y}
	b.Drag(edge, edge.Add(ui.Point{X: 3 * tick}))
	b.changeAll()
	b.WantText("160 ms, shown for 10 ticks")

	b.Press(']', '[', '[')
	b.WantText("144 ms, shown for 9 ticks")
}

func TestTwoClicksMeasureASlipAndOfferItsCure(t *testing.T) {
	b := open(t)
	b.Click("Dog")
	b.Click("Sprint")
	b.Press(ui.KeyF4, '4')
	paw := b.Find("stage").Center().Add(ui.Point{X: 4, Y: 84})
	b.ClickAt(paw)
	b.ClickAt(paw.Add(ui.Point{X: -7 * 8}))
	b.WantText("It slips 3.5 px forward", "Show every entry for 5 ticks")
	b.Click("Set its speed to 4")
	b.changeAll()
	b.WantText("covers 7 sheet pixels of ground in 7 ticks")
}

func TestKeysMeasureASlipAndTryItsCure(t *testing.T) {
	b := open(t)
	b.Click("Dog")
	b.Click("Sprint")
	b.Press(ui.KeyF7) // The panels name behaviours too.
	b.Press(ui.KeyF4, 'D', 'W', 'P', 'A', 'A', 'A', 'A', 'A', 'A', 'A', 'P')
	b.WantText("It slips 3.5 px forward")
	b.Press(ui.Ctrl | ui.KeyEnter)
	b.changeAll()
	b.WantText("covers 7 sheet pixels of ground in 7 ticks")

	b.Click("SitDown")
	b.Press(ui.KeyF4)
	b.WantText("SitDown does not move")
	b.Press(ui.KeyEscape)
	expect(t, "the tool is out after Escape", b.Shows("does not move"), false)
}

func TestGalleryIsSearchedAndChosenFrom(t *testing.T) {
	b := open(t)
	b.Press(ui.Ctrl | '4')
	b.Click("search")
	b.Type("leap")
	_, walkShows := b.Lookup("card Walk")
	expect(t, "Walk shows", walkShows, false)
	b.DoubleClick("card LeapJump")
	expect(t, "view and behaviour", fmt.Sprint(b.studio.View(), " ", b.studio.Behavior()), fmt.Sprint(studio.Loop, " LeapJump"))
}

func TestACardOpensALoopOfMoreAnimalsThanTheGalleryHas(t *testing.T) {
	for turns := range 5 { // through each facing, and all four at once
		b := open(t)
		b.Press(ui.Ctrl | '2')
		for range turns {
			b.Press('F')
		}
		b.Press(ui.Ctrl|'4', ui.Ctrl|'4')
		b.DoubleClick("card Cat 2")
		expect(t, "view and breed", fmt.Sprint(b.studio.View(), " ", b.studio.Subject().Look), fmt.Sprint(studio.Loop, " 2"))
	}
}

func TestComparisonIsChosenAndSwapped(t *testing.T) {
	b := open(t)
	b.RightClick("breed 3")
	b.WantText("A  Cat 0", "B  Cat 3")
	b.Press('C')
	b.Click("Show one at a time")
	b.Press('X')
	expect(t, "A shows", b.Shows("A  Cat 0"), false)
	expect(t, "breed in front", b.studio.Animal().Cast().Breed.ID, "3")
}

func TestDropOpensAndIsRemembered(t *testing.T) {
	b := open(t)
	path := packtest.Write(t, t.TempDir(), "Pets.json", `{"Yak": {"DisplayName": "Як 牦牛", "Breeds": [{"Id": "0", "Texture": "Animals/dog"}]}}`)
	b.Press('2')
	b.Drop(path)
	b.Until("the yak", func() bool { return b.Shows("Як 牦牛") })
	saved := b.Settings()
	expect(t, "remembered", fmt.Sprint(saved.Recent, saved.Zoom, saved.Width), fmt.Sprint([]string{path}, 2, 1280))

	b.Drop(packtest.Write(t, t.TempDir(), "cut.png", "\x89PNG"))
	b.Until("the problem", func() bool { return b.Shows("cut.png") && b.Shows("could not be") })
}

func TestHelpListsEveryKeyAndNoKeyDoesTwoThings(t *testing.T) {
	b := open(t)
	b.Press(ui.KeyF1)
	b.WantText("Graph: take an exit", "Options: search")
	bound := map[ui.Key]string{}
	for _, group := range action.Groups() {
		for _, a := range group.Actions {
			b.WantText(a.Name(), a.Key().String())
			if other, taken := bound[a.Key()]; taken {
				t.Errorf("%s is the key of both %q and %q", a.Key(), other, a.Name())
			}
			bound[a.Key()] = a.Name()
		}
	}
}
