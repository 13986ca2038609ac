package jsontree

import (
	"slices"
	"strings"
)

// widest is how many columns a new value may take and still stand on one line.
const widest = 100

// layout is how new text is written at one place in a file.
type layout struct {
	file         *File
	indent, step string
	oneLine      bool // the text stands among other values on a line
}

func (f *File) layoutAt(offset int) layout {
	l := layout{file: f, indent: f.indentAt(offset), step: "  "}
	l.oneLine = f.Root.Len() > 0 && !f.spansLines(f.Root.span())
	for n := range f.Root.All() {
		if n.Len() == 0 || !f.startsLine(Slot{n, 0}.span().start) {
			continue
		}
		step, nested := strings.CutPrefix(f.indentAt(Slot{n, 0}.span().start), f.indentAt(int(n.start)))
		if nested && step != "" {
			l.step = step
			break
		}
	}
	return l
}

// indentAt returns the white space that starts the line in which an offset lies.
func (f *File) indentAt(offset int) string {
	line := f.text[strings.LastIndexByte(f.text[:offset], '\n')+1 : offset]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (f *File) startsLine(offset int) bool {
	return strings.HasSuffix(strings.TrimRight(f.text[:offset], " \t"), "\n")
}

func (f *File) spansLines(s span) bool { return strings.Contains(f.text[s.start:s.end], "\n") }

func quote(text string) string { return string(appendString(nil, text)) }

// element returns an item, or a member with its key.
func (l layout) element(parent *Node, m Member, like *Node) string {
	if parent.Kind == Array {
		return l.format(m.Value, like)
	}
	return quote(m.Key) + ": " + l.format(m.Value, like)
}

// format returns a value as text. It takes its line breaks and padding from a
// value of the file that is like it, if there is one.
func (l layout) format(n, like *Node) string {
	if n.Len() == 0 {
		return string(appendNode(nil, n, 0))
	}
	if !like.Is(n.Kind) || like.Len() == 0 {
		like = nil
	}
	opener, closer := "{", "}"
	if n.Kind == Array {
		opener, closer = "[", "]"
	}
	inner := l
	inner.oneLine = true
	pad := ""
	if like != nil && l.file.text[like.start+1] == ' ' {
		pad = " "
	}
	line := opener + pad + strings.Join(inner.elements(n, like), ", ") + pad + closer
	if l.oneLine || len(l.indent)+len(line) <= widest && l.suitsOneLine(n, like) {
		return line
	}
	inner.oneLine, inner.indent = false, l.indent+l.step
	next := "\n" + inner.indent
	return opener + next + strings.Join(inner.elements(n, like), ","+next) + "\n" + l.indent + closer
}

func (l layout) suitsOneLine(n, like *Node) bool {
	if like != nil {
		return !l.file.spansLines(like.span())
	}
	for i := range n.Len() {
		if n.Child(i).Len() > 0 {
			return false
		}
	}
	return true
}

func (l layout) elements(n, like *Node) []string {
	texts := make([]string, 0, n.Len())
	for _, item := range n.Items {
		var first *Node
		if i := slices.IndexFunc(like.Elements(), func(n *Node) bool { return !n.IsNull() }); i >= 0 {
			first = like.Items[i]
		}
		texts = append(texts, l.format(item, first))
	}
	for _, m := range n.Members {
		texts = append(texts, l.element(n, m, like.Get(m.Key)))
	}
	return texts
}
