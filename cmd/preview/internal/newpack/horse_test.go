package newpack

import (
	"path/filepath"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/pets"
)

func TestAHorsesPackRepaintsIt(t *testing.T) {
	own := save(t, "dun.png", ownSheet(pets.HorseSheetWidth, pets.HorseSheetHeight))
	for _, o := range []Options{{Horse: true}, {Horse: true, Layers: "ora"}, {From: own}} {
		dir, c := create(t, o)
		if got := c.Subjects(); len(got) != 1 || got[0] != (assets.Subject{Horse: true, Change: assets.Repainted}) {
			t.Errorf("%+v changes %v", o, got)
		}
		guide := packtest.ReadSheet(t, dir, "guides", "sheet.png")
		for _, piece := range plainHorse.Pieces() {
			last := piece.Src.Max
			if guide.NRGBAAt(last.X-1, last.Y-1).A == 0 {
				t.Errorf("the guide does not frame %s", piece.Name)
			}
		}
		if guide.NRGBAAt(220, 124).A != 0 {
			t.Error("the guide covers the corner that is free for an icon")
		}
	}
}

func TestAHorsesPackIsNothingElse(t *testing.T) {
	dog := save(t, "dog.png", ownSheet(128, 288))
	for _, o := range []Options{{Horse: true, Kind: Breed}, {Horse: true, Pet: "Dog"}, {Horse: true, From: dog}} {
		if _, err := Create(filepath.Join(t.TempDir(), "pack"), o); err == nil {
			t.Errorf("%+v is not refused", o)
		}
	}
}
