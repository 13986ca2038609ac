// Package model converts between JSON trees and Go records, by the rules of the
// game's mod loader. The Go types are the schema: see package pets for their tags.
package model

import (
	"encoding"
	"encoding/json"
	"reflect"
	"strings"
	"sync"

	"petpreview/assets/internal/jsontree"
	"petpreview/pets"
)

// Kind is the shape of a [Type], as a patch sees it.
type Kind uint8

// The kinds of type.
const (
	Scalar Kind = iota
	Record
	List
	Dictionary
)

// Type describes a Go type. A pointer or an Optional has the shape of what it holds.
type Type struct {
	Kind   Kind
	Elem   *Type    // of a list or dictionary
	Fields []*Field // of a record, in stored order

	goType reflect.Type
	holds  *Type             // of a pointer or Optional
	byName map[string]*Field // by name, and by every spelling in lower case
	source []int             // the index of the record's pets.Source
}

// Field is one field of a record.
type Field struct {
	Name    string // as the game spells it
	Was     string // an older name, or ""
	Type    *Type
	Default *jsontree.Node // nil for the zero value

	goName string
	index  []int
}

// For returns the description of T.
func For[T any]() *Type { return Of(reflect.TypeFor[T]()) }

// Of returns the description of a type made of structs, slices, maps with
// string keys, pointers, Optionals, scalars, and types that unmarshal
// themselves from text or JSON. Nothing else can be bound.
func Of(goType reflect.Type) *Type {
	t, known := described.Load(goType)
	if !known {
		t, _ = described.LoadOrStore(goType, describe(goType, map[reflect.Type]*Type{}))
	}
	return t.(*Type)
}

// described holds each [Type] that has been asked for, by its Go type. None ever changes.
var described sync.Map

// Field returns the record's field of that name, in any letter case or in its
// old spelling, or nil.
func (t *Type) Field(name string) *Field {
	if f := t.byName[name]; f != nil {
		return f
	}
	return t.byName[strings.ToLower(name)]
}

// FieldNames returns the names of the record's fields.
func (t *Type) FieldNames() []string {
	names := make([]string, len(t.Fields))
	for i, f := range t.Fields {
		names[i] = f.Name
	}
	return names
}

// Nullable reports whether null is a value of the type.
func (t *Type) Nullable() bool {
	return t.holds != nil || t.Kind == List || t.Kind == Dictionary || Is[string](t)
}

// Is reports whether t describes T.
func Is[T any](t *Type) bool { return t != nil && t.goType == reflect.TypeFor[T]() }

func describe(goType reflect.Type, known map[reflect.Type]*Type) *Type {
	if t, ok := known[goType]; ok {
		return t
	}
	t := &Type{goType: goType}
	known[goType] = t
	switch kind := goType.Kind(); {
	case kind == reflect.Pointer:
		t.hold(describe(goType.Elem(), known))
	case kind == reflect.Struct && strings.HasPrefix(goType.String(), "pets.Optional["):
		t.hold(describe(goType.Field(0).Type, known))
	case readsItself(goType):
	case Is[pets.Dictionary](t):
		t.Kind, t.Elem = Dictionary, describe(reflect.TypeFor[string](), known)
	case kind == reflect.Map && goType.Key().Kind() == reflect.String:
		t.Kind, t.Elem = Dictionary, describe(goType.Elem(), known)
	case kind == reflect.Slice:
		t.Kind, t.Elem = List, describe(goType.Elem(), known)
	case kind == reflect.Struct:
		t.describeFields(known)
	}
	return t
}

func (t *Type) hold(held *Type) {
	t.holds, t.Kind, t.Elem, t.Fields, t.byName = held, held.Kind, held.Elem, held.Fields, held.byName
}

func readsItself(goType reflect.Type) bool {
	pointer := reflect.PointerTo(goType)
	return pointer.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) ||
		pointer.Implements(reflect.TypeFor[json.Unmarshaler]())
}

func (t *Type) describeFields(known map[reflect.Type]*Type) {
	t.Kind, t.byName = Record, map[string]*Field{}
	for _, sf := range reflect.VisibleFields(t.goType) {
		name, _, _ := strings.Cut(sf.Tag.Get("json"), ",")
		switch {
		case behindPointer(t.goType, sf.Index):
			continue
		case sf.Type == reflect.TypeFor[pets.Source]() && sf.IsExported():
			t.source = sf.Index
			continue
		case !sf.IsExported() || sf.Anonymous || name == "-" || sf.Tag.Get("game") == "-":
			continue
		case name == "":
			name = strings.ReplaceAll(sf.Name, "ID", "Id")
		}
		f := &Field{Name: name, Was: sf.Tag.Get("was"), Type: describe(sf.Type, known), goName: sf.Name, index: sf.Index}
		if text, ok := sf.Tag.Lookup("default"); text == "[]" {
			f.Default = jsontree.NewArray()
		} else if ok {
			f.Default = jsontree.NewString(text)
		}
		t.Fields = append(t.Fields, f)
		t.byName[f.Name], t.byName[strings.ToLower(f.Name)] = f, f
		if f.Was != "" {
			t.byName[strings.ToLower(f.Was)] = f
		}
	}
}

// behindPointer reports whether a field is reached through an embedded pointer, which may be nil.
func behindPointer(record reflect.Type, index []int) bool {
	embedded := record.Field(index[0]).Type
	return len(index) > 1 && (embedded.Kind() == reflect.Pointer || behindPointer(embedded, index[1:]))
}
