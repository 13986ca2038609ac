package ui_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
)

func sample(t testing.TB) (*sampler, *uitest.Driver) {
	s := newSampler()
	return s, uitest.New(t, s, 800, 640)
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestButtons(t *testing.T) {
	var clicks []string
	d := uitest.New(t, uitest.Func(func(c *ui.Context) {
		col := c.Column(c.Bounds())
		for i, b := range []ui.Button{{Label: "Same"}, {Label: "Same"}, {Label: "Off", Disabled: true}} {
			if c.Button(col.Row(20), b) {
				clicks = append(clicks, string(rune('a'+i)))
			}
		}
	}), 100, 100)
	first, second := ui.Point{X: 9, Y: 9}, ui.Point{X: 9, Y: 29}
	d.ClickAt(second)
	d.ClickAt(first)
	d.Click("Off")
	d.Drag(first, second)
	d.Input.Mouse, d.Input.Pressed = second, ui.MouseLeft // down and up within one frame
	d.Frame()
	want(t, "clicks", strings.Join(clicks, ""), "bab")
}

func TestChoices(t *testing.T) {
	s, d := sample(t)
	for _, name := range []string{"Treadmill", "Tile grid", "Loop a section", "season", "Fall", "Graph"} {
		d.Click(name)
	}
	want(t, "view, season and tab", [3]int{s.view, s.season, s.tab}, [3]int{2, 2, 1})
	want(t, "grid or loop", s.grid || s.loop, false)

	d.Click("season")
	d.Press(ui.KeyDown, ui.KeyDown, ui.KeyEnter)
	want(t, "season by key", s.season, 3)

	d.Click("season")
	d.Click("Live")
	want(t, "view after a click that closed a menu", s.view, 2)
	want(t, "menu shows", d.Shows("Summer"), false)
}

func TestCrowdedTabsKeepTheSelectedOneInView(t *testing.T) {
	s, d := sample(t)
	want(t, "the last tab shows", d.Shows("Problems"), false)
	d.Click("More tabs")
	d.Click("Problems")
	want(t, "tab", s.tab, 5)
	d.WantText("Sheet", "Problems")
	want(t, "it is shortened", slices.Contains(d.Shortened(), "Problems"), false)
}

func TestNumbers(t *testing.T) {
	s, d := sample(t)
	d.Drag(d.Find("volume").Center(), ui.Point{X: 2000})
	want(t, "volume", s.volume, 1)
	d.Click("Raise length")
	want(t, "raised", s.length, 210)
	for typed, length := range map[string]float64{"12,5": 12.5, "99999": 1000, "-3": 0, "NaN": 200, "long": 200} {
		s.length = 200
		d.Click("length")
		d.Type(typed)
		d.Press(ui.KeyEnter)
		want(t, typed, s.length, length)
	}
}

func TestSplit(t *testing.T) {
	s, d := sample(t)
	d.Drag(d.Find("left").Center(), ui.Point{X: 250, Y: 300})
	want(t, "width", s.left, 250)
	want(t, "cursor", d.Context.Window.Cursor, ui.CursorResizeX)
	d.Drag(d.Find("left").Center(), ui.Point{X: 5, Y: 300})
	want(t, "least width", s.left, 120)
}

func TestListScrolls(t *testing.T) {
	s, d := sample(t)
	s.row = 300
	d.Frame()
	d.WantText("Tabby 300")
	want(t, "rows out of view are drawn", d.Shows("Tabby 305") || d.Shows("Tabby 270"), false)
	d.Wheel(ui.Point{X: 50, Y: 300}, 1000)
	d.Click("Tabby 5")
	want(t, "row", s.row, 5)
	d.Drag(ui.Point{X: 176, Y: 90}, ui.Point{X: 176, Y: 5000})
	d.WantText("Сибирская 341")
}

func TestScrolledAwayWidgetsCannotBeClicked(t *testing.T) {
	s, d := sample(t)
	d.Resize(800, 200, 1)
	at := d.Find("Raise length").Center()
	d.Wheel(at, -1)
	d.Wheel(at, -1)
	d.ClickAt(at.Sub(ui.Point{Y: 96}))
	want(t, "length", s.length, 200)
	d.WantText("Tile grid")
}

func TestTooltip(t *testing.T) {
	_, d := sample(t)
	d.MoveTo(d.Find("Play").Center())
	want(t, "shows at once", d.Shows("Enter"), false)
	d.Hover("Play")
	d.WantText("Play Enter")
	d.Click("Play")
	d.Advance(time.Second)
	want(t, "shows after a click", d.Shows("Enter"), false)

	const long = "Exceedingly long-haired Norwegian 4"
	d.Hover(long)
	want(t, "the topmost text", d.Texts()[len(d.Texts())-1], long)
}

func TestToastGoes(t *testing.T) {
	_, d := sample(t)
	d.Context.Toast("Saved", ui.Success)
	d.Advance(time.Second)
	d.WantText("Saved")
	d.Input.Idle = 5 * time.Second
	d.Frame()
	want(t, "shows", d.Shows("Saved"), false)
}

func TestDialogTakesThePointer(t *testing.T) {
	s, d := sample(t)
	d.Click("Export")
	d.Click("Gallery")
	d.Wheel(ui.Point{X: 50, Y: 300}, -9)
	want(t, "view", s.view, 0)
	d.WantText("Tabby 0", "Replace cat.gif?")
	d.Press(ui.KeyEscape)
	want(t, "open", s.dialog, false)
}

func TestRightClickMenu(t *testing.T) {
	chosen := -1
	d := uitest.New(t, uitest.Func(func(c *ui.Context) {
		if c.Region("stage", c.Bounds()).RightClicked {
			c.OpenMenu("menu")
		}
		if i, ok := c.Menu("menu", []ui.Button{{Label: "Off", Disabled: true}, {}, {Label: "Pet the animal", Key: 'P'}}); ok {
			chosen = i
		}
	}), 200, 100)
	d.RightClick("stage")
	want(t, "within the window", d.Find("P").Right() < 200, true)
	d.Click("Off")
	want(t, "a disabled item", chosen, -1)
	d.Press(ui.KeyDown, ui.KeyEnter)
	want(t, "chosen", chosen, 2)
}

func TestShortcuts(t *testing.T) {
	var fired []string
	var text string
	var dialog bool
	d := uitest.New(t, uitest.Func(func(c *ui.Context) {
		for _, key := range []ui.Key{'B', 'B', ui.Shift | ui.KeyLeft, ui.KeyEnter} {
			if c.Pressed(key) {
				fired = append(fired, key.String())
			}
		}
		if c.Repeated(ui.KeyF12) {
			fired = append(fired, "again")
		}
		c.TextField(ui.Rect{W: 99, H: 24}, ui.Field{Name: "text"}, &text)
		dialog = dialog && !c.Dialog(ui.Dialog{Title: "Help"}, func(ui.Rect) {})
	}), 200, 200)
	d.Press('B', ui.Ctrl|'B', ui.KeyLeft, ui.Shift|ui.KeyLeft)
	d.Input.Strokes = []ui.Stroke{{Key: 'B', Repeat: true}, {Key: ui.KeyF12, Repeat: true}}
	d.Frame()
	d.Click("text")
	d.Press('B', ui.KeyEnter, ui.KeyEscape)
	dialog = true
	d.Frame()
	d.Press('B', ui.KeyEscape, ui.KeyEnter)
	want(t, "fired", strings.Join(fired, " "), "B Shift+Left again Enter")
}
