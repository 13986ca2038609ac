package ui_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
)

func showText(t *testing.T, text *string) *uitest.Driver {
	d := uitest.New(t, uitest.Func(func(c *ui.Context) {
		c.TextField(ui.Rect{X: 10, Y: 10, W: 200, H: ui.ControlHeight}, ui.Field{Name: "name"}, text)
	}), 400, 300)
	d.Click("name")
	return d
}

func TestTextIsCutCopiedAndPasted(t *testing.T) {
	text := "red fox"
	d := showText(t, &text)
	d.Press(ui.KeyEnd, ui.Ctrl|ui.Shift|ui.KeyLeft, ui.Ctrl|'X', ui.KeyHome, ui.Ctrl|'V')
	if text != "foxred " {
		t.Errorf("after a cut and a paste the text is %q", text)
	}
	for _, item := range []string{"Select all", "Copy"} {
		d.RightClick("name")
		d.Click(item)
	}
	d.Press(ui.KeyEnd, ui.Ctrl|'V')
	if text != "foxred foxred " {
		t.Errorf("after copying by the menu the text is %q", text)
	}
}

type fixedClipboard struct {
	text string
	err  error
}

func (f fixedClipboard) Read() (string, error) { return f.text, f.err }
func (f fixedClipboard) Write(string) error    { return f.err }

func TestPastingMakesOneLineAndAFailureLosesNothing(t *testing.T) {
	var text string
	d := showText(t, &text)
	d.Context.Clipboard = fixedClipboard{text: "A quick\r\nfox\x1b\n"}
	d.Press(ui.Ctrl | 'V')
	d.Context.Clipboard = fixedClipboard{text: strings.Repeat("long", 2000)}
	d.Press(ui.Ctrl|'A', ui.Ctrl|'V')
	d.Context.Clipboard = fixedClipboard{err: errors.New("no clipboard")}
	d.Press(ui.Ctrl | 'X')
	d.WantText("too long", "The text was not copied. no clipboard")
	if text != "A quick fox" {
		t.Errorf("the text is %q", text)
	}
}

func TestAValueCountsOnceItsEditingEnds(t *testing.T) {
	var shown bool
	for name, test := range map[string]struct {
		end  func(d *uitest.Driver)
		want []string
	}{
		"Enter":      {func(d *uitest.Driver) { d.Press(ui.KeyEnter) }, []string{"a=7"}},
		"a click":    {func(d *uitest.Driver) { d.ClickAt(ui.Point{X: 300, Y: 200}) }, []string{"a=7"}},
		"a shortcut": {func(d *uitest.Driver) { d.Press(ui.Ctrl | 'S') }, []string{"a=7", "save"}},
		"going away": {func(d *uitest.Driver) { shown = false; d.Frame() }, []string{"a=7"}},
		"closing":    {func(d *uitest.Driver) { d.Input.Closing = true; d.Frame() }, []string{"a=7"}},
		"Escape":     {func(d *uitest.Driver) { d.Press(ui.KeyEscape) }, nil},
		"undoing":    {func(d *uitest.Driver) { d.Press(ui.Ctrl|'Z', ui.KeyEnter) }, nil},
		"Tab": {func(d *uitest.Driver) {
			d.Press(ui.KeyTab)
			d.Type("8")
			d.Press(ui.KeyEnter)
		}, []string{"a=7", "b=8"}},
	} {
		var got []string
		shown = true
		d := uitest.New(t, uitest.Func(func(c *ui.Context) {
			if c.Pressed(ui.Ctrl | 'S') {
				got = append(got, "save")
			}
			col := c.Column(ui.Rect{W: 200})
			for _, field := range []string{"a", "b"} {
				if shown {
					value := ui.Value{Name: field, Text: "150", Shown: "150 ms"}
					c.ValueField(col.Control(), value, func(text string) { got = append(got, field+"="+text) })
				}
			}
		}), 400, 300)
		d.WantText("150 ms")
		d.Click("a")
		d.Type("7")
		test.end(d)
		if !slices.Equal(got, test.want) {
			t.Errorf("ended by %s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestLoadsAndFilesReachThePlaceThatTheyAreDroppedOn(t *testing.T) {
	var cells []int
	var taken, left []string
	source, target := ui.Rect{W: 50, H: 50}, ui.Rect{X: 100, W: 50, H: 50}
	d := uitest.New(t, uitest.Func(func(c *ui.Context) {
		if load := c.Carried("cells"); load.Dropped && target.Contains(load.At) {
			cells = append(cells, load.Items...)
		}
		if hit := c.Region("source", source); hit.Dragging {
			c.Carry(hit, ui.Load{Kind: "cells", Items: []int{4, 5}})
		}
		taken = append(taken, c.TakeDropped(target, ".wav")...)
		left = append(left, c.Input().Dropped...)
	}), 400, 300)
	d.Drag(source.Center(), ui.Point{X: 300, Y: 200})
	d.Drag(source.Center(), target.Center())
	d.DropAt(target.Center(), "Bark.WAV", "fox.png")
	d.DropAt(source.Center(), "yip.wav")
	if !slices.Equal(cells, []int{4, 5}) || !slices.Equal(taken, []string{"Bark.WAV"}) || len(left) != 2 {
		t.Errorf("the target got the cells %v and the files %q, and left %q", cells, taken, left)
	}
}
