package check_test

import (
	"image"
	"strings"
	"testing"
)

// wav returns a sound of two samples, in the encoding of that number.
func wav(encoding byte) string {
	return "RIFF(\x00\x00\x00WAVEfmt \x10\x00\x00\x00" + string(encoding) + "\x00\x01\x00\x40\x1f\x00\x00\x80\x3e\x00\x00\x02\x00\x10\x00data\x04\x00\x00\x00\x00\x00\x00\x00"
}

// damaged spoils a PNG's pixels, and leaves its header and its end.
func damaged(file string) string { return file[:50] + "spoilt" + file[56:] }

const loadB = `{Action: "Load", Target: "Mods/b", FromFile: "a.png"}, `

// breedB adds a breed that wears Mods/b. Further fields replace its own.
func breedB(pet, fields string) string {
	return `{Action: "EditData", Target: "Data/Pets", TargetField: ["` + pet + `", "Breeds"], Entries: {b: {Id: "b", Texture: "Mods/b", IconTexture: "Mods/b", IconSourceRect: "0, 0, 16, 16", ` + fields + `}}}`
}

// yak adds a barn animal that wears a.png. Further fields replace its own.
func yak(fields string) string {
	return `{Action: "Load", Target: "Mods/a", FromFile: "a.png"}, {Action: "EditData", Target: "Data/FarmAnimals", Entries: {Yak: {Texture: "Mods/a", SpriteWidth: 32, SpriteHeight: 32, UseFlippedRightForLeft: true, ` + fields + `}}}`
}

