package fields

import (
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
)

func (v View) checkbox(s slot) {
	on := s.value.Bool()
	if v.tick(s.Field, &on) {
		v.set(s, on)
	}
	v.Help(s.Explanation())
}

// tick adds a checkbox with a field's label, and reports a change.
func (v View) tick(f *form.Field, on *bool) bool {
	row := v.col.Row(ui.RowHeight)
	row.W = min(row.W, v.c.CheckboxWidth(f.Label))
	v.nameTip(row, f)
	return v.c.Checkbox(row, f.Label, on)
}

func (v View) choice(s slot) {
	names := s.value.Interface().(pets.Enum).Names()
	labels := make([]string, len(names))
	for i, name := range names {
		labels[i] = form.ChoiceLabel(name)
	}
	selected := int(s.value.Int())
	if selected < 0 || selected >= len(names) { // The game accepts a number that has no name.
		selected, labels = len(labels), append(labels, s.Show(s.value))
	}
	if v.c.Dropdown(v.Labeled(s.Field), s.key, labels, &selected) {
		v.set(s, names[selected])
	}
	v.Help(s.Explanation())
}

func (v View) typed(s slot) {
	r := v.Labeled(s.Field)
	switch s.Meaning {
	case form.Cue, form.CueOrBark:
		v.Sound(v.c, r, Sound{
			Name: s.key, Cue: s.Text(s.value), None: s.Placeholder(), AllowsBark: s.Meaning == form.CueOrBark,
			Set: func(cue string) []document.Edit { return s.setting(cue) }, Clear: func() { v.reset(s) },
		})
	case form.Picture:
		v.picture(r, s)
	case form.Behavior:
		v.oneOf(r, s, s.Text(s.value), v.studio.Cast().Behaviors())
	case form.Facing:
		current := s.Text(s.value)
		if facing, ok := pets.ParseDirection(current); ok {
			current = facing.String()
		}
		v.oneOf(r, s, current, []string{"up", "right", "down", "left"})
	default:
		v.valueField(r, s, func() { v.reset(s) })
	}
	v.Help(s.Explanation())
}

// picture lets a picture's name be typed, or a file be chosen or dropped, which is then copied into the pack.
func (v View) picture(r ui.Rect, s slot) {
	use := func(c *ui.Context, paths []string) {
		if len(paths) == 0 {
			return
		}
		if asset, all, err := edits.AddPicture(v.studio, paths[0]); !Refuse(c, err) {
			v.studio.Edit(s.change(), append(all, s.setting(asset)...)...)
		}
	}
	if len(v.c.Input().Dropped) > 0 {
		use(v.c, v.c.TakeDropped(r, assets.Extensions()...))
	}
	title := "Choose a file for “" + s.Label + "”"
	if v.c.IconButton(r.CutRight(r.H), ui.IconFolder, title, 0) {
		v.Browse(browse.Options{Mode: browse.Open, Title: title, Extensions: assets.Extensions()}, use)
	}
	v.valueField(r, s, func() { v.reset(s) })
}

// oneOf offers names for a text, after "unset". A name that is not among them is offered too.
func (v View) oneOf(r ui.Rect, s slot, current string, names []string) {
	options := append([]string{s.Placeholder()}, names...)
	selected := slices.Index(names, current) + 1
	if selected == 0 && !s.IsDefault(s.value) {
		selected, options = len(options), append(options, "“"+current+"”, which does not exist")
	}
	switch {
	case !v.c.Dropdown(r, s.key, options, &selected):
	case selected == 0:
		v.reset(s)
	default:
		v.set(s, options[selected])
	}
}

// valueField lets a value be typed. Emptying it calls cleared.
func (v View) valueField(r ui.Rect, s slot, cleared func()) {
	value := ui.Value{Name: s.key, Text: s.Text(s.value), Shown: s.Show(s.value), Placeholder: s.Placeholder()}
	v.c.ValueField(r, value, func(text string) {
		if strings.TrimSpace(text) == "" {
			cleared()
		} else if typed, err := s.Parse(text); !Refuse(v.c, err) {
			v.set(s, typed.Interface())
		}
	})
}

// Text adds a field of text that the caller edits itself. The key names its control.
func (v View) Text(key string, f *form.Field, text string, commit func(text string)) {
	v.c.ValueField(v.Labeled(f), ui.Value{Name: key, Text: text}, func(text string) { commit(strings.TrimSpace(text)) })
	v.Help(f.Help)
}
