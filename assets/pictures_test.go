package assets_test

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"petpreview/assets"
)

func sheets() files {
	return files{
		"red.png": filled(128, 256, red), "Art/Blue.png": filled(128, 256, blue),
		"half.png": filled(4, 4, color.NRGBA{G: 255, A: 128}), "faint.png": filled(4, 4, color.NRGBA{G: 255, A: 4}),
	}
}

func TestWhichLoadWins(t *testing.T) {
	for _, test := range [][4]string{
		{`Priority: "High"`, `Priority: "Low"`, "[red.png]", ""},
		{``, `Priority: "High + 100"`, "[red.png]", ""},
		{`Priority: "Low"`, `Priority: "Low"`, "[Art/Blue.png]", "tied-loads"},
		{``, ``, "[]", "conflicting-loads"},
		{`When: {Season: "Winter"}`, ``, "[Art/Blue.png]", ""},
	} {
		c := open(t, pack("", load("Animals/cat", "red.png", test[0]), load(`animals\\CAT`, `art\blue.PNG`, test[1])).with(sheets()).write(t))
		same(t, fmt.Sprint(c.Picture("Animals/cat").Files), test[2])
		wantCodes(t, c, test[3])
	}
}

func TestALoadWithoutItsFileIsPassedOver(t *testing.T) {
	c := open(t, pack("", load("Animals/cat", "red.png", ""), load("Animals/cat, Animals/dog", "art/Blu.png", "")).with(sheets()).write(t))
	same(t, fmt.Sprint(c.Picture("Animals/cat").Files, c.Picture("Animals/dog").Reported), "[red.png] true")
	same(t, fmt.Sprint(c.Problems()), `[content.json:3:64: The pack has no file "art/Blu.png". Did you mean Art/Blue.png?]`)
}

func TestEditImage(t *testing.T) {
	const at8 = `ToArea: {X: 8, Y: "{{Query: 4 * 2}}", Width: 4, Height: 4}`
	for _, test := range []struct {
		file, rest  string
		x, y        int
		want, codes string
	}{
		{"half.png", ``, 0, 0, "{0 128 0 128} 256", ""},
		{"half.png", ``, 4, 0, "{255 0 0 255} 256", ""},
		{"half.png", `Patchmode: "overlay", ` + at8, 8, 8, "{127 128 0 255} 256", ""},
		{"faint.png", `PatchMode: "Overlay"`, 0, 0, "{255 0 0 255} 256", ""},
		{"half.png", `PatchMode: "Mask"`, 0, 0, "{127 0 0 127} 256", ""},
		{"Art/Blue.png", `FromArea: {X: 100, Y: 0, Width: 4, Height: 4}, ` + at8, 11, 11, "{0 0 255 255} 256", ""},
		{"half.png", `ToArea: {X: 0, Y: 300, Width: 4, Height: 4}`, 0, 299, "{0 0 0 0} 304", ""},
		{"half.png", `ToArea: {X: 125, Y: 0, Width: 4, Height: 4}`, 125, 0, "{255 0 0 255} 256", "patch-failed"},
		{"half.png", `ToArea: {X: 0, Y: 0, Width: 5, Height: 4}`, 0, 0, "{255 0 0 255} 256", "patch-failed"},
		{"half.png", `FromArea: {X: 1, Y: 0, Width: 4, Height: 4}`, 0, 0, "{255 0 0 255} 256", "patch-failed"},
		{"half.png", `ToArea: {X: -1, Y: 0, Width: 4, Height: 4}`, 0, 0, "{255 0 0 255} 256", "patch-failed"},
		{"half.png", `ToArea: {X: 0, Y: 99999, Width: 4, Height: 4}`, 0, 0, "{255 0 0 255} 256", "patch-failed"},
		{"half.png", `PatchMode: "Blend"`, 0, 0, "{255 0 0 255} 256", "bad-value"},
	} {
		t.Run(test.rest, func(t *testing.T) {
			c := open(t, pack("", editImage("Animals/cat", test.file, test.rest), load("Animals/cat", "red.png", "")).with(sheets()).write(t))
			same(t, fmt.Sprint(pixel(c, "Animals/cat", test.x, test.y), " ", c.Picture("Animals/cat").Size.Y), test.want)
			wantCodes(t, c, test.codes)
		})
	}
}

func TestOverlayTakesTheLargerAlpha(t *testing.T) {
	c := open(t, pack("", load("Animals/cat", "half.png", ""), editImage("Animals/cat", "half.png", `PatchMode: "Overlay"`)).with(sheets()).write(t))
	same(t, pixel(c, "Animals/cat", 0, 0), "{0 191 0 128}")
}

