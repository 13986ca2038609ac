package assets_test

import (
	"os"
	"path/filepath"
	"testing"
)

func TestMadeOfKnowsWhatAnyOptionWouldRead(t *testing.T) {
	sheet, never := filled(128, 288, red), `When: {Season: "winter"}`
	used := files{
		"art/ash.png": sheet, "art/moss.png": sheet, "winter/Snow Fox.png": sheet, "deep/far.png": sheet,
		"more.json": changes(load("Animals/cat2", `deep\far.png`, "")), "i18n/de.json": "{}", "config.json": "{}",
		"voices/low.wav": wav,
	}
	dir := pack(`ConfigSchema: {Coat: {AllowValues: "ash, moss", Default: "ash"}},`,
		load("Animals/dog", "art/{{Coat}}.png", ""), load("Animals/cat", "winter/snow fox.png", never), include("more.json", never),
		edit("Data/AudioChanges", `Entries: {a: {Id: "a", FilePaths: ["{{AbsoluteFilePath: voices/{{Coat}}.wav}}"]}}, `+never),
	).with(used, files{"page/lineup.png": sheet, "fox.png": sheet, "walk.gif": "", "art/walk.gif": "", "pets.json": "{}"}).write(t)
	c := open(t, dir)
	for name := range used.with(pack("")) {
		if !c.MadeOf(filepath.Join(dir, name)) {
			t.Errorf("%s is not protected", name)
		}
	}
	for _, name := range []string{"page/lineup.png", "fox.png", "walk.gif", "art/walk.gif", "pets.json", "art/new.png"} {
		if c.MadeOf(filepath.Join(dir, name)) {
			t.Errorf("%s may not be replaced", name)
		}
	}
	for _, link := range []func(string, string) error{os.Link, os.Symlink} {
		if other := filepath.Join(t.TempDir(), "other.png"); link(filepath.Join(dir, "art", "ash.png"), other) == nil {
			same(t, c.MadeOf(other), true)
		}
	}
	archive := husky().zipped(t)
	same(t, open(t, archive).MadeOf(archive), true)
}
