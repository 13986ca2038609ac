// Package fields draws the controls by which several panels edit a record: the form that package form describes,
// and the picker of sounds. Each change is one edit of the studio's document.
package fields

import (
	"reflect"
	"strings"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
)

// HelpStyle is that of a line of help.
var HelpStyle = ui.Style{Font: ui.Small, Color: ui.Muted}

// Browse opens the window's file dialog.
type Browse func(options browse.Options, chosen func(c *ui.Context, paths []string))

// Editor draws forms, and remembers which of their folds are open.
type Editor struct {
	Browse Browse

	studio   *studio.Studio
	unfolded map[string]bool
	search   string // of the picker of sounds
}

// New returns an editor of a studio's document.
func New(s *studio.Studio, browse Browse) *Editor {
	return &Editor{Browse: browse, studio: s, unfolded: map[string]bool{}}
}

// Record is a record of package pets, and its place in the document.
type Record struct {
	Key   string // starts the names of its controls
	Value reflect.Value
	At    []document.Field // the first is its own place, and any others change with it

	// Own draws the named fields in place of the usual controls. A nil function leaves the field out.
	Own map[string]func(f *form.Field)

	// Above draws something at the top of the named groups.
	Above map[string]func()
}

// RecordOf returns the record that a pointer leads to.
func RecordOf[T any](key string, record *T, at ...document.Field) Record {
	return Record{Key: key, Value: reflect.ValueOf(record).Elem(), At: at}
}

// View is an editor at work in one column, for one frame.
type View struct {
	*Editor
	Brief bool // leaves the help to the tooltips, where room is short

	c   *ui.Context
	col *ui.Column
}

// In returns a view that adds its rows to a column.
func (e *Editor) In(c *ui.Context, col *ui.Column) View { return View{Editor: e, c: c, col: col} }

// Form adds every field of a record: the common ones, and then a fold for each other group.
func (v View) Form(r Record) {
	for _, group := range form.Of(r.Value.Type()).Groups {
		if group.Title != "" && !v.Fold(r.Key+group.Title, group.Title) {
			continue
		}
		if above := r.Above[group.Title]; above != nil {
			above()
		}
		for _, f := range group.Fields {
			v.field(r, f)
		}
	}
}

// Fields adds the named fields of a record.
func (v View) Fields(r Record, names ...string) {
	for _, name := range names {
		v.field(r, form.Of(r.Value.Type()).Field(name))
	}
}

func (v View) field(r Record, f *form.Field) {
	if own, ok := r.Own[f.Name]; ok {
		if own != nil {
			own(f)
		}
		return
	}
	s := slot{Field: f, key: r.Key + f.Name, value: f.In(r.Value)}
	for _, at := range r.At {
		s.at = append(s.at, at.In(f.Name))
	}
	switch f.Shape() {
	case form.Switch:
		v.checkbox(s)
	case form.Choice:
		v.choice(s)
	case form.Typed:
		v.typed(s)
	case form.Record:
		v.record(s)
	case form.List:
		v.list(s)
	case form.Dictionary:
		v.dictionary(s)
	}
}

// slot is one field of one record.
type slot struct {
	*form.Field
	key   string
	value reflect.Value
	at    []document.Field
}

// setting returns the edits that give the field a value.
func (s slot) setting(value any) (all []document.Edit) {
	for _, at := range s.at {
		all = append(all, document.Set(at, value))
	}
	return all
}

func (s slot) change() string { return "Change “" + s.Label + "”" }

func (v View) set(s slot, value any) { v.studio.Edit(s.change(), s.setting(value)...) }

// reset puts a field back to its default.
func (v View) reset(s slot) {
	var all []document.Edit
	for _, at := range s.at {
		all = append(all, document.Remove(at))
	}
	v.studio.Edit(s.change(), all...)
}

// Fold adds a heading that opens and closes, and reports whether it is open.
func (v View) Fold(key, title string) bool {
	row := v.col.Row(ui.ControlHeight + ui.Gap)
	v.c.HLine(row.X, row.Y, row.W, ui.Border)
	row.CutTop(2)
	row.CutBottom(2)
	return v.foldRow(row, key, title, ui.Bold)
}

func (v View) foldRow(row ui.Rect, key, title string, font ui.Font) bool {
	if v.c.Row(row, key, false).Clicked {
		v.unfolded[key] = !v.unfolded[key]
	}
	chevron := ui.IconRight
	if v.unfolded[key] {
		chevron = ui.IconDown
	}
	v.c.Icon(row.CutLeft(ui.IconSize+ui.Gap), chevron, ui.Muted)
	v.c.Label(row, title, ui.Style{Font: font})
	return v.unfolded[key]
}

// Labeled adds a field's label, and returns the room for its control: beside the label if that fits, and else
// under it. The label's tooltip gives the game's name for the field.
func (v View) Labeled(f *form.Field) ui.Rect {
	row := v.col.Row(ui.ControlHeight)
	label := row.CutLeft(min(row.W*0.4, 120))
	if v.c.TextWidth(f.Label, ui.Body) > label.W-ui.Gap {
		label.W, row = v.col.W, v.col.Row(ui.ControlHeight)
	}
	v.c.Label(label, f.Label, ui.Style{})
	v.nameTip(label, f)
	return row
}

func (v View) nameTip(r ui.Rect, f *form.Field) {
	if f.Name == "" || !v.c.PointsAt(r) {
		return
	}
	tip := "The game calls this " + f.Name + "."
	if v.Brief {
		tip = f.Explanation() + " " + tip
	}
	v.c.Tooltip(r, tip, 0)
}

// Help adds a line of help under a control.
func (v View) Help(text string) {
	if !v.Brief {
		v.col.Space(2)
		v.col.Paragraph(text, HelpStyle)
	}
	v.col.Space(ui.Gap)
}

// indented adds rows a step to the right, beside a line.
func (v View) indented(rows func()) {
	const step = ui.Pad + 2
	top := v.col.Y
	v.col.X, v.col.W = v.col.X+step, v.col.W-step
	rows()
	v.col.X, v.col.W = v.col.X-step, v.col.W+step
	v.c.VLine(v.col.X+2, top, v.col.Y-top-ui.Gap, ui.Strong)
}

// Refuse tells the user why a gesture did nothing, and reports whether err is a reason.
func Refuse(c *ui.Context, err error) bool {
	if err != nil {
		c.Toast(capitalised(strings.TrimSuffix(err.Error(), "."))+".", ui.Warning)
	}
	return err != nil
}

// capitalised starts a sentence with a capital, unless it starts with the name of a file.
func capitalised(text string) string {
	if word, _, _ := strings.Cut(text, " "); strings.Contains(word, ".") {
		return text
	}
	return words.Capital(text)
}
