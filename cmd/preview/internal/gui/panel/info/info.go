// Package info is the panel that shows the parts of an animal's data that have no
// effect on the stage: its menus, its cutscenes and its remaining fields.
package info

import (
	"fmt"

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

// Panel is the Info panel.
type Panel struct {
	studio   *studio.Studio
	adoption render.Canvas
	summit   summit
	fields   fields
}

// New returns the Info panel of a studio.
func New(s *studio.Studio) *Panel { return &Panel{studio: s} }

// Draw draws the panel in r.
func (p *Panel) Draw(c *ui.Context, r ui.Rect) {
	c.Scroll("info", r, func(col *ui.Column) {
		s := sheet{Panel: p, c: c, col: col, cast: p.studio.Cast()}
		kind, _ := s.cast.IDs()
		c.Label(col.Row(ui.ControlHeight), s.cast.Name(), ui.Style{Font: ui.Title})
		s.field("Id", kind)
		switch s.cast.Kind() {
		case engine.Pet:
			s.pet()
		case engine.FarmAnimal:
			s.farmAnimal()
		case engine.Horse: // It has no data.
		}
	})
}

// sheet is one frame of the panel.
type sheet struct {
	*Panel
	c    *ui.Context
	col  *ui.Column
	cast engine.Cast
}

func (s sheet) section(title string) {
	s.col.Separator()
	s.col.Heading(title)
}

// field adds a name with its value, which goes underneath if it is long.
func (s sheet) field(name, value string) {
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

func (s sheet) customFields(fields pets.Dictionary) {
	s.section("CustomFields")
	if len(fields) == 0 {
		s.col.Paragraph("None. They are for other mods to read.", aside)
	}
	for _, pair := range fields {
		s.field(pair.Key, pair.Value)
	}
}

// audition draws a button that plays a sound, and says in its tip which.
func (s sheet) audition(r ui.Rect, b ui.Button, sound engine.Sound) bool {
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
func (s sheet) icon(r ui.Rect, asset pets.Text, src pets.Rectangle) {
	s.c.Rounded(r, ui.Radius, ui.Background)
	picture, part := s.studio.Pictures().Image(asset.Value), src.Bounds()
	if picture == nil || part.Empty() || !part.In(picture.Rect) {
		s.c.Icon(r, ui.IconHelp, ui.Faint)
		return
	}
	s.c.Picture(r, ui.Sprite{Picture: picture, Src: part})
}

func point(p pets.Point) string { return fmt.Sprintf("%d, %d", p.X, p.Y) }
