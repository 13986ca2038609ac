package assets_test

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"petpreview/assets"
)

func TestReopenSharesWhatHasNotChanged(t *testing.T) {
	dir := husky().write(t)
	before := open(t, dir)
	cat, sheet := before.Image("Animals/cat"), before.Image("Mods/me/husky")
	same(t, reopen(t, before).Image("Mods/me/husky"), sheet)

	undecoded := open(t, dir)
	files{"art/café.png": filled(128, 288, blue)}.writeTo(t, dir)
	after := reopen(t, before)
	same(t, after.Image("Animals/cat"), cat)
	same(t, pixel(after, "Mods/me/husky", 0, 0), "{0 0 255 255}")
	same(t, before.Image("Mods/me/husky"), sheet)
	same(t, pixel(undecoded, "Mods/me/husky", 0, 0), "{255 0 0 255}")
}

func TestBrokenSince(t *testing.T) {
	for name, content := range husky() {
		dir := husky().write(t)
		good := open(t, dir)
		files{name: content[:len(content)/2]}.writeTo(t, dir)
		broken := reopen(t, good).BrokenSince(good)
		if len(broken) != 1 || broken[0].At.File != name {
			t.Errorf("half of %s: got %v", name, broken)
		}
		must(t, os.Remove(filepath.Join(dir, name)))
		same(t, len(reopen(t, good).BrokenSince(good)), 1)
		files{name: content}.writeTo(t, dir)
		same(t, len(reopen(t, good).BrokenSince(good)), 0)
	}
}

func TestAFileThatWasNeverGoodHoldsNothingBack(t *testing.T) {
	dir := husky().write(t)
	good := open(t, dir)
	pack("", addBreed("new", ""), load("Mods/me/new", "later.png", "")).writeTo(t, dir)
	next := reopen(t, good)
	wantCodes(t, next, "missing-file")
	same(t, len(next.BrokenSince(good)), 0)
}

// await takes reloads until one gives what is wanted.
func await(t testing.TB, reloads <-chan assets.Reload, want string, get func(*assets.Catalog) string) {
	t.Helper()
	for got := "no reload"; got != want; {
		select {
		case r := <-reloads:
			if got = "error"; r.Err == nil {
				got = get(r.Catalog)
			}
		case <-time.After(20 * time.Second):
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}

func TestWatchSeesEveryKindOfSave(t *testing.T) {
	dir := husky().writeTo(t, filepath.Join(t.TempDir(), "pack"))
	reloads := open(t, dir).Watch(t.Context())
	state := func(c *assets.Catalog) string {
		return fmt.Sprint(addedBreeds(c.Pet("Dog")), " ", c.Picture("Mods/me/husky").Size.X, " ", len(c.Problems()))
	}
	files{"art/café.png": filled(1, 1, red)}.writeTo(t, dir)
	await(t, reloads, "husky 1 0", state)
	for width := 2; width <= 3; width++ {
		files{"art/tmp": filled(width, 1, red)}.writeTo(t, dir)
		must(t, os.Rename(filepath.Join(dir, "art", "tmp"), filepath.Join(dir, "art", "café.png")))
		await(t, reloads, fmt.Sprint("husky ", width, " 0"), state)
	}
	files{"data/dogs.json": changes(addBreed("husky", ""), include("new/deep/more.json", ""))}.writeTo(t, dir)
	await(t, reloads, "husky 3 1", state)
	files{"new/deep/more.json": changes(addBreed("pug", ""))}.writeTo(t, dir)
	await(t, reloads, "husky pug 3 0", state)

	must(t, os.RemoveAll(dir))
	await(t, reloads, "error", state)
	husky().writeTo(t, dir)
	await(t, reloads, "husky 128 0", state)
	files{"art/café.png": filled(4, 1, red)}.writeTo(t, dir)
	await(t, reloads, "husky 4 0", state)
}

func TestWatchFollowsLoneFilesArchivesAndNewPacks(t *testing.T) {
	file, archive, mods := lone(t, "x.json", `{Cat: {BarkSound: "a"}}`), husky().zipped(t), pack("").under("empty/").write(t)
	reloads := open(t, file, archive, mods).Watch(t.Context())
	state := func(c *assets.Catalog) string { return bark(c) + " " + addedBreeds(c.Pet("Dog")) }
	must(t, os.WriteFile(file, []byte(`{Cat: {BarkSound: "bb"}}`), 0o644))
	await(t, reloads, "bb husky", state)
	must(t, os.Rename(pack("", addBreed("pug", "")).zipped(t), archive))
	await(t, reloads, "bb pug", state)
	pack("", addBreed("collie", "")).under("new/").writeTo(t, mods)
	await(t, reloads, "bb pug collie", state)
}

func TestACatalogueIsSafeForConcurrentUse(t *testing.T) {
	c := open(t, husky().zipped(t))
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			_, err := c.Reopen(c.Paths(), assets.Options{Game: "none"})
			same(t, err, nil)
			same(t, pixel(c, "Mods/me/husky", 0, 0), "{255 0 0 255}")
			same(t, c.Picture("Animals/dog").Origin, assets.FromStandIn)
			same(t, len(c.AssetNames()) > 0, c.HasFile(c.Packs()[0].Patches[0].At, "content.json"))
		})
	}
	group.Wait()
}

func TestARepaintLoadsNothingAgain(t *testing.T) {
	dir := pack("", addBreed("a", ""), load("Mods/me/a", "a.png", ""), editImage("Animals/cat", "a.png", "")).
		with(files{"a.png": filled(4, 4, red)}).write(t)
	first := open(t, dir)
	reloads := first.Watch(t.Context())
	var latest *assets.Catalog
	save := func(content, want string) {
		t.Helper()
		files{"a.tmp": content}.writeTo(t, dir)
		must(t, os.Rename(filepath.Join(dir, "a.tmp"), filepath.Join(dir, "a.png")))
		await(t, reloads, want, func(c *assets.Catalog) string {
			latest = c
			return fmt.Sprint(c.Picture("Mods/me/a").Size, pixel(c, "Animals/cat", 0, 0) == pixel(first, "Animals/cat", 0, 0))
		})
	}
	// The first saves may come before the watch is set, or as it polls, and then all is loaded.
	shared := false
	for range 5 {
		save(filled(4, 4, red), "(4,4) true")
		before := latest
		save(filled(4, 4, blue), "(4,4) false")
		same(t, pixel(latest, "Mods/me/a", 3, 3)+pixel(before, "Mods/me/a", 3, 3), "{0 0 255 255}{255 0 0 255}")
		if shared = latest.Pet("Dog") == before.Pet("Dog"); shared {
			break
		}
	}
	same(t, shared, true)

	good := latest
	save("cut off", "(0,0) false")
	held, _, err := latest.HoldBack(good)
	must(t, err)
	same(t, pixel(held, "Mods/me/a", 0, 0), "{0 0 255 255}")
	save(filled(4, 4, blue), "(4,4) false")
	save(filled(4, 8, red), "(4,8) true")
}
