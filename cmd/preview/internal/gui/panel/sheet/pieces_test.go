package sheet

import (
	"testing"

	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

func TestTheHorsesCellsAreNamedAndItsPiecesPlay(t *testing.T) {
	dir, cut := t.TempDir(), engine.CastHorse(new(pets.Horse), "", nil).Sheet()
	packtest.Write(t, dir, "dun.png", dotted(cut))
	s, p, d := show(t, dir+"/dun.png")
	for i, want := range map[int]string{
		10: "Cell 10 · gallop right 3 · used by Gallop · mirrored",
		25: "Cell 25 · ear flick · used by Idle",
		27: "Cell 27 · side chew 1 · side chew 2 · front chew 2",
	} {
		if got := p.chart.cells[i].summary(i); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	d.Click("cell 26") // Its middle lies in the first front chew piece.
	if s.Behavior() != engine.Eating || s.Facing() != pets.Down {
		t.Errorf("a click on a piece plays %s facing %v", s.Behavior(), s.Facing())
	}
}
