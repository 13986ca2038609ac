package pets_test

import (
	"slices"
	"testing"

	"petpreview/pets"
)

func TestMillisRoundUpToTicks(t *testing.T) {
	for ms, want := range map[pets.Millis]pets.Ticks{-5: 1, 0: 1, 16: 1, 17: 2, 96: 6, 97: 7, 100: 7, 112: 7, 8000: 500} {
		if got := ms.Ticks(); got != want {
			t.Errorf("%d ms is %d ticks, want %d", ms, got, want)
		}
	}
	if got := pets.Ticks(7).Millis(); got != 117 {
		t.Errorf("7 ticks are %d ms, want 117", got)
	}
}

func TestParseDirection(t *testing.T) {
	for text, want := range map[string]string{
		"LEFT": "left", "Up": "up", " +01 ": "right", "-0": "up", "2": "down",
		"4": "", "-1": "", "": "", "left ": "", "1.0": "", "north": "",
	} {
		got := ""
		if d, ok := pets.ParseDirection(text); ok {
			got = d.String()
		}
		if got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func TestDidYouMean(t *testing.T) {
	names := []string{"Walk", "SitDown", "SitDownLick"}
	for name, want := range map[string]string{
		"sitdown": "Did you mean SitDown?", "Wlak": "Did you mean Walk?",
		"SitDownLik": "Did you mean SitDownLick?", "Fly": "",
	} {
		if got := pets.DidYouMean(name, names); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestGiftKeyFallsBackOnItsItem(t *testing.T) {
	for want, gift := range map[string]pets.Gift{
		"mine":          {ID: pets.Some("mine"), ItemID: pets.Some("(O)1")},
		"(O)1 (Recipe)": {ItemID: pets.Some("(O)1"), IsRecipe: true},
		"a|b":           {RandomItemID: []string{"a", "b"}},
		"???":           {},
	} {
		if got := gift.Key(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTextureForPrefersTheSkinAtEachStep(t *testing.T) {
	animal := pets.FarmAnimal{ID: "Yak", HarvestedTexture: pets.Some("shorn")}
	skin := &pets.Skin{Texture: pets.Some("spotted")}
	got := []string{
		animal.TextureFor(nil, pets.Adult), animal.TextureFor(skin, pets.Adult),
		animal.TextureFor(skin, pets.Harvested), animal.TextureFor(skin, pets.Baby),
	}
	if want := []string{"Animals/Yak", "spotted", "shorn", "shorn"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestExitsNameEachReachableTargetOnce(t *testing.T) {
	pet := pets.Pet{Behaviors: []pets.Behavior{{
		RandomBehaviorChanges: []pets.Change{{}, {DownBehavior: pets.Some("Sit"), Behavior: pets.Some("Flop")}},
	}}}
	var got []string
	for exit := range pet.Exits() {
		got = append(got, exit.Field+"="+exit.To)
	}
	if want := []string{"Behavior=Flop", "DownBehavior=Sit"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
