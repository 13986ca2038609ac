package tokens

import (
	"slices"

	"petpreview/assets/internal/jsontree"
	"petpreview/pets"
)

// ExpandTree returns a tree with the tokens of its keys and strings replaced. It
// shares every part that has none. A text that fails stays as it is written,
// and the first failure is returned.
func (u Use) ExpandTree(n *jsontree.Node) (*jsontree.Node, error) {
	if n == nil {
		return nil, nil
	}
	// A file may be included many times over, so even plain values count.
	values := 0
	if u.Scope.room >= 0 {
		values, _ = n.Count()
	}
	if err := u.spend(valueSize * values); err != nil {
		return &jsontree.Node{Kind: n.Kind, At: n.At}, err
	}
	var first error
	text := func(written string, at pets.Position) string {
		if !HasBraces(written) {
			return written
		}
		u.At = at
		expanded, err := u.Expand(written)
		if err == nil {
			return expanded
		}
		if first == nil {
			first = err
		}
		return written
	}
	n = mapTree(n, text)
	return n, first
}

func hasTokens(n *jsontree.Node) bool {
	return n != nil && (HasBraces(n.Text) || slices.ContainsFunc(n.Items, hasTokens) ||
		slices.ContainsFunc(n.Members,
			func(m jsontree.Member) bool { return HasBraces(m.Key) || hasTokens(m.Value) }))
}

func mapTree(n *jsontree.Node, text func(string, pets.Position) string) *jsontree.Node {
	if !hasTokens(n) {
		return n
	}
	mapped := &jsontree.Node{Kind: n.Kind, Text: text(n.Text, n.At), At: n.At}
	for _, item := range n.Items {
		mapped.Items = append(mapped.Items, mapTree(item, text))
	}
	for _, m := range n.Members {
		mapped.Members = append(mapped.Members,
			jsontree.Member{Key: text(m.Key, m.At), Value: mapTree(m.Value, text), At: m.At})
	}
	return mapped
}
