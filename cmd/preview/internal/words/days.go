package words

import (
	"fmt"
	"strconv"
	"strings"

	"petpreview/engine"
	"petpreview/pets"
)

// NotEvaluated marks what depends on a condition or item query that needs the game.
const NotEvaluated = "not evaluated"

// Item describes an item, such as "174 x2 (deluxe, gold)". Nothing gives "".
func Item(item engine.Item) string {
	text := item.ID
	if item.Stack > 1 {
		text += fmt.Sprintf(" x%d", item.Stack)
	}
	var notes []string
	if item.Deluxe {
		notes = append(notes, "deluxe")
	}
	if item.Quality != engine.Normal {
		notes = append(notes, item.Quality.String())
	}
	if item.Assumed {
		notes = append(notes, NotEvaluated)
	}
	if len(notes) > 0 {
		text += " (" + strings.Join(notes, ", ") + ")"
	}
	return text
}

// SleepSpot says where a pet sleeps, in words that follow "slept".
func SleepSpot(spot engine.SleepSpot) string {
	switch spot {
	case engine.OnBed:
		return "on the bed"
	case engine.NearBed:
		return "near the bed"
	case engine.OnRug:
		return "on the rug"
	case engine.OnFloor:
		return "on the floor"
	default:
		return "by its bowl"
	}
}

// Percent writes a share to at most two decimals. Only 0 is written as 0%.
func Percent(share float64) string {
	text := strings.TrimRight(strings.TrimRight(strconv.FormatFloat(100*share, 'f', 2, 64), "0"), ".")
	if text == "0" && share > 0 {
		return "<0.01%"
	}
	return text + "%"
}

// Gold writes a price as the game does.
func Gold(price int) string { return Number(price) + "g" }

// Gift names what a gift gives: its items, and how many.
func Gift(share engine.GiftShare) string {
	const most = 6
	if len(share.Items) == 0 {
		return share.Gift.Key() + " (no item)"
	}
	text := List(share.Items, "or", most)
	switch {
	case share.MostStack > share.LeastStack:
		text += fmt.Sprintf(" x%d-%d", share.LeastStack, share.MostStack)
	case share.LeastStack > 1:
		text += fmt.Sprintf(" x%d", share.LeastStack)
	}
	if len(share.Gift.StackModifiers) > 0 {
		text += ", stack modified"
	}
	return text
}

// GiftDetails lists the fields that a gift sets on its item, apart from the stack.
func GiftDetails(g *pets.Gift) string {
	var details []string
	note := func(set bool, name, value string) {
		if set {
			details = append(details, name+" "+value)
		}
	}
	note(g.Quality >= 0, "Quality", engine.Quality(g.Quality).String())
	note(len(g.QualityModifiers) > 0, "QualityModifiers", g.QualityModifierMode.String())
	note(g.ObjectInternalName.Set, "ObjectInternalName", g.ObjectInternalName.Value)
	note(g.ObjectDisplayName.Set, "ObjectDisplayName", g.ObjectDisplayName.Value)
	note(g.ObjectColor.Set, "ObjectColor", g.ObjectColor.Value)
	note(g.ToolUpgradeLevel >= 0, "ToolUpgradeLevel", strconv.Itoa(g.ToolUpgradeLevel))
	note(g.IsRecipe, "IsRecipe", "true")
	for _, pair := range g.ModData {
		note(true, "ModData", pair.Key+"="+pair.Value)
	}
	return strings.Join(details, ", ")
}
