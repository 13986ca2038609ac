package subject_test

import (
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

func TestALabelLosesOnlyItsPacksPrefix(t *testing.T) {
	dir := t.TempDir()
	packtest.Write(t, dir, "manifest.json", `{Name: "A", Version: "1.0", UniqueID: "Ada.Dogs", EntryDll: "a.dll"}`)
	c, err := assets.Open([]string{dir}, assets.Options{Game: assets.NoGame})
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range map[string]string{
		"St. Bernard": "St. Bernard", "tabby.final": "tabby.final", "tabby.final_v2": "tabby.final_v2", "3": "Dog 3",
		"Ada.Dogs_Husky": "Husky", "ada.dogs.St. Bernard": "St. Bernard", "Ada.St. Bernard": "St. Bernard",
		"Ada.Dogs": "Dogs", "Ada.Hounds_Beagle": "Beagle", "Ada.Dogs_2": "Dog 2", "Ada.": "Ada.",
	} {
		if got := subject.Pet("Dog", id).Label(c); got != want {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
	if got := subject.Pet("Ada.Dogs_Fox", "Ada.Dogs_Red").Describe(c); got != "Fox, breed Red" {
		t.Errorf("described as %q", got)
	}
}

func TestABreedsNumberShowsOnlyBesideAnother(t *testing.T) {
	data := packtest.Write(t, t.TempDir(), "Pets.json",
		`{Fox: {Breeds: [{Id: "0"}, {Id: "Arctic"}]}, Owl: {Breeds: [{Id: "0"}, {Id: "1"}]}}`)
	c, err := assets.Open([]string{data}, assets.Options{Game: assets.NoGame})
	if err != nil {
		t.Fatal(err)
	}
	for pet, want := range map[string]string{"Fox": "Fox", "Owl": "Owl 0"} {
		if got := subject.Pet(pet, "0").Label(c); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
