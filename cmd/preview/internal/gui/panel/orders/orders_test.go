package orders_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/panel/orders"
	"petpreview/cmd/preview/internal/gui/panel/stage"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

// bench is the stage beside the panel at its narrowest. Every file dialog answers with path.
type bench struct {
	*uitest.Driver
	studio *studio.Studio
	orders *orders.Controls
	path   string
}

func newBench(t *testing.T) *bench {
	s, _ := studiotest.Open(t)
	b := &bench{studio: s, path: filepath.Join(t.TempDir(), "file.json")}
	st := stage.New(s, &action.Set{})
	b.orders = orders.New(s, func(_ browse.Options, chosen func(*ui.Context, []string)) { chosen(b.Context, []string{b.path}) })
	st.Orders = b.orders
	b.Driver = studiotest.Show(t, s, func(c *ui.Context, r ui.Rect) {
		st.Orders.Draw(c, r.CutRight(236))
		st.Draw(c, r, true)
	}, 1000, 700)
	return b
}

func (b *bench) become(owner string) {
	b.Click("owner")
	b.Press(ui.Ctrl | 'A')
	b.Type(owner)
	b.Press(ui.KeyEscape)
}

func (b *bench) rightClick(p ui.Point) {
	b.MoveTo(p)
	b.Input.Pressed = ui.MouseRight
	b.Frame()
	b.Frame()
}

func (b *bench) state() string {
	w := b.studio.World()
	text := fmt.Sprint(w.Tick(), w.Holds(), w.TameChoices())
	for a := range w.Animals() {
		text += fmt.Sprint(a.Behavior(), a.Frame(), a.Position(), a.Tame())
	}
	return text
}

func TestHoldersAreShownAndRefusalsExplained(t *testing.T) {
	b := newBench(t)
	b.WantText("Left to itself")
	b.Click("Keep asleep")
	b.become("you")
	b.Click("Keep asleep")
	b.WantText("Staged: kept asleep (me and you)")
	if cut := b.Shortened(); len(cut) > 0 {
		t.Errorf("cut short: %q", cut)
	}

	b.Click("Run")
	b.WantText("Order refused",
		"The order to run, from you, was refused: the animal is being kept asleep. Each owner who holds it has to Clear first.")
	b.Advance(3 * time.Second)
	b.Click("Clear")
	b.WantText("Staged: kept asleep (me)")

	b.become("not valid")
	b.Click("Clear")
	b.WantText("No order was given", "An owner is 1 to 64")
}

func TestTheMenuDirectsWhatWasClicked(t *testing.T) {
	b := newBench(t)
	b.Click("Keep asleep")
	b.rightClick(b.Find("Staged: kept asleep (me)").Center().Sub(ui.Point{Y: 40}))
	b.Click("Startle")
	b.WantText("Staged: wild")

	b.rightClick(b.Find("Staged: wild").Center().Add(ui.Point{Y: 60}))
	b.Click("Throw the toy for Cat #1")
	if target, hunts := b.studio.Animal().Quarry(); !hunts || target != engine.TheToy {
		t.Errorf("the cat is %q", b.studio.Animal().Errand())
	}
	b.Click("Lure")
	b.Advance(1100 * time.Millisecond)
	b.WantText("Make wild")
}

func TestTheMenuMovesAFarmAnimalOnlyWhereItCanStand(t *testing.T) {
	for name, test := range map[string]struct {
		tile  engine.Tile
		moves bool
	}{"yard": {engine.Tile{X: 53, Y: 50}, true}, "meadow": {engine.Tile{X: 5, Y: 5}, false}} {
		b := newBench(t)
		b.studio.Choose(subject.FarmAnimal("Pig", ""))
		b.Frame()
		b.orders.OpenMenu(b.Context, nil, test.tile.Box().Centre())
		b.Frame()
		b.Hover(fmt.Sprintf("Move Pig #%d here", b.studio.Focus()))
		b.Advance(1100 * time.Millisecond)
		if refused := b.Shows("It cannot stand here"); refused == test.moves {
			t.Errorf("in the %s, refused is %v", name, refused)
		}
	}
}

func TestASavedScriptReplaysExactly(t *testing.T) {
	b := newBench(t)
	for _, order := range []string{"Make wild", "Hunt", "Toy", "Sit", "Keep asleep"} {
		b.Click(order)
		b.Advance(700 * time.Millisecond)
	}
	b.Click("Save script…")
	b.WantText("Saved file.json.")

	again := newBench(t)
	again.path = b.path
	again.studio.SetSeed(5)
	again.Click("Open script…")
	if again.studio.Seek(b.studio.Tick()); again.state() != b.state() {
		t.Errorf("\n got %s\nwant %s", again.state(), b.state())
	}

	b.studio.Edit("", document.Set(document.Pet("Cat").In("Behaviors", pets.Walk, "MoveSpeed"), 5))
	b.studio.ChangeAll()
	b.Click("Save script…")
	b.WantText("data changed during the run")
}

func TestAScriptWithoutASceneOpensOnTheEndlessField(t *testing.T) {
	b := newBench(t)
	packtest.Write(t, filepath.Dir(b.path), "file.json", `{"Version": 1}`)
	b.Click("Open script…")
	if w := b.studio.World(); w.Scene().Place.Name() != "field" || w.Player().Present() {
		t.Errorf("it plays in the %s, and the farmer's presence is %v", w.Scene().Place.Name(), w.Player().Present())
	}
}

func TestASceneOpensWithoutItsAbsentOwner(t *testing.T) {
	b := newBench(t)
	b.become("you")
	b.Click("Make wild")
	b.Click("Save scene…")
	b.become("me")
	b.Click("Open scene…")
	b.WantText("Left to itself")
	b.Click("Bring back you")
	b.WantText("Staged: wild")

	saved, _ := os.ReadFile(b.path)
	packtest.Write(t, filepath.Dir(b.path), "file.json", strings.Replace(string(saved), `"Version":1`, `"Version":2`, 1))
	before := b.state()
	b.Click("Open scene…")
	b.WantText("The scene was not opened: file.json:1:12: This scene is of version 2")
	b.Click("Save scene…")
	b.WantText("The scene was not saved: the file that is there was left as it is")
	if b.state() != before {
		t.Error("the stage changed")
	}
}
