package check_test

import "testing"

func TestPetFields(t *testing.T) {
	for _, c := range []struct {
		name, data string
		want       []string
	}{
		{"required fields", `{Fox: {Behaviors: [` + sound + `]}}`, []string{
			`error missing-field at <{>: Fox has no DisplayName, so the game has nothing to call it. | Add "DisplayName".`,
			`error missing-field at <{>: Fox has no BarkSound, which the game plays for BARK and in cutscenes. | Name a cue, or write "BarkSound": "" for a silent pet.`,
			`error missing-field at <{>: Fox has no breeds, so no one can adopt it and the game draws it as a dog. | Add "Breeds" with at least one.`,
		}},
		{"nulls that are tolerated", fox(sound, `ContentSound: null, SummitPerfectionEvent: null, BarkSound: ""`), nil},
		{"null gifts", fox(sound, `Gifts: null`), []string{
			`error game-crash at <null>: Fox crashes the game when petting rolls a gift: its Gifts is null. | Write "Gifts": [], or leave the field out.`,
		}},
		{"the pet's own speed", fox(sound, `MoveSpeed: 4`), []string{
			`warning differs-from-wiki at <4>: The game ignores a pet's own MoveSpeed, so Fox walks at 2 and not at 4. | Set MoveSpeed on each behaviour that walks.`,
		}},
		{"a bare breed", fox(sound, `Breeds: [{Id: "red"}]`), []string{
			`error missing-field at <{>: Breed "red" of Fox has no Texture, so the game cannot draw it. | Name the asset that holds its sheet.`,
			`error missing-field at <{>: Breed "red" of Fox has no IconTexture, so the menus that offer it fail. | Name the asset that holds its icon, which may be its own sheet.`,
		}},
		{"no icon area", fox(sound, `Breeds: [{Id: "red", Texture: "Animals/dog", IconTexture: "Animals/dog"}]`), []string{
			`error missing-field at <{>: Breed "red" of Fox has no IconSourceRect, so it has no icon in the menus. | Write { "X": 0, "Y": 0, "Width": 16, "Height": 16 }, with the icon's own X and Y.`,
		}},
		{"repeated breeds", fox(sound, `Breeds: [{Id: "red", `+breed+`}, {Id: "red", `+breed+`}]`), []string{
			`warning duplicate-id at <"red">: Fox has more than one breed with the Id red. The game finds only the first. | Rename or remove one.`,
		}},
		{"a mistyped texture", fox(sound, `Breeds: [{Id: "red", `+breed+`, Texture: "Animals/turtel"}]`), []string{
			`error missing-texture at <"Animals/turtel">: Nothing provides Animals/turtel, the Texture of Fox, breed red, so the game cannot draw it. | Did you mean Animals/turtle?`,
		}},
		{"an asset with an extension", fox(sound, `Breeds: [{Id: "red", `+breed+`, Texture: "Animals/dog.png"}]`), []string{
			`error missing-texture at <"Animals/dog.png">: Nothing provides Animals/dog.png, the Texture of Fox, breed red, so the game cannot draw it. | An asset's name has no extension. Did you mean Animals/dog?`,
		}},
		{"pitch", fox(walkTo+`{Id: "Sniff", SoundOnStart: "BARK", `+back+`}`, `Breeds: [{Id: "red", VoicePitch: 3, `+breed+`}]`), []string{
			`warning differs-from-wiki at <"BARK">: The BARK of Fox's Sniff ignores the breeds' VoicePitch, which applies only to voices. | Set "SoundIsVoice": true beside it.`,
			`note differs-from-wiki at <3>: A VoicePitch of 3 plays voices at 4.00 times their speed: each whole step from 1 is an octave.`,
		}},
		{"a syntax error", `{Fox: {DisplayName "Fox"}}`, []string{
			`error json-syntax at <"Fox">: Expected a colon after the key "DisplayName", but found '"'. | Put the key in double quotes.`,
		}},
		{"a bad value", fox(sound, `GiftChance: "often"`), []string{
			`error bad-value at <"often">: GiftChance must be a number, not "often".`,
		}},
		{"an unknown field", fox(sound, `GiftChanse: 1`), []string{
			`warning unknown-field at <GiftChanse>: The game ignores the field "GiftChanse". | Did you mean GiftChance?`,
		}},
		{"Name for Id", fox(walkTo+`{Name: "Sniff", `+back+`}`, ""), []string{
			`error behavior-name-not-id at <Name>: Fox has 1 behaviour with a Name and no Id. The game reads only Id, so it will not find them; the preview goes by Name. | Change "Name" to "Id" in each behaviour.`,
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			want(t, checkData(t, c.data), c.want...)
		})
	}
}
