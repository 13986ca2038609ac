package jsontree

import (
	"slices"
	"strings"
)

// Replace puts a value in place of the one in a slot.
func (f *File) Replace(s Slot, value *Node) {
	old := s.Value()
	layout := f.layoutAt(int(old.start))
	layout.oneLine = !f.startsLine(s.span().start) && !f.spansLines(old.span())
	f.write(old.span(), layout.format(value, old))
}

// Rename changes the key of a member.
func (f *File) Rename(s Slot, key string) { f.write(f.keySpan(s), quote(key)) }

func (f *File) keySpan(s Slot) span {
	scan := scanner{text: f.text, offset: s.span().start}
	if c := scan.peek(); c == '"' || c == '\'' {
		_, _ = scan.quoted() // it has been parsed before
	} else {
		scan.while(isNameRune)
	}
	return span{s.span().start, scan.offset}
}

// Insert adds an item or a member so that it takes a slot, laid out like its
// neighbour. The key of an item is ignored.
func (f *File) Insert(s Slot, m Member) {
	if s.Parent.Len() == 0 {
		f.insertFirst(s.Parent, m)
		return
	}
	neighbour := Slot{s.Parent, max(s.Index-1, 0)}
	layout, gap := f.layoutAt(neighbour.span().start), f.gapBefore(neighbour)
	layout.oneLine = !strings.HasPrefix(gap, "\n") && !f.spansLines(neighbour.span())
	text := layout.element(s.Parent, m, f.exampleFor(neighbour, m.Value))

	at, lead, comma := int(s.Parent.start)+1, "", ","
	switch {
	case s.Index == 0 && !strings.HasPrefix(gap, "\n"):
		at = neighbour.span().start
		f.write(span{at, at}, text+","+gap)
		return
	case s.Index == 0:
	case f.comma(neighbour) >= 0:
		at = f.comma(neighbour) + 1
	case f.appended[s.Parent]:
		at, comma, lead = neighbour.span().end, "", ","
	default:
		at, comma, f.appended[s.Parent] = neighbour.span().end, "", true
		f.write(span{at, at}, ",")
	}
	if strings.HasPrefix(gap, "\n") {
		at = f.remark(at).end
	}
	f.write(span{at, at}, lead+gap+text+comma)
}

func (f *File) insertFirst(parent *Node, m Member) {
	inside := span{int(parent.start) + 1, int(parent.end) - 1}
	layout := f.layoutAt(inside.start)
	used := inside.start + len(strings.TrimRight(f.text[inside.start:inside.end], " \t\n"))
	if !f.spansLines(inside) && (layout.oneLine || parent.Kind == Array && m.Value.Len() == 0) {
		f.write(span{used, inside.end}, layout.element(parent, m, nil))
		return
	}
	outer := layout.indent
	layout.indent += layout.step
	f.write(span{used, inside.end}, "\n"+layout.indent+layout.element(parent, m, nil)+"\n"+outer)
}

// gapBefore returns the white space that parts a slot's neighbours.
func (f *File) gapBefore(s Slot) string {
	for _, i := range []int{s.Index, 0} {
		if start := (Slot{s.Parent, i}).span().start; f.startsLine(start) {
			return "\n" + f.indentAt(start)
		}
	}
	if s.Parent.Len() > 1 && f.text[Slot{s.Parent, 1}.span().start-1] == ',' {
		return ""
	}
	return " "
}

// exampleFor returns the value, in or before a slot, that a new one should look like.
func (f *File) exampleFor(s Slot, value *Node) *Node {
	for i := s.Index; i >= 0; i-- {
		if n := s.Parent.Child(i); n.Kind == value.Kind && n.Len() > 0 {
			return n
		}
	}
	return nil
}

// Remove takes out an item or a member with its comma. Comments beside it stay.
func (f *File) Remove(s Slot) {
	if !slices.Contains(f.removed[s.Parent], s.Index) {
		f.removed[s.Parent] = append(f.removed[s.Parent], s.Index)
	}
}

