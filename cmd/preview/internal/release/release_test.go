package release_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/newpack"
	"petpreview/cmd/preview/internal/release"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same(t *testing.T, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("\n got %v\nwant %v", got, want)
	}
}

func prepare(t *testing.T, dir, game string) *release.Plan {
	t.Helper()
	plan, err := release.Prepare(t.Context(), dir, assets.Options{Game: game})
	must(t, err)
	return plan
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func zipped(t *testing.T, dir, out string) string {
	t.Helper()
	must(t, prepare(t, dir, assets.NoGame).SaveZip(t.Context(), out, atomicfile.Replace))
	return read(t, out)
}

func TestTheZipHoldsThePackAndNoLitter(t *testing.T) {
	dir := packtest.Pack(t, filepath.Join(t.TempDir(), "[CP] Dogs"), 1)
	for _, name := range []string{
		"README.txt", "assets/cafe\u0301.txt", "data/config.json", "assets/guides/kept.txt",
		"config.json", "Guides/0.png", ".git/HEAD", "assets/.DS_Store", "assets/Thumbs.db", "desktop.ini", "__MACOSX/a",
		"assets/spare.XCF", "assets/0.png~", "assets/0.kra.aB3xYz", "content.json.bak", "#content.json#", "old.zip",
	} {
		packtest.Write(t, dir, name, "{}")
	}
	_ = os.Symlink(packtest.Write(t, t.TempDir(), "secret.txt", ""), filepath.Join(dir, "outside.txt"))
	_ = os.Symlink(dir, filepath.Join(dir, "assets", "loop"))

	out := filepath.Join(dir, "dogs.zip")
	first := zipped(t, dir, out)
	archive, err := zip.NewReader(bytes.NewReader([]byte(first)), int64(len(first)))
	must(t, err)
	var names []string
	for _, f := range archive.File {
		names = append(names, strings.Replace(f.Name, "[CP] Dogs/", "/", 1))
	}
	same(t, names, "[/README.txt /assets/0.png /assets/caf\u00e9.txt /assets/guides/kept.txt /content.json /data/config.json /manifest.json]")

	must(t, os.Chtimes(filepath.Join(dir, "content.json"), time.Time{}, time.Unix(1e9, 0)))
	must(t, os.Chmod(filepath.Join(dir, "content.json"), 0o700))
	same(t, zipped(t, filepath.Join(dir, "manifest.json"), out) == first, true)

	download, err := assets.Open([]string{out}, assets.Options{Game: assets.NoGame})
	must(t, err)
	same(t, fmt.Sprint(download.Problems(), download.Picture("Mods/Painted/0").Files), "[] [assets/0.png]")
}

func problemsOf(plan *release.Plan) (problems []string) {
	for _, r := range plan.Problems {
		problems = append(problems, r.Code+" "+r.At.File)
	}
	return problems
}

func TestANewPackIsNotReadyForPlayers(t *testing.T) {
	for kind, want := range map[newpack.Kind]string{
		newpack.Breed:  "stand-in assets/icon.png stand-in assets/sheet.png",
		newpack.Animal: "stand-in assets/baby.png stand-in assets/sheet.png stand-in assets/shop.png stand-in assets/voice.wav",
	} {
		dir := t.TempDir()
		_, err := newpack.Create(dir, newpack.Options{Kind: kind, Name: "Fox"})
		must(t, err)
		same(t, problemsOf(prepare(t, dir, assets.NoGame)), "["+want+" placeholder manifest.json placeholder manifest.json]")
	}
}

func TestAFileThatThePackNeedsAndThatIsLeftOutIsAnError(t *testing.T) {
	dir := packtest.Pack(t, t.TempDir(), 1)
	must(t, os.Rename(filepath.Join(dir, "assets"), filepath.Join(dir, "guides")))
	packtest.Write(t, dir, "content.json", strings.ReplaceAll(read(t, dir, "content.json"), "assets/", "guides/"))
	plan := prepare(t, dir, assets.NoGame)
	same(t, plan.Errors(), 1)
	same(t, plan.Problems[0].Message, `Without the files that are left out: The pack has no file "guides/0.png".`)
}

// game makes a folder that passes for the game's.
func game(t *testing.T) string {
	dir := t.TempDir()
	packtest.Write(t, dir, "Content/Animals/Error.json", "{}")
	return dir
}

func TestInstallingUpdatesItsOwnCopyAndNoOtherMod(t *testing.T) {
	dir, game := packtest.Pack(t, filepath.Join(t.TempDir(), "Dogs"), 2), game(t)
	mods := filepath.Join(game, "Mods")
	other := packtest.Write(t, mods, "Dogs/manifest.json", `{"UniqueID": "Bo.Dogs"}`)
	packtest.Write(t, dir, "config.json", `{"Whose": "artist"}`)
	var kept []string
	install := func() release.Destination {
		to, err := prepare(t, dir, filepath.Join(game, "Content")).Install(t.Context(), func(path string) error {
			kept = append(kept, filepath.Base(path))
			return nil
		})
		must(t, err)
		return to
	}
	same(t, install(), release.Destination{Dir: filepath.Join(mods, "Dogs (2)")})
	same(t, read(t, other), `{"UniqueID": "Bo.Dogs"}`)

	// The player moves it, and sets its options.
	moved := filepath.Join(mods, "Pets", "Mine")
	packtest.Write(t, mods, "Pets/note.txt", "")
	must(t, os.Rename(filepath.Join(mods, "Dogs (2)"), moved))
	packtest.Write(t, moved, "config.json", `{"Whose": "player"}`)
	must(t, os.Remove(filepath.Join(dir, "assets", "1.png")))
	packtest.Pack(t, dir, 1)

	same(t, install(), release.Destination{Dir: moved, Update: true})
	same(t, read(t, moved, "config.json"), `{"Whose": "player"}`)
	same(t, read(t, moved, "content.json"), read(t, dir, "content.json"))
	same(t, kept, "[1.png content.json]")
	_, err := os.Stat(filepath.Join(moved, "assets", "1.png"))
	same(t, os.IsNotExist(err), true)

	_, err = prepare(t, moved, game).Destination()
	same(t, err, "the pack is already in the game's Mods folder")
}
