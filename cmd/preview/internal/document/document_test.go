package document

import (
	"archive/zip"
	"errors"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

func TestUndoKnowsTheSavedState(t *testing.T) {
	d := newDesk(t, foxPack(t))
	d.edit(Set(first, 150), AddFile("assets/a.wav", []byte("a")))
	must(t, d.Undo())
	expect(t, "dirty once undone", d.Dirty(), false)
	must(t, d.Redo())
	d.wantSaved("100", "150")
	must(t, d.Undo())
	expect(t, "dirty once a save is undone", d.Dirty(), true)
	d.wantSaved()
	if _, err := os.Stat(filepath.Join(d.dir, "assets/a.wav")); err == nil {
		t.Error("the added file is still there")
	}
}

func TestChangesThatDoNotMeetAreBothKept(t *testing.T) {
	for name, outside := range map[string][]string{
		"another line":       {"// The fox.", "// A fox.\n\t\t// It trots."},
		"the same line":      {`"Frame": 1,`, `"Frame": 7,`},
		"line ends and tabs": {"\n", "\r\n"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, foxPack(t))
			d.edit(Set(first, 150))
			d.elsewhere(outside...)
			d.wantSaved(append(outside, "100", "150")...)
			must(t, d.Undo())
			d.wantSaved(outside...)
		})
	}
}

func TestPatchesThatBothSidesAppendAreBothKept(t *testing.T) {
	d := newDesk(t, foxPack(t))
	d.edit(Set(Pet("Dog").In("BarkSound"), "cow"))
	d.elsewhere(lastPatch, appended(`"TargetField": ["Cat"],`, `"Entries": {`, "\t\"BarkSound\": \"pig\"", "}"))
	must(t, d.Save())
	c := open(t, d.dir)
	expect(t, "barks", c.Pet("Dog").BarkSound.Value+c.Pet("Cat").BarkSound.Value, "cowpig")
}

func TestChangesThatMeetWaitForAChoice(t *testing.T) {
	for keepMine, want := range map[bool]string{true: "150", false: "200"} {
		d := newDesk(t, foxPack(t))
		d.edit(Set(first, 150), Set(trot.In("Animation").Item(1).In("Frame"), 5))
		d.elsewhere("100", "200", "The fox", "A fox")
		if err := d.Save(); !errors.Is(err, ErrClash) {
			t.Fatalf("saving gave %v", err)
		}
		expect(t, "theirs", d.Clashes()[0].Theirs, `{ "Frame": 1, "Duration": 200 }, // left`)
		d.Resolve(d.Clashes()[0].Path, keepMine)
		d.wantSaved("100", want, "The fox", "A fox", `"Frame": 2`, `"Frame": 5`)
	}
}

func TestAFieldThatBothSidesAddIsAClash(t *testing.T) {
	d := newDesk(t, foxPack(t))
	d.edit(Set(trot.In("LoopMode"), "Loop"))
	d.elsewhere(`"Id": "Trot",`, `"Id": "Trot", "LoopMode": "Hold",`)
	expect(t, "clash", errors.Is(d.Save(), ErrClash), true)
}

func TestAHalfWrittenFileIsMergedOnceItIsWhole(t *testing.T) {
	d := newDesk(t, foxPack(t))
	d.edit(Set(first, 150))
	d.elsewhere(lastPatch, "")
	d.Sync()
	expect(t, "broken", d.Clashes()[0].Broken, true)
	packtest.Write(t, d.dir, "content.json", strings.ReplaceAll(foxContent, "110", "120"))
	d.wantSaved("100", "150", "110", "120")
}

func TestAReadOnlyFileLeavesEveryFileAndEditAsItWas(t *testing.T) {
	d := newDesk(t, foxPack(t))
	d.edit(Set(first, 150), Set(fox.In("DisplayName"), "Vixen"), AddFile("assets/a.wav", []byte("a")))
	before, locked := snapshot(t, d.dir), filepath.Join(d.dir, "i18n", "default.json")
	must(t, os.Chmod(locked, 0o444))
	expect(t, "error", fmt.Sprint(d.Save()), "write "+locked+": the file is read-only")
	expect(t, "files", snapshot(t, d.dir), before)
	must(t, os.Chmod(locked, 0o644))
	d.wantSaved("100", "150")
}

func TestTheLastVersionsAreKeptAndCanBeRestored(t *testing.T) {
	d := newDesk(t, foxPack(t))
	for ms := range KeptVersions + 2 {
		d.edit(Set(first, 200+ms))
		must(t, d.Save())
	}
	versions := d.Versions(d.catalog)
	expect(t, "versions", len(versions), KeptVersions)
	expect(t, "another pack's", len(d.Versions(open(t, foxPack(t)))), 0)
	must(t, d.Restore(versions[KeptVersions-1]))
	d.wantSaved("100", "201")
}

