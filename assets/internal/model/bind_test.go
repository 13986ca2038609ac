package model

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"petpreview/assets/internal/jsontree"
	"petpreview/pets"
)

func bind[T any](t *testing.T, text string, patch bool) (T, []pets.Problem) {
	t.Helper()
	n, err := jsontree.Parse([]byte(text), pets.Position{File: "f"})
	if err != nil {
		t.Fatal(err)
	}
	var value T
	b := Binder{Patch: patch}
	b.Bind(n, For[T](), "It", &value)
	return value, b.Problems
}

// forms checks what each text gives, where "!" stands for a refusal.
func forms[T any](t *testing.T, patch bool, cases ...string) {
	t.Helper()
	for i := 0; i < len(cases); i += 2 {
		value, problems := bind[T](t, cases[i], patch)
		got := fmt.Sprint(value)
		if len(problems) > 0 && problems[0].Code == "bad-value" {
			got = "!"
		}
		if got != cases[i+1] {
			t.Errorf("%s as %T: got %s, want %s", cases[i], value, got, cases[i+1])
		}
	}
}

func TestValueForms(t *testing.T) {
	forms[int](t, false, `"12"`, "12", `" 12 "`, "12", `"+3"`, "3", `"010"`, "10", `010`, "8", `1.5`, "!", `1.0`, "!",
		`"1.5"`, "!", `""`, "!", `null`, "!", `true`, "!", `2147483647`, "2147483647", `2147483648`, "!")
	forms[int](t, true, `1.5`, "2", `2.5`, "2", `1e2`, "100", `"1.0"`, "!", `NaN`, "!", `1e99`, "!")
	forms[uint64](t, false, `18446744073709551615`, "18446744073709551615", `-1`, "!")
	forms[float32](t, false, `".5"`, "0.5", `"0,5"`, "5", `2`, "2", `"a"`, "!", `null`, "!", `true`, "!")
	forms[bool](t, false, `"TRUE"`, "true", `2`, "true", `0`, "false", `"1"`, "!", `"yes"`, "!", `null`, "!")
	forms[pets.Text](t, false, `12`, "{12 true}", `true`, "{True true}", `""`, "{ true}", `null`, "{ false}", `[]`, "!", `{}`, "!")
	forms[pets.LoopMode](t, false, `"hOLD"`, "Hold", `1`, "Loop", `"7"`, "7", `"Lop"`, "!", `""`, "!", `null`, "!", `true`, "!")
	forms[[]string](t, false, `["a", 1]`, "[a 1]", `""`, "[]", `"a"`, "!", `["a", , "b"]`, "!")
	forms[pets.Point](t, false, `{x: 1}`, "{1 0}", `"1, 2"`, "{1 2}", `"1"`, "!", `null`, "!", `"a, b"`, "!")
	forms[pets.Vector2](t, false, `"-4, .5"`, "{-4 0.5}", `{X: 1, Y: 2}`, "{1 2}")
	forms[pets.Rectangle](t, false, `"{X:1 Y:2 Width:3 Height:4}"`, "{1 2 3 4}", `"1,2,3,4"`, "{1 2 3 4}", `" "`, "{0 0 0 0}", `3`, "!")
	forms[pets.Direction](t, false, `"Left"`, "left", `"back"`, "!")
	forms[map[string]int](t, false, `{a: 1, a: "2"}`, "map[a:2]", `[]`, "!")
}

func TestDefaultsNullsAndSources(t *testing.T) {
	pet, problems := bind[pets.Pet](t, `{
		behaviors: [{ID: "Walk", Animation: [], MoveSpeed: "fast", Durration: 1}],
		Gifts: [{ItemId: "a", QualifiedItemID: "b", Stack: null}], AdoptionEventLocation: null}`, false)
	walk := pet.Behaviors[0]
	if pet.GiftChance != 0.2 || pet.Breeds != nil || pet.AdoptionEventLocation.Set || walk.Animation == nil || walk.MoveSpeed != -1 {
		t.Errorf("got %+v", pet)
	}
	if gift := pet.Gifts[0]; gift.ItemID.Value != "b" || gift.MinStack != -1 {
		t.Errorf("got %+v", gift)
	}
	if got := fmt.Sprint(walk.Source.At, walk.Source.Of("ID"), problems); got != `f:2:15 f:2:20 [`+
		`f:2:54: MoveSpeed must be a whole number, not "fast". `+
		`f:2:62: The game ignores the field "Durration". Did you mean Duration?]` {
		t.Error(got)
	}
	if animal, _ := bind[pets.FarmAnimal](t, `{SwimOffset: {X: 1}}`, false); animal.SwimOffset.Y != 0 || animal.ProduceItemIDs == nil {
		t.Errorf("got %+v", animal)
	}
}

func TestNameIsReportedOnceForAPet(t *testing.T) {
	pet, _ := bind[pets.Pet](t, `{Behaviors: [{Name: "a"}, {Name: "b"}, {Id: "c", Name: "d"}]}`, false)
	problems := NameNotID(&pet)
	if got := fmt.Sprint(pet.BehaviorIDs()); got != "[a b c Sleep]" || len(problems) != 1 || !strings.Contains(problems[0].Message, "2 behaviours") {
		t.Errorf("got %s and %v", got, problems)
	}
}

func TestEncodeReadsBack(t *testing.T) {
	animal, _ := bind[pets.FarmAnimal](t, `{EggItemIds: [1], Gender: 1, HarvestType: 9, Shadow: {Scale: 0.1},
		ProduceItemIds: [{ItemId: "x"}], CustomFields: {b: 1, a: 2}}`, false)
	text := string(jsontree.Marshal(Encode(&animal)))
	for _, want := range []string{`"EggItemIds"`, `"ItemId": "x"`, `"Id": ""`, `"Gender": "Male"`, `"Scale": 0.1`, `"UpDownPetHitboxTileSize": "1, 1"`} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in %s", want, text)
		}
	}
	again, problems := bind[pets.FarmAnimal](t, text, false)
	if diff := cmp.Diff(animal, again, cmpopts.IgnoreTypes(pets.Source{})); diff != "" || problems != nil {
		t.Error(diff, problems)
	}
}
