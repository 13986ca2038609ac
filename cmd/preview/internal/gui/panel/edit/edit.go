// Package edit is the Edit tab: a form for the chosen pet or farm animal, for its breed or skin, for a behaviour and
// for the pack. Beside the fields it shows what they do in the game's menus and cutscenes, which the stage cannot.
package edit

import (
	"fmt"
	"slices"

	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// The styles of text that explains, and of text that needs attention.
var (
	aside   = ui.Style{Font: ui.Small, Color: ui.Muted}
	caution = ui.Style{Font: ui.Small, Color: ui.Warning}
)

// part is what one page of the panel is about.
type part int

const (
	typePart part = iota
	lookPart
	behaviorPart
	packPart
)

// Window is what the panel asks of the window around it.
type Window struct {
	Reveal   func()                // brings the panel into view
	PickIcon func()                // lets the user drag the icon's square on the sheet
	Made     func(behavior string) // plays a behaviour that has just been added
}

// Panel is the Edit panel.
type Panel struct {
	studio *studio.Studio
	editor *fields.Editor
	window Window
	part   part

	adoption render.Canvas
	summit   summit
}

// New returns the Edit panel of a studio.
func New(s *studio.Studio, editor *fields.Editor, window Window) *Panel {
	return &Panel{studio: s, editor: editor, window: window}
}

// tab is one page of the panel.
type tab struct {
	part  part
	title string
	draw  func(page)
}

func tabsOf(kind engine.Kind) (tabs []tab) {
	switch kind {
	case engine.Pet:
		tabs = []tab{
			{typePart, "Pet", page.pet}, {lookPart, "Breed", page.breed}, {behaviorPart, "Behaviour", page.behavior},
		}
	case engine.FarmAnimal:
		tabs = []tab{{typePart, "Animal", page.farmAnimal}, {lookPart, "Skin", page.skin}}
	case engine.Horse:
		tabs = []tab{{typePart, "Horse", page.horse}}
	}
	return append(tabs, tab{packPart, "Pack", page.pack})
}

// Draw draws the panel in r.
func (p *Panel) Draw(c *ui.Context, r ui.Rect) {
	defer p.TakeSheets(c, r) // unless a field has taken them
	cast := p.studio.Cast()
	tabs := tabsOf(cast.Kind())
	choices := make([]ui.Button, len(tabs))
	for i, t := range tabs {
		choices[i].Label = t.title
	}
	shown := max(0, slices.IndexFunc(tabs, func(t tab) bool { return t.part == p.part }))
	if c.Segmented(r.CutTop(ui.BarHeight).Inset(ui.Gap), choices, &shown) {
		p.part = tabs[shown].part
	}
	c.Scroll(scrollName(tabs[shown].part), r, func(col *ui.Column) {
		col.Space(-ui.Gap)
		tabs[shown].draw(page{Panel: p, View: p.editor.In(c, col), c: c, col: col, cast: cast})
	})
}

func scrollName(of part) string { return fmt.Sprint("edit page ", of) }

// show brings the top of a page into view.
func (p *Panel) show(c *ui.Context, of part) {
	p.part = of
	p.window.Reveal()
	c.ScrollTo(scrollName(of), 0)
}

// page is one page of the panel, for one frame.
type page struct {
	*Panel
	fields.View
	c    *ui.Context
	col  *ui.Column
	cast engine.Cast
}

// title adds the name of what the page is about, and returns the row's right end for buttons.
func (s page) title(text string, buttons int) ui.Rect {
	row := s.col.Control()
	end := row.CutRight(float64(buttons) * row.H)
	s.c.Label(row, text, ui.Style{Font: ui.Title})
	return end
}

func (s page) section(title string) {
	s.col.Separator()
	s.col.Heading(title)
}

// field adds a name with its value, which goes underneath if it is long.
func (s page) field(name, value string) {
	const lineHeight = 20
	row := s.col.Row(lineHeight)
	if s.c.TextWidth(name, ui.Body)+ui.Pad+s.c.TextWidth(value, ui.Body) <= row.W {
		s.c.Label(row, name, ui.Style{Color: ui.Muted})
		s.c.Label(row, value, ui.Style{Align: ui.Right})
		return
	}
	s.c.Label(row, name, ui.Style{Color: ui.Muted})
	s.col.Paragraph(value, ui.Style{Font: ui.Small})
}

// soundButton draws a button that plays a sound, and says in its tip which.
func (s page) soundButton(r ui.Rect, b ui.Button, sound engine.Sound) bool {
	switch {
	case sound.Cue == "":
		b.Tip, b.Disabled = b.Tip+": none", true
	case sound.Rate == 1:
		b.Tip += ": " + sound.Cue
	default:
		b.Tip += fmt.Sprintf(": %s at %.3g times the rate", sound.Cue, sound.Rate)
	}
	clicked := s.c.Button(r, b)
	if clicked {
		s.studio.PlaySound(sound)
		if s.studio.Missing(sound.Cue) {
			s.c.Toast(fmt.Sprintf("There is no sound for the cue %q.", sound.Cue), ui.Warning)
		}
	}
	return clicked
}

// icon draws part of a picture in a well, or a warning if there is no such part.
func (s page) icon(r ui.Rect, asset pets.Text, src pets.Rectangle) {
	s.c.Rounded(r, ui.Radius, ui.Background)
	picture, part := s.studio.Pictures().Image(asset.Value), src.Bounds()
	if picture == nil || part.Empty() || !part.In(picture.Rect) {
		s.c.Icon(r, ui.IconHelp, ui.Faint)
		return
	}
	s.c.Picture(r, ui.Sprite{Picture: picture, Src: part})
}
