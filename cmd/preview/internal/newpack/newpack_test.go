package newpack

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
	"petpreview/pets"
)

func open(t *testing.T, paths ...string) *assets.Catalog {
	t.Helper()
	c, err := assets.Open(paths, assets.Options{Game: assets.NoGame})
	if err != nil {
		t.Fatal(err)
	}
	if len(c.Problems()) > 0 {
		t.Errorf("got the problems %v", c.Problems())
	}
	return c
}

func create(t *testing.T, o Options) (dir string, c *assets.Catalog) {
	t.Helper()
	dir = filepath.Join(t.TempDir(), "mods", "[CP] Red Fox")
	if _, err := Create(dir, o); err != nil {
		t.Fatal(err)
	}
	return dir, open(t, dir)
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEveryKindLoads(t *testing.T) {
	const id = "YourName.RedFox"
	cases := map[Options]assets.Subject{
		{}:                                      {Pet: "Cat", Breed: id, Change: assets.Added},
		{Pet: "Turtle"}:                         {Pet: "Turtle", Breed: id, Change: assets.Added},
		{Kind: Repaint, Pet: "Dog", Breed: "3"}: {Pet: "Dog", Breed: "3", Change: assets.Repainted},
		{Kind: Repaint, Animal: "Sheep"}:        {Animal: "Sheep", Age: pets.Adult, Change: assets.Repainted},
		{Kind: Repaint, Animal: "Duck"}:         {Animal: "Duck", Age: pets.Adult, Change: assets.Repainted},
		{Kind: Pet}:                             {Pet: id, Breed: "0", Change: assets.Added},
	}
	for _, animal := range []string{"White Chicken", "Duck", "Dinosaur", "Sheep", "Pig"} {
		cases[Options{Animal: animal}] = assets.Subject{Animal: id, Age: pets.Adult, Change: assets.Added}
	}
	for o, want := range cases {
		dir, c := create(t, o)
		if got := c.Changed(); len(got) == 0 || got[0] != want || o.Kind == Repaint && len(got) > 1 {
			t.Fatalf("%+v changes %+v", o, got)
		}
		if report, err := check.Run(t.Context(), c); err != nil || o.Kind != Repaint && len(report) > 0 || report.Count(pets.Note) < len(report) {
			t.Errorf("%+v has the problems %v, %v", o, report, err)
		}
		var asset string
		if want.Pet != "" {
			breed, _ := c.Pet(want.Pet).Breed(want.Breed)
			asset = breed.Texture.Value
		} else {
			asset = c.Animal(want.Animal).Texture.Value
		}
		guide, err := png.DecodeConfig(bytes.NewReader(read(t, dir, "guides", "sheet.png")))
		if got := c.Picture(asset); err != nil || !slices.Equal(got.Files, []string{"assets/sheet.png"}) || got.Size != image.Pt(guide.Width, guide.Height) {
			t.Errorf("%+v has the sheet %+v and the guide %+v, %v", o, got, guide, err)
		}
	}
}

func TestANewPetHasItsOwnVoice(t *testing.T) {
	_, c := create(t, Options{Kind: Pet})
	pet := c.Pet("YourName.RedFox")
	if got := c.CueOrigin(pet.BarkSound.Value); got != assets.FromPack || pet.Behavior(pets.Walk) == nil {
		t.Errorf("the voice is from %s, and the behaviours are %v", got, pet.BehaviorIDs())
	}
	if got := len(petLabels(pet)); got != 32 {
		t.Errorf("the behaviours use %d of the 32 cells", got)
	}
}

func TestNamesStayText(t *testing.T) {
	validID, seen := regexp.MustCompile(`^[A-Za-z0-9]+\.[A-Za-z0-9]+$`), map[string]bool{}
	for _, name := range []string{`"Foxy" \ O'Hare`, "{{ModId}} }} {{", "a/../b, c", "*/ // <<.ID>>", "tab\tand\nline", "Café", "狐狸", "小猫", "!!!"} {
		dir, c := create(t, Options{Kind: Pet, Name: name, Author: name})
		var manifest struct{ Name, Author, UniqueID string }
		if err := json.Unmarshal(read(t, dir, "manifest.json"), &manifest); err != nil || manifest.Name != name || manifest.Author != name {
			t.Errorf("%q gave the manifest %+v, %v", name, manifest, err)
		}
		id := manifest.UniqueID
		if !validID.MatchString(id) || seen[id] {
			t.Errorf("%q gave the id %q", name, id)
		}
		if seen[id] = true; c.Pet(id).Name != name {
			t.Errorf("%q is shown as %q", name, c.Pet(id).Name)
		}
	}
	if _, c := create(t, Options{Kind: Animal, Name: "[Season] hen"}); c.Animal("YourName.SeasonHen").Name != "(Season) hen" {
		t.Error("a tag in a name was not disarmed")
	}
}

func TestRefusalsWriteNothing(t *testing.T) {
	for o, want := range map[Options]string{
		{Kind: "bread"}:               "Did you mean breed?",
		{Pet: "cat"}:                  "Did you mean Cat?",
		{Breed: "99"}:                 `"99"`,
		{Animal: "Shep"}:              "Did you mean Sheep?",
		{Kind: Breed, Animal: "Duck"}: "a new breed cannot start from a farm animal",
		{Kind: Animal, Pet: "Dog"}:    "cannot start from a pet",
		{Kind: Pet, Pet: "Dog"}:       "always starts from the Cat's sheet",
	} {
		dir := t.TempDir()
		_, err := Create(filepath.Join(dir, "pack"), o)
		if left, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), want) || len(left) > 0 {
			t.Errorf("%+v: got %v and left %v, want %s", o, err, left, want)
		}
	}
}

