package ui_test

import (
	"fmt"
	"slices"
	"testing"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
)

// form has one control under another, the last of them far below the window's edge.
type form struct {
	season  int
	volume  float64
	name    string
	ticked  [30]bool
	entered int // presses of Enter that reached the app
}

func (f *form) Frame(c *ui.Context) {
	if c.Pressed(ui.KeyEnter) {
		f.entered++
	}
	c.Scroll("form", c.Bounds(), func(col *ui.Column) {
		c.Dropdown(col.Control(), "season", []string{"Spring", "Summer"}, &f.season)
		c.Slider(col.Control(), "volume", &f.volume, ui.Range{Max: 100, Step: 5})
		c.TextField(col.Control(), ui.Field{Name: "name"}, &f.name)
		for i := range f.ticked {
			c.Checkbox(col.Row(ui.RowHeight), fmt.Sprint("box ", i), &f.ticked[i])
		}
	})
}

func TestTheKeysWorkEveryControl(t *testing.T) {
	f := &form{}
	d := uitest.New(t, f, 200, 200)
	d.Press(ui.RoamKey, ui.KeyEnter, ui.KeyDown, ui.KeyEnter)
	want(t, "season", f.season, 1)
	d.Press(ui.KeyDown, ui.KeyRight, ui.KeyRight, ui.KeyRight, ui.KeyLeft, ui.KeyEnter)
	want(t, "volume", f.volume, 10)
	d.Press(ui.KeyDown, ui.KeyEnter)
	d.Type("Rex")
	want(t, "name", f.name, "Rex")

	for i := range f.ticked {
		d.Press(ui.KeyDown, ui.KeyEnter)
		want(t, "the first box not ticked", slices.Index(append(f.ticked[:], false), false), i+1)
	}
	d.Press(slices.Repeat([]ui.Key{ui.KeyUp}, len(f.ticked)+2)...)
	d.Press(ui.KeyEnter, ui.KeyUp, ui.KeyEnter)
	want(t, "season after coming back up", f.season, 0)
	want(t, "presses that reached the app", f.entered, 0)
}

func TestTheKeysGiveThePointerBack(t *testing.T) {
	for name, end := range map[string]func(*uitest.Driver){
		"Escape":    func(d *uitest.Driver) { d.Press(ui.KeyEscape) },
		"its key":   func(d *uitest.Driver) { d.Press(ui.RoamKey) },
		"the mouse": func(d *uitest.Driver) { d.MoveTo(ui.Point{X: 50, Y: 50}) },
	} {
		f := &form{}
		d := uitest.New(t, f, 200, 200)
		d.Press(ui.RoamKey)
		end(d)
		d.Press(ui.KeyEnter)
		want(t, "presses that reached the app after "+name, f.entered, 1)
	}
}

func TestADialogIsFilledInAndScrolledByKey(t *testing.T) {
	var first, second string
	var behind bool
	d := uitest.New(t, uitest.Func(func(c *ui.Context) {
		c.Checkbox(c.Bounds(), "behind", &behind)
		c.Dialog(ui.Dialog{Title: "Form", Width: 200, Height: 200}, func(r ui.Rect) {
			c.Scroll("form", r, func(col *ui.Column) {
				c.TextField(col.Control(), ui.Field{Name: "first"}, &first)
				c.TextField(col.Control(), ui.Field{Name: "second"}, &second)
				col.Space(150)
				col.Heading("The end")
			})
		})
	}), 400, 400)
	d.Click("first")
	d.Type("a")
	d.Press(ui.KeyTab)
	d.Type("b")
	want(t, "fields", first+" "+second, "a b")
	d.Press(ui.KeyDown, ui.KeyDown, ui.KeyLeft, ui.KeyEnter, ui.RoamKey)
	want(t, "the box behind the dialog", behind, false)

	d.Press(ui.KeyPageUp)
	want(t, "the end shows", d.Shows("The end"), false)
	d.Press(ui.KeyPageDown)
	d.WantText("The end")
}

func TestAFieldThatTabReachesInADialogTakesTyping(t *testing.T) {
	var name string
	var ticked bool
	d := uitest.New(t, uitest.Func(func(c *ui.Context) {
		c.Dialog(ui.Dialog{Title: "Form", Width: 200, Height: 200}, func(r ui.Rect) {
			c.Checkbox(r.CutTop(ui.ControlHeight), "box", &ticked)
			c.TextField(r.CutTop(ui.ControlHeight), ui.Field{Name: "name"}, &name)
		})
	}), 400, 400)
	d.Click("box")
	d.Press(ui.KeyTab, ui.KeyTab) // The first press rings the control that is nearest to the mouse.
	d.Type("Fox")
	want(t, "name after a Tab from the box", name, "Fox")

	d.Click("box")
	d.Hover("name")
	d.Press(ui.KeyTab)
	d.Type("Owl")
	want(t, "name after the first Tab", name, "Owl")
}

func TestTabInADialogLeavesTheKeysAloneAfterIt(t *testing.T) {
	f, open := &form{}, true
	d := uitest.New(t, uitest.Func(func(c *ui.Context) {
		f.Frame(c)
		open = open && !c.Dialog(ui.Dialog{Title: "Empty", Width: 100, Height: 100}, func(ui.Rect) {})
	}), 200, 200)
	d.Press(ui.KeyTab, ui.KeyEnter) // on its close button
	want(t, "open", open, false)
	d.Press(ui.KeyEnter)
	want(t, "presses that reached the app", f.entered, 1)
}