func TestPacks(t *testing.T) {
	for _, c := range []struct {
		name, changes string
		more          files
		want          []string
	}{
		{"a sound breed", loadB + breedB("Dog", ""), files{"a.png": sheet(128, 288)}, nil},
		{"a narrow sheet", loadB + breedB("Dog", ""), files{"a.png": sheet(96, 288)}, []string{
			`error sheet-size at <"Mods/b">: a.png is 96x288, but a pet's sheet must be 128 wide, so the game cuts its cells from the wrong places. | Lay it out as 4 cells to a row, each 32x32.`,
		}},
		{"an enlarged sheet", loadB + breedB("Dog", ""), files{"a.png": sheet(256, 576)}, []string{
			`error sheet-size at <"Mods/b">: a.png is 256x576, but a pet's sheet must be 128 wide, so the game cuts its cells from the wrong places. | It looks enlarged 2 times. Export it at 100%.`,
		}},
		{"a cat's sheet on a dog", loadB + breedB("Dog", ""), files{"a.png": sheet(128, 256)}, []string{
			`error frame-off-sheet at <"Mods/b">: a.png is 128x256 and so has no cells 32-34, which Dog needs in Sprint. The game shows cell 0 instead. | Make the sheet 288 high, or use cells that it has.`,
		}},
		{"no row for sleep", loadB + breedB("Turtle", ""), files{"a.png": sheet(128, 224)}, []string{
			`error frame-off-sheet at <"Mods/b">: a.png is 128x224 and so has no cells 28-33, which Turtle needs in SideBounceRight, SideBounceLeft and Sleep. The game shows cell 0 instead. | Make the sheet 288 high, or use cells that it has.`,
		}},
		{"a repaint that is too short", `{Action: "Load", Target: "Animals/dog", FromFile: "a.png"}`, files{"a.png": sheet(128, 256)}, []string{
			`error frame-off-sheet at <>: a.png is 128x256 and so has no cells 32-34, which Dog needs in Sprint. The game shows cell 0 instead. | Make the sheet 288 high, or use cells that it has.`,
		}},
		{"blank cells", loadB + breedB("Dog", ""), files{"a.png": sheet(128, 288, image.Rect(0, 224, 128, 256))}, []string{
			`warning empty-frame at <"Mods/b">: Nothing is drawn in cells 28, 29, 31 of a.png, so b vanishes in SitSideWag, SitSideWagFast and Sleep. | Cells count from 0, along the rows.`,
		}},
		{"a blank icon", loadB + breedB("Dog", ""), files{"a.png": sheet(128, 288, image.Rect(0, 0, 16, 16))}, []string{
			`warning empty-frame at <"0, 0, 16, 16">: Nothing is drawn in the IconSourceRect of Dog, breed b (0, 0 of a.png). | X and Y are the icon's top-left corner, in pixels.`,
		}},
		{"an icon off its sheet", loadB + breedB("Dog", `IconSourceRect: "120, 0, 16, 16"`), files{"a.png": sheet(128, 288)}, []string{
			`error icon-off-sheet at <"120, 0, 16, 16">: The IconSourceRect of Dog, breed b (120, 0, 16x16) does not fit on a.png, which is 128x288. | X and Y are the icon's top-left corner, in pixels.`,
		}},
		{"no Load", breedB("Dog", ""), nil, []string{
			`error missing-texture at <"Mods/b">: Nothing provides Mods/b, the Texture of Dog, breed b, so the game cannot draw it. | Add a Load patch with "Target": "Mods/b".`,
		}},
		{"a path for a name", breedB("Dog", `Texture: "a.png", IconTexture: "a.png"`), files{"a.png": sheet(128, 288)}, []string{
			`error missing-texture at <"a.png">: Nothing provides a.png, the Texture of Dog, breed b, so the game cannot draw it. | This is a file's path, not an asset's name. Load the file into an asset and name that, or write "{{InternalAssetKey: a.png}}".`,
		}},
		{"a missing file is reported once", loading("Mods/b", "b.png", "") + breedB("Dog", ""), files{"a.png": sheet(128, 288)}, []string{
			`error missing-file at <"b.png">: The pack has no file "b.png". | Did you mean a.png?`,
		}},
		{"not a picture", loadB + breedB("Dog", ""), files{"a.png": "text"}, []string{
			`error bad-file at <>: The file cannot be read: it is not a PNG picture.`,
		}},
		{"damaged pixels", loadB + breedB("Dog", ""), files{"a.png": damaged(sheet(128, 288))}, []string{
			`error bad-file at <>: The file cannot be read: the PNG is damaged (a checksum is wrong).`,
		}},
		{"two Loads", `{Action: "Load", Target: "Animals/dog", FromFile: "a.png"}, {Action: "Load", Target: "Animals/dog", FromFile: "a.png"}`, files{"a.png": sheet(128, 288)}, []string{
			`error conflicting-loads at <{>: Animals/dog is also loaded at content.json:1:29. Two exclusive Loads cancel each other, so the game uses neither. | Remove one, keep them apart with When, or give each a Priority.`,
		}},
		{"an unused sheet", `{Action: "Load", Target: "Animals/BabyBrownCow", FromFile: "a.png"}`, files{"a.png": sheet(128, 160)}, []string{
			`warning unused-asset at <{>: No pet or farm animal uses Animals/BabyBrownCow, so the game never shows this picture. | Did you mean Animals/BabyBrown Cow?`,
		}},
		{"a key that is not the Id", loadB + breedB("Dog", `Id: "c"`), files{"a.png": sheet(128, 288)}, []string{
			`warning key-id-mismatch at <b>: The key of this entry of Breeds is not its Id. The game goes by the Id alone, so no patch can find it by the key. | The Id is "c"; make it "b".`,
		}},
		{"a missing translation", `{Action: "EditData", Target: "Data/Pets", Fields: {Dog: {DisplayName: "{{i18n: dog}}"}}}`, files{"i18n/default.json": "{}"}, []string{
			`warning missing-translation at <"{{i18n: dog}}">: There is no translation "dog", so the game shows "(no translation:dog)". | Add it to i18n/default.json.`,
		}},
		{"a whole pet replaced", `{Action: "EditData", Target: "Data/Pets", Entries: ` + strings.Replace(fox(sound, ""), "Fox", "Cat", 1) + `}`, nil, []string{
			`warning replaces-whole-pet at <Cat>: This entry replaces the whole of Cat. Whatever it leaves out is lost, such as behaviours and other packs' breeds. | To add a breed, use "TargetField": ["Cat", "Breeds"]. To change some fields, use Fields.`,
		}},
		{"a game's behaviour removed", `{Action: "EditData", Target: "Data/Pets", TargetField: ["Cat", "Behaviors"], Entries: {LeapJump: null}}`, nil, []string{
			`error unknown-behavior at <{>: Cat has no behaviour "LeapJump". When Leap leads there, the pet stands frozen until it is pushed or goes to bed. | Try Walk, BeginSitDown, SitDownBlinkShort, SitDownBlink, SitDownBlinkShortContent, SitDownBlinkContent, SitDownLick, SitDownLickRepeat, SitDown, StandUpDown, Leap, Flop or Sleep.`,
		}},
		{"a change that leaves the game's habits", `{Action: "EditData", Target: "Data/Pets", TargetField: ["Turtle", "Behaviors", "Flop"], Entries: {Shake: 100}}`, nil, nil},
		{"a repeated cue", `{Action: "EditData", Target: "Data/AudioChanges", Entries: {yip: {Id: "yip", Category: "Sound", FilePaths: ["{{AbsoluteFilePath: a.wav}}"]}, yap: {Id: "yip", Category: "Sound", FilePaths: ["{{AbsoluteFilePath: a.wav}}"]}}}, {Action: "EditData", Target: "Data/Pets", Fields: {Dog: {BarkSound: "yip"}}}`, files{"a.wav": wav(1)}, []string{
			`warning duplicate-cue at <"yip">: The entries yip and yap have the same Id, so this one's sound replaces the other's. | Give each entry its key as its Id.`,
		}},
		{"a sound in another letter case", `{Action: "EditData", Target: "Data/AudioChanges", Entries: {yip: {Id: "yip", Category: "Sound", FilePaths: ["{{AbsoluteFilePath: A.wav}}"]}}}, {Action: "EditData", Target: "Data/Pets", Fields: {Dog: {BarkSound: "yip"}}}`, files{"a.wav": wav(1)}, []string{
			`warning path-case at <"{{AbsoluteFilePath: A.wav}}">: A.wav is spelt a.wav on disk. AbsoluteFilePath does not correct letter case, so this sound fails on Linux. | Write a.wav.`,
		}},
		{"a sound that cannot be decoded", `{Action: "EditData", Target: "Data/AudioChanges", Entries: {yip: {Id: "yip", Category: "Sound", FilePaths: ["{{AbsoluteFilePath: a.wav}}"]}}}, {Action: "EditData", Target: "Data/Pets", Fields: {Dog: {BarkSound: "yip"}}}`, files{"a.wav": wav(85)}, []string{
			`error bad-file at <[>: a.wav cannot be played: the WAV encoding 0x0055 is not supported. | Save it again as 16-bit WAV or as Ogg Vorbis.`,
		}},
		{"an empty slot", `{Action: "EditData", Target: "Data/Pets", Fields: {Dog: {Gifts: [null]}}}`, nil, []string{
			`warning empty-slot at <null>: Gifts has an empty slot, which the game reads as null and may fail on. | Remove it, or the extra comma.`,
		}},
		{"an unknown token", `{Action: "EditData", Target: "Data/Pets", Fields: {Dog: {DisplayName: "{{Seasn}}"}}}`, nil, []string{
			`error unknown-token at <"{{Seasn}}">: There is no token "Seasn", so the game skips this patch. | Did you mean Season?`,
		}},
		{"a token of another mod", `{Action: "EditData", Target: "Data/Pets", Fields: {Dog: {DisplayName: "{{You.Mod/Name}}"}}}`, nil, []string{
			`note not-evaluated at <"{{You.Mod/Name}}">: The token You.Mod/Name comes from a code mod, which the preview cannot run. What depends on it is left out.`,
		}},
		{"an edit of nothing", `{Action: "EditData", Target: "Data/Pets", Fields: {Dgo: {DisplayName: "Rex"}}}`, nil, []string{
			`warning patch-failed at <Dgo>: Data/Pets has no "Dgo", so the game skips this edit. | Did you mean Dog?`,
		}},
		{"a slash in a field", `{Action: "EditData", Target: "Data/Pets", Fields: {Dog: {DisplayName: "a/{{Season}}"}}}`, nil, []string{
			`error slash-in-field at <"a/{{Season}}">: A value under Fields has both a / and a token that can change, so the game skips this patch. | Write \\ instead, or use TargetField and Entries.`,
		}},
		{"a path that leaves the pack", `{Action: "Load", Target: "Animals/dog", FromFile: "../a.png"}`, nil, []string{
			`error unsafe-path at <"../a.png">: The path "../a.png" is refused: it leads outside the pack. | Keep the file inside the pack, and give its path from the pack's folder.`,
		}},
		{"tied Loads", `{Action: "Load", Target: "Animals/dog", FromFile: "a.png", Priority: "Low"}, {Action: "Load", Target: "Animals/dog", FromFile: "a.png", Priority: "Low"}`, files{"a.png": sheet(128, 288)}, []string{
			`warning tied-loads at <{>: This Load of Animals/dog has the same priority as the one at content.json:1:29. The preview uses this one; the game may use either. | Give one a higher Priority.`,
		}},
		{"includes", `{Action: "Include", FromFile: "a.json, b.json"}`, files{"a.json": `{Changes: [{Action: "Include", FromFile: "a.json"}]}`, "b.json": `{Changes: []}`}, []string{
			`warning include-loop at <"a.json">: a.json would include itself, so the game skips this Include.`,
			`warning empty-include at <{>: The file has no Changes, so the game skips it.`,
		}},
		{"a numbered field", `{Action: "EditData", Target: "Data/FarmAnimals", Fields: {Duck: {4: "cluck"}}}`, nil, []string{
			`warning old-animal-field at <4>: Numbered fields are from game 1.5. In game 1.6 this silently does nothing; only the preview shows the change. | Write "Sound" instead of 4.`,
		}},
		{"a short old entry", `{Action: "EditData", Target: "Data/FarmAnimals", Entries: {Goat: "1/0/184/-1/goat/0/0/0/0/0/0/0/0/1/false/Barn/32/32/32/32/5/5/Milk Pail/639/900"}}`, nil, []string{
			"error old-animal-format at <\"1/0/184/-1/goat/0/0/0/0/0/0/0/0/1/false/Barn/32/32/32/32/5/5/Milk Pail/639/900\">: This entry is in the slash-separated format of game 1.5. Game 1.6 rejects it, so the animal appears only in the preview. | `preview dump --asset Data/FarmAnimals` writes it in today's model.",
			`warning old-animal-short at <"1/0/184/-1/goat/0/0/0/0/0/0/0/0/1/false/Barn/32/32/32/32/5/5/Milk Pail/639/900">: Goat stops before field 25 (displayed type), so game 1.5 fails when it shows the animal's type. | Add /Goat/Barn at the end.`,
		}},
		{"a sound farm animal", yak(""), files{"a.png": sheet(128, 160)}, nil},
		{"a wrong width", yak(`SpriteWidth: 16`), files{"a.png": sheet(128, 160)}, []string{
			`error sheet-size at <"Mods/a">: a.png is 128 wide, but Yak needs 64: 4 cells of its SpriteWidth, 16. The game cuts its cells from the wrong places. | If its cells are 32 wide, set SpriteWidth to that, and SpriteHeight to match.`,
		}},
		{"no width", yak(`SpriteWidth: 0`), files{"a.png": sheet(128, 160)}, []string{
			`error bad-value at <0>: The cells of Yak are 0x32, so the game cannot cut up its sheet. | Coop animals have 16 for both, and barn animals 32.`,
		}},
		{"eating that never ends", yak(`UseFlippedRightForLeft: false`), files{"a.png": sheet(128, 160)}, []string{
			`error sheet-size at <"Mods/a">: a.png has 5 of the 6 rows that Yak needs. Eating uses the last, so once the animal starts to eat it never stops. | For a sheet laid out like a cow's, set "UseFlippedRightForLeft": true and leave UseDoubleUniqueAnimationFrames off.`,
		}},
		{"a sleep cell off the sheet", yak(`SleepFrame: 20`), files{"a.png": sheet(128, 160)}, []string{
			`error frame-off-sheet at <20>: a.png has no cell 20, the SleepFrame of Yak, so the animal sleeps standing up. | Barn animals have 12, and coop animals 16.`,
		}},
		{"no rows for swimming", yak(`CanSwim: true, SwimOffset: "0, 160"`), files{"a.png": sheet(128, 160)}, []string{
			`warning swim-off-sheet at <"Mods/a">: a.png is 128x160 and so has no cells 20-35, which Yak needs in water. | A swimmer shows its walking and idling cells moved by SwimOffset (0, 160), so the sheet must be 288 high.`,
		}},
		{"a row that is never shown", yak(""), files{"a.png": sheet(128, 192)}, []string{
			`note frame-never-shown at <"Mods/a">: The game never shows cells 20-23 of a.png. | UseFlippedRightForLeft, UseDoubleUniqueAnimationFrames and CanSwim decide which rows it uses.`,
		}},
		{"a blank row", yak(""), files{"a.png": sheet(128, 160, image.Rect(0, 128, 128, 160))}, []string{
			`warning empty-frame at <"Mods/a">: Nothing is drawn in cells 16-19 of a.png, so Yak vanishes in Eat. | Cells count from 0, along the rows.`,
		}},
		{"skins", yak(`Skins: [{Id: "plain"}, {Id: "calf", BabyTexture: "Animals/BabyBrownCow"}]`), files{"a.png": sheet(128, 160)}, []string{
			`error missing-texture at <"Animals/BabyBrownCow">: Nothing provides Animals/BabyBrownCow, the BabyTexture of Yak, skin calf, so the game cannot draw it. | Did you mean Animals/BabyBrown Cow?`,
			`warning skin-without-texture at <{>: Skin "plain" of Yak names no texture, so it looks the same as no skin. | Add Texture, and BabyTexture for its young.`,
		}},
		{"always shorn", yak(`HarvestedTexture: "Animals/ShearedSheep"`), files{"a.png": sheet(128, 160)}, []string{
			`warning differs-from-wiki at <"Animals/ShearedSheep">: Yak always wears its HarvestedTexture: the game shows that whenever an animal holds no produce, and this one drops it overnight. | Remove HarvestedTexture, or use another HarvestType.`,
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			want(t, checkPack(t, c.changes, c.more), c.want...)
		})
	}
}
