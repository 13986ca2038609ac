package tokens

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// Outcome is the result of a When, with the conditions that decided it.
type Outcome struct {
	Holds  bool
	Reason string
	At     pets.Position

	// Obstacles is what the conditions that do not hold depend on. Hopeless is set
	// if one of them depends on no choice, so that no setting can make it hold.
	Obstacles Reads
	Hopeless  bool
}

// When tests a patch's conditions, all of which must hold. One that is plainly
// false decides even if another cannot be evaluated, and then nothing is noted
// about the others.
func (u Use) When(conditions []jsontree.Member) (Outcome, error) {
	result := Outcome{Holds: true}
	var reasons []string
	var notes report.List
	var unready error
	var failed *Outcome
	for _, m := range jsontree.Distinct(conditions, true) {
		var own report.List
		var reads Reads
		outcome, err := Use{Scope: u.Scope, At: m.At, Problems: &own, Reads: &reads}.condition(m)
		u.Reads.Add(reads)
		if !outcome.Holds {
			result.Obstacles.Add(reads)
			result.Hopeless = result.Hopeless || len(reads.Choices) == 0
		}
		switch {
		case IsNotReady(err):
			unready, result.At = cmp.Or(unready, err), m.At
		case err != nil:
			return Outcome{}, err
		case failed != nil:
		case !outcome.Holds:
			failed, notes = &outcome, own
		default:
			reasons, notes, result.At = append(reasons, outcome.Reason), append(notes, own...), cmp.Or(result.At, m.At)
		}
	}
	u.Problems.Add(notes...)
	if failed != nil {
		failed.Obstacles, failed.Hopeless = result.Obstacles, result.Hopeless
		return *failed, nil
	}
	result.Reason = strings.Join(reasons, " ")
	return result, unready
}

func (u Use) condition(m jsontree.Member) (Outcome, error) {
	token := strings.TrimSpace(m.Key)
	if strings.HasPrefix(token, "{{") {
		return Outcome{}, report.Hint(report.Errorf("bad-value", u.At,
			"The key of a condition is written without braces, so the game skips this patch."),
			fmt.Sprintf("Write %q.", strings.TrimSuffix(token[len("{{"):], "}}")))
	}
	if !m.Value.IsScalar() || len(Split(m.Value.Text)) == 0 {
		return Outcome{},
			u.invalid("The condition %s needs a value, or several between commas, not %s.", token, m.Value.Describe())
	}
	t, err := u.evaluate(token, 0)
	if err != nil {
		return Outcome{}, err
	}
	u.At = m.Value.At
	list, err := u.Expand(m.Value.Text)
	if err != nil {
		return Outcome{}, err
	}
	wanted, c := Split(list), parseCall(token)
	if !hasTokens(m.Value) {
		if err := u.checkPossible(token, t, wanted); err != nil {
			return Outcome{}, err
		}
	}
	holds := t.Values.hasAny(wanted)
	if strings.EqualFold(c.name, "Time") { // 600 is also 0600
		holds = holds || slices.ContainsFunc(wanted, func(w string) bool { return t.Values.Has("0" + w) })
	}
	return Outcome{Holds: holds, Reason: reason(token, c, t.Values.list, wanted, holds), At: m.At}, nil
}

// checkPossible refuses a condition that lists a value which its token can never have.
func (u Use) checkPossible(token string, t Token, wanted []string) error {
	allowed := t.Allowed.list
	for _, value := range wanted {
		impossible := allowed != nil && !t.Allowed.Has(value)
		if strings.EqualFold(token, "Time") {
			time, _ := strconv.Atoi(value)
			impossible, allowed = time < 600 || time > 2600, []string{"0600 to 2600"}
		}
		if impossible {
			p := report.Errorf("bad-value", u.At, "%s can never be %q, so the game skips this patch.", token, value)
			return report.Misspelt(value, allowed, report.Hint(p, "It may be "+describe(allowed)+"."))
		}
	}
	return nil
}

// reason states a condition's result in words.
func reason(token string, c call, values, wanted []string, holds bool) string {
	if strings.EqualFold(c.name, "HasMod") {
		mods, installed := wanted, holds
		if list, _ := c.option("contains"); list+c.input != "" {
			mods, installed = Split(list+c.input), Contains(values, "true")
		}
		if installed {
			return fmt.Sprintf("The mod %s is there.", alternatives(mods))
		}
		return fmt.Sprintf("The mod %s is not among the open packs.", alternatives(mods))
	}
	switch {
	case len(values) > 1 && holds:
		return fmt.Sprintf("%s includes %s.", token, alternatives(wanted))
	case len(values) > 1:
		return fmt.Sprintf("%s does not include %s.", token, alternatives(wanted))
	case holds:
		return fmt.Sprintf("%s is %s.", token, describe(values))
	}
	return fmt.Sprintf("%s is %s, not %s.", token, describe(values), alternatives(wanted))
}

func alternatives(values []string) string { return listed(values, " or ") }
func describe(values []string) string     { return listed(values, ", ") }

func listed(values []string, separator string) string {
	const most = 6
	switch {
	case len(values) == 0:
		return "empty"
	case len(values) > most:
		return strings.Join(values[:most], separator) + separator + "…"
	}
	return strings.Join(values, separator)
}
