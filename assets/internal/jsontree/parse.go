package jsontree

import (
	"fmt"
	"slices"
	"strings"

	"petpreview/pets"
)

// The limits of one file.
const (
	MaxBytes  = 16 << 20
	MaxDepth  = 64 // as in the game's own reader
	MaxValues = 250_000
)

// Parse reads the [Text] of a file. Every node gets the
// Pack and File of file. An error is always a [pets.Problem] that gives the
// line and column: "json-syntax", or "bad-value" for input past a limit.
func Parse(data []byte, file pets.Position) (*Node, error) {
	if len(data) > MaxBytes {
		return nil, pastLimit(file, fmt.Sprintf("The file is larger than the limit of %d MiB.", MaxBytes>>20))
	}
	text := Text(data)
	root, err := parse(text, file)
	if err != nil && strings.ContainsAny(text, "“”") {
		// The loader straightens curly quotes only after a failure, and
		// reports the first error if that does not help.
		if root, again := parse(straighten(text), file); again == nil {
			root.straightened = true
			return root, nil
		}
	}
	return root, err
}

func straighten(text string) string { return strings.NewReplacer("“", `"`, "”", `"`).Replace(text) }

func pastLimit(at pets.Position, message string) error {
	return pets.Problem{Code: "bad-value", Severity: pets.Error, At: at, Message: message, Limit: true}
}

type parser struct {
	scanner
	values  int
	free    []Node   // nodes are allocated in batches
	items   []*Node  // of the arrays that are open
	members []Member // of the objects that are open
}

func parse(text string, file pets.Position) (*Node, error) {
	file.Line, file.Column = 1, 1
	p := &parser{scanner: scanner{text: text, mark: file}}
	if err := p.skip(); err != nil {
		return nil, err
	}
	if p.done() {
		return nil, p.fail("The file holds no JSON.", "")
	}
	root, err := p.value(0)
	if err != nil {
		return nil, err
	}
	if err := p.skip(); err != nil {
		return nil, err
	}
	if !p.done() {
		return nil, p.fail("There is more text after the end of the JSON.", "Look for a closing bracket too many above.")
	}
	return root, nil
}

func (p *parser) node() (*Node, error) {
	p.values++
	if p.values > MaxValues {
		return nil, pastLimit(p.here(), fmt.Sprintf("The file has more than the limit of %d values.", MaxValues))
	}
	if len(p.free) == 0 {
		p.free = make([]Node, min(256, 4+p.values))
	}
	n := &p.free[0]
	p.free, n.At = p.free[1:], p.here()
	n.start, n.end = int32(p.offset), int32(p.offset)
	return n, nil
}

// value reads the value that starts at the current offset.
func (p *parser) value(depth int) (*Node, error) {
	n, err := p.node()
	if err != nil {
		return nil, err
	}
	switch c := p.peek(); {
	case (c == '{' || c == '[') && depth == MaxDepth:
		err = pastLimit(n.At, fmt.Sprintf("Values are nested deeper than the limit of %d.", MaxDepth))
	case c == '{':
		err = p.object(n, depth+1)
	case c == '[':
		err = p.array(n, depth+1)
	case c == '"' || c == '\'':
		n.Kind = String
		n.Text, err = p.quoted()
	default:
		n.Kind, n.Text, err = p.literal()
	}
	n.end = int32(p.offset)
	return n, err
}

func (p *parser) array(n *Node, depth int) error {
	first := len(p.items)
	err := p.sequence(n, ']', func() error {
		var item *Node
		var err error
		if p.peek() != ',' {
			item, err = p.value(depth)
		} else {
			item, err = p.node()
			if err == nil {
				item.Gap = true
			}
		}
		p.items = append(p.items, item)
		return err
	})
	n.Kind, n.Items, p.items = Array, slices.Clone(p.items[first:]), p.items[:first]
	return err
}

func (p *parser) object(n *Node, depth int) error {
	first := len(p.members)
	err := p.sequence(n, '}', func() (err error) {
		m := Member{At: p.here(), start: int32(p.offset)}
		m.Key, err = p.key()
		if err != nil {
			return err
		}
		if err = p.skipWithin(n, '}'); err != nil {
			return err
		}
		m.Value, err = p.value(depth)
		p.members = append(p.members, m)
		return err
	})
	n.Kind, n.Members, p.members = Object, slices.Clone(p.members[first:]), p.members[:first]
	return err
}

// sequence reads the comma-separated elements of n up to the closing bracket.
func (p *parser) sequence(n *Node, closer byte, element func() error) error {
	p.offset++
	for {
		if err := p.skipWithin(n, closer); err != nil {
			return err
		}
		if p.take(closer) {
			return nil
		}
		if err := element(); err != nil {
			return err
		}
		end := p.offset
		if err := p.skipWithin(n, closer); err != nil {
			return err
		}
		switch c := p.peek(); {
		case p.take(closer):
			return nil
		case c == '}' || c == ']':
			return p.fail(fmt.Sprintf("Found %c where %c should close the bracket on line %d.", c, closer, n.At.Line), "")
		case !p.take(','):
			found := p.found()
			p.offset = end
			return p.fail(fmt.Sprintf("Expected a comma or %c here, before %s.", closer, found), "Add the missing comma.")
		}
	}
}

// skipWithin skips to the next token, which must exist since n is still open.
func (p *parser) skipWithin(n *Node, closer byte) error {
	if err := p.skip(); err != nil || !p.done() {
		return err
	}
	p.offset = max(p.marked, len(strings.TrimRight(p.text, " \t\n")))
	return p.fail(fmt.Sprintf("The file ends before the bracket on line %d is closed.", n.At.Line),
		fmt.Sprintf("Add the missing %c, or save the file again if it was cut off.", closer))
}
