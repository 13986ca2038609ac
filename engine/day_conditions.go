package engine

import (
	"strings"

	"petpreview/pets"
)

// conditionResult is what can be said of a game state query without the game.
type conditionResult uint8

const (
	holds conditionResult = iota
	fails
	unknown // taken to hold
)

// evaluate evaluates the parts of a condition that are constant. All of its parts,
// which commas separate, must hold.
func evaluate(condition pets.Text) conditionResult {
	result := holds
	for part := range strings.SplitSeq(condition.Value, ",") {
		switch strings.ToUpper(strings.TrimSpace(part)) {
		case "", "TRUE", "!FALSE":
		case "FALSE", "!TRUE":
			return fails
		default:
			result = unknown
		}
	}
	return result
}

// isItemQuery reports whether an item id is a query that the game resolves, such
// as "RANDOM_ITEMS (O)": one that starts with capitals joined by underscores.
func isItemQuery(id string) bool {
	key, _, _ := strings.Cut(strings.TrimSpace(id), " ")
	return strings.Contains(key, "_") && strings.Trim(key, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == ""
}

// NeedsGame reports whether only the game can say if a condition holds. The
// engine takes such a condition to hold.
func NeedsGame(condition pets.Text) bool { return evaluate(condition) == unknown }
