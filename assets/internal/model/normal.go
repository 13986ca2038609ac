package model

import (
	"reflect"

	"petpreview/assets/internal/jsontree"
)

// Normal returns a value as the game would write it back after reading it. Two
// ways to write one value have equal normal forms.
func (t *Type) Normal(n *jsontree.Node) *jsontree.Node {
	v := reflect.New(t.goType).Elem()
	(&Binder{Patch: true}).value(n, t, "", v)
	return t.encode(v)
}

// HasTextForm reports whether a record is a point, a vector or a rectangle.
func (t *Type) HasTextForm() bool { return textForm(t) != "" }
