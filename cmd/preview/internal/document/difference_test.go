package document

import (
	"testing"

	"petpreview/pets"
)

func TestADifferenceIsToldInTheWordsOfTheForms(t *testing.T) {
	dir := foxPack(t)
	c := open(t, dir)
	exits, emote := fox.In("Behaviors", "Walk", "TimeoutBehaviorChanges"), Animal("Duck").In("EmoteOffset")
	offered := Pet("Dog").In("Breeds", "2", "CanBeChosenAtStart")
	for want, e := range map[Difference]Edit{
		{Behavior: "Trot", Text: "Trot, entry 1, Length: 100 ms → 150 ms"}: Set(first, 150),
		{Behavior: "Walk", Text: "Walk, exit 2 is gone"}:                   Remove(exits.Item(1)),
		{Look: "2", Text: "breed 2, Offered in a new game: on → off"}:      Set(offered, false),
		{Text: "Emote offset: 0, -16 → 3, 0"}:                              Set(emote, pets.Point{X: 3}),
		{Text: "Custom fields: changed"}:                                   Set(fox.In("CustomFields", "a"), "b"),
	} {
		result, err := Apply(c, dir, e)
		must(t, err)
		if got := Compare(c, result.Catalog, About([]Edit{e})); got != want {
			t.Errorf("got %#v, want %+v", got, want)
		}
	}
}
