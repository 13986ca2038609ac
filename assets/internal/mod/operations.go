package mod

import (
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
)

// readOperations reads what an EditData does. It does so for a patch that is
// switched off too, so that what it would add can be counted.
func (d *draft) readOperations() {
	written := d.operationsNode()
	b := d.body
	b.TargetField = d.list(d.node, "TargetField", tokens.V(1, 25))
	b.Entries, b.Fields = d.block(written, "Entries"), d.block(written, "Fields")
	b.TextOperations = d.list(written, "TextOperations", tokens.V(1, 18))
	b.MoveEntries = d.list(written, "MoveEntries", tokens.V(1, 8))
	for _, m := range b.Fields {
		d.expect(m.Value, jsontree.Object, "Each value of Fields")
	}
	for _, operation := range b.TextOperations {
		if name := operation.Get("Operation"); tokens.Contains([]string{"ReplaceDelimited"}, name.String()) {
			d.use(name).Needs("ReplaceDelimited", tokens.V(2, 4))
		}
	}
	if len(b.Entries)+len(b.Fields)+len(b.TextOperations)+len(b.MoveEntries) == 0 && !b.Verdict.Skipped {
		b.Fail(report.Warningf("patch-failed", d.node.At,
			"The patch has no Entries, Fields, TextOperations or MoveEntries, so the game skips it."))
	}
}

// operationsNode returns the object that holds the operations: the patch itself,
// or in an old Format the file that it names.
func (d *draft) operationsNode() *jsontree.Node {
	if d.file == "" || d.body.Verdict.Skipped {
		return d.node
	}
	at := d.node.Get("FromFile").At
	if d.scope.Format >= tokens.V(1, 18) {
		d.halt(report.Hint(report.Errorf("bad-value", at,
			"Since Format 1.18 EditData cannot have a FromFile, so the game skips this patch."),
			"Use Include instead."), at)
		return d.node
	}
	root, err := d.mod.read(d.file, at)
	d.halt(err, at)
	return root
}

func (d *draft) block(n *jsontree.Node, name string) []jsontree.Member {
	d.expect(n.Get(name), jsontree.Object, name)
	written := members(n, name)
	merged := &jsontree.Node{Kind: jsontree.Object, Members: jsontree.Distinct(written, true), At: d.use(n.Get(name)).At}
	if len(merged.Members) < len(written) && !d.body.Verdict.Skipped {
		d.warnOfRepeats(written, name)
	}
	return d.expand(merged).Members
}

// warnOfRepeats reports a record that was copied and not given a key of its own.
func (d *draft) warnOfRepeats(written []jsontree.Member, name string) {
	seen := map[string]bool{}
	for _, m := range written {
		key := strings.ToLower(m.Key)
		if seen[key] && m.Value.Is(jsontree.Object) {
			d.body.Problems.Add(report.Hint(report.Warningf("duplicate-id", m.At,
				"%s has the key %s more than once. The game keeps only the last.", name, m.Key), "Give each a key of its own."))
		}
		seen[key] = true
	}
}

func (d *draft) list(n *jsontree.Node, name string, since tokens.Version) []*jsontree.Node {
	list := n.Get(name)
	if d.expect(list, jsontree.Array, name); len(list.Elements()) == 0 {
		return nil
	}
	d.use(list).Needs(name, since)
	return slices.DeleteFunc(slices.Clone(d.expand(list).Items), (*jsontree.Node).IsNull)
}
