package mod

import (
	"cmp"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
)

// defineDynamicTokens goes through the blocks from top to bottom. For each name
// the last one whose conditions hold wins.
func (m *Mod) defineDynamicTokens(blocks *jsontree.Node, scope *tokens.Scope) {
	dynamic := map[string]bool{}
	for _, block := range blocks.Elements() {
		name := strings.TrimSpace(block.Get("Name").String())
		t, defined := scope.Lookup(name)
		switch {
		case name == "":
		case tokens.IsBuiltIn(name) || defined && !dynamic[strings.ToLower(name)]:
			m.Problems.Add(report.Warningf("bad-option", block.Get("Name").At,
				"The dynamic token %s has the name of an option or a built-in token, so the game drops it.", name))
		default:
			dynamic[strings.ToLower(name)] = true
			if !defined {
				t.Err = &tokens.NotReady{Token: name}
			}
			scope.Define(name, afterBlock(t, block, scope))
		}
	}
}

// afterBlock returns a dynamic token as one more of its blocks leaves it. A block
// whose value cannot be worked out does not take an earlier value away.
func afterBlock(t tokens.Token, block *jsontree.Node, scope *tokens.Scope) tokens.Token {
	problems := report.List(unknownFields(block, "Name", "Value", "When"))
	use := tokens.Use{Scope: scope, At: block.At, Problems: &problems}
	use.Needs("DynamicTokens", tokens.V(1, 5))
	outcome, err := use.When(block.Get("When").Pairs())
	problems.Add(explain(err, cmp.Or(outcome.At, block.At))...)
	if value := cmp.Or(block.Get("Value"), block); err == nil && outcome.Holds {
		use.At = value.At
		if text, err := use.Expand(value.Text); err == nil || t.Err != nil {
			t = tokens.Token{Values: tokens.NewSet(tokens.Split(text)...), Err: err}
		} else {
			problems.Add(explain(err, value.At)...)
		}
	}
	t.Problems = capped(slices.Concat(t.Problems, problems))
	return t
}
