package workbench_test

import (
	"path/filepath"
	"testing"

	"petpreview/cmd/preview/internal/gui/ui"
)

func TestNewStartsAPackFromTheChosenPetAndOpensIt(t *testing.T) {
	b := open(t)
	b.Click("Dog")
	b.Press(ui.Ctrl | 'N')
	b.Type("Spot")
	b.Click("Breed") // which takes the keys from the name's field
	b.Press(ui.KeyEnter)
	b.Type(t.TempDir())
	b.Click("Choose")
	b.Until("the pack", func() bool { return len(b.studio.Catalog().Packs()) == 1 })
	expect(t, "chosen", b.studio.Subject().Type+" "+b.studio.Subject().Label(b.studio.Catalog()), "Dog Spot")

	// The file dialog now starts beside that pack, whose name is taken.
	b.Press(ui.Ctrl | 'N')
	b.Type("Spot")
	b.Press(ui.KeyEnter)
	b.Until("the folder", func() bool { return b.Shows(filepath.Dir(b.studio.Library.Paths()[0])) })
	b.Click("Choose this folder")
	b.Until("the refusal", func() bool { return b.Shows("not empty") })
}