func TestAStandInThatShowsThroughIsLabelled(t *testing.T) {
	c := open(t, pack("", editImage("Animals/cat", "half.png", ""), editImage("Animals/cat1", "red.png", ""),
		editImage("Characters/Junimo", "half.png", ""), addBreed("x", ""), editImage("Mods/me/x", "red.png", "")).with(sheets()).write(t))
	same(t, c.Picture("Animals/cat").Under, assets.FromStandIn)
	same(t, c.Picture("Animals/cat1").Under, "")
	same(t, c.Picture("Characters/Junimo").Size, image.Pt(4, 4))
	same(t, c.Picture("Mods/me/x").Origin, assets.Missing)
}

func TestOnlyTheIconsOfASharedSheetMatter(t *testing.T) {
	c := open(t, pack("", editImage("LooseSprites/Cursors", "menu.png", `ToArea: {X: 0, Y: 1000, Width: 4, Height: 4}`),
		editImage("LooseSprites/Cursors", "icon.png", `ToArea: {X: 160, Y: 208, Width: 16, Height: 16}`)).write(t))
	same(t, fmt.Sprint(len(c.Packs()[0].Patches), c.Problems()[0].Message), `1The pack has no file "icon.png".`)
}

func TestInternalAssetKeyNeedsNoLoad(t *testing.T) {
	dir := pack("", edit("Data/Pets", `TargetField: ["Cat", "Breeds", "0"], Entries: {Texture: "{{InternalAssetKey: art/blue.png}}"}`)).with(sheets()).write(t)
	c := open(t, dir)
	texture := c.Pet("Cat").Breeds[0].Texture.Value
	same(t, texture+pixel(c, texture, 0, 0), "SMAPI/me/art/blue.png{0 0 255 255}")
	wantCodes(t, c, "")
	same(t, c.HasFile(c.Pet("Cat").Breeds[0].Source.Of("Texture"), "RED.png"), true)
}

func TestAssetNames(t *testing.T) {
	names := open(t, pack("", load("Mods/me/a", "red.png", ""), load("Mods/me/b", "gone.png", "")).with(sheets()).write(t)).AssetNames()
	for name, want := range map[string]bool{"Mods/me/a": true, "Mods/me/b": false, "Animals/BabyBrown Cow": true} {
		same(t, slices.Contains(names, name), want)
	}
}

func TestAlternativeTextures(t *testing.T) {
	stack := image.NewNRGBA(image.Rect(0, 0, 128, 576))
	stack.Set(0, 288, blue)
	c := open(t, files{
		"manifest.json":              `{Name: "A", Version: "1.0", UniqueID: "me", ContentPackFor: {UniqueID: "PeacefulEnd.AlternativeTextures"}}`,
		"Textures/a/b/texture.json":  `{ItemName: "Dog", Type: "Character", TextureWidth: 128, TextureHeight: 288, Variations: 2}`,
		"Textures/a/b/texture.png":   encode(stack),
		"Textures/c/texture.json":    `{ItemName: "Baby White Cow", Type: "Character", Variations: 2}`,
		"Textures/c/texture_10.png":  filled(128, 160, red),
		"Textures/c/texture_9.png":   filled(128, 160, blue),
		"Textures/crop/texture.json": `{ItemName: "Parsnip", Type: "Crop"}`,
	}.write(t))
	same(t, addedBreeds(c.Pet("Dog")), "me.Dog_0 me.Dog_1")
	second, _ := c.Pet("Dog").Breed("me.Dog_1")
	same(t, fmt.Sprint(pixel(c, second.Texture.Value, 0, 0), c.Picture(second.Texture.Value).Size), "{0 0 255 255}(128,288)")
	same(t, strings.Join(c.Picture(c.Animal("White Cow").Skins[0].BabyTexture.Value).Files, ""), "Textures/c/texture_9.png")
	wantCodes(t, c, "")
}

func TestCues(t *testing.T) {
	c := open(t, pack("", setBark("me.bark", ""), edit("Data/AudioChanges", `Entries: {
		"me.bark": {Id: "me.bark", FilePaths: ["{{AbsoluteFilePath: s/a.wav}}", "{{AbsoluteFilePath: s\\b.wav}}"]},
		theme: {Id: "theme", Category: "Music", FilePaths: ["{{AbsoluteFilePath: gone.ogg}}"]}}`)).
		with(files{"s/a.wav": wav, "s/b.wav": wav + "b"}).zipped(t))
	wantCodes(t, c, "")
	cue, _ := c.Cue("me.bark")
	data, err := c.SoundFile(cue.Variants[1].Waves[0].File)
	must(t, err)
	same(t, string(data), wav+"b")
	same(t, fmt.Sprint(c.Cues()[0].Files, c.CueOrigin("me.bark"), " ", c.CueOrigin("nothing")), "[s/a.wav s/b.wav]pack missing")
}
