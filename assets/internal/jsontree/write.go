package jsontree

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Marshal returns a tree as strict JSON, indented by two spaces and ended by a
// line break. A number that JSON cannot hold, such as NaN, becomes a string.
func Marshal(n *Node) []byte { return append(appendNode(nil, n, 0), '\n') }

func appendNode(out []byte, n *Node, depth int) []byte {
	switch {
	case n.IsNull():
		return append(out, "null"...)
	case n.Kind == Bool:
		return append(out, n.Text...)
	case n.Kind == Number:
		return appendNumber(out, n.Text)
	case n.Kind == String:
		return appendString(out, n.Text)
	case n.Kind == Array:
		return appendBlock(out, "[]", len(n.Items), depth, func(out []byte, i int) []byte {
			return appendNode(out, n.Items[i], depth+1)
		})
	}
	return appendBlock(out, "{}", len(n.Members), depth, func(out []byte, i int) []byte {
		out = append(appendString(out, n.Members[i].Key), ": "...)
		return appendNode(out, n.Members[i].Value, depth+1)
	})
}

func appendBlock(out []byte, brackets string, count, depth int, element func([]byte, int) []byte) []byte {
	if count == 0 {
		return append(out, brackets...)
	}
	line := "\n" + strings.Repeat("  ", depth)
	out = append(out, brackets[0])
	for i := range count {
		if i > 0 {
			out = append(out, ',')
		}
		out = element(append(append(out, line...), "  "...), i)
	}
	return append(append(out, line...), brackets[1])
}

func appendNumber(out []byte, text string) []byte {
	if json.Valid([]byte(text)) {
		return append(out, text...)
	}
	f, err := strconv.ParseFloat(text, 64)
	switch {
	case math.IsInf(f, 1):
		return appendString(out, "Infinity")
	case math.IsInf(f, -1):
		return appendString(out, "-Infinity")
	case err != nil || math.IsNaN(f):
		return appendString(out, "NaN")
	}
	return strconv.AppendFloat(out, f, 'g', -1, 64)
}

func appendString(out []byte, s string) []byte {
	const meant, written = "\"\\\n\r\t", `"\nrt`
	out = append(out, '"')
	for _, r := range s {
		switch i := strings.IndexRune(meant, r); {
		case i >= 0:
			out = append(out, '\\', written[i])
		case r < ' ':
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return append(out, '"')
}
