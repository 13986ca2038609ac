package fields

import (
	"cmp"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
)

// record adds a record that may be absent: a checkbox, and its form while it is there.
func (v View) record(s slot) {
	present := !s.value.IsNil()
	switch {
	case !v.tick(s.Field, &present):
	case present:
		v.set(s, s.Inner().New().Interface())
	default:
		v.reset(s)
	}
	v.Help(s.Help + " Default: off.")
	if !s.value.IsNil() {
		v.indented(func() { v.Form(Record{Key: s.key + "/", Value: s.value.Elem(), At: s.at}) })
	}
}

// Heading adds the label of a list with a button that adds to it, and its help. It reports a click on the button.
func (v View) Heading(f *form.Field, tip string) bool {
	row := v.col.Row(ui.ControlHeight)
	add := v.c.IconButton(row.CutRight(row.H), ui.IconPlus, tip, 0)
	v.c.Label(row, f.Label, ui.Style{})
	v.nameTip(row, f)
	v.col.Space(-2)
	v.Help(f.Explanation())
	return add
}

func addTip(f *form.Field) string { return "Add to “" + f.Label + "”" }

func (v View) list(s slot) {
	at := s.at[0]
	add := func() []document.Edit {
		return []document.Edit{document.Set(at.Item(-1), edits.NewItem(s.Field, s.value).Interface())}
	}
	remove := func(i int) []document.Edit { return []document.Edit{document.Remove(at.Item(i))} }
	v.items(s, add, remove)
}

// List adds a list of a record's, for a caller who knows better what adding and removing an item involve.
func (v View) List(r Record, f *form.Field, add func() []document.Edit, remove func(i int) []document.Edit) {
	v.items(slot{f, r.Key + f.Name, f.In(r.Value), []document.Field{r.At[0].In(f.Name)}}, add, remove)
}

func (v View) items(s slot, add func() []document.Edit, remove func(i int) []document.Edit) {
	keyOf := func(i int) string { return s.key + "/" + strconv.Itoa(i) }
	if v.Heading(s.Field, addTip(s.Field)) {
		v.studio.EditThen(addTip(s.Field), add(), func() { v.unfolded[keyOf(s.value.Len())] = true })
	}
	inner := s.Inner()
	for i := range s.value.Len() {
		row, at := v.col.Control(), []document.Field{s.at[0].Item(i)}
		removeItem := func() { v.studio.Edit("Remove from “"+s.Label+"”", remove(i)...) }
		tip := fmt.Sprintf("Remove number %d of “%s”", i+1, s.Label)
		if v.c.IconButton(row.CutRight(row.H), ui.IconTrash, tip, 0) {
			removeItem()
		}
		item := s.value.Index(i)
		if inner == nil {
			v.valueField(row, slot{s.Item(), keyOf(i), item, at}, removeItem)
		} else if v.foldRow(row, keyOf(i), summary(inner, item), ui.Body) {
			v.indented(func() { v.Form(Record{Key: keyOf(i) + "/", Value: item, At: at}) })
		}
	}
}

// summary names a record by its first field.
func summary(f *form.Form, record reflect.Value) string {
	first := f.Groups[0].Fields[0]
	if first.Shape() != form.Typed {
		return capitalised(f.Noun)
	}
	return first.Label + ": " + cmp.Or(first.Show(first.In(record)), first.Placeholder())
}

// dictionary adds a row for each name and its text.
func (v View) dictionary(s slot) {
	pairs, at := s.value.Interface().(pets.Dictionary), s.at[0]
	if v.Heading(s.Field, addTip(s.Field)) {
		v.studio.Edit(addTip(s.Field), document.Set(at.In(edits.FreeKey(pairs)), ""))
	}
	for i, pair := range pairs {
		row, key := v.col.Control(), s.key+"/"+strconv.Itoa(i)
		if v.c.IconButton(row.CutRight(row.H), ui.IconTrash, "Remove "+pair.Key, 0) {
			v.studio.Edit("Remove "+pair.Key, document.Remove(at.In(pair.Key)))
		}
		v.c.ValueField(row.CutLeft(row.W/2), ui.Value{Name: key + "/name", Text: pair.Key}, func(name string) {
			all, err := edits.RenameKey(at, pairs, pair.Key, strings.TrimSpace(name))
			if !Refuse(v.c, err) {
				v.studio.Edit(s.change(), all...)
			}
		})
		row.CutLeft(ui.Gap)
		v.c.ValueField(row, ui.Value{Name: key, Text: pair.Value, Placeholder: "text"}, func(text string) {
			v.studio.Edit(s.change(), document.Set(at.In(pair.Key), text))
		})
	}
}
