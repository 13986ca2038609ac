package workbench_test

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/gui/workbench"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

// painter is an artist who saves a working file beside the PNG of a pack's first breed.
type painter struct {
	bench
	t            *testing.T
	pack         string
	working, png string
}

// layered returns an Aseprite file of a dog's sheet in one shade of red.
func layered(t *testing.T, red uint8) string {
	t.Helper()
	sheet := image.NewNRGBA(image.Rect(0, 0, 128, 288))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.NRGBA{R: red, A: 255}), image.Point{}, draw.Src)
	data, err := assets.EncodeLayers(".aseprite", sheet, image.NewNRGBA(sheet.Rect), image.Pt(32, 32))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// startPainting opens a pack whose working file is newer than its PNG, and has the red 1.
func startPainting(t *testing.T) *painter {
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	dir := packtest.Pack(t, t.TempDir(), 1)
	p := &painter{t: t, pack: dir, working: filepath.Join(dir, "assets", "0.aseprite"),
		png: filepath.Join(dir, "assets", "0.png")}
	if err := os.Chtimes(p.png, time.Time{}, time.Now().Add(-time.Hour)); err != nil {
		t.Fatal(err)
	}
	packtest.Write(t, dir, "assets/0.aseprite", layered(t, 1))
	s, heard := studiotest.OpenWith(t, document.DefaultStore(), dir)
	w := workbench.New(s, settings.Default())
	p.bench = bench{uitest.New(t, w, 1280, 800), w, s, heard}
	options := p.studio.Library.Options()
	options.WorkingFiles = assets.NewerWorkingFiles
	p.studio.Library.SetOptions(options)
	p.awaitRed(1)
	return p
}

func (p *painter) save(content string) {
	time.Sleep(20 * time.Millisecond) // A file's time is coarser than the clock.
	packtest.Write(p.t, p.pack, "assets/0.aseprite", content)
}

func (p *painter) red() uint8 { return p.studio.Catalog().Image(p.studio.Cast().Sheet().Asset).Pix[0] }

func (p *painter) awaitRed(red uint8) {
	p.Until("the new colour", func() bool { return p.red() == red })
}

func (p *painter) awaitText(start string) {
	p.Until(start, func() bool {
		return slices.ContainsFunc(p.Texts(), func(text string) bool { return strings.HasPrefix(text, start) })
	})
}

func (p *painter) exportedRed() uint8 {
	art, err := assets.OpenArt(p.png)
	if err != nil {
		p.t.Fatal(err)
	}
	sheet, _ := art.Sheet()
	return sheet.Pix[0]
}

func (p *painter) versions() int { return len(p.studio.Document().Versions(p.studio.Catalog())) }

func TestTheStageSaysWhichFileItShows(t *testing.T) {
	p := startPainting(t)
	p.WantText("Showing 0.aseprite. The game loads 0.png, which is older.")
	p.Click("More for the working file")
	p.Click("Show 0.png")
	p.awaitText("Showing 0.png, as the game will. 0.aseprite is newer.")
	expect(t, "the PNG's red", p.red(), 0)

	p.save(layered(t, 2))
	p.awaitRed(2)
	p.save(layered(t, 3)[:200])
	p.awaitText("Still showing the last good version")
	expect(t, "red while half written", p.red(), 2)
	p.save(layered(t, 3))
	p.awaitRed(3)
	expect(t, "red of the PNG", p.exportedRed(), 0)

	p.Click("Export PNG")
	p.awaitText("Showing 0.png, as the game will. It is newer than 0.aseprite.")
	expect(t, "exported red", p.exportedRed(), 3)
	expect(t, "kept versions", p.versions(), 1)
}

func TestEverySaveIsExportedOnceAskedFor(t *testing.T) {
	p := startPainting(t)
	p.Click("On every save")
	for red := uint8(1); ; red++ {
		p.Until("the export", func() bool { return p.exportedRed() == red })
		p.awaitText("Showing 0.png")
		if red == 3 {
			break
		}
		p.save(layered(t, red+1))
	}
	expect(t, "kept versions, which is the artist's own PNG alone", p.versions(), 1)
	expect(t, "red before the last save",
		p.studio.Library.Previous().Catalog.Image(p.studio.Cast().Sheet().Asset).Pix[0], 2)

	// A working file that was newer before the pack was opened has not just been saved.
	p.studio.Library.Open(nil)
	p.Until("no pack", func() bool { return len(p.studio.Library.Paths()) == 0 })
	p.save(layered(t, 9))
	p.studio.Library.Open([]string{p.pack})
	p.awaitText("Showing 0.aseprite")
	p.Advance(time.Second)
	expect(t, "red of the PNG", p.exportedRed(), 3)
	expect(t, "remembered", strings.Join(p.Settings().ExportOnSave, ""), p.pack)
}

func TestButtonsOpenTheFolderAndTheEditor(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only xdg-open is stood in for")
	}
	p, bin := startPainting(t), t.TempDir()
	opener := packtest.Write(t, bin, "xdg-open", "#!/bin/sh\nprintf '%s|' \"$#\" \"$@\" > \"$0.log\"\n")
	if err := os.Chmod(opener, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin)
	for a, path := range map[action.Action]string{action.EditSheet: p.working, action.ShowFolder: p.pack} {
		p.Click(a.Name())
		p.Until(path, func() bool {
			log, _ := os.ReadFile(opener + ".log")
			return string(log) == "1|"+path+"|"
		})
	}
	t.Setenv("PATH", t.TempDir())
	p.Press(action.EditSheet.Key())
	p.awaitText("0.aseprite could not be opened: xdg-open is not installed")

	p.Press(action.RedrawGuides.Key())
	p.awaitText("Drew 2 guides again.")
}

const cellsFile = "../../../../../testdata/art/cells.aseprite"

func TestTagsAreTakenInAsBehaviours(t *testing.T) {
	b := open(t, cellsFile)
	b.Click("Take in tags…")
	b.WantText("Cells 3-5 in 560 ms, over and over", "Cells 4, 5 in 290 ms, once")
	b.Click("Take in")
	b.changeAll()
	pet := b.studio.Cast().Pet
	expect(t, "entries of the walk", len(pet.Behavior("Walk").Animation), 0)
	expect(t, "last cell of the wag", pet.Behavior("TailWag").Animation[3].Frame, 4)
	expect(t, "first duration of the nod", pet.Behavior("Nod").Animation[0].Duration, 140)

	parent := t.TempDir()
	b.studio.MakePack(parent, document.NewPack{Name: "Nods", Author: "Ada", ID: "Ada.Nods"})
	b.Until("the pack", func() bool { return b.Shows("Export PNG") })
	expect(t, "the working file in the pack", b.studio.Catalog().WorkingFiles()[0].At.File, "assets/cells.aseprite")
}

func TestNewPackStartsFromTheOpenSheet(t *testing.T) {
	parent := t.TempDir()
	b := open(t, packtest.Write(t, parent, "Red fox.aseprite", layered(t, 7)))
	b.Click("Make a pack")
	b.WantText("Use Red fox.aseprite", "Starts as Dog")
	b.Press(ui.KeyEnter)
	b.Until("the folder", func() bool { return b.Shows("No folders here") })
	b.Click("Choose this folder")
	b.Until("the pack", func() bool { return len(b.studio.Catalog().Packs()) == 1 })
	expect(t, "pack", b.studio.Library.Paths()[0], filepath.Join(parent, "[CP] Red fox"))
	expect(t, "red", b.studio.Catalog().Image(b.studio.Cast().Sheet().Asset).Pix[0], 7)

	b.Press(action.New.Key())
	b.WantText("My pack")
}
