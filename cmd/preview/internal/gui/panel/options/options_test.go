package options

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
)

// breed returns a patch that adds a breed of dog under some conditions.
func breed(id, when string) string {
	return fmt.Sprintf(`{"LogName": "Add %[1]s", "Action": "EditData", "Target": "Data/Pets", "TargetField": ["Dog", "Breeds"],
		"Entries": {"%[1]s": {"Id": "%[1]s", "Texture": "Animals/dog"}}, "When": {%[2]s}}`, id, when)
}

type window struct {
	*uitest.Driver
	t      testing.TB
	studio *studio.Studio
	dir    string
}

func show(t testing.TB, schema string, patches ...string) window {
	dir := t.TempDir()
	packtest.Write(t, dir, "manifest.json", `{"Name": "Kennel", "UniqueID": "Test.Kennel", "Version": "1.0.0", "ContentPackFor": {"UniqueID": "Pathoschild.ContentPatcher"}}`)
	packtest.Write(t, dir, "content.json", `{"Format": "2.0.0", "ConfigSchema": {`+schema+`}, "Changes": [`+strings.Join(patches, ",")+`]}`)
	s, _ := studiotest.Open(t, dir)
	return window{studiotest.Show(t, s, New(s).Draw, 300, 600), t, s, dir}
}

// kennel shows a pack of so many breeds behind one option, of which the first is on.
func kennel(t testing.TB, n int) window {
	var ids, patches []string
	for i := range n {
		ids = append(ids, fmt.Sprintf("Hound%03d", i))
		patches = append(patches, breed(ids[i], `"Breeds": "`+ids[i]+`"`))
	}
	return show(t, `"Breeds": {"AllowValues": "`+strings.Join(ids, ", ")+`", "AllowMultiple": true, "Default": "Hound000"}`, patches...)
}

// added waits for the files to be read, and returns the breeds that the pack adds.
func (w window) added() (ids []string) {
	w.Until("the files", func() bool { return !w.studio.Library.Loading() })
	for _, b := range w.studio.Catalog().Pet("Dog").Breeds {
		if b.Source.At.Known() {
			ids = append(ids, b.ID)
		}
	}
	return ids
}

func (w window) want(ids ...string) {
	w.t.Helper()
	if got := w.added(); !slices.Equal(got, ids) {
		w.t.Fatalf("the pack adds %v, want %v", got, ids)
	}
}

func (w window) choose(dropdown, value string) {
	w.Click(dropdown)
	w.Click(value)
}

