package document

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/pets"
)

// Type returns the type of animal that a field belongs to, if any.
func (f Field) Type() (subject.Subject, bool) {
	switch f.asset {
	case petData:
		return subject.Pet(f.path[0], "").WholeType(), true
	case animalData:
		return subject.FarmAnimal(f.path[0], "").WholeType(), true
	}
	return subject.Subject{}, false
}

// About returns the first value of an animal's data that some edits change, or the zero Field.
func About(edits []Edit) Field {
	for _, e := range edits {
		if e.plain.Asset != "" {
			return Field{e.plain.Asset, e.plain.Path}
		}
	}
	return Field{}
}

// record returns the whole of the field's type, or the zero Value if there is no such type.
func (f Field) record(c *assets.Catalog) reflect.Value {
	switch f.asset {
	case petData:
		return reflect.ValueOf(c.Pet(f.path[0])).Elem()
	case animalData:
		return reflect.ValueOf(c.Animal(f.path[0])).Elem()
	}
	return reflect.Value{}
}

// data returns the whole of the field's type as plain JSON values, or nil.
func (f Field) data(c *assets.Catalog) (values map[string]any) {
	if record := f.record(c); record.IsValid() {
		_ = json.Unmarshal(assets.EncodeJSON(record.Interface()), &values)
	}
	return values
}

// Difference is the first place in which two versions of an animal's data differ.
type Difference struct {
	Behavior, Look string // the Id of the behaviour, breed or skin that holds it, if any
	Text           string // in the words of the window's forms
}

// Compare returns how the type that a field belongs to has changed, if it has.
func Compare(before, after *assets.Catalog, f Field) (d Difference) {
	if old, now := f.record(before), f.record(after); old.IsValid() && now.IsValid() {
		d.inRecord(nil, old, now)
	}
	return d
}

// equal compares what two values say, and not where they were written.
func equal(a, b reflect.Value) bool {
	return bytes.Equal(assets.EncodeJSON(a.Interface()), assets.EncodeJSON(b.Interface()))
}

func (d *Difference) inRecord(place []string, old, now reflect.Value) {
	for _, group := range form.Of(now.Type()).Groups {
		for _, field := range group.Fields {
			a, b := field.In(old), field.In(now)
			switch {
			case equal(a, b):
				continue
			case field.Inner() != nil && a.Kind() == reflect.Slice:
				d.inList(place, field, a, b)
			case field.Inner() != nil && a.Kind() == reflect.Pointer && !a.IsNil() && !b.IsNil():
				d.inRecord(append(place, field.Label), a.Elem(), b.Elem())
			case field.Inner() != nil || a.Kind() == reflect.Slice || field.Show(a) == field.Show(b):
				d.Text = strings.Join(append(place, field.Label), ", ") + ": changed"
			default:
				d.Text = fmt.Sprintf("%s: %s → %s", strings.Join(append(place, field.Label), ", "),
					cmp.Or(field.Show(a), "none"), cmp.Or(field.Show(b), "none"))
			}
			return
		}
	}
}

func (d *Difference) inList(place []string, list *form.Field, old, now reflect.Value) {
	if old.Len()+now.Len() == 0 { // One is null, and the other empty.
		return
	}
	i := 0
	for i < min(old.Len(), now.Len()) && equal(old.Index(i), now.Index(i)) {
		i++
	}
	longer := now
	if now.Len() < old.Len() {
		longer = old
	}
	name := fmt.Sprintf("%s %d", list.Inner().Noun, i+1)
	switch item := longer.Index(i).Interface().(type) {
	case pets.Behavior:
		name, d.Behavior = item.ID, item.ID
	case pets.Breed:
		name, d.Look = list.Inner().Noun+" "+item.ID, item.ID
	case pets.Skin:
		name, d.Look = list.Inner().Noun+" "+item.ID, item.ID
	}
	place = append(place, name)
	switch {
	case now.Len() < old.Len():
		d.Text = strings.Join(place, ", ") + " is gone"
	case now.Len() > old.Len():
		d.Text = strings.Join(place, ", ") + " is added"
	default:
		d.inRecord(place, old.Index(i), now.Index(i))
	}
}
