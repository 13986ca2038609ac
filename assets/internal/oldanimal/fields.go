package oldanimal

import (
	"strconv"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// The positions of the fields that matter. See [pets.OldFields] for them all.
const (
	daysToProduce     = 0
	daysToMature      = 1
	produce           = 2
	deluxeProduce     = 3
	sound             = 4
	harvestType       = 13
	hasHarvested      = 14
	building          = 15
	frameWidth        = 16
	frameHeight       = 17
	fullnessDrain     = 20
	happinessDrain    = 21
	harvestTool       = 22
	price             = 24
	displayedType     = 25
	displayedBuilding = 26
)

// fields is an entry split at its slashes.
type fields []string

// The old game parses numbers and booleans with spaces around them.

func (f fields) number(i int) int {
	n, _ := strconv.Atoi(strings.TrimSpace(f[i]))
	return n
}

func (f fields) says(i int, word string) bool {
	return strings.EqualFold(strings.TrimSpace(f[i]), word)
}

// wanted describes what a field must be, or returns "" if it is that.
func (f fields) wanted(i int) string {
	n, err := strconv.ParseInt(strings.TrimSpace(f[i]), 10, 32)
	switch i {
	case sound, building, harvestTool, displayedType, displayedBuilding:
	case hasHarvested:
		if !f.says(i, "true") && !f.says(i, "false") {
			return "true or false"
		}
	case daysToProduce, daysToMature, harvestType, fullnessDrain, happinessDrain:
		if err != nil || n < 0 || n > 255 {
			return "a whole number from 0 to 255"
		}
	default:
		if err != nil {
			return "a whole number"
		}
	}
	return ""
}

// check returns an error for each field that the old game would fail on, and a
// warning for a short form that it would partly accept.
func (f fields) check(id string, at pets.Position) (problems report.List) {
	names := pets.OldFields()
	if len(f) <= price {
		return report.List{report.Errorf("bad-value", at,
			"%s has %s, and an old entry needs at least %d. The first that is missing is field %d (%s).",
			id, report.Count(len(f), "field"), price+1, len(f), names[len(f)].Name)}
	}
	for i := range min(len(f), len(names)) {
		if wanted := f.wanted(i); wanted != "" {
			problems.Add(report.Hint(report.Errorf("bad-value", at, "Field %d (%s) of %s must be %s, not %s.",
				i, names[i].Name, id, wanted, jsontree.NewString(f[i]).Describe()), "Fields are counted from 0."))
		}
	}
	if len(f) < len(names) {
		when := "shows the animal's type"
		if len(f) > displayedType {
			when = "is played in another language than English"
		}
		problems.Add(report.Hint(report.Warningf("old-animal-short", at,
			"%s stops before field %d (%s), so game 1.5 fails when it %s.", id, len(f), names[len(f)].Name, when),
			"Add /"+strings.Join([]string{id, f[building]}[len(f)-displayedType:], "/")+" at the end."))
	}
	return problems
}
