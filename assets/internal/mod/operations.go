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
	b.TargetField = d.list(d.node, "TargetField")
	b.Entries, b.Fields = d.block(written, "Entries"), d.block(written, "Fields")
	if all := members(written, "Entries"); len(all) > len(b.Entries) {
		b.RepeatedEntries = all
	}
	b.TextOperations = d.list(written, "TextOperations")
	b.MoveEntries = d.list(written, "MoveEntries")
	d.testSlashes(members(written, "Fields"))
	if len(b.Entries)+len(b.Fields)+len(b.TextOperations)+len(b.MoveEntries) == 0 && !b.Verdict.Skipped {
		b.Fail(report.Warningf("patch-failed", d.node.At,
			"The patch has no Entries, Fields, TextOperations or MoveEntries, so the game skips it."))
	}
}

// testSlashes skips a patch that has, under Fields, a value with both a slash and
// a token that can change. The game takes the slash for the mark between old fields.
func (d *draft) testSlashes(entries []jsontree.Member) {
	for _, entry := range entries {
		for _, field := range entry.Value.Pairs() {
			value := field.Value
			if !strings.Contains(value.Text, "/") || !tokens.HasBraces(value.Text) {
				continue
			}
			use := tokens.Use{Scope: d.scope, Problems: new(report.List), Reads: new(tokens.Reads)}
			if _, err := use.Expand(value.Text); err == nil && use.Reads.Changing {
				p := report.Errorf("slash-in-field", value.At,
					"A value under Fields has both a / and a token that can change, so the game skips this patch.")
				d.halt(report.Hint(p, `Write \\ instead, or use TargetField and Entries.`), value.At)
			}
		}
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

func (d *draft) list(n *jsontree.Node, name string) []*jsontree.Node {
	return slices.DeleteFunc(slices.Clone(d.expand(n.Get(name)).Elements()), (*jsontree.Node).IsNull)
}
