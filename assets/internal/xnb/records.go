package xnb

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/pets"
)

// A record is its members' values back to back, with no names and no length, so
// it can only be read by knowing its type. The structs of package pets are that
// knowledge. Game 1.6 changed the records twice, and a file does not say which
// layout it has, so each is tried until one fits to the last byte.

// generation is a layout of the records, as the versions whose members it has.
type generation []string

func generations() []generation {
	return []generation{{"1.6.4", "1.6.9"}, {"1.6.4"}, {}}
}

func (g generation) has(since string) bool { return since == "" || slices.Contains(g, since) }

// earlyGift is a gift as it was stored before 1.6.9, under today's names.
type earlyGift struct {
	ID                         pets.Text `since:"1.6.4"`
	MinimumFriendshipThreshold int
	Weight                     float32
	ItemID                     pets.Text
	MinStack                   int
}

// data reads the root as the given type.
func (b *body) data(shape reflect.Type, at pets.Position) (*jsontree.Node, error) {
	var furthest *valueReader
	for _, g := range generations() {
		r := &valueReader{body: *b, generation: g, at: at}
		root := r.value(shape)
		if r.Left() > 0 {
			r.Fail("%d bytes are left over", r.Left())
		}
		if r.Err() == nil {
			return root, nil
		}
		if shape.Elem().Kind() != reflect.Struct || r.values > jsontree.MaxValues {
			return nil, r.Err()
		}
		if furthest == nil || r.Offset() > furthest.Offset() {
			furthest = r
		}
	}
	place := ""
	if slices.Reverse(furthest.trail); len(furthest.trail) > 0 {
		place = " (in " + strings.Join(furthest.trail, " > ") + ")"
	}
	return nil, fmt.Errorf("its records fit no layout of game 1.6.0 to 1.6.15: %w%s", furthest.Err(), place)
}

// valueReader is one attempt to read a body under one generation.
type valueReader struct {
	body
	generation generation
	at         pets.Position
	values     int
	trail      []string // the keys that lead to a failure, innermost first
}

func (r *valueReader) value(t reflect.Type) *jsontree.Node {
	if r.values++; r.values > jsontree.MaxValues {
		r.Fail("there are more than the limit of %d values", jsontree.MaxValues)
	}
	n := r.untagged(t)
	if n == nil {
		n = r.tagged(t)
	}
	n.At = r.at
	return n
}

// untagged reads a type that .NET holds by value, and returns nil for any other.
func (r *valueReader) untagged(t reflect.Type) *jsontree.Node {
	switch {
	case t.Kind() == reflect.Bool:
		return jsontree.NewBool(r.bool())
	case t.Kind() == reflect.Int:
		return r.int(t)
	case t.Kind() == reflect.Float32:
		return jsontree.NewFloat(r.F32())
	case t == reflect.TypeFor[pets.Vector2]():
		return jsontree.NewString(jsontree.NewFloat(r.F32()).Text + ", " + jsontree.NewFloat(r.F32()).Text)
	case t == reflect.TypeFor[pets.Point](), t == reflect.TypeFor[pets.Rectangle]():
		return r.record(t)
	case t != reflect.TypeFor[pets.Text]() && strings.HasPrefix(t.Name(), "Optional["):
		if !r.bool() {
			return jsontree.NewNull()
		}
		return r.value(t.Field(0).Type)
	}
	return nil
}

func (r *valueReader) bool() bool {
	v := r.U8()
	if v > 1 {
		r.Fail("%d stands where true or false should", v)
	}
	return v == 1
}

func (r *valueReader) int(t reflect.Type) *jsontree.Node {
	v := r.I32()
	if enum, ok := reflect.Zero(t).Interface().(pets.Enum); ok && v >= 0 && v < len(enum.Names()) {
		return jsontree.NewString(enum.Names()[v])
	}
	return jsontree.NewInt(v)
}

// tagged reads a value that is led by the number of its reader, and may be null.
func (r *valueReader) tagged(t reflect.Type) *jsontree.Node {
	switch {
	case t == reflect.TypeFor[pets.Dictionary]():
		t = reflect.TypeFor[map[string]string]()
	case t == reflect.TypeFor[pets.Text]():
		t = reflect.TypeFor[string]()
	case t == reflect.TypeFor[pets.Gift]() && !r.generation.has("1.6.9"):
		t = reflect.TypeFor[earlyGift]()
	case t.Kind() == reflect.Pointer:
		t = t.Elem()
	}
	switch kind := t.Kind(); {
	case kind == reflect.String && r.expect(stringReader):
		return jsontree.NewString(r.text())
	case kind == reflect.Slice && r.expect(listReader):
		return r.list(t)
	case kind == reflect.Map && r.expect(dictionaryReader):
		return r.dictionary(t)
	case kind == reflect.Struct && r.expect(recordReader):
		return r.record(t)
	}
	return jsontree.NewNull()
}

// expect reads a tag, and reports whether a value of that kind follows.
func (r *valueReader) expect(kind string) bool {
	found, present := r.tag()
	if present && found.kind != kind {
		r.Fail("a %.40s stands where a %s should", found.kind, kind)
	}
	return present && r.Err() == nil
}

// count reads the length of a collection, each of whose items takes a byte at least.
func (r *valueReader) count() int {
	n := r.I32()
	if n < 0 || n > r.Left() {
		r.Fail("%d items cannot fit in %d bytes", n, r.Left())
	}
	return n
}

func (r *valueReader) list(t reflect.Type) *jsontree.Node {
	list := jsontree.NewArray()
	for n := r.count(); n > 0 && r.Err() == nil; n-- {
		list.Items = append(list.Items, r.value(t.Elem()))
	}
	return list
}

func (r *valueReader) dictionary(t reflect.Type) *jsontree.Node {
	object := jsontree.NewObject()
	for n := r.count(); n > 0 && r.Err() == nil; n-- {
		key := r.value(t.Key())
		if key.IsNull() {
			r.Fail("a key is null")
			break
		}
		r.member(object, key.Text, t.Elem())
	}
	return object
}

func (r *valueReader) record(t reflect.Type) *jsontree.Node {
	object := jsontree.NewObject()
	for i := 0; i < t.NumField() && r.Err() == nil; i++ {
		if field := t.Field(i); field.Tag.Get("game") != "-" && r.generation.has(field.Tag.Get("since")) {
			r.member(object, strings.ReplaceAll(field.Name, "ID", "Id"), field.Type)
		}
	}
	return object
}

func (r *valueReader) member(object *jsontree.Node, key string, t reflect.Type) {
	object.Add(key, r.value(t))
	if r.Err() != nil {
		r.trail = append(r.trail, fmt.Sprintf("%.60s", key))
	}
}
