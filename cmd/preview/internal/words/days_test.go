package words_test

import (
	"testing"

	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

func TestWording(t *testing.T) {
	gift := &pets.Gift{ID: pets.Some("Lost")}
	for _, c := range [][2]string{
		{words.Item(engine.Item{}), ""},
		{words.Item(engine.Item{ID: "176", Stack: 1}), "176"},
		{words.Item(engine.Item{ID: "174", Stack: 2, Deluxe: true, Quality: engine.Gold, Assumed: true}), "174 x2 (deluxe, gold, not evaluated)"},
		{words.Percent(0), "0%"},
		{words.Percent(1), "100%"},
		{words.Percent(0.285), "28.5%"},
		{words.Percent(1e-6), "<0.01%"},
		{words.GiftDetails(&pets.Gift{Quality: 2, ToolUpgradeLevel: -1, IsRecipe: true}), "Quality gold, IsRecipe true"},
		{words.Gold(40000), "40,000g"},
		{words.Gift(engine.GiftShare{Gift: gift}), "Lost (no item)"},
		{words.Gift(engine.GiftShare{Gift: gift, Items: []string{"a", "b"}, LeastStack: 2, MostStack: 4}), "a or b x2-4"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
