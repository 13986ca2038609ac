package workbench_test

import (
	"fmt"
	"image/color"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/render"
)

// BenchmarkFrame plays a tick and builds the frame's lists, at 1280x800. That
// should take less than 2 ms.
func BenchmarkFrame(b *testing.B) { eachScreen(b, func(bench) {}) }

// BenchmarkPaint adds the painting of the widgets, which the CPU does in the window too.
func BenchmarkPaint(b *testing.B) {
	canvas := ui.Canvas{HollowStages: true}
	eachScreen(b, func(w bench) { canvas.Paint(w.Output) })
}

func eachScreen(b *testing.B, afterFrame func(bench)) {
	run := func(name string, w bench) {
		b.Run(name, func(b *testing.B) {
			w.Advance(5 * time.Second)
			b.ReportAllocs()
			for b.Loop() {
				w.Advance(time.Second / 60)
				afterFrame(w)
			}
		})
	}
	w := open(b)
	w.Click("Dog")
	for _, tab := range slices.Clone(w.Output.Targets) {
		if tab.Tip == action.NextPanel.Name() {
			w.ClickAt(tab.Rect.Center())
			run("Live/"+tab.Name, w)
		}
	}
	w.Press(action.NextPanel.Key())
	run("Live/the next tab", w)
	w = open(b, packtest.Pack(b, b.TempDir(), 342))
	for _, view := range []action.Action{action.ShowLive, action.ShowLoop, action.ShowTreadmill, action.ShowGallery} {
		w.Press(view.Key())
		run("342 breeds/"+view.Name(), w)
	}
	w.Press(action.ShowGallery.Key())
	run("342 breeds/Gallery of breeds", w)
}

// BenchmarkSave times a save, from the write until a frame has the new pixels.
// That should take less than 100 ms.
func BenchmarkSave(b *testing.B) {
	dog := packtest.BuiltIn(b, "Animals/dog")
	coats := []color.RGBA{{R: 0xff, A: 0xff}, {B: 0xff, A: 0xff}}
	sheets := []string{packtest.Painted(b, dog, coats[0]), packtest.Painted(b, dog, coats[1])}
	run := func(name, dir, sheet, path string) {
		b.Run(name, func(b *testing.B) {
			w := open(b, path)
			for n := 0; b.Loop(); n = 1 - n {
				packtest.Write(b, dir, sheet, sheets[n])
				w.Until("the new pixels", func() bool { return wears(w.Output.Stages[0].List, coats[n]) })
			}
		})
	}
	dir := b.TempDir()
	run("lone sheet", dir, "husky.png", packtest.Write(b, dir, "husky.png", sheets[1]))
	dir = packtest.Pack(b, b.TempDir(), 342)
	run("342 breeds", dir, "assets/0.png", dir)

	mods := b.TempDir()
	dir = packtest.Pack(b, filepath.Join(mods, "dogs"), 1)
	run("lone pack", dir, "assets/0.png", dir)
	const patch = `{Action: "EditData", Target: "Data/Objects", Entries: {"{{ModId}}": {Price: 1}}, When: {Season: "Spring"}},`
	for i := range 499 {
		packtest.Write(b, mods, fmt.Sprint(i, "/manifest.json"), fmt.Sprintf(`{Name: "Other", Version: "1.0",
			UniqueID: "Other.%d", ContentPackFor: {UniqueID: "Pathoschild.ContentPatcher"}}`, i))
		packtest.Write(b, mods, fmt.Sprint(i, "/content.json"), `{Format: "2.0", Changes: [`+strings.Repeat(patch, 100)+"]}")
	}
	run("500 packs", dir, "assets/0.png", mods)
}

// wears reports whether the middle of any sprite has a colour.
func wears(list render.List, coat color.RGBA) bool {
	return slices.ContainsFunc(list, func(item render.Item) bool {
		middle := item.Src.Min.Add(item.Src.Max).Div(2)
		return item.Picture != nil && item.Picture.RGBAAt(middle.X, middle.Y+4) == coat
	})
}
