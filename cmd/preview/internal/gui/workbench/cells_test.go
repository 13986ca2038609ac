package workbench_test

import (
	"fmt"
	"image"
	"testing"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

func TestASwimmersCellHasOneNumber(t *testing.T) {
	b := open(t)
	b.studio.Choose(subject.FarmAnimal("Duck", "").Nearest(b.studio.Catalog()))
	b.studio.Show(studio.Loop)
	b.studio.Play(engine.Swimming)
	b.studio.SetPlaying(false)
	b.Driver.Frame()
	duck := b.studio.Animal()
	expect(t, "cells between its land and water poses", duck.SheetCell()-duck.Frame(), 28)
	b.WantText(fmt.Sprint("Cell ", duck.SheetCell()), fmt.Sprint("cell ", duck.SheetCell()))
	expect(t, "the land cell is named", b.Shows(fmt.Sprintf("cell %d ", duck.Frame())), false)
}

func TestTheCatsAdoptionCellIsInUse(t *testing.T) {
	cat := packtest.SheetOf(t, "Animals/cat", 32)
	cat.Erase(20)
	b := open(t, packtest.Write(t, t.TempDir(), "tom.png", cat.PNG()))
	b.waitFor("Nothing is drawn in cell 20")
	b.Click("cell 20")
	b.WantText("Adoption scene", "1 used but empty")
	b.Click("Adoption scene")
	expect(t, "plays the cutscene", b.studio.Animal().Behavior() == engine.AdoptionScene, false)
}

func TestACellThatHoldsTheIconIsInUse(t *testing.T) {
	dog := packtest.SheetOf(t, "Animals/dog", 32)
	dog.CopyCell(35, dog, 0, image.Point{})
	dir := packtest.Pack(t, t.TempDir(), 1)
	packtest.Write(t, dir, "assets/0.png", dog.PNG())
	b := open(t, dir)
	b.waitFor("1 unused")
	icon := document.Pet("Dog").In("Breeds", "Painted0", "IconSourceRect")
	b.studio.Edit("Move the icon", document.Set(icon, pets.Rectangle{X: 104, Y: 260, Width: 16, Height: 16}))
	b.Click("cell 35")
	b.waitFor("The icon in the menus is cut from this cell.")
	expect(t, "a cell is called unused", b.Shows("unused"), false)
}
