package tokens

import (
	"slices"
	"strings"

	"petpreview/assets/internal/report"
)

// newGame lists the tokens that describe a saved game, with their values on the
// first morning of a new one.
const newGame = "Day=1 DayOfWeek=Monday Year=1 DaysPlayed=1 Time=0600 DayEvent= DailyLuck=0 FarmhouseUpgrade=0 " +
	"HasActiveQuest= HasCaughtFish= HasConversationTopic= HasCookingRecipe= HasCraftingRecipe= HasDialogueAnswer= " +
	"HasFlag= HasProfession= HasReadLetter= HasSeenEvent= HasVisitedLocation= HasWalletItem= IsMainPlayer=true " +
	"IsOutdoors=true LocationContext=Default LocationName=Farm LocationUniqueName=Farm LocationOwnerId= " +
	"PlayerGender=Female PlayerName=Farmer SkillLevel=0 ChildNames= ChildGenders= Hearts=0 Relationship=Unmet " +
	"Roommate= Spouse= FarmCave=None FarmMapAsset=Farm FarmName=Preview FarmType=Standard " +
	"IsCommunityCenterComplete=false IsJojaMartComplete=false HavingChild= Pregnant= PreferredPet=Cat"

const otherNames = "ModId Season Weather Language HasMod Target TargetPathOnly TargetWithoutPath FromFile i18n " +
	"InternalAssetKey AbsoluteFilePath HasFile FirstValidFile HasValue Random Range Round Query Count Merge Render " +
	"Lowercase Uppercase PathPart FormatAssetName"

// builtInNames and builtInValues are constant tables, in step with each other.
var builtInNames, builtInValues = func() (names, values []string) {
	for field := range strings.FieldsSeq(newGame + " " + otherNames) {
		name, value, _ := strings.Cut(field, "=")
		names, values = append(names, name), append(values, value)
	}
	return names, values
}()

// IsBuiltIn reports whether a name is taken by one of Content Patcher's own tokens.
func IsBuiltIn(name string) bool { return Contains(builtInNames, strings.TrimSpace(name)) }

// Seasons returns the values of the token Season.
func Seasons() []string { return []string{"Spring", "Summer", "Fall", "Winter"} }

func weathers() []string { return []string{"Sun", "Rain", "Storm", "GreenRain", "Snow", "Wind"} }

// possibleValues returns all that a token of a saved game can be, where that is fixed.
func possibleValues(name string) []string {
	switch {
	case name == "DayOfWeek":
		return strings.Fields("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
	case name == "Day":
		return strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 0")
	case name == "FarmCave":
		return strings.Fields("None Bats Mushrooms")
	case strings.HasPrefix(name, "Is"):
		return booleans()
	}
	return nil
}

// spelt returns a value in the letter case of its equal among names.
func spelt(value string, names []string) Set {
	if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, value) }); i >= 0 {
		return NewSet(names[i])
	}
	return NewSet(value)
}

// fact returns a token that describes the game. The input of most says whose
// game or which place is meant, and makes no difference here.
func (u Use) fact(c call) (t Token, takesInput, ok bool) {
	s := u.Scope
	takesInput = s.Format >= V(1, 15)
	switch name := fold(c.name); name {
	case "modid":
		u.Needs("The token ModId", V(2, 0))
		return one(s.ID), false, true
	case "hasmod":
		return Token{Values: s.Mods}, false, true
	case "language":
		if code, region, _ := strings.Cut(s.Language, "-"); len(code) == 2 && len(region) == 2 {
			return one(code), false, true // pt-BR is pt
		}
		return one(s.Language), false, true
	case "season":
		s.ReadsSeason = true
		return Token{Values: spelt(s.Season, Seasons()), Allowed: NewSet(Seasons()...)}, takesInput, true
	case "weather":
		t.Values = spelt(s.Weather, weathers())
		if s.Format < V(1, 6) && t.Values.Has("Wind") {
			t.Values = NewSet("Wind", "Sun")
		}
		return t, takesInput, true
	case "target", "targetpathonly", "targetwithoutpath", "fromfile":
		return Token{Err: u.invalid("The token %s has no value in this field.", c.name)}, false, true
	case "hearts", "relationship", "skilllevel":
		takesInput = true
	}
	i := slices.IndexFunc(builtInNames, func(name string) bool { return strings.EqualFold(name, c.name) })
	if i < 0 {
		return Token{}, false, false
	}
	name, value := builtInNames[i], builtInValues[i]
	if name == "PreferredPet" && s.PreferredPet != "" {
		value = s.PreferredPet
	}
	t = one(value)
	t.Allowed = NewSet(possibleValues(name)...)
	t.Problems = append(t.Problems, report.Notef("not-evaluated", u.At,
		"%s depends on a saved game. The preview assumes a new one, where it is %s.", name, describe(t.Values.list)))
	return t, takesInput, true
}
