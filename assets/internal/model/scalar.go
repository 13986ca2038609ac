package model

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

func (b *Binder) scalar(n *jsontree.Node, name string, v reflect.Value) bool {
	switch target := v.Addr().Interface().(type) {
	case json.Unmarshaler:
		return b.unmarshalled(n, name, target.UnmarshalJSON(bytes.TrimSpace(jsontree.Marshal(n))))
	case encoding.TextUnmarshaler:
		if !n.IsScalar() {
			return b.refuse(n, name, "text", "")
		}
		return b.unmarshalled(n, name, target.UnmarshalText([]byte(n.Text)))
	case pets.Enum:
		if v.CanInt() && len(target.Names()) > 0 {
			return b.enum(n, name, target.Names(), v)
		}
	}
	switch {
	case v.Kind() == reflect.String:
		if !n.IsScalar() && !n.IsNull() {
			return b.refuse(n, name, "text", "")
		}
		v.SetString(Text(n))
		return true
	case v.Kind() == reflect.Bool:
		return b.boolean(n, name, v)
	case v.CanFloat():
		return b.decimal(n, name, v)
	case v.CanInt() || v.CanUint():
		return b.integer(n, name, v)
	}
	return b.refuse(n, name, "left out", "")
}

// Text returns a scalar as the game turns it into text.
func Text(n *jsontree.Node) string {
	if n.Is(jsontree.Bool) {
		return strings.ToUpper(n.Text[:1]) + n.Text[1:]
	}
	return n.String()
}

// Bool returns a value as the game turns it into true or false, or else the fallback.
func Bool(n *jsontree.Node, fallback bool) bool {
	if n != nil {
		new(Binder).boolean(n, "", reflect.ValueOf(&fallback).Elem())
	}
	return fallback
}

func (b *Binder) unmarshalled(n *jsontree.Node, name string, err error) bool {
	if err != nil {
		message := fmt.Sprintf("%s is wrong: %v.", name, err)
		b.Problems.Add(pets.Problem{Code: "bad-value", Severity: pets.Error, At: n.At, Message: message})
	}
	return err == nil
}

func (b *Binder) enum(n *jsontree.Node, name string, names []string, v reflect.Value) bool {
	text := strings.TrimSpace(n.Text)
	value := int64(slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, text) }))
	if value < 0 {
		var err error
		value, err = strconv.ParseInt(text, 10, 32)
		if err != nil {
			last := len(names) - 1
			b.refuse(n, name, strings.Join(names[:last], ", ")+" or "+names[last], "")
			refusal := &b.Problems[len(b.Problems)-1]
			*refusal = report.Misspelt(refusal.Name, names, *refusal)
			return false
		}
	}
	v.SetInt(value)
	return true
}

func (b *Binder) boolean(n *jsontree.Node, name string, v reflect.Value) bool {
	switch text := strings.ToLower(strings.TrimSpace(n.Text)); {
	case n.Kind == jsontree.Number:
		f, _ := strconv.ParseFloat(text, 64)
		v.SetBool(f != 0)
	case text == "true" || text == "false":
		v.SetBool(text == "true")
	default:
		return b.refuse(n, name, "true or false", "")
	}
	return true
}

func (b *Binder) decimal(n *jsontree.Node, name string, v reflect.Value) bool {
	// The game takes a comma for a thousands mark, so "0,5" is 5.
	text := strings.ReplaceAll(strings.TrimSpace(n.Text), ",", "")
	f, err := strconv.ParseFloat(text, v.Type().Bits())
	if err != nil && !errors.Is(err, strconv.ErrRange) || strings.ContainsAny(text, "xX_") {
		return b.refuse(n, name, "a number", "")
	}
	if strings.Contains(n.Text, ",") {
		b.Problems.Add(pets.Problem{
			Code: "decimal-comma", Severity: pets.Warning, At: n.At, Hint: "Write a fraction with a point.",
			Message: fmt.Sprintf("The game reads %s %s as %g.", name, n.Describe(), f),
		})
	}
	v.SetFloat(f)
	return true
}

// integer reads a whole number. A Go int stands for the game's, of 32 bits.
func (b *Binder) integer(n *jsontree.Node, name string, v reflect.Value) bool {
	text, bits := strings.TrimSpace(n.Text), v.Type().Bits()
	if v.Kind() == reflect.Int {
		bits = 32
	}
	if b.Patch && n.Kind == jsontree.Number && strings.ContainsAny(text, ".eE") {
		f, _ := strconv.ParseFloat(text, 64)
		text = strconv.FormatFloat(math.RoundToEven(f), 'f', 0, 64)
	}
	if v.CanUint() {
		value, err := strconv.ParseUint(text, 10, bits)
		if err != nil {
			return b.refuse(n, name, fmt.Sprintf("a whole number from 0 to %d", uint64(math.MaxUint64)>>(64-bits)), "")
		}
		v.SetUint(value)
		return true
	}
	value, err := strconv.ParseInt(text, 10, bits)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return b.refuse(n, name, fmt.Sprintf("a whole number that fits in %d bits", bits), "")
	case err != nil:
		return b.refuse(n, name, "a whole number", "")
	}
	v.SetInt(value)
	return true
}

// textForm describes the forms of a record that may also be written as text,
// and returns "" for any other type.
func textForm(t *Type) string {
	switch {
	case t.holds != nil:
		return textForm(t.holds)
	case Is[pets.Point](t) || Is[pets.Vector2](t):
		return `an object with X and Y, or text such as "-4, 0"`
	case Is[pets.Rectangle](t):
		return "an object with X, Y, Width and Height"
	}
	return ""
}

// Expand returns a record as an object. A point, vector or rectangle may be
// text such as "1, 2" or "{X:0 Y:0 Width:16 Height:16}".
func (t *Type) Expand(n *jsontree.Node) (*jsontree.Node, bool) {
	if !n.Is(jsontree.String) || textForm(t) == "" {
		return n, n.Is(jsontree.Object)
	}
	object := &jsontree.Node{Kind: jsontree.Object, At: n.At}
	words := strings.FieldsFunc(n.Text, func(r rune) bool { return strings.ContainsRune("{}:, \t\n", r) })
	named := len(words) == 2*len(t.Fields) && strings.Contains(n.Text, ":")
	if !named && len(words) != len(t.Fields) {
		return object, len(words) == 0 && Is[pets.Rectangle](t)
	}
	for i, f := range t.Fields {
		key, value := f.Name, words[i]
		if named {
			key, value = words[2*i], words[2*i+1]
		}
		object.Add(key, &jsontree.Node{Kind: jsontree.String, Text: value, At: n.At})
	}
	return object, true
}