func contents(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = fs.ReadFile(os.DirFS(dir), name)
			files[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestEachKindOfOptionAppliesLive(t *testing.T) {
	w := show(t, `"Coat": {"AllowValues": "Red, Blue", "Default": "Red", "Section": "Looks", "Description": "The colour of it."},
		"Puppies": {"AllowValues": "true, false", "Default": "false"}, "Password": {"Default": "none"}`,
		breed("Blue", `"Coat": "Blue"`), breed("Puppy", `"Puppies": true`), breed("Secret", `"Password": "bone"`))
	before, options := contents(t, w.dir), w.studio.Catalog().Packs()[0].Options
	w.WantText("Looks", "The colour of it.", "3 breeds off", "patches for animals are skipped")

	w.choose(options[0].Key, "Blue")
	w.Click("Puppies")
	w.want("Blue", "Puppy")
	w.Context.Focus(options[2].Key)
	w.Frame()
	w.Type("bone")
	w.Press(ui.KeyEnter)
	w.want("Blue", "Puppy", "Secret")

	w.Click("Go back to the pack's own settings")
	w.want()
	if !maps.Equal(contents(t, w.dir), before) {
		t.Error("the pack was written to")
	}
}

func TestManyValuesAreSearchedAndTicked(t *testing.T) {
	w := kennel(t, 40)
	w.WantText("39 breeds off", "1 of 40")
	w.Click("Breeds")
	w.Click("Hound002")
	w.Click("Hound003")
	w.want("Hound000", "Hound002", "Hound003")
	w.Click("None")
	w.want("Hound000")
	w.WantText("at least one value")

	w.Press(searchKey)
	w.Type("hound03")
	if w.Shows("Hound002") || !w.Shows("Hound039") {
		t.Errorf("the search shows %q", w.Texts())
	}
	w.Click("All")
	if got := w.added(); len(got) != 11 {
		t.Errorf("the pack adds %v", got)
	}
	w.Press(searchKey)
	w.Type("poodle")
	w.WantText("No option or value matches.")
}

func TestARandomsChoiceIsPicked(t *testing.T) {
	w := show(t, "", breed("{{Random: Rex, Rex, Fido |key=name}}", ""))
	w.want("Rex")
	w.WantText("Picked at random")
	w.choose("Test.Kennel/Random 1", "Fido")
	w.want("Fido")
	w.Click("Go back to the pack's own settings")
	w.want("Rex")
}

func TestConditionsReachThePacksAndTheScene(t *testing.T) {
	w := show(t, "", breed("Snowy", `"Season": "winter"`), breed("Green", `"Weather": "GreenRain"`), breed("Hund", `"Language": "de"`))
	w.choose("Season", "Winter")
	w.choose("Weather", "Green rain")
	w.choose("Language", "German")
	w.want("Snowy", "Green", "Hund")
	if scene := w.studio.Scene(); scene.Season != engine.Winter || scene.Weather != engine.GreenRain {
		t.Errorf("the scene is in %s, with %s", scene.Season, scene.Weather)
	}
}

func TestPatchesSayWhatDecidedThem(t *testing.T) {
	w := kennel(t, 60)
	w.Press(nextPage)
	w.WantText("1 applied", "59 skipped", "Add Hound000")
	w.Click("59 skipped")
	if w.Shows("Add Hound000") || w.Shows("Add Hound059") {
		t.Errorf("the skipped patches are %q", w.Texts())
	}
	w.Click("search patches")
	w.Type("059")
	w.Click("patch Add Hound059")
	w.Frame()
	w.WantText("0 applied", "Skipped: EditData Data/Pets", w.studio.Catalog().Packs()[0].Patches[59].Reason, "Kennel, content.json, line 61")
}

func TestPackWithoutPatchesForAnimalsSaysSo(t *testing.T) {
	w := show(t, "", `{"Action": "EditData", "Target": "Data/Objects", "Entries": {"1": null}}`)
	w.Click("Patches")
	w.WantText("Data/Objects")
}

func TestGameFolderIsChosenAndDropped(t *testing.T) {
	w, game := kennel(t, 1), t.TempDir()
	choose := func() {
		w.Click("Choose…")
		w.Type(game)
		w.Click("Choose")
		w.Until("the dialog to close", func() bool { return !w.Shows("Choose the game's folder") })
		w.added()
	}
	w.Resize(640, 480, 1)
	w.Click("Game")
	w.WantText("None is in use.", "stand-in")
	choose()
	w.WantText("None is in use.", w.studio.Library.LoadError().Cause.Error()[:12])

	packtest.Write(t, game, "Content (unpacked)/Data/Pets.json", `{"Dog": {"Behaviors": [{"Id": "Walk"}], "Breeds": [{"Id": "0"}]}}`)
	choose()
	if found := w.studio.Catalog().Game(); found.Pets != assets.FromGame {
		t.Fatalf("the game is %+v", found)
	}
	w.Find("the game's")
	w.Click("None")
	w.added()
	w.WantText("None is in use.")
}

func BenchmarkFrame(b *testing.B) {
	for _, n := range []int{35, 350} {
		for _, page := range []string{"Breeds", "Patches"} {
			b.Run(fmt.Sprint(page, n), func(b *testing.B) {
				w := kennel(b, n)
				w.Click(page)
				for b.Loop() {
					w.Frame()
				}
			})
		}
	}
}
