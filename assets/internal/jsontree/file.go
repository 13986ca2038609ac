package jsontree

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"petpreview/pets"
)

// File is a JSON file that is being edited. Each edit is a splice: it replaces a
// range of the raw bytes, so everything round it stays as the author saved it.
// The tree always describes the file as it was opened.
type File struct {
	Root *Node

	data     []byte
	decoded  string // data as UTF-8, with its own line ends and quotes
	text     string // what was parsed
	splices  []splice
	removed  map[*Node][]int // by the array or object that loses them
	appended map[*Node]bool  // whose last value has been given a comma
}

// span is a range of a file's text.
type span struct{ start, end int }

// splice replaces a range with raw bytes.
type splice struct {
	span
	data []byte
}

// NewFile starts the editing of a file that [Parse] has made that tree of.
func NewFile(data []byte, root *Node) *File {
	f := &File{Root: root, data: data, decoded: decode(data), removed: map[*Node][]int{}, appended: map[*Node]bool{}}
	f.text = plainLineEnds(f.decoded)
	if root.straightened {
		f.text = straighten(f.text)
	}
	return f
}

// Changed reports whether any edit has been made.
func (f *File) Changed() bool { return len(f.splices)+len(f.removed) > 0 }

// Slot is the place of an item in an array, or of a member in an object.
type Slot struct {
	Parent *Node
	Index  int
}

// Value returns what the slot holds.
func (s Slot) Value() *Node { return s.Parent.Child(s.Index) }

// span covers a member's key as well as its value.
func (s Slot) span() span {
	if s.Parent.Kind == Object {
		return span{int(s.Parent.Members[s.Index].start), int(s.Value().end)}
	}
	return s.Value().span()
}

func (n *Node) span() span { return span{int(n.start), int(n.end)} }

// Find returns the slot whose key or value starts at a position.
func (f *File) Find(at pets.Position) (Slot, bool) {
	after := func(p pets.Position) bool { return p.Line > at.Line || p.Line == at.Line && p.Column > at.Column }
	for n := f.Root; ; {
		i := n.Len() - 1
		for i >= 0 && after(n.startOf(i)) {
			i--
		}
		if i < 0 {
			return Slot{}, false
		}
		if n.startOf(i) == at || n.Child(i).At == at {
			return Slot{n, i}, true
		}
		n = n.Child(i)
	}
}

func (n *Node) startOf(i int) pets.Position {
	if n.Kind == Object {
		return n.Members[i].At
	}
	return n.Items[i].At
}

// rawOffset undoes what was done to the bytes before they were parsed.
func (f *File) rawOffset(offset int) int {
	at := offset
	if len(f.text) != len(f.decoded) {
		at = 0
		for i := range offset {
			switch {
			case f.text[i] == '"' && f.decoded[at] != '"':
				at += len("“")
			case strings.HasPrefix(f.decoded[at:], "\r\n"):
				at += len("\r\n")
			default:
				at++
			}
		}
	}
	if f.decoded == string(f.data) {
		return at
	}
	_, used, _ := decoder().Transform(make([]byte, at), f.data, true) // stops when it has made that much
	return used
}

func (f *File) raw(s span) []byte { return f.data[f.rawOffset(s.start):f.rawOffset(s.end)] }

// encode gives new text the file's own line ends and encoding.
func (f *File) encode(text string) []byte {
	if i := strings.IndexAny(f.decoded, "\r\n"); i >= 0 && f.decoded[i] == '\r' {
		end := "\r"
		if strings.HasPrefix(f.decoded[i:], "\r\n") {
			end = "\r\n"
		}
		text = strings.ReplaceAll(text, "\n", end)
	}
	for mark, order := range map[string]unicode.Endianness{"\xff\xfe": unicode.LittleEndian,
		"\xfe\xff": unicode.BigEndian} {
		if bytes.HasPrefix(f.data, []byte(mark)) {
			text, _ = unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String(text)
		}
	}
	return []byte(text)
}

func (f *File) write(s span, text string) { f.splices = append(f.splices, splice{s, f.encode(text)}) }

// Bytes returns the file with its edits. An edit within something that was
// replaced or removed is passed over.
func (f *File) Bytes() []byte {
	splices := slices.Clone(f.splices)
	for parent, indexes := range f.removed {
		splices = append(splices, f.removals(parent, indexes)...)
	}
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	out := make([]byte, 0, len(f.data))
	done, rawDone := 0, 0
	for _, s := range splices {
		if s.start < done && s.end <= done {
			continue
		}
		out = append(append(out, f.data[rawDone:f.rawOffset(max(s.start, done))]...), s.data...)
		done, rawDone = s.end, f.rawOffset(s.end)
	}
	return append(out, f.data[rawDone:]...)
}
