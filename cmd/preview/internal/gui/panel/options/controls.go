package options

import (
	"fmt"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/ui"
)

// fewValues is how many values of an option are listed without being unfolded.
const fewValues = 6

// addOption adds the control that suits an option. Of several values that may be
// chosen together, it lists those given.
func (s *settings) addOption(c *ui.Context, o assets.Option, values []string) {
	f := &s.form
	switch {
	case isSwitch(o):
		f.add(ui.RowHeight, func(c *ui.Context, r ui.Rect) {
			if on := has(s.values(o), "true"); c.Checkbox(r, o.Name, &on) {
				s.set(o, fmt.Sprint(on))
			}
		})
	case len(o.Allowed) == 0:
		s.addLabelled(c, o, s.textField)
	case !o.Multiple:
		s.addLabelled(c, o, s.dropdown)
	default:
		s.addSeveral(c, o, values)
		return
	}
	f.paragraph(c, o.Description, note())
}

// addLabelled adds a control beside its option's name, or under one that is long.
func (s *settings) addLabelled(c *ui.Context, o assets.Option, control func(*ui.Context, ui.Rect, assets.Option)) {
	f := &s.form
	beside := min(f.width*0.4, 140)
	if c.TextWidth(o.Name, ui.Body) > beside {
		f.paragraph(c, o.Name, ui.Style{})
		beside = -ui.Gap
	}
	f.add(ui.ControlHeight+ui.Gap, func(c *ui.Context, r ui.Rect) {
		r = r.CutTop(ui.ControlHeight)
		if beside > 0 {
			c.Label(r.CutLeft(beside+ui.Gap), o.Name, ui.Style{})
		}
		control(c, r, o)
	})
}

// textField edits an option that allows any text, and applies it when that is done.
func (s *settings) textField(c *ui.Context, r ui.Rect, o assets.Option) {
	text, edited := s.drafts[o.Key]
	if !edited {
		text = strings.Join(s.values(o), ", ")
	}
	edit := c.TextField(r, ui.Field{Name: o.Key, Placeholder: strings.Join(o.Default, ", ")}, &text)
	if edit.Changed {
		s.drafts[o.Key], edited = text, true
	}
	if edited && (edit.Submitted || !c.Focused(o.Key)) {
		delete(s.drafts, o.Key)
		s.set(o, text)
	}
}

func (s *settings) dropdown(c *ui.Context, r ui.Rect, o assets.Option) {
	names, selected := o.Allowed, len(o.Allowed)
	if o.Blank {
		names = append(slices.Clip(names), "(none)")
	}
	if now := s.values(o); len(now) > 0 {
		selected = indexOf(o.Allowed, now[0])
	}
	if c.Dropdown(r, o.Key, names, &selected) {
		s.set(o, o.Allowed[selected:min(selected+1, len(o.Allowed))]...)
	}
}

// addSeveral adds an option whose values may be chosen together.
func (s *settings) addSeveral(c *ui.Context, o assets.Option, values []string) {
	f := &s.form
	folds := len(o.Allowed) > fewValues && f.query.Blank()
	open := !folds || s.opened[o.Key]
	f.add(ui.ControlHeight, func(c *ui.Context, r ui.Rect) { s.severalTitle(c, r, o, folds, open) })
	f.paragraph(c, o.Description, note())
	if !open {
		return
	}
	if len(values) > fewValues {
		f.add(ui.BarHeight, func(c *ui.Context, r ui.Rect) { s.drawAllOrNone(c, r.InsetXY(0, ui.Gap), o, values) })
	}
	widest := 0.0
	for _, value := range values {
		widest = max(widest, c.CheckboxWidth(value)+ui.Pad)
	}
	columns := max(1, int(f.width/widest))
	for row := range slices.Chunk(values, columns) {
		f.add(ui.RowHeight, func(c *ui.Context, r ui.Rect) {
			width := r.W / float64(columns)
			for _, value := range row {
				if on := has(s.values(o), value); c.Checkbox(r.CutLeft(width), value, &on) {
					s.include(c, o, []string{value}, on)
				}
			}
		})
	}
}

func (s *settings) severalTitle(c *ui.Context, r ui.Rect, o assets.Option, folds, open bool) {
	if folds {
		if c.Row(r.InsetXY(-ui.Gap, 0), o.Name, false).Clicked {
			s.opened[o.Key], s.form.formKey = !open, formKey{}
		}
		icon := ui.IconRight
		if open {
			icon = ui.IconDown
		}
		c.Icon(r.CutLeft(ui.IconSize), icon, ui.Muted)
		r.CutLeft(6)
	}
	count := fmt.Sprintf("%d of %d", len(s.values(o)), len(o.Allowed))
	c.Label(r.CutRight(c.TextWidth(count, ui.Small)+ui.Gap), count,
		ui.Style{Font: ui.Small, Color: ui.Muted, Align: ui.Right})
	c.Label(r, o.Name, ui.Style{})
}

// drawAllOrNone draws the buttons that change all the listed values at once.
func (s *settings) drawAllOrNone(c *ui.Context, r ui.Rect, o assets.Option, listed []string) {
	flow := c.Column(r).Flow(r.H)
	if flow.Button(ui.Button{Label: "All", Tip: "Tick every value listed"}) {
		s.include(c, o, listed, true)
	}
	if flow.Button(ui.Button{Label: "None", Tip: "Clear every value listed"}) {
		s.include(c, o, listed, false)
	}
	if flow.Button(ui.Button{Label: "Default", Tip: "The values that the pack comes with"}) {
		s.set(o, o.Default...)
	}
}

// include adds values to an option, or takes them out.
func (s *settings) include(c *ui.Context, o assets.Option, values []string, on bool) {
	was := s.values(o)
	now := slices.DeleteFunc(slices.Clone(o.Allowed), func(v string) bool {
		if has(values, v) {
			return !on
		}
		return !has(was, v)
	})
	if len(now) == 0 && !o.Blank {
		// The game would go back to the default values, which is not what was asked.
		now = was[:min(1, len(was))]
		c.Toast("The pack wants at least one value for "+o.Name+".", ui.Note)
	}
	s.set(o, now...)
}
