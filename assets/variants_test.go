package assets_test

import (
	"fmt"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/pets"
)

func variantsOf(t *testing.T, c *assets.Catalog) string {
	t.Helper()
	variants, whole := c.Variants()
	same(t, whole, true)
	var all []string
	for _, v := range variants {
		_, err := c.Reopen(c.Paths(), v.Options)
		must(t, err)
		all = append(all, strings.Join(v.Settings(pets.Position{}), ", "))
	}
	return strings.Join(all, "; ")
}

func TestVariantsReachEveryFileWithFewSettings(t *testing.T) {
	const options = `ConfigSchema: {Coat: {AllowValues: "a, b, c", Default: "a", AllowBlank: true},
		Size: {AllowValues: "s, l", Default: "s"}, On: {AllowValues: "true, false", Default: "false"},
		Breeds: {AllowValues: "x, y, z", Default: "x", AllowMultiple: true}},
		DynamicTokens: [{Name: "Shade", Value: "a"}, {Name: "Shade", Value: "b", When: {Size: "l"}}],`
	art := files{"more/a.json": `{Changes: [` + load("Animals/cat", "{{Size}}.png", "") + `]}`}
	for _, name := range strings.Fields("a b c s l as al bs bl cs cl") {
		art[name+".png"] = filled(1, 1, red)
	}
	for want, patches := range map[string][]string{
		"": {load("Maps/town", "{{Coat}}.png", "")},
		"Season = summer; Season = fall; Season = winter":                      {addBreed("x", `When: {Season: "Fall", On: true}`)},
		"Coat = b, Size = l; Coat = c":                                         {load("Animals/cat", "{{Coat}}.png", ""), load("Animals/dog", "{{Size}}.png", "")},
		"Coat = b; Coat = c; Size = l; Coat = b, Size = l; Coat = c, Size = l": {load("Animals/cat", "{{Coat}}{{Size}}.png", "")},
		"Size = l":                             {load("Animals/cat", "{{Shade}}.png", "")},
		"Breeds = (all its values)":            {addBreed("y", `When: {Breeds: "y"}`), addBreed("z", `When: {Breeds: "z"}`)},
		"Breeds = y; Breeds = z":               {load("Animals/cat", "a{{Breeds}}.png", "")},
		"Breeds = (all its values), On = true": {addBreed("y", `When: {On: true, Breeds: "y"}`)},
		"Random = b; Random = c":               {load("Animals/cat", "{{Random: a, a, b, c}}.png", "")},
		"On = true; On = true, Size = l":       {addBreed("y", `When: {On: true}`), load("Mods/me/y", "{{Size}}.png", "")},
		"Coat = b; On = true": {
			editImage("Animals/cat", "a.png", `When: {Coat: "b"}`), editImage("Animals/cat", "b.png", `When: {On: true}`)},
		"Coat = b, On = true; Coat = c, On = true; On = true; On = true, Size = l": {
			`{Action: "Include", FromFile: "more/{{Coat}}.json", When: {On: true}}`},
	} {
		same(t, variantsOf(t, open(t, pack(options, patches...).with(art).write(t))), want)
	}
}

func TestTooManyCombinationsAreNotCalledWhole(t *testing.T) {
	values := strings.Join(strings.Split("abcdefghijklmnopqrstuvwxyz", ""), ",")
	c := open(t, pack(fmt.Sprintf(`ConfigSchema: {A: {AllowValues: %q, Default: "a"}, B: {AllowValues: %[1]q, Default: "a"}},`, values),
		setBark("{{A}}{{B}}", "")).write(t))
	variants, whole := c.Variants()
	same(t, fmt.Sprint(len(variants), whole), "500 false")
}

