// Package form describes the records of package pets as forms: each field with a label, a default and a line of
// help, and how its value is shown and typed. The fields and their defaults come from the records themselves, by
// reflection, and only the words are written here. It knows no window.
package form

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"petpreview/assets"
	"petpreview/pets"
)

// Form is the fields of one type of record.
type Form struct {
	Noun   string  // for one such record, such as "gift"
	Groups []Group // the first holds the common fields, and has no title
	empty  reflect.Value
}

// Group is fields that are folded away together.
type Group struct {
	Title  string
	Fields []*Field
}

// Field is one field of a record.
type Field struct {
	Name    string // as the game spells it
	Label   string
	Help    string
	Meaning Meaning
	Unset   string // what no value, or a negative default, stands for

	Default reflect.Value
	index   int
}

// Meaning is what a value stands for, where its type does not say.
type Meaning int

// The meanings.
const (
	Plain      Meaning = iota
	Cue                // names a sound
	CueOrBark          // names a sound, or the breed's bark
	Picture            // names a picture
	Behavior           // names a behaviour of the same pet
	Facing             // names a direction
	Chance             // from 0 to 1
	TickChance         // a chance that is rolled on every tick
	Gold
)

// Shape is the kind of control that a value needs.
type Shape int

// The shapes.
const (
	Typed      Shape = iota // text, a number, or a few numbers
	Switch                  // on or off
	Choice                  // one of the names of a [pets.Enum]
	Record                  // has a form of its own, and may be absent
	List                    // of records, or of typed values
	Dictionary              // a [pets.Dictionary]
)

// forms holds every form, by the type of its record.
var forms = sync.OnceValue(func() map[reflect.Type]*Form {
	all := map[reflect.Type]*Form{}
	for _, f := range slices.Concat(petForms(), farmForms()) {
		all[f.empty.Type()] = f
	}
	return all
})

// Of returns the form of a type of record, or nil if the type is not one.
func Of(record reflect.Type) *Form { return forms()[record] }

// Defaults returns a record of package pets with every field at its default.
func Defaults[T any]() T {
	record, _, _ := assets.ParseJSON[T]("", []byte("{}")) // An empty object fits every record.
	return record
}

// New returns a record of the form's type with every field at its default.
func (f *Form) New() reflect.Value {
	record := reflect.New(f.empty.Type()).Elem()
	record.Set(f.empty)
	return record
}

// Field returns the field that the game calls so, or nil.
func (f *Form) Field(name string) *Field {
	for _, group := range f.Groups {
		if i := slices.IndexFunc(group.Fields, func(field *Field) bool { return field.Name == name }); i >= 0 {
			return group.Fields[i]
		}
	}
	return nil
}

// describe makes the form of T, in the order of the groups. A field that none of them names comes last, under its
// own name, so that it can be edited even before it is explained.
func describe[T any](noun string, groups ...Group) *Form {
	f := &Form{Noun: noun, Groups: groups, empty: reflect.ValueOf(Defaults[T]())}
	for declared := range f.empty.Type().Fields() {
		if declared.Tag.Get("game") == "-" {
			continue
		}
		name := strings.ReplaceAll(declared.Name, "ID", "Id")
		field := f.Field(name)
		if field == nil {
			field = &Field{Name: name, Label: name}
			last := &f.Groups[len(f.Groups)-1]
			last.Fields = append(last.Fields, field)
		}
		field.index = declared.Index[0]
		field.Default = f.empty.Field(field.index)
	}
	return f
}

func common(fields ...*Field) Group              { return Group{Fields: fields} }
func group(title string, fields ...*Field) Group { return Group{Title: title, Fields: fields} }

func field(name, label, help string) *Field { return &Field{Name: name, Label: label, Help: help} }

func (f *Field) is(m Meaning) *Field {
	f.Meaning = m
	return f
}

func (f *Field) unset(words string) *Field {
	f.Unset = words
	return f
}

// In returns the field's value in a record.
func (f *Field) In(record reflect.Value) reflect.Value { return record.Field(f.index) }

// Shape returns the kind of control that the field needs.
func (f *Field) Shape() Shape {
	switch t := f.Default.Type(); {
	case t == reflect.TypeFor[pets.Dictionary]():
		return Dictionary
	case t.Implements(reflect.TypeFor[pets.Enum]()):
		return Choice
	case t.Kind() == reflect.Bool:
		return Switch
	case t.Kind() == reflect.Pointer:
		return Record
	case t.Kind() == reflect.Slice:
		return List
	}
	return Typed
}

// Inner returns the form of the records that the field holds, or nil if it holds none.
func (f *Field) Inner() *Form {
	if shape := f.Shape(); shape != Record && shape != List {
		return nil
	}
	return Of(f.Default.Type().Elem())
}

// Item returns a field that describes one item of a list of typed values.
func (f *Field) Item() *Field {
	return &Field{Name: f.Name, Label: f.Label, Default: reflect.Zero(f.Default.Type().Elem())}
}

// IsDefault reports whether a value of the field is the one that it has when it is left out.
func (f *Field) IsDefault(value reflect.Value) bool {
	return reflect.DeepEqual(value.Interface(), f.Default.Interface())
}
