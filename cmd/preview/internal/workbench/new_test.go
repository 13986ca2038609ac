package workbench_test

import (
	"testing"

	"petpreview/cmd/preview/internal/ui"
)

func TestNewStartsAPackFromTheChosenPetAndOpensIt(t *testing.T) {
	b := open(t)
	dir := t.TempDir()
	start := func() {
		b.Press(ui.Ctrl | 'N')
		b.Type("Spot")
		b.Press(ui.KeyEnter)
		b.saveAs(dir)
		b.Until("the folder", func() bool { return b.Shows("Choose") })
		b.Press(ui.KeyEnter)
	}
	b.Click("Dog")
	start()
	b.Until("the pack", func() bool { return len(b.studio.Catalog().Packs()) == 1 })
	expect(t, "chosen", b.studio.Subject().Pet+" "+b.studio.Subject().Label(), "Dog Spot")

	start()
	b.Until("the refusal", func() bool { return b.Shows("not empty") })
}