func TestAllOptions(t *testing.T) {
	dir := pack(`ConfigSchema: {Add: {AllowValues: "a, b", Default: "a", AllowMultiple: true},
		Drop: {AllowValues: "c, d", Default: "c, d", AllowMultiple: true, AllowBlank: true},
		Extra: {AllowValues: "true, false", Default: "false"}, Loud: {AllowValues: "true, false", Default: "false"},
		One: {AllowValues: "f, g", Default: "f"}},`,
		addBreed("a", `When: {Add: "a"}`), addBreed("b", `When: {Add: "b"}`),
		addBreed("c", `When: {"Drop |contains=c": false}`), addBreed("d", `When: {"Drop |contains=d": false}`),
		addBreed("e", `When: {Extra: true}`), addBreed("{{One}}", ""), setBark("loud", `When: {Loud: true}`)).write(t)
	c := openBuiltIn(t, assets.Options{AllOptions: true}, dir)
	same(t, addedBreeds(c.Pet("Dog"))+" "+bark(c), "a b c d e f cat")
	c = openBuiltIn(t, assets.Options{AllOptions: true, Config: map[string]string{"extra": "false"}}, dir)
	same(t, addedBreeds(c.Pet("Dog")), "a b c d f")
}

func TestAllOptionsSetsSeveralThatABreedNeeds(t *testing.T) {
	c := openBuiltIn(t, assets.Options{AllOptions: true}, pack(`ConfigSchema: {
		A: {AllowValues: "true, false", Default: "false"}, B: {AllowValues: "true, false", Default: "false"},
		Size: {AllowValues: "Small, Large", Default: "Small"}},`, addBreed("both", `When: {A: true, B: true}`),
		addBreed("large", `When: {Size: "Large"}`), addBreed("snowy", `When: {Season: "winter"}`)).write(t))
	same(t, fmt.Sprint(addedBreeds(c.Pet("Dog")), c.Packs()[0].BreedsOff), "both large1")
}

func TestAPickMovesTheRandomsThatShareAKey(t *testing.T) {
	dir := pack(`DynamicTokens: [{Name: "Fur", Value: "{{Random: a, b, c |key=k}}"}],`,
		setBark("{{Fur}}{{Random: 1, 2 |key=k}}{{Random: x, y}}", "")).write(t)
	randoms := open(t, dir).Packs()[0].Randoms
	same(t, fmt.Sprint(len(randoms), randoms[0].Name, randoms[0].Choices, randoms[0].Value), "3Fur[a b c]a")
	c := openBuiltIn(t, assets.Options{Config: map[string]string{randoms[0].Key: "1"}}, dir)
	same(t, bark(c)+c.Packs()[0].Randoms[1].Value, "b2x2")
}

func TestAFileOfAnotherValueIsWatched(t *testing.T) {
	dir := pack(`ConfigSchema: {Coat: {AllowValues: "a, b", Default: "a"}},`, load("Animals/cat", "{{Coat}}.png", "")).
		with(files{"a.png": filled(1, 1, red)}).write(t)
	c := open(t, dir)
	same(t, variantsOf(t, c), "Coat = b")
	reloads := c.Watch(t.Context())
	files{"b.png": filled(1, 1, blue)}.writeTo(t, dir)
	await(t, reloads, "true", func(next *assets.Catalog) string { return fmt.Sprint(next != c) })
}

func TestAllOptionsFollowsAPackAsItsValuesChange(t *testing.T) {
	offering := func(ids ...string) files {
		var patches []string
		for _, id := range ids {
			patches = append(patches, addBreed(id, `When: {Add: "`+id+`"}`))
		}
		return pack(`ConfigSchema: {Add: {AllowValues: "`+strings.Join(ids, ",")+`", Default: "a", AllowMultiple: true}},`, patches...)
	}
	dir, options := offering("a", "b").write(t), assets.Options{Game: "none", AllOptions: true}
	c := openBuiltIn(t, options, dir)
	for _, ids := range []string{"a b", "a b c", "a d"} {
		offering(strings.Fields(ids)...).writeTo(t, dir)
		var err error
		c, err = c.Reopen(c.Paths(), options)
		must(t, err)
		same(t, addedBreeds(c.Pet("Dog")), ids)
	}
}

func TestAnOptionOfVeryManyValuesEndsTheSearchEarly(t *testing.T) {
	var values strings.Builder
	for i := range 50_000 {
		fmt.Fprint(&values, i, ",")
	}
	schema := fmt.Sprintf(`ConfigSchema: {A: {AllowValues: %q, Default: "0"}},`, values.String())
	variants, whole := open(t, pack(schema, setBark("{{A}}", "")).write(t)).Variants()
	same(t, fmt.Sprint(len(variants), whole), "19 false")
}
