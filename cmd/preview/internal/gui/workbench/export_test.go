package workbench_test

import (
	"archive/zip"
	"fmt"
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"testing"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

// gifDelays returns how long each frame of a GIF lasts, in hundredths of a second.
func gifDelays(t *testing.T, path string) []int {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	decoded, err := gif.DecodeAll(file)
	if err != nil {
		t.Fatal(err)
	}
	return decoded.Delay
}

func (b bench) saveAs(path string) {
	b.Type(path)
	b.Press(ui.KeyEnter)
}

func TestExportShowsItsSizeAndCanBeRepeated(t *testing.T) {
	b := open(t)
	b.Click("StandUpDown")
	b.Press(ui.Ctrl | 'E')
	b.Until("the size", func() bool { return b.Shows("128") && b.Shows("B") && !b.Shows("Working out") })
	path := filepath.Join(t.TempDir(), "cat.gif")
	b.Click("Export…")
	b.saveAs(path)
	b.Until("the export", func() bool { return b.Shows("Exported cat.gif") })
	expect(t, "delays", fmt.Sprint(gifDelays(t, path)), "[22 21 22]")

	b.Press(']')
	b.changeAll()
	b.Press(']')
	b.Click("Flop")
	b.Press(ui.Ctrl | ui.Shift | 'E')
	b.Until("the second export", func() bool { return fmt.Sprint(gifDelays(t, path)) == "[25 22 21]" })
}

func TestExportWritesAFileForEachBreed(t *testing.T) {
	b := open(t)
	b.Click("Export")
	b.Click("What")
	b.Click("A file for each breed")
	dir := t.TempDir()
	b.Click("Export…")
	b.saveAs(filepath.Join(dir, "cat"))
	b.Until("the export", func() bool { return b.Shows("Exported 5 files") })
	expect(t, "frames", len(gifDelays(t, filepath.Join(dir, "cat-Cat-4.gif"))), 4)
}

func TestCancelledExportLeavesNoFile(t *testing.T) {
	b := open(t)
	b.Click("Export")
	b.Click("What")
	b.Click("The scene, as it played")
	b.Click("Seconds")
	b.Type("3600")
	b.Press(ui.KeyEnter)
	dir := t.TempDir()
	b.Click("Export…")
	b.saveAs(filepath.Join(dir, "hour"))
	b.Until("the progress", func() bool { return b.Shows("Exporting hour.gif") })
	b.Click("Cancel")
	b.Until("the end", func() bool { return b.Shows("Cancelled") })
	left, _ := os.ReadDir(dir)
	expect(t, "files left", len(left), 0)
}

func TestTheSaveDialogRefusesTheOpenPacksFiles(t *testing.T) {
	dir := packtest.Pack(t, t.TempDir(), 1)
	b := open(t, dir)
	b.Click("Export")
	b.Click("What")
	b.Click("Contact sheet")
	b.Click("Export…")
	b.saveAs(filepath.Join(dir, "assets", "0.png"))
	b.Until("the refusal", func() bool { return b.Shows("one of the files being read") })
}

func TestExportFromTheGalleryOffersWhatItShows(t *testing.T) {
	b := open(t, packtest.Pack(t, t.TempDir(), 3))
	b.studio.Show(studio.Gallery)
	b.studio.ShowByBreed(true)
	b.Click("Export")
	b.Click("None")
	// The pack's three breeds, and not the game's five.
	b.Until("the size", func() bool { return b.Shows("Line-up of the listed breeds") && b.Shows("416 x 144") })
	b.Click("Canvas")
	b.Click("640 × 360")
	b.Until("the canvas", func() bool { return b.Shows("640 x 360") })
}

func TestPackageShowsItsContentsAndSavesAZip(t *testing.T) {
	dir := packtest.Pack(t, t.TempDir(), 1)
	packtest.Write(t, dir, "guides/0.png", "")
	b := open(t, dir)
	b.Press(ui.Ctrl | 'P')
	b.Until("the plan", func() bool { return b.Shows("The Description is empty") })
	b.WantText("It is in the Edit tab, under Pack.")
	b.Click("Left out (1)")
	b.WantText("guides/", "the game was not found")
	b.Click("Save zip…")
	path := filepath.Join(t.TempDir(), "dogs.zip")
	b.saveAs(path)
	b.Until("the zip", func() bool { return b.Shows("Saved dogs.zip") })
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	expect(t, "files", len(archive.File), 3)
}

func TestExportTakesABackdropAndATitle(t *testing.T) {
	backdrop := packtest.Write(t, t.TempDir(), "sky.png", packtest.Painted(t, packtest.BuiltIn(t, "Animals/cat"), color.RGBA{A: 0xff}))
	b := open(t)
	b.Click("Export")
	b.Click("Background")
	b.Click("a picture of mine…")
	b.Until("the file dialog", func() bool { return b.Shows("Choose a backdrop") })
	b.saveAs(backdrop)
	b.Until("the backdrop", func() bool { return !b.Shows("Choose a backdrop") && b.Shows("sky.png") })
	b.Click("Title")
	b.Type("Tom")
	b.Until("room for the title", func() bool { return b.Shows("128 x 176") })
}

func TestPackageAsksToSaveFirst(t *testing.T) {
	dir := packtest.Pack(t, t.TempDir(), 1)
	b := open(t, dir)
	b.studio.Edit("Describe", document.SetManifest("Description", "Dogs in every colour."))
	b.Press(ui.Ctrl | 'P')
	b.WantText("not saved yet")
	b.Click("Save changes")
	b.Until("the plan", func() bool { return b.Shows("In the zip (3)") && !b.Shows("The Description is") })
}
