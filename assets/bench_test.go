package assets_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"petpreview/assets"
)

// breedPack has a patch and a sheet for each breed, and switches on so many.
func breedPack(breeds, on int) files {
	f, sheet := files{}, filled(128, 288, red)
	patches := []string{load(numbered("Mods/me/b%d", breeds), "art/{{TargetWithoutPath}}.png", "")}
	for i := range breeds {
		id := fmt.Sprint("b", i)
		f["art/"+id+".png"] = sheet
		patches = append(patches, addBreed(id, `When: {Breeds: "`+id+`"}`))
	}
	options := fmt.Sprintf(`ConfigSchema: {Breeds: {AllowValues: %q, Default: %q, AllowMultiple: true}},`, numbered("b%d", breeds), numbered("b%d", on))
	return f.with(pack(options, patches...))
}

func benchmarkOpen(b *testing.B, paths ...string) {
	b.ReportAllocs()
	for b.Loop() {
		open(b, paths...)
	}
}

func BenchmarkOpenBuiltIn(b *testing.B) { benchmarkOpen(b) }

// The time of each size should be in step with its number of patches.
func BenchmarkOpenPack(b *testing.B) {
	for _, size := range [][2]int{{342, 25}, {3420, 250}, {342, 342}, {3420, 3420}} {
		b.Run(fmt.Sprintf("patches=%d/on=%d", size[0], size[1]), func(b *testing.B) {
			benchmarkOpen(b, breedPack(size[0], size[1]).write(b))
		})
	}
}

func BenchmarkReopenPack(b *testing.B) {
	for _, all := range []bool{false, true} {
		b.Run(fmt.Sprint("patches=342/AllOptions=", all), func(b *testing.B) {
			options := assets.Options{Game: "none", AllOptions: all}
			c := openBuiltIn(b, options, breedPack(342, 25).write(b))
			for b.Loop() {
				_, err := c.Reopen(c.Paths(), options)
				must(b, err)
			}
		})
	}
}

func BenchmarkOpen500Packs(b *testing.B) {
	mods := breedPack(342, 25).writeTo(b, filepath.Join(b.TempDir(), "dogs"))
	for i := range 499 {
		pack("", numbered(edit("Data/Objects", `Entries: {"{{ModId}}_%d": {Name: "{{i18n: name}}", Price: 1}}, When: {Season: "Spring"}`), 100)).
			with(files{"manifest.json": manifest(fmt.Sprint("other", i), "")}).writeTo(b, filepath.Join(mods, "..", fmt.Sprint(i)))
	}
	b.Run("open", func(b *testing.B) { benchmarkOpen(b, filepath.Dir(mods)) })
	b.Run("reopen", func(b *testing.B) {
		for c := open(b, filepath.Dir(mods)); b.Loop(); {
			c = reopen(b, c)
		}
	})
}
