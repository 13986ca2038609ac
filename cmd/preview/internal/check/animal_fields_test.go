package check_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/check"
)

func farmEntry(id, fields string) string {
	return fmt.Sprintf(`{Action: "EditData", Target: "Data/FarmAnimals", Entries: {%q: {Texture: "Animals/Goat", House: "Barn",
		SpriteWidth: 32, SpriteHeight: 32, UseFlippedRightForLeft: true, %s}}},`, id, fields)
}

func TestFarmAnimalFields(t *testing.T) {
	const shop = `{Action: "Load", Target: "Mods/Shop", FromFile: "%s.png"},`
	for changes, want := range map[string]string{
		farmEntry("Yak", ``):                                         "",
		farmEntry("Yak", `PurchasePrice: 0`):                         "error: Yak is for sale but has no DisplayName",
		farmEntry("Yak", `PurchasePrice: 9, DisplayName: "Yak"`):     "",
		farmEntry("Yak", `DeluxeProduceItemIds: [{Id: "184"}]`):      "error: A produce of Yak has no ItemId",
		farmEntry("Yak", `ProduceItemIds: [{Id: "a", ItemId: "1"}]`): "",
		farmEntry("Goat", `DisplayName: "Goat"`):                     "warning: This entry replaces the whole of the game's Goat. What it leaves out is lost: PurchasePrice",

		farmEntry("Yak", ``) + farmEntry("Ox", `DisplayName: "Ox", PurchasePrice: 9, AlternatePurchaseTypes: [{Id: "a", AnimalIds: ["Yak"]}]`): "error: Yak is for sale",

		fmt.Sprintf(shop, "big") + farmEntry("Yak", `ShopTexture: "Mods/Shop"`):  "warning: Yak has no ShopSourceRect",
		fmt.Sprintf(shop, "icon") + farmEntry("Yak", `ShopTexture: "Mods/Shop"`): "",

		`{Action: "EditData", Target: "Data/FarmAnimals", Fields: {Goat: {SellPrice: 1}}}`: "",
		`{Action: "Load", Target: "Animals/White Chicken", FromFile: "coop.png"}`:          "",
		`{Action: "Load", Target: "Animals/BabyWhite Chicken", FromFile: "duck.png"}`:      "",
		`{Action: "Load", Target: "Mods/Young", FromFile: "duck.png"}, {Action: "EditData", Target: "Data/FarmAnimals",
			Fields: {Rabbit: {BabyTexture: "Mods/Young"}}}`: "",
		`{Action: "Load", Target: "Animals/Duck", FromFile: "duck.png"}`:          "",
		`{Action: "Load", Target: "Animals/White Chicken", FromFile: "duck.png"}`: "note: The game never shows cells 28-55",
	} {
		art := files{"big.png": sheet(128, 160), "icon.png": sheet(32, 16), "coop.png": sheet(64, 112), "duck.png": sheet(64, 224)}
		var got []string
		for _, p := range checkPack(t, changes, art) {
			if p.Code == "missing-field" || p.Code == "replaces-whole-animal" || p.Code == "frame-never-shown" {
				got = append(got, fmt.Sprint(p.Severity, ": ", p.Message))
			}
		}
		if len(got) > 1 || (got == nil) != (want == "") || !strings.HasPrefix(strings.Join(got, ""), want) {
			t.Errorf("%s\ngot %q, want %q", changes, got, want)
		}
	}
}

func TestCoverageSaysWhatWasAndWasNotChecked(t *testing.T) {
	addBreed := func(id, when string) string {
		return fmt.Sprintf(`{Action: "EditData", Target: "Data/Pets", TargetField: ["Dog", "Breeds"],
			Entries: {%s: {Id: %[1]q, %s}}, When: {Season: %q}},`, id, breed, when)
	}
	for want, pack := range map[string]files{
		"Checked 1 breed.|Not checked: 2 of the patches": pack(
			addBreed("a", "spring")+addBreed("b", "fall")+addBreed("c", "fall"), nil),
		"none to check.|Not checked: 1 mod that the preview cannot read or run (Newts).": {
			"manifest.json": `{Name: "Newts", Version: "1.0", UniqueID: "Ada.Newts", EntryDll: "a.dll"}`},
	} {
		if got := strings.Join(check.CoverageOf(pack.open(t, "")).Sentences(), "|"); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABarnSheetWithABlankLastRowGetsTheLayoutHint(t *testing.T) {
	report := checkPack(t, `{Action: "Load", Target: "Mods/Yak", FromFile: "yak.png"},
		{Action: "EditData", Target: "Data/FarmAnimals", Entries: {Yak: {Texture: "Mods/Yak", SpriteWidth: 32, SpriteHeight: 32}}}`,
		files{"yak.png": sheet(128, 192, image.Rect(0, 160, 128, 192))})
	if len(report) != 1 || report[0].Code != "empty-frame" || !strings.Contains(report[0].Hint, "UseFlippedRightForLeft") {
		t.Errorf("got %+v", report)
	}
}
