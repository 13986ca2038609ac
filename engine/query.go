package engine

import (
	"strings"

	"petpreview/pets"
)

// verdict is what can be said of a game state query without the game.
type verdict uint8

const (
	holds verdict = iota
	fails
	unknown // taken to hold
)

// judge evaluates the parts of a condition that are constant. All of its parts,
// which commas separate, must hold.
func judge(condition pets.Text) verdict {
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
func NeedsGame(condition pets.Text) bool { return judge(condition) == unknown }
