package oldanimal

import (
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
)

const (
	flipField   = "UseFlippedRightForLeft"
	doubleField = "UseDoubleUniqueAnimationFrames"
	sleepField  = "SleepFrame"
)

// CorrectEarly returns the whole of Data/FarmAnimals with the sheet layouts that
// today's rules need, if it is the game's own from 1.6.0 to 1.6.3. Those versions
// went by the house, and their flip flag is the reverse of today's.
//
// Any other data is returned as it is. That includes a mod's, which lacks the
// newer fields only because it leaves defaults out.
func CorrectEarly(root *jsontree.Node) *jsontree.Node {
	isLater := func(m jsontree.Member) bool { return !isEarly(m.Value) }
	if len(root.Pairs()) == 0 || slices.ContainsFunc(root.Members, isLater) {
		return root
	}
	corrected := *root
	corrected.Members = slices.Clone(root.Members)
	for i, m := range root.Members {
		flip, double, sleepFrame := layout(m.Value.Get("House").String())
		record := *m.Value
		record.Members = slices.DeleteFunc(slices.Clone(record.Members), func(m jsontree.Member) bool {
			return strings.EqualFold(m.Key, flipField)
		})
		corrected.Members[i].Value = record.
			Add(flipField, jsontree.NewBool(flip)).
			Add(doubleField, jsontree.NewBool(double)).
			Add(sleepField, jsontree.NewInt(sleepFrame))
	}
	return &corrected
}

// isEarly reports whether a record is written out in full, as a program writes
// it, and yet lacks the fields of 1.6.4.
func isEarly(record *jsontree.Node) bool {
	const earlyFields = 58
	return len(record.Pairs()) >= earlyFields && record.Get(sleepField) == nil && record.Get(doubleField) == nil
}
