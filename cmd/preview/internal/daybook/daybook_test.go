package daybook_test

import (
	"testing"

	"petpreview/cmd/preview/internal/daybook"
	"petpreview/engine"
	"petpreview/pets"
)

func TestWording(t *testing.T) {
	gift := &pets.Gift{ID: pets.Some("Lost")}
	for _, c := range [][2]string{
		{daybook.Item(engine.Item{}), ""},
		{daybook.Item(engine.Item{ID: "176", Stack: 1}), "176"},
		{daybook.Item(engine.Item{ID: "174", Stack: 2, Deluxe: true, Quality: engine.Gold, Assumed: true}), "174 x2 (deluxe, gold, not evaluated)"},
		{daybook.Percent(0), "0%"},
		{daybook.Percent(1), "100%"},
		{daybook.Percent(0.285), "28.5%"},
		{daybook.Percent(1e-6), "<0.01%"},
		{daybook.GiftDetails(&pets.Gift{Quality: 2, ToolUpgradeLevel: -1, IsRecipe: true}), "Quality gold, IsRecipe true"},
		{daybook.Gold(40000), "40,000g"},
		{daybook.Gift(engine.GiftShare{Gift: gift}), "Lost (no item)"},
		{daybook.Gift(engine.GiftShare{Gift: gift, Items: []string{"a", "b"}, LeastStack: 2, MostStack: 4}), "a or b x2-4"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
