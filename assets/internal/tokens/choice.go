package tokens

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// Choice is something that a pack leaves open: an option, or the pick of a Random.
type Choice struct {
	Key     string // sets it among the user's settings
	Name    string // for the user
	Current string
	Values  []string // those that are worth trying
	// Extremes are all of an option's values at once, and none. They may satisfy
	// a condition, but no file is expected to be named after them.
	Extremes []string

	// Arguments and At are those of a Random, whose value is a position among its arguments.
	Arguments []string
	At        pets.Position
}

// Reads is what a text depends on.
type Reads struct {
	Choices  []*Choice
	Changing bool // on something that can change while the game runs
}

// maxChoices bounds what one text is taken to depend on.
const maxChoices = 64

// Add adds what another text depends on. It does nothing if r is nil.
func (r *Reads) Add(other Reads) {
	if r == nil {
		return
	}
	r.Changing = r.Changing || other.Changing
	for _, c := range other.Choices {
		if len(r.Choices) < maxChoices && !slices.Contains(r.Choices, c) {
			r.Choices = append(slices.Clip(r.Choices), c)
		}
	}
}

// Has reports whether the text depends on the choice of that key.
func (r Reads) Has(key string) bool {
	return slices.ContainsFunc(r.Choices, func(c *Choice) bool { return c.Key == key })
}

const randomMark = "/Random:" // No option's name has a colon.

// IsRandomKey reports whether a key among the user's settings picks a Random's choice.
func IsRandomKey(key string) bool { return strings.Contains(key, randomMark) }

// random takes the argument that the user picked, or else the first. As in the game,
// tokens that share a key share one number, modulo their count of arguments.
func (u Use) random(c call) Token {
	arguments := c.arguments()
	if len(arguments) == 0 {
		return Token{}
	}
	name, keyed := c.option("key")
	if !keyed && u.Scope.Format < V(1, 15) && len(c.options) > 0 {
		name, keyed = c.options[0].Key, true
	}
	if !keyed {
		name = c.input
	}
	choice := &Choice{Key: u.Scope.ID + randomMark + name, Name: cmp.Or(u.Name, "Random"), Arguments: arguments, At: u.At}
	number, _ := strconv.ParseUint(u.Scope.Config[choice.Key], 10, 31)
	choice.Current = strconv.Itoa(int(number))
	seen := map[string]bool{}
	for i, argument := range arguments {
		if !seen[argument] {
			seen[argument] = true
			choice.Values = append(choice.Values, strconv.Itoa(i))
		}
	}
	t := one(choice.Argument(choice.Current))
	if len(choice.Values) > 1 {
		u.Scope.HasRandom = true
		t.Reads.Choices = []*Choice{choice}
		t.Problems = append(t.Problems, report.Notef("not-evaluated", u.At,
			"Random picks afresh each day. The preview shows the first choice, or the one that you pick under Options."))
	}
	return t
}

// Argument returns what a Random gives for one of its values.
func (c *Choice) Argument(value string) string {
	number, _ := strconv.Atoi(value)
	return c.Arguments[number%len(c.Arguments)]
}

// Describe words a value of the choice for the user.
func (c *Choice) Describe(value string) string {
	switch {
	case c.Arguments != nil:
		value = c.Argument(value)
	case value == "":
		value = "(blank)"
	case slices.Contains(c.Extremes, value):
		value = "(all its values)"
	}
	return c.Name + " = " + value
}
