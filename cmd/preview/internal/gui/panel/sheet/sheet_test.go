package sheet

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"testing"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/pets"
)

// dotted returns a PNG file with one dot in each cell but those given.
func dotted(sheet pets.Sheet, blank ...int) string {
	picture := image.NewRGBA(image.Rectangle{Max: sheet.Size})
	for i := range sheet.Frames() {
		if last := sheet.Bounds(i).Max; !slices.Contains(blank, i) {
			picture.Set(last.X-1, last.Y-1, color.White)
		}
	}
	return packtest.PNG(picture)
}

func petSheet(rows int) pets.Sheet { return pets.PetSheet("", image.Pt(128, 32*rows)) }

func writePack(t *testing.T, target, entry, sheet string) string {
	dir := t.TempDir()
	packtest.Write(t, dir, "manifest.json", `{"Name": "Test", "UniqueID": "Test.Pack", "Version": "1.0.0", "ContentPackFor": {"UniqueID": "Pathoschild.ContentPatcher"}}`)
	packtest.Write(t, dir, "content.json", `{"Format": "2.0.0", "Changes": [
		{"Action": "EditData", "Target": "`+target+`", "Entries": {"Ferret": `+entry+`}},
		{"Action": "Load", "Target": "Mods/Ferret", "FromFile": "ferret.png"}]}`)
	packtest.Write(t, dir, "ferret.png", sheet)
	return dir
}

const ferret = `{"Breeds": [{"Id": "0", "Texture": "Mods/Ferret"}], "Behaviors": [
	{"Id": "Walk", "WalkInDirection": true, "RandomizeDirection": true},
	{"Id": "Dance", "Direction": "Left", "LoopMode": "Loop", "Animation": [{"Frame": 16, "Duration": 900}, {"Frame": 17, "Duration": 900}]},
	{"Id": "Bow", "Direction": "Down", "Animation": [{"Frame": 16, "Duration": 900}, {"Frame": 40, "Duration": 900}]}]}`

func show(t *testing.T, paths ...string) (*studio.Studio, *Panel, *uitest.Driver) {
	s, _ := studiotest.Open(t, paths...)
	p := New(s)
	d := studiotest.Show(t, s, p.Draw, 300, 900)
	d.Until("the picture", func() bool { return p.chart.picture != nil })
	return s, p, d
}

func marked(p *Panel, m mark) (cells []int) {
	for i, c := range p.chart.cells {
		if c.marks[m] {
			cells = append(cells, i)
		}
	}
	return cells
}

func TestCellsAreMarked(t *testing.T) {
	_, p, d := show(t, writePack(t, "Data/Pets", ferret, dotted(petSheet(8), 17, 20, 21, 22, 23, 24, 25, 26, 27)))
	for m, want := range map[mark][]int{
		invisible: {17}, unused: {18, 19, 30, 31}, empty: {20, 21, 22, 23, 24, 25, 26, 27}, mirrored: {16, 17, 28, 29}, unchanged: nil,
	} {
		if got := marked(p, m); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", m.name(), got, want)
		}
	}
	d.WantText("ferret.png", "your file", "1 used but empty", "4 unused", "8 empty", "4 mirrored", "Used, but not on this sheet: 40")
}

func TestMissingPictureHasNoMarksForItsPixels(t *testing.T) {
	s, _ := studiotest.Open(t, packtest.Write(t, t.TempDir(), "Pets.json", `{"Ferret": `+ferret+`}`))
	d := studiotest.Show(t, s, New(s).Draw, 300, 600)
	if d.WantText("missing", "There is no picture", "Walk down"); d.Shows("unused") || d.Shows("empty") {
		t.Errorf("it shows %q", d.Texts())
	}
}

func TestCellPlaysEachOfItsUsers(t *testing.T) {
	s, p, d := show(t, writePack(t, "Data/Pets", ferret, dotted(petSheet(8))))
	want := func(behavior string, cell int) {
		t.Helper()
		if s.Behavior() != behavior || p.current != cell {
			t.Fatalf("%s shows cell %d, want %s and %d", s.Behavior(), p.current, behavior, cell)
		}
	}
	d.Click("cell 16")
	s.StepTicks(1)
	d.Frame()
	want("Dance", 16)
	d.Click("cell 16")
	want("Bow", 16)
	d.Click("user Dance")
	want("Dance", 16)

	for _, view := range []studio.View{studio.Live, studio.Loop} {
		s.Show(view)
		for cell, facing := range map[int]pets.Direction{1: pets.Down, 5: pets.Right, 9: pets.Up, 13: pets.Left} {
			if d.Click("cell " + strconv.Itoa(cell)); s.Behavior() != pets.Walk || s.Animal().Facing() != facing {
				t.Errorf("cell %d plays %s facing %s", cell, s.Behavior(), s.Animal().Facing())
			}
		}
	}
	d.Click("cell 15")
	d.Press(nextCell, playCell)
	want("Dance", 16)
}

