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
	dynamic, possible := map[string]bool{}, possibleValues(blocks)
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
			t = afterBlock(t, block, scope)
			t.Allowed = possible[strings.ToLower(name)]
			scope.Define(name, t)
		}
	}
}

// possibleValues returns, by name in lower case, all that a dynamic token can be.
// That is known only if none of its values is made from other tokens.
func possibleValues(blocks *jsontree.Node) map[string]tokens.Set {
	written := map[string][]string{}
	for _, block := range blocks.Elements() {
		name := strings.ToLower(strings.TrimSpace(block.Get("Name").String()))
		written[name] = append(written[name], block.Get("Value").String())
	}
	possible := map[string]tokens.Set{}
	for name, values := range written {
		if !slices.ContainsFunc(values, tokens.HasBraces) {
			possible[name] = tokens.NewSet(tokens.Split(strings.Join(values, ","))...)
		}
	}
	return possible
}

// afterBlock returns a dynamic token as one more of its blocks leaves it. A block
// whose value cannot be worked out does not take an earlier value away.
func afterBlock(t tokens.Token, block *jsontree.Node, scope *tokens.Scope) tokens.Token {
	problems := report.List(unknownFields(block, "Name", "Value", "When"))
	reads := t.Reads
	use := tokens.Use{Scope: scope, At: block.At, Problems: &problems, Reads: &reads}
	use.Needs("DynamicTokens", tokens.V(1, 5))
	outcome, err := use.When(block.Get("When").Pairs())
	problems.Add(explain(err, cmp.Or(outcome.At, block.At))...)
	if value := cmp.Or(block.Get("Value"), block); err == nil && outcome.Holds {
		use.At, use.Name = value.At, block.Get("Name").String()
		if text, err := use.Expand(value.Text); err == nil || t.Err != nil {
			t = tokens.Token{Values: tokens.NewSet(tokens.Split(text)...), Err: err}
		} else {
			problems.Add(explain(err, value.At)...)
		}
	}
	t.Problems, t.Reads = capped(slices.Concat(t.Problems, problems)), reads
	return t
}
