package model

import (
	"bytes"
	"reflect"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// Binder fills records from trees. A value that the game would refuse is a
// "bad-value" and leaves the default in place; the rest is still read.
type Binder struct {
	// Patch is set for the values of a patch, where the game rounds a bare
	// fraction to a whole number instead of refusing it.
	Patch    bool
	Problems report.List
}

// Bind reads n into what target points to, which t must describe. The name
// stands for the value in messages.
func (b *Binder) Bind(n *jsontree.Node, t *Type, name string, target any) {
	b.value(n, t, name, reflect.ValueOf(target).Elem())
}

// Check reports what [Binder.Bind] would report.
func (b *Binder) Check(n *jsontree.Node, t *Type, name string) {
	b.value(n, t, name, reflect.New(t.goType).Elem())
}

// value reports whether it could set v.
func (b *Binder) value(n *jsontree.Node, t *Type, name string, v reflect.Value) bool {
	switch {
	case n.IsNull() && t.Nullable(), blankMeansNull(n, t):
		v.SetZero()
		return true
	case t.holds != nil:
		return b.held(n, t, name, v)
	case t.Kind == Record:
		return b.record(n, t, name, v)
	case t.Kind == List:
		return b.list(n, t, name, v)
	case t.Kind == Dictionary:
		return b.dictionary(n, t, name, v)
	}
	return b.scalar(n, name, v)
}

// blankMeansNull holds for "" where anything but text may be null, which the
// game's reader accepts.
func blankMeansNull(n *jsontree.Node, t *Type) bool {
	return n.Is(jsontree.String) && n.Text == "" && t.Nullable() && !Is[string](t) && !Is[string](t.holds)
}

func (b *Binder) refuse(n *jsontree.Node, name, wanted, hint string) bool {
	p := report.Errorf("bad-value", n.At, "%s must be %s, not %s.", name, wanted, n.Describe())
	b.Problems.Add(report.Hint(report.Named(strings.Trim(n.Describe(), `"`), p), hint))
	return false
}

func (b *Binder) held(n *jsontree.Node, t *Type, name string, v reflect.Value) bool {
	if v.Kind() == reflect.Pointer {
		fresh := reflect.New(t.holds.goType)
		ok := b.value(n, t.holds, name, fresh.Elem())
		if ok {
			v.Set(fresh)
		}
		return ok
	}
	ok := b.value(n, t.holds, name, v.Field(0))
	if ok {
		v.Field(1).SetBool(true)
	}
	return ok
}

func (b *Binder) list(n *jsontree.Node, t *Type, name string, v reflect.Value) bool {
	if n.Kind != jsontree.Array {
		return b.refuse(n, name, "a list", "Put it in square brackets.")
	}
	items, count, itemName := reflect.MakeSlice(t.goType, len(n.Items), len(n.Items)), 0, "An item of "+name
	for _, item := range n.Items {
		switch {
		case item.IsNull() && t.Elem.Kind == Record:
			b.Problems.Add(report.Hint(report.Warningf("empty-slot", item.At,
				"%s has an empty slot, which the game reads as null and may fail on.", name), "Remove it, or the extra comma."))
		case item.Gap:
			b.Problems.Add(report.Hint(report.Errorf("bad-value", item.At, "%s has an empty slot.", name),
				"Remove the extra comma."))
		case b.value(item, t.Elem, itemName, items.Index(count)):
			count++
		}
	}
	v.Set(items.Slice3(0, count, count))
	return true
}

func (b *Binder) dictionary(n *jsontree.Node, t *Type, name string, v reflect.Value) bool {
	if n.Kind != jsontree.Object {
		return b.refuse(n, name, "an object", "")
	}
	if v.Kind() == reflect.Map {
		v.Set(reflect.MakeMap(t.goType))
	} else {
		v.Set(reflect.ValueOf(pets.Dictionary{}))
	}
	for _, m := range jsontree.Distinct(n.Members, false) {
		value := reflect.New(t.Elem.goType).Elem()
		switch {
		case !b.value(m.Value, t.Elem, m.Key, value):
		case v.Kind() == reflect.Map:
			v.SetMapIndex(reflect.ValueOf(m.Key).Convert(t.goType.Key()), value)
		default:
			v.Set(reflect.Append(v, reflect.ValueOf(pets.Pair{Key: m.Key, Value: value.String()})))
		}
	}
	return true
}

func (b *Binder) record(n *jsontree.Node, t *Type, name string, v reflect.Value) bool {
	if example := textForm(t); example != "" {
		object, ok := t.Expand(n)
		if !ok {
			return b.refuse(n, name, example, "")
		}
		n = object
		v.SetZero()
	}
	if n.Kind != jsontree.Object {
		return b.refuse(n, name, "an object", "")
	}
	for _, f := range t.Fields {
		if f.Default != nil {
			b.value(f.Default, f.Type, f.Name, v.FieldByIndex(f.index))
		}
	}
	source := pets.Source{At: n.At}
	if t.source != nil {
		source.Fields = make(map[string]pets.Position, min(len(n.Members), len(t.Fields)))
	}
	for _, m := range n.Members {
		b.member(n, m, t, v, source)
	}
	if len(source.Fields) < len(n.Members) {
		b.Problems.Add(t.Repeats(n.Members)...)
	}
	if t.source != nil {
		v.FieldByIndex(t.source).Set(reflect.ValueOf(source))
	}
	return true
}

// Repeats warns of each field of a record that some members set to two different values.
func (t *Type) Repeats(members []jsontree.Member) (problems report.List) {
	if t == nil || t.Kind != Record {
		return nil
	}
	written := map[string]*jsontree.Node{}
	for _, m := range members {
		key := strings.ToLower(m.Key)
		if first := written[key]; first != nil && t.Field(key) != nil &&
			!bytes.Equal(jsontree.Marshal(first), jsontree.Marshal(m.Value)) {
			p := report.Warningf("duplicate-field", m.At,
				"%s is written twice in this entry, and the value on line %d is lost.", m.Key, first.At.Line)
			problems.Add(report.Hint(report.Named(m.Key, p), "Remove one of the two."))
		}
		written[key] = m.Value
	}
	return problems
}

// member reads one member of a record. A field given by its old name is also
// entered in the source under that name.
func (b *Binder) member(record *jsontree.Node, m jsontree.Member, t *Type, v reflect.Value, source pets.Source) {
	f := t.Field(m.Key)
	old := f != nil && !strings.EqualFold(m.Key, f.Name)
	// The game reads a gift's old names, but not a behaviour's Name, which
	// therefore only stands in for an Id that is absent.
	if f == nil || old && f.Name == "Id" && !record.Get(f.Name).IsNull() {
		const most = 1000 // each compares the key with every field's name
		if len(b.Problems) < most {
			b.Problems.Add(UnknownField(m, t.FieldNames())...)
		}
		return
	}
	if old && m.Value.IsNull() || !b.value(m.Value, f.Type, f.Name, v.FieldByIndex(f.index)) || source.Fields == nil {
		return
	}
	source.Fields[f.goName] = m.Value.At
	if old {
		source.Fields[f.Was] = m.At
	}
}

// UnknownField returns the warning for a member that is none of the named
// fields, or nothing if its key is plainly meant as a comment.
func UnknownField(m jsontree.Member, names []string) []pets.Problem {
	if strings.IndexAny(m.Key, "$/_#") == 0 || strings.EqualFold(m.Key, "Comment") {
		return nil
	}
	p := report.Warningf("unknown-field", m.At, "The game ignores the field %s.", jsontree.NewString(m.Key).Describe())
	return []pets.Problem{report.Misspelt(m.Key, names, p)}
}

// NameNotID returns the one problem of a pet whose behaviours are known by
// Name, as in the first releases of game 1.6, or nothing.
func NameNotID(pet *pets.Pet) []pets.Problem {
	var places []pets.Position
	for i := range pet.Behaviors {
		if at := pet.Behaviors[i].Source.Fields["Name"]; at.Known() {
			places = append(places, at)
		}
	}
	if places == nil {
		return nil
	}
	p := report.Errorf("behavior-name-not-id", places[0],
		"%s has %s with a Name and no Id. The game reads only Id, so it will not find them; the preview goes by Name.",
		pet.ID, report.Count(len(places), "behaviour"))
	return []pets.Problem{report.Hint(report.Meant("Name", "Id", p), `Change "Name" to "Id" in each behaviour.`)}
}
