package export

import (
	"bytes"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/subject"
	"petpreview/pets"
)

func TestIDsBecomeReadableNames(t *testing.T) {
	for id, want := range map[string]string{
		"SitDown": "Sit Down", "golden_retriever": "Golden Retriever", "husky2": "Husky 2", "St. Bernard": "St. Bernard",
		"Old McDonald": "Old McDonald", "tabby.final": "Tabby.final", "三毛猫": "三毛猫", "_": "_",
	} {
		if got := readable(id); got != want {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
}

func TestASpreadOfSeveralLooksNamesEachLookAndView(t *testing.T) {
	j := Job{Assets: builtIn(t)}
	for _, id := range []string{"Goat", "Pig"} {
		takes, err := AllAges.Takes(j.Assets, setupOf(j.Assets, subject.FarmAnimal(id, ""), pets.Walk), Loop)
		if err != nil {
			t.Fatal(err)
		}
		j.Takes = append(j.Takes, takes...)
	}
	if got, want := strings.Join(j.names(), ", "), "Goat: Baby, Goat: Adult, Pig: Baby, Pig: Adult"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := j.Paths("a.gif"); len(got) != 2 {
		t.Errorf("a file for each look should be two, not %v", got)
	}
}

func TestDecomposedNamesAreDrawnWhole(t *testing.T) {
	apart, whole := newPen(1).label("Cafe\u0301 \u1112\u1161\u11ab", ink), newPen(1).label("Caf\u00e9 \ud55c", ink)
	if !bytes.Equal(apart.picture.Pix, whole.picture.Pix) {
		t.Error("a name as macOS stores it is drawn differently")
	}
}
