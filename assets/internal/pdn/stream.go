package pdn

import "petpreview/assets/internal/cursor"

// A Paint.NET file describes its layers in .NET's binary object stream. It is read
// here as plain data: no class is looked up, and nothing is run.

// The kinds of record.
const (
	recordHeader      = 0
	recordSameClass   = 1
	recordSystemClass = 4
	recordClass       = 5
	recordString      = 6
	recordArray       = 7
	recordReference   = 9
	recordNull        = 10
	recordEnd         = 11
	recordLibrary     = 12
	recordNulls       = 13
	recordManyNulls   = 14
	recordObjectArray = 16
	recordStringArray = 17
)

// The limits of a stream. A layer takes about forty values.
const (
	maxValues = 500_000
	maxDepth  = 64
)

// primitiveSizes gives the bytes of each type of bare value.
var primitiveSizes = map[int]int{1: 1, 2: 1, 6: 8, 7: 2, 8: 4, 9: 8, 10: 1, 11: 4, 12: 8, 13: 8, 14: 2, 15: 4, 16: 8}

// value is a number, a text, an array, an object, or a reference to one of those.
// A nil value is null.
type value struct {
	number    int
	text      string
	class     *class
	items     []*value // of an array, or the members of an object
	reference int      // an id, or 0
}

type class struct {
	name       string
	members    []string
	primitives []int // the type of each member that is a bare value, and else 0
}

type stream struct {
	*cursor.Cursor
	byID    map[int]*value
	objects []*value // in the order of the stream
	values  int
	nulls   int // that a run has yet to give
	ended   bool
}

func readStream(c *cursor.Cursor) *stream {
	s := &stream{Cursor: c, byID: map[int]*value{}}
	for !s.ended && s.Err() == nil {
		s.value(0, 0)
	}
	return s
}

func (s *stream) text() string { return string(s.Bytes(s.Varint())) }

// value reads a bare value of a primitive type, or else a record.
func (s *stream) value(primitive, depth int) *value {
	s.values++
	switch {
	case s.values > maxValues || depth > maxDepth:
		s.Fail("the list of layers is too long or too deep")
		return nil
	case primitive != 0:
		return s.bare(primitive)
	case s.nulls > 0:
		s.nulls--
		return nil
	}
	return s.record(depth)
}

func (s *stream) bare(primitive int) *value {
	size, known := primitiveSizes[primitive]
	if !known {
		s.Fail("a value has the unknown type %d", primitive)
	}
	v := &value{}
	for i, b := range s.Bytes(size) {
		v.number |= int(b) << (8 * i)
	}
	return v
}

func (s *stream) record(depth int) *value {
	kind := s.U8()
	for kind == recordLibrary {
		s.Skip(4)
		s.text()
		kind = s.U8()
	}
	switch kind {
	case recordHeader:
		s.Skip(16)
	case recordNull:
	case recordNulls:
		s.nulls = s.U8() - 1
	case recordManyNulls:
		s.nulls = s.I32() - 1
	case recordEnd:
		s.ended = true
	case recordReference:
		return &value{reference: s.I32()}
	case recordString:
		v := s.define()
		v.text = s.text()
		return v
	case recordSameClass, recordSystemClass, recordClass:
		return s.object(kind, depth)
	case recordArray, recordObjectArray, recordStringArray:
		return s.array(kind, depth)
	default:
		s.Fail("a record has the unknown kind %d", kind)
	}
	return nil
}

// define reads an id, and returns a new value that bears it.
func (s *stream) define() *value {
	v := &value{}
	s.byID[s.I32()] = v
	return v
}

func (s *stream) object(kind, depth int) *value {
	v := s.define()
	if kind != recordSameClass {
		v.class = s.class(kind)
	} else if earlier := s.byID[s.I32()]; earlier != nil {
		v.class = earlier.class
	}
	if v.class == nil {
		s.Fail("an object has no class")
		return nil
	}
	s.objects = append(s.objects, v)
	for i := 0; i < len(v.class.primitives) && s.Err() == nil; i++ {
		v.items = append(v.items, s.value(v.class.primitives[i], depth+1))
	}
	return v
}

func (s *stream) class(kind int) *class {
	const mostMembers = 256
	k := &class{name: s.text()}
	count := s.I32()
	if count < 0 || count > mostMembers {
		s.Fail("a class has %d members", count)
		return nil
	}
	s.values += count
	for range count {
		k.members = append(k.members, s.text())
	}
	for _, memberKind := range s.Bytes(count) {
		k.primitives = append(k.primitives, s.memberType(int(memberKind)))
	}
	if kind == recordClass {
		s.Skip(4) // its library
	}
	return k
}

// memberType reads what follows a member's kind, and returns its primitive type or 0.
func (s *stream) memberType(kind int) (primitive int) {
	const bare, systemClass, otherClass, primitiveArray = 0, 3, 4, 7
	switch kind {
	case bare:
		return s.U8()
	case primitiveArray:
		s.Skip(1)
	case systemClass:
		s.text()
	case otherClass:
		s.text()
		s.Skip(4)
	}
	return 0
}

func (s *stream) array(kind, depth int) *value {
	v := s.define()
	if kind == recordArray {
		s.Skip(1)
		if rank := s.I32(); rank != 1 {
			s.Fail("an array has %d dimensions", rank)
		}
	}
	length, primitive := s.I32(), 0
	if kind == recordArray {
		primitive = s.memberType(s.U8())
	}
	for len(v.items) < length && s.Err() == nil {
		v.items = append(v.items, s.value(primitive, depth+1))
	}
	return v
}

// get follows members by name from a value. Where one is missing, it returns an
// empty value.
func (s *stream) get(v *value, path ...string) *value {
	if v != nil && v.reference != 0 {
		v = s.byID[v.reference]
	}
	if v == nil {
		return &value{}
	}
	if len(path) == 0 {
		return v
	}
	for i, member := range v.items {
		if v.class != nil && v.class.members[i] == path[0] {
			return s.get(member, path[1:]...)
		}
	}
	return &value{}
}
