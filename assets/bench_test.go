package assets_test

import (
	"fmt"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/pets"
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

// BenchmarkHuge opens input that is built to be huge. Each should be refused within 1 s and 300 MB.
func BenchmarkHuge(b *testing.B) {
	many := func(count int, text string) string { return strings.Repeat(text+",", count) }
	includes, sheets := files{}, files{}
	for i := range 12 {
		includes[fmt.Sprint(i, ".json")] = changes(edit("Data/Objects", "Entries: {"+numbered("k%d: 0", 240_000)+"}"))
	}
	for i := range 5 {
		sheets[fmt.Sprint("cat", i+1, ".png")] = filled(1, 1, red) + string(make([]byte, 60<<20))
	}
	for _, input := range [][2]string{
		{"values", lone(b, "Pets.json", "{"+many(3_000_000, "a:0")+"}")},
		{"files", pack("", include(numbered("%d.json", 12), "")).with(includes).write(b)},
		{"patches", pack("", many(30_000, edit("Data/Pets", "Fields: {Cat: {GiftChance: 1}}"))+"null").write(b)},
		{"targets", pack("", load(numbered("Animals/%d", 1000), numbered("%d.png", 1000), "")).write(b)},
		{"tokens", pack("", many(10_000, setBark("{{Count: {{Range: 1, 5000}}}}", ""))+"null").write(b)},
		{"zip", pack("", load("Animals/cat1, Animals/cat2, Animals/cat3, Animals/cat4, Animals/cat5", "{{TargetWithoutPath}}.png", ""),
			edit("Data/Pets", `TargetField: ["Cat", "Breeds"], Entries: {5: {Id: "5", Texture: "Animals/cat5"}}`)).with(sheets).zipped(b)},
	} {
		b.Run(input[0], func(b *testing.B) {
			var peak uint64
			for b.Loop() {
				b.StopTimer()
				debug.FreeOSMemory()
				b.StartTimer()
				if !slices.ContainsFunc(open(b, input[1]).Problems(), func(p pets.Problem) bool { return p.Limit }) {
					b.Fatal("it was not refused")
				}
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				peak = max(peak, memory.Sys-memory.HeapReleased)
			}
			b.ReportMetric(float64(peak>>20), "peak-MB")
		})
	}
}