func TestUnsavedWorkIsOfferedBackOnceItsWindowIsGone(t *testing.T) {
	d := newDesk(t, foxPack(t))
	d.edit(Set(first, 150))
	for _, err := os.Stat(d.journal.path); err != nil; _, err = os.Stat(d.journal.path) {
		must(t, d.JournalError())
		time.Sleep(time.Millisecond)
	}
	expect(t, "leftovers of a running window", len(d.store.Leftovers()), 0)
	d.Close()
	d.elsewhere("110", "120")

	left := d.store.Leftovers()[0]
	expect(t, "fits",
		[]bool{left.Fits(open(t, filepath.Join(d.dir, "content.json"))), left.Fits(open(t))}, []bool{true, false})
	d.Document = New(d.store, []string{d.dir})
	d.Recover(left)
	d.wantSaved("100", "150", "110", "120")
	expect(t, "leftovers once saved", len(d.store.Leftovers()), 0)
}

// A journal is stored by a release, so every later one must read it.
func TestAJournalOfVersion1IsRead(t *testing.T) {
	store := Store{t.TempDir()}
	packtest.Write(t, store.Dir, "unsaved/a.json",
		`{"Version":1,"Time":"2026-01-02T03:04:05Z","Paths":["p"],"Files":[{"Path":"p/f","Before":null,"After":"e30="}]}`)
	left := store.Leftovers()[0]
	expect(t, "content", fmt.Sprintf("%v %d %s %s", left.Paths, len(left.files), left.files[0].Path, left.files[0].After), "[p] 1 p/f {}")
}

func TestEditsOfALoneSheetBecomeAPack(t *testing.T) {
	sheet := packtest.Write(t, t.TempDir(), "rex.png",
		packtest.Painted(t, packtest.BuiltIn(t, "Animals/dog"), color.RGBA{A: 255}))
	d := newDesk(t, sheet)
	d.edit(Set(Pet("Dog").In("Breeds", "rex", "VoicePitch"), 2))
	d.edit(Set(Pet("Dog").In("BarkSound"), DraftID+"_Woof"))
	expect(t, "saving", errors.Is(d.Save(), ErrNoPack), true)

	parent := t.TempDir()
	paths, err := d.MakePack(d.catalog, d.options(), parent, NewPack{Name: `Rex "2"`, Author: "Ada", ID: "Ada.Rex"})
	must(t, err)
	expect(t, "paths", paths, []string{filepath.Join(parent, "[CP] Rex _2_")})
	c := open(t, paths...)
	rex, _ := c.Pet("Dog").Breed("rex")
	expect(t, "the pack",
		[]any{c.Packs()[0].Name, c.Pet("Dog").BarkSound.Value, rex.VoicePitch, c.Picture(rex.Texture.Value).Files},
		[]any{`Rex "2"`, "Ada.Rex_Woof", float32(2), []string{"assets/rex.png"}})
	expect(t, "problems", len(c.Problems()), 0)
}

func TestALoneSheetThatBecameATypeIsPackedAsThatType(t *testing.T) {
	for asset, who := range map[string]subject.Subject{
		"Animals/dog": subject.Pet("Dog", "rex"), "Animals/Duck": subject.FarmAnimal("Duck", "rex"),
	} {
		sheet := packtest.Painted(t, packtest.BuiltIn(t, asset), color.RGBA{A: 255})
		d := newDesk(t, packtest.Write(t, t.TempDir(), "rex.png", sheet))
		edits, own := OwnType(d.catalog, who, DraftID, "Rex", nil)
		d.edit(edits...)
		paths, err := d.MakePack(d.catalog, d.options(), t.TempDir(), NewPack{Name: "Rex", Author: "Ada", ID: DraftID})
		must(t, err)
		c := open(t, paths...)
		expect(t, "its sheet", c.Picture(own.Cast(c).Sheet().Asset).Files, []string{"assets/rex.png"})
		expect(t, "left in its old type", who.Nearest(c) == who, false)
	}
}

func TestAnEditedZipIsUnpacked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fox.zip")
	file, err := os.Create(path)
	must(t, err)
	archive := zip.NewWriter(file)
	must(t, errors.Join(archive.AddFS(os.DirFS(foxPack(t))), archive.Close(), file.Close()))
	d := newDesk(t, path)
	expect(t, "manifest", d.Manifest(d.dir).Version, "1.0.0")
	d.edit(Set(first, 150))

	parent := t.TempDir()
	packtest.Write(t, parent, "fox/mine.txt", "")
	if _, err := d.MakePack(d.catalog, d.options(), parent, NewPack{}); err == nil || !d.Dirty() {
		t.Fatal("a folder that is in use was written to")
	}
	paths, err := d.MakePack(d.catalog, d.options(), t.TempDir(), NewPack{})
	must(t, err)
	d.dir = paths[0]
	d.wantSaved("100", "150")
	expect(t, "name", open(t, paths...).Pet("Ada.Fox").Name, "Fox")
}
