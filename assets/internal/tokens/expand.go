package tokens

import (
	"slices"
	"strconv"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// The limits of token growth.
const (
	MaxText    = 256 << 10 // bytes of one text
	MaxTotal   = 32 << 20  // bytes that all of a pack's tokens and includes make
	valueSize  = 128       // what a value counts for, in bytes
	MaxNesting = 32
)

// HasBraces reports whether a text has a token, or a part of one.
func HasBraces(text string) bool { return strings.Contains(text, "{{") || strings.Contains(text, "}}") }

// Expand returns a text with its tokens replaced, trimmed.
func (u Use) Expand(text string) (string, error) { return u.expand(text, 0) }

func (u Use) expand(text string, depth int) (string, error) {
	if !HasBraces(text) {
		return strings.TrimSpace(text), nil
	}
	if depth > 0 {
		u.Needs("A token within a token", V(1, 7))
	}
	var out strings.Builder
	for text != "" {
		before, inner, after, err := u.cut(text)
		if err != nil {
			return "", err
		}
		out.WriteString(before)
		if len(before) < len(text) {
			t, err := u.evaluate(inner, depth+1)
			if err != nil {
				return "", err
			}
			if err := u.spend(len(inner)); err != nil {
				return "", err
			}
			value := strings.Join(t.Values.list, ", ")
			if err := u.spend(len(value)); err != nil {
				return "", err
			}
			out.WriteString(value)
		}
		text = after
		if out.Len() > MaxText {
			return "", report.Limitf(u.At, "Tokens make this text longer than the limit of %d KiB.", MaxText>>10)
		}
	}
	return strings.TrimSpace(out.String()), nil
}

func (u Use) spend(bytes int) error {
	u.Scope.room -= bytes
	if u.Scope.room < 0 {
		return report.Limitf(u.At, "The pack's tokens and includes make more data than the limit of %d MiB.", MaxTotal>>20)
	}
	return nil
}

// cut splits a text around its first token, if it has one.
func (u Use) cut(text string) (before, inner, after string, err error) {
	before, rest, found := strings.Cut(text, "{{")
	if strings.Contains(before, "}}") {
		return "", "", "", report.Hint(report.Errorf("bad-value", u.At,
			"%s has a }} that closes no token, so the game skips this patch.", jsontree.NewString(text).Describe()),
			"A token needs two braces on each side, as in {{ModId}}.")
	}
	if !found {
		return text, "", "", nil
	}
	end := indexOutside(rest, "}}")
	if end < 0 {
		return "", "", "", u.invalid("A token in %s is never closed with }}.", jsontree.NewString(text).Describe())
	}
	return before, rest[:end], rest[end+2:], nil
}

// indexOutside returns the first place of a mark that is not within a token, or -1.
func indexOutside(text, mark string) int {
	if first := strings.Index(text, mark); first < 0 || !strings.Contains(text[:first], "{{") {
		return first
	}
	for i, depth := 0, 0; i < len(text); i++ {
		switch rest := text[i:]; {
		case depth == 0 && strings.HasPrefix(rest, mark):
			return i
		case strings.HasPrefix(rest, "{{"):
			i, depth = i+1, depth+1
		case depth > 0 && strings.HasPrefix(rest, "}}"):
			i, depth = i+1, depth-1
		}
	}
	return -1
}

// SplitOutside splits a list of targets or files at the commas that are not
// within a token, as [Split] does.
func SplitOutside(list string) []string {
	var parts []string
	for list != "" {
		end := indexOutside(list, ",")
		if end < 0 {
			end = len(list)
		}
		if part := strings.TrimSpace(list[:end]); part != "" {
			parts = append(parts, part)
		}
		list = list[min(end+1, len(list)):]
	}
	return distinct(parts)
}

// call is a token as it is used, after the tokens within it are replaced.
type call struct {
	name    string
	input   string
	options []pets.Pair
}

func (c call) option(name string) (string, bool) {
	i := slices.IndexFunc(c.options, func(o pets.Pair) bool { return strings.EqualFold(o.Key, name) })
	if i < 0 {
		return "", false
	}
	return c.options[i].Value, true
}

func (c call) split(list string) []string {
	if separator, _ := c.option("inputSeparator"); separator != "" {
		return split(list, separator)
	}
	return split(list, ",")
}

func (c call) arguments() []string { return c.split(c.input) }

func parseCall(text string) call {
	head, options, _ := strings.Cut(text, "|")
	name, input, _ := strings.Cut(head, ":")
	c := call{name: strings.TrimSpace(name), input: strings.TrimSpace(input)}
	for _, option := range split(options, "|") {
		key, value, _ := strings.Cut(option, "=")
		c.options = append(c.options, pets.Pair{Key: strings.TrimSpace(key), Value: strings.TrimSpace(value)})
	}
	return c
}

// evaluate returns a token that is given without its braces.
func (u Use) evaluate(text string, depth int) (_ Token, err error) {
	if depth > MaxNesting {
		return Token{}, report.Limitf(u.At, "Tokens are nested deeper than the limit of %d.", MaxNesting)
	}
	text, err = u.expand(text, depth)
	if err != nil {
		return Token{}, err
	}
	c := parseCall(text)
	if name, ok := u.Scope.aliases[fold(c.name)]; ok {
		c.name = name
	}
	u.needsFor(c)
	t, takesInput := u.resolve(c)
	u.Problems.Add(t.Problems...)
	u.Reads.Add(t.Reads)
	if t.Err != nil {
		return Token{}, t.Err
	}
	if err := u.checkArguments(c); err != nil {
		return Token{}, err
	}
	if c.input != "" && !takesInput {
		if u.Scope.Format >= V(1, 15) {
			return Token{}, report.Hint(report.Errorf("bad-value", u.At, "The token %s takes no input.", c.name),
				"Write "+c.name+" |contains="+c.input+" to test for a value.")
		}
		c.options = slices.Insert(c.options, 0, pets.Pair{Key: "contains", Value: c.input})
	}
	return u.applyOptions(c, t)
}

// needsFor warns of a way of calling a token that is newer than the pack's Format.
func (u Use) needsFor(c call) {
	if strings.EqualFold(c.name, "Target") || strings.EqualFold(c.name, "TargetWithoutPath") {
		u.Needs("The token "+c.name, V(1, 8))
	}
	if slices.ContainsFunc(c.options, func(o pets.Pair) bool { return o.Value != "" }) {
		u.Needs("A named argument such as |contains=", V(1, 15))
	}
}

// ownArguments has the named argument that a token takes beside those of every token.
var ownArguments = map[string]string{"random": "key", "range": "step", "formatassetname": "separator"}

// checkArguments refuses a named argument that the token does not take.
func (u Use) checkArguments(c call) error {
	if len(c.options) == 0 || fold(c.name) == "i18n" || u.Scope.Format < V(1, 15) {
		return nil // Any name may fill a slot of a translation, and an old Format has no names.
	}
	known := []string{"contains", "valueAt", "inputSeparator"}
	if own := ownArguments[fold(c.name)]; own != "" {
		known = append(known, own)
	}
	for _, o := range c.options {
		if !Contains(known, o.Key) {
			p := report.Errorf("bad-value", u.At, "The token %s takes no argument %s, so the game skips this patch.",
				c.name, jsontree.NewString(o.Key).Describe())
			return report.Misspelt(o.Key, known, report.Hint(p, "It takes "+describe(known)+"."))
		}
	}
	return nil
}

func (u Use) applyOptions(c call, t Token) (Token, error) {
	for _, o := range c.options {
		switch fold(o.Key) {
		case "contains":
			t = boolean(t.Values.hasAny(c.split(o.Value)))
		case "valueat":
			i, err := strconv.Atoi(o.Value)
			if err != nil {
				return Token{}, u.invalid("valueAt must be a whole number, not %q.", o.Value)
			}
			t.Values = NewSet(at(t.Values.list, i)...)
		}
	}
	return t, nil
}

func booleans() []string { return []string{"true", "false"} }

// at returns the value at a position, which counts from the end if it is
// negative, or nothing if it is out of range.
func at(values []string, i int) []string {
	if i < 0 {
		i += len(values)
	}
	if i < 0 || i >= len(values) {
		return nil
	}
	return values[i : i+1]
}

func (u Use) resolve(c call) (t Token, takesInput bool) {
	if t, ok := u.Scope.Lookup(c.name); ok {
		return t, false
	}
	if t, ok := u.function(c); ok {
		return t, true
	}
	if t, takesInput, ok := u.fact(c); ok {
		t.Reads.Changing = !Contains([]string{"ModId", "HasMod"}, c.name)
		return t, takesInput
	}
	if strings.Contains(c.name, "/") {
		return Token{Err: &NotReady{Token: c.name, Foreign: true, At: u.At}}, false
	}
	return Token{Err: report.Misspelt(c.name, u.Scope.names(), report.Errorf("unknown-token", u.At,
		"There is no token %s, so the game skips this patch.",
		jsontree.NewString(c.name).Describe()))}, false
}