// Removed returns how many items or members have been taken out of a value.
func (f *File) Removed(parent *Node) int { return len(f.removed[parent]) }

func (f *File) removals(parent *Node, indexes []int) (splices []splice) {
	last := parent.Len() - 1
	kept := last // the last that stays
	for slices.Contains(indexes, kept) {
		kept--
	}
	for _, i := range indexes {
		s := Slot{parent, i}
		cut, comma := s.span(), f.comma(s)
		switch {
		case comma < 0:
		case strings.TrimSpace(f.text[cut.end:comma]) == "":
			cut.end = comma + 1
		default:
			splices = append(splices, splice{span: span{comma, comma + 1}})
		}
		splices = append(splices, splice{span: f.withSpace(cut, i > kept)})
	}
	if kept >= 0 && kept < last && f.comma(Slot{parent, last}) < 0 {
		comma := f.comma(Slot{parent, kept})
		splices = append(splices, splice{span: span{comma, comma + 1}})
	}
	return splices
}

// withSpace widens what is to be removed, so that it leaves no blank line or double space.
func (f *File) withSpace(s span, last bool) span {
	before := len(strings.TrimRight(f.text[:s.start], " \t"))
	after := len(f.text) - len(strings.TrimLeft(f.text[s.end:], " \t"))
	switch endsLine := f.text[after] == '\n'; {
	case f.startsLine(s.start) && endsLine:
		return span{before - 1, after}
	case !f.startsLine(s.start) && (last || endsLine):
		return span{before, s.end}
	}
	return span{s.start, after}
}

// Move gives an item another position in its array. Where each item has lines of
// its own, the comments above and beside them move along.
func (f *File) Move(s Slot, to int) {
	first, last := min(s.Index, to), max(s.Index, to)
	var places [][]span
	ownLines := true
	for i := first; i <= last; i++ {
		item := Slot{s.Parent, i}
		heading, remark := f.heading(item), f.remark(max(item.span().end, f.comma(item)+1))
		ownLines = ownLines && f.startsLine(item.span().start) && f.text[remark.end] == '\n'
		places = append(places, []span{item.span(), heading, remark})
	}
	moved := slices.Delete(slices.Clone(places), s.Index-first, s.Index-first+1)
	moved = slices.Insert(moved, to-first, places[s.Index-first])
	parts := []int{0}
	if ownLines {
		parts = []int{1, 0, 2} // in the order of the text
	}
	for i, place := range places {
		for _, part := range parts {
			f.splices = append(f.splices, splice{place[part], f.raw(moved[i][part])})
		}
	}
}

// comma returns the offset of the comma after a slot, or -1.
func (f *File) comma(s Slot) int {
	scan := scanner{text: f.text, offset: s.span().end}
	if scan.skip() != nil || scan.peek() != ',' {
		return -1
	}
	return scan.offset
}

// remark returns the comments that follow an offset on its line.
func (f *File) remark(at int) span {
	for end := at; ; {
		rest := strings.TrimLeft(f.text[end:], " \t")
		switch start := len(f.text) - len(rest); {
		case strings.HasPrefix(rest, "//"):
			return span{at, start + strings.IndexByte(rest, '\n')}
		case strings.HasPrefix(rest, "/*"):
			end = start + len("/*") + strings.Index(rest[len("/*"):], "*/") + len("*/")
		default:
			return span{at, end}
		}
	}
}

// heading returns the comments on the lines above a slot, up to its start.
func (f *File) heading(s Slot) span {
	from := int(s.Parent.start) + 1
	if s.Index > 0 {
		from = f.comma(Slot{s.Parent, s.Index - 1}) + 1
	}
	scan := scanner{text: f.text, offset: f.remark(from).end}
	scan.skipSpace()
	return span{scan.offset, s.span().start}
}
