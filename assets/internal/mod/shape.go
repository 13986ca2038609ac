package mod

import (
	"maps"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
)

// shape is the JSON type that the game expects of a value. The zero shape is text,
// for which a number or a boolean will do.
type shape struct {
	kind   jsontree.Kind    // Array or Object, if it is not text
	each   *shape           // of its items or values; nil for anything
	fields map[string]shape // by name in lower case
}

func listOf(each shape) shape   { return shape{kind: jsontree.Array, each: &each} }
func objectOf(each shape) shape { return shape{kind: jsontree.Object, each: &each} }

// record returns the shape of an object with some fields of text, and some others.
func record(texts string, others map[string]shape) shape {
	s := shape{kind: jsontree.Object, fields: map[string]shape{}}
	maps.Copy(s.fields, others)
	for name := range strings.FieldsSeq(texts) {
		s.fields[name] = shape{}
	}
	return s
}

// changesShape is that of a file's Changes.
var changesShape = listOf(record("action target fromfile logname update enabled priority patchmode targetlocale",
	map[string]shape{
		"when":        objectOf(shape{}),
		"localtokens": {kind: jsontree.Object},
		"entries":     {kind: jsontree.Object},
		"fields":      objectOf(shape{kind: jsontree.Object}),
		"targetfield": listOf(shape{}),
		"moveentries": listOf(record("id beforeid afterid toposition", nil)),
		"textoperations": listOf(record("operation value delimiter search replacemode",
			map[string]shape{"target": listOf(shape{})})),
		"fromarea":      record("x y width height", nil),
		"toarea":        record("x y width height", nil),
		"mapproperties": objectOf(shape{}),
		"maptiles":      listOf(shape{kind: jsontree.Object}),
		"addwarps":      listOf(shape{}),
	}))

// check returns the problem of the first value that has another type. The game then
// cannot read the file at all, whatever the patch is for.
func (s shape) check(n *jsontree.Node, name string) error {
	switch {
	case n.IsNull() || n.IsScalar() && (s.kind == jsontree.Null || n.Text == ""):
		return nil
	case n.Kind != s.kind:
		return s.refuse(n, name)
	}
	for _, item := range n.Items {
		if err := s.each.check(item, "An item of "+name); err != nil {
			return err
		}
	}
	for _, m := range n.Members {
		inner, known := s.fields[strings.ToLower(m.Key)]
		if s.each != nil {
			inner, known = *s.each, true
		}
		if !known {
			continue
		}
		if err := inner.check(m.Value, m.Key); err != nil {
			return err
		}
	}
	return nil
}

func (s shape) refuse(n *jsontree.Node, name string) error {
	wanted, hint := (&jsontree.Node{Kind: s.kind}).Describe(), ""
	switch {
	case s.kind == jsontree.Array:
		hint = "Put it in square brackets."
	case s.kind == jsontree.Null && n.Kind == jsontree.Array:
		wanted, hint = "text", `Write several in one text, as in "a, b".`
	case s.kind == jsontree.Null:
		wanted = "text"
	}
	return report.Hint(report.Errorf("bad-value", n.At,
		"%s must be %s, not %s, so the game skips every patch in this file.", name, wanted, n.Describe()), hint)
}
