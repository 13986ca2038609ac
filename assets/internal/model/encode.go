package model

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/pets"
)

// Encode returns a value as the game's unpacked files would write it: every
// field, in stored order and in the game's spelling.
func Encode(value any) *jsontree.Node {
	if value == nil {
		return jsontree.NewNull()
	}
	return Of(reflect.TypeOf(value)).Encode(value)
}

// Encode is like the function [Encode], for a value that t describes.
func (t *Type) Encode(value any) *jsontree.Node { return t.encode(reflect.ValueOf(value)) }

// Zero returns the zero value of the type, whatever a field's default.
func (t *Type) Zero() *jsontree.Node { return t.encode(reflect.Zero(t.goType)) }

func (t *Type) encode(v reflect.Value) *jsontree.Node {
	switch kind := v.Kind(); {
	case (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) && v.IsNil():
		return jsontree.NewNull()
	case kind == reflect.Pointer:
		return t.holds.encode(v.Elem())
	case t.holds != nil && !v.Field(1).Bool():
		return jsontree.NewNull()
	case t.holds != nil:
		return t.holds.encode(v.Field(0))
	case Is[pets.Vector2](t):
		return jsontree.NewString(encodeScalar(v.Field(0)).Text + ", " + encodeScalar(v.Field(1)).Text)
	case t.Kind == Record:
		object := jsontree.NewObject()
		for _, f := range t.Fields {
			object.Add(f.Name, f.Type.encode(v.FieldByIndex(f.index)))
		}
		return object
	case t.Kind == List:
		array := jsontree.NewArray()
		for _, item := range v.Seq2() {
			array.Items = append(array.Items, t.Elem.encode(item))
		}
		return array
	case t.Kind == Dictionary:
		return t.encodeDictionary(v)
	}
	return encodeScalar(v)
}

func (t *Type) encodeDictionary(v reflect.Value) *jsontree.Node {
	object := jsontree.NewObject()
	if pairs, ordered := v.Interface().(pets.Dictionary); ordered {
		for _, p := range pairs {
			object.Add(p.Key, jsontree.NewString(p.Value))
		}
		return object
	}
	for key, value := range v.Seq2() {
		object.Add(key.String(), t.Elem.encode(value))
	}
	slices.SortFunc(object.Members, func(a, b jsontree.Member) int { return strings.Compare(a.Key, b.Key) })
	return object
}

func encodeScalar(v reflect.Value) *jsontree.Node {
	if enum, ok := v.Interface().(pets.Enum); ok && v.CanInt() && v.Int() >= 0 &&
		v.Int() < int64(len(enum.Names())) {
		return jsontree.NewString(enum.Names()[v.Int()])
	}
	switch {
	case readsItself(v.Type()):
		data, _ := json.Marshal(v.Interface())
		n, _ := jsontree.Parse(data, pets.Position{})
		if n != nil {
			return n
		}
	case v.Kind() == reflect.String:
		return jsontree.NewString(v.String())
	case v.Kind() == reflect.Bool:
		return jsontree.NewBool(v.Bool())
	case v.Kind() == reflect.Float32:
		return jsontree.NewFloat(float32(v.Float()))
	case v.CanFloat():
		return &jsontree.Node{Kind: jsontree.Number, Text: fmt.Sprint(v.Float())}
	case v.CanInt() || v.CanUint():
		return &jsontree.Node{Kind: jsontree.Number, Text: fmt.Sprintf("%d", v.Interface())}
	}
	return jsontree.NewNull()
}