func TestOnlyAnEmptyFolderWillDo(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, ".DS_Store"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := Create(dir, Options{}); err != nil {
		t.Fatal(err)
	}
	content := filepath.Join(dir, "content.json")
	before := read(t, content)
	for path, want := range map[string]string{dir: " is not empty", content: " is a file"} {
		if _, err := Create(path, Options{Kind: Pet}); err == nil || !strings.HasPrefix(err.Error(), path+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if !bytes.Equal(before, read(t, content)) {
		t.Error("the first pack was changed")
	}
}

func TestAFailedWriteIsUndone(t *testing.T) {
	dir := t.TempDir()
	data := []byte("data")
	err := store(filepath.Join(dir, "a", "b"), []file{{"assets/one", data}, {"two", data}, {"two/three", data}})
	if left, readErr := os.ReadDir(dir); err == nil || readErr != nil || len(left) > 0 {
		t.Errorf("got %v and left %v, %v", err, left, readErr)
	}
}

func TestLabels(t *testing.T) {
	c := open(t)
	for id, want := range map[string]map[int]string{
		"Cat":       {0: "↓Walk", 15: "←Walk", 18: "↓SitDown", 25: "→Flop", 29: "Sleep"},
		"Dog":       {30: "", 32: "→Sprint"},
		"White Cow": {4: "→walk", 12: "↓zzz", 13: "↓idle", 15: "↑idle", 16: "eat", 19: "eat", 20: ""},
		"Duck":      {12: "←turn", 16: "↓zzz", 13: "", 17: "", 22: "←idle", 24: "eat", 32: "→swim", 51: "←swim", 55: ""},
	} {
		var labels map[int]label
		if pet := c.Pet(id); pet != nil {
			labels = petLabels(pet)
		} else {
			labels = animalLabels(c.Animal(id), pets.Adult, c.Picture("Animals/"+id).Size)
		}
		for frame, want := range want {
			if got := labels[frame].mark + labels[frame].use; got != want {
				t.Errorf("%s %d is labelled %q, want %q", id, frame, got, want)
			}
		}
	}
}

func TestEveryCellOfAGuideDiffers(t *testing.T) {
	sheet := pets.PetSheet("", image.Pt(128, 288))
	guide, seen := drawGuide(sheet, nil), map[string]bool{}
	for frame := range sheet.Frames() {
		var ink []image.Point
		for i := range pets.PetCell * pets.PetCell {
			at := image.Pt(i%pets.PetCell, i/pets.PetCell)
			if p := at.Add(sheet.Bounds(frame).Min); guide.NRGBAAt(p.X, p.Y).A == 255 {
				ink = append(ink, at)
			}
		}
		seen[fmt.Sprint(ink)] = true
	}
	if len(seen) != sheet.Frames() {
		t.Errorf("%d cells have %d different labels", sheet.Frames(), len(seen))
	}
}
