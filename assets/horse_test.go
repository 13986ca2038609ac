package assets_test

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/pets"
)

func horseSheet(c color.Color) string { return filled(pets.HorseSheetWidth, pets.HorseSheetHeight, c) }

// stable is a pack with three coats and two saddles. The saddles' option is the longer list.
func stable(top string, coat ...string) files {
	const options = `ConfigSchema: {
		Saddle: {AllowValues: "none, off, plain, fancy", Default: "plain"},
		Coat: {AllowValues: "Bay, Grey, Pinto", Default: "grey"}},`
	saddle := editImage("Animals/Horse", "{{Saddle}}.png", `PatchMode: "Overlay", When: {Saddle: "plain, fancy"}`)
	return pack(options+top, append(coat, saddle)...).with(files{
		"bay.png": horseSheet(red), "grey.png": horseSheet(color.Gray{Y: 128}), "pinto.png": horseSheet(color.White),
		"plain.png": filled(2, 2, color.Black), "fancy.png": filled(3, 3, color.Black),
	})
}

func coats(c *assets.Catalog) string {
	var all []string
	for _, coat := range c.Horse().Coats {
		all = append(all, coat.ID+"="+strings.Join(c.Picture(coat.Texture.Value).Files, "+"))
	}
	return strings.Join(all, " ")
}

func TestCoatsAreFoundHoweverAPackChoosesThem(t *testing.T) {
	const horse = pets.HorseAsset
	for name, p := range map[string]files{
		"a Load":       stable("", load(horse, "{{Coat}}.png", "")),
		"an EditImage": stable("", editImage(horse, "{{Coat}}.png", "")),
		"a token":      stable(`DynamicTokens: [{Name: "File", Value: "{{Coat}}.png"}],`, load(horse, "{{File}}", "")),
		"conditions": stable("", load(horse, "bay.png", `When: {Coat: "Bay"}`),
			load(horse, "grey.png", `When: {Coat: "Grey"}`), load(horse, "pinto.png", `When: {Coat: "Pinto"}`)),
	} {
		t.Run(name, func(t *testing.T) {
			c := open(t, p.write(t))
			same(t, coats(c), "Bay=bay.png+plain.png Grey=grey.png+plain.png Pinto=pinto.png+plain.png")
			same(t, c.Horse().PlainCoat(), "Grey")
			pinto := c.Horse().TextureFor(c.Horse().Skin("Pinto"))
			same(t, pixel(c, pinto, 1, 1)+pixel(c, pinto, 2, 2), "{0 0 0 255}{255 255 255 255}")
			same(t, c.Subjects()[0], assets.Subject{Horse: true, Change: assets.Repainted})
			same(t, len(c.Changed()), 0)
			wantCodes(t, c, "")
		})
	}
}

func TestCoatsFollowTheOtherOptionsAndOtherPacks(t *testing.T) {
	mane := pack("", editImage(pets.HorseAsset, "mane.png", "")).
		with(files{"manifest.json": manifest("you", ""), "mane.png": filled(1, 1, red)})
	o := assets.Options{Config: map[string]string{"Saddle": "fancy", "coat": "Bay"}}
	c := openBuiltIn(t, o, stable("", load(pets.HorseAsset, "{{Coat}}.png", "")).write(t), mane.write(t))
	same(t, coats(c), "Bay=bay.png+fancy.png+mane.png Grey=grey.png+fancy.png+mane.png Pinto=pinto.png+fancy.png+mane.png")
	same(t, c.Horse().PlainCoat(), "Bay")
}

func TestASaddleIsNoCoat(t *testing.T) {
	same(t, coats(open(t, stable("", load(pets.HorseAsset, "bay.png", "")).write(t))), "")
}

func TestAHalfSavedCoatKeepsTheLastGoodVersion(t *testing.T) {
	dir := stable("", load(pets.HorseAsset, "{{Coat}}.png", "")).write(t)
	before := open(t, dir)
	must(t, os.WriteFile(filepath.Join(dir, "pinto.png"), nil, 0o600))
	same(t, len(reopen(t, before).BrokenSince(before)), 1)
}

func TestSheetsThatAreTheHorses(t *testing.T) {
	stacked := texturePack("", 1).with(files{
		"Textures/a/texture.json": `{ItemName: "Horse", Type: "Character", TextureWidth: 224, TextureHeight: 128, Variations: 2}`,
		"Textures/a/texture.png":  filled(224, 256, red),
	})
	for _, test := range []struct {
		path    string
		options assets.Options
		want    string
	}{
		{lone(t, "dun.png", horseSheet(red)), assets.Options{}, "[dun]"},
		{lone(t, "tall.png", filled(224, 288, red)), assets.Options{}, "[tall]"},
		{lone(t, "small.png", filled(128, 128, red)), assets.Options{Horse: true}, "[small]"},
		{lone(t, "small.png", filled(128, 128, red)), assets.Options{}, "[]"},
		{lone(t, "dun.png", horseSheet(red)), assets.Options{Pet: "Dog"}, "[]"},
		{stacked.write(t), assets.Options{}, "[at.Horse_0 at.Horse_1]"},
	} {
		var ids []string
		for _, skin := range openBuiltIn(t, test.options, test.path).Horse().Skins {
			ids = append(ids, skin.ID)
		}
		same(t, fmt.Sprint(ids), test.want)
	}
}