func TestUnchangedCellsAreMarkedAfterASave(t *testing.T) {
	dir := writePack(t, "Data/Pets", ferret, dotted(petSheet(8)))
	s, p, d := show(t, dir)
	s.Compare(studio.Comparison{Kind: studio.LastSave})
	packtest.Write(t, dir, "ferret.png", dotted(petSheet(9), 3))
	d.Until("the save", func() bool { return len(p.chart.cells) == 36 && p.chart.picture != nil && p.chart.other != nil })
	if got := marked(p, unchanged); len(got) != 31 || slices.Contains(got, 3) || slices.Contains(got, 32) {
		t.Errorf("unchanged: %v", got)
	}
	d.WantText("31 unchanged")
}

func TestTheWholeSheetFitsThePanel(t *testing.T) {
	_, _, d := show(t, writePack(t, "Data/Pets", ferret, dotted(petSheet(9))))
	for _, want := range []struct{ height, side int }{{700, 64}, {400, 32}, {290, 32}} {
		d.Resize(344, want.height, 1)
		d.Frame()
		for i := range 36 {
			if r := d.Find("cell " + strconv.Itoa(i)); r.W != float64(want.side) || r.H != r.W {
				t.Fatalf("in a height of %d, cell %d shows as %v", want.height, i, r)
			}
		}
	}
}

func TestThePanelDoesNotScrollByItself(t *testing.T) {
	s, p, d := show(t, writePack(t, "Data/Pets", ferret, dotted(petSheet(9))))
	d.Resize(236, 220, 1)
	d.Frame()
	before := d.Find("cell 0")
	s.Play(pets.Sleep)
	s.StepTicks(30)
	d.Frame()
	if after := d.Find("cell 0"); p.current < 28 || after != before {
		t.Errorf("with cell %d on show, cell 0 went from %v to %v", p.current, before, after)
	}
}

func TestLoneSheetCanBeShownAsAnyType(t *testing.T) {
	s, _, d := show(t, packtest.Write(t, t.TempDir(), "mine.png", dotted(petSheet(9))))
	d.Click("Cat")
	d.Until("a cat", func() bool { return s.Subject() == subject.Pet("Cat", "mine") })
	d.Click("Other…")
	d.Click("Duck")
	d.Until("a duck", func() bool { return s.Subject().At("") == subject.FarmAnimal("Duck", "mine") })

	_, _, d = show(t)
	if d.WantText("stand-in"); d.Shows("Show as") {
		t.Error("a built-in sheet is offered as another type")
	}
}

func TestAnyCellSizeFits(t *testing.T) {
	for _, cell := range []image.Point{{1, 1}, {8, 8}, {16, 48}, {100, 20}, {400, 256}, {500, 500}, {0, 0}, {-4, 16}} {
		entry := `{"Texture": "Mods/Ferret", "SpriteWidth": ` + strconv.Itoa(cell.X) + `, "SpriteHeight": ` + strconv.Itoa(cell.Y) + `}`
		_, p, d := show(t, writePack(t, "Data/FarmAnimals", entry, dotted(pets.PetSheet("", image.Pt(400, 256)))))
		d.MoveTo(ui.Point{X: -1, Y: -1})
		for _, width := range []int{236, 600} {
			d.Resize(width, 200, 1)
			d.Frame()
			if len(p.chart.cells) == 0 {
				d.WantText("no whole cell")
			} else if r := d.Find("cell " + strconv.Itoa(p.current)); r.W < narrowestSlot || r.Right() > float64(width) {
				t.Errorf("cells of %v in a width of %d: the one on show is at %v", cell, width, r)
			}
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	s, _ := studiotest.Open(b)
	d := studiotest.Show(b, s, New(s).Draw, 300, 560)
	for b.Loop() {
		d.Frame()
	}
}
