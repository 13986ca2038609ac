package edits_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
)

const trotter = `{"Id": "Walk", "WalkInDirection": true},
	{"Id": "Trot", "WalkInDirection": true, "MoveSpeed": 4, "LoopMode": "Loop", "Animation": [
		{"Frame": 20, "Duration": 100}, {"Frame": 21, "Duration": 100, "Sound": "cat"},
		{"Frame": 22, "Duration": 100}, {"Frame": 23, "Duration": 220}]}`

// written returns an animation as "cell/ms" for each entry, with any sound.
func written(b edits.Behavior) string {
	var entries []string
	for _, e := range b.Animation {
		entries = append(entries, fmt.Sprintf("%d/%d%s", e.Frame, e.Duration, e.Sound.Value))
	}
	return strings.Join(entries, " ")
}

func TestEntriesAreEdited(t *testing.T) {
	fox := foxWith(t, trotter)
	b := fox.behavior("Trot")
	lengths := b.Lengths(engine.Game)
	duplicating, _ := b.DuplicateEntries([]int{0, 1})
	for want, all := range map[string][]document.Edit{
		"20/100 21/100cat 22/100 23/220 8/220 9/220":      b.InsertCells(4, []int{8, 9}),
		"8/100 20/100 21/100cat 22/100 23/220":            b.InsertCells(0, []int{8}),
		"20/100 5/100cat 6/100 7/220 8/220":               b.ReplaceCells(1, []int{5, 6, 7, 8}),
		"20/100 21/100cat 20/100 21/100cat 22/100 23/220": duplicating,
		"21/100cat 23/220":                                b.RemoveEntries([]int{0, 2}),
		"":                                                b.RemoveEntries([]int{0, 1, 2, 3}),
		"20/16 21/100cat 22/100 23/96":                    b.Retime(edits.Lengthened(lengths, []int{0, 3}, -8), engine.Game),
		"20/100 21/100cat 22/100 23/112":                  b.Retime(edits.Levelled(lengths, []int{2, 3}, 7), engine.Game),
		"20/64 21/64cat 22/64 23/128":                     b.Retime(edits.Stretched(lengths, 20), engine.Game),
		"20/100pig 21/100pig 22/100 23/220":               b.SetSound([]int{0, 1}, "pig"),
		"20/100 21/100 22/100 23/220":                     b.ClearSound([]int{0, 1}),
	} {
		if got := written(fox.after(all).behavior("Trot")); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestMovedEntriesGatherAtTheGap(t *testing.T) {
	fox := foxWith(t, trotter)
	for _, moved := range [][]int{{0}, {3}, {1, 2}, {0, 3}, {0, 1, 3}} {
		for gap := range 5 {
			var before, these, after []int
			for place := range 4 {
				switch cell := 20 + place; {
				case slices.Contains(moved, place):
					these = append(these, cell)
				case place < gap:
					before = append(before, cell)
				default:
					after = append(after, cell)
				}
			}
			all, places := fox.behavior("Trot").MoveEntries(moved, gap)
			var got []int
			for _, e := range fox.after(all).behavior("Trot").Animation {
				got = append(got, e.Frame)
			}
			if want := slices.Concat(before, these, after); !slices.Equal(got, want) || places[0] != len(before) {
				t.Errorf("moving %v before %d gives %v at %v, want %v", moved, gap, got, places, want)
			}
		}
	}
}

func TestAStretchedCycleLastsExactlyAsLongAsAsked(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		lengths := make([]pets.Ticks, 1+random.IntN(8))
		for i := range lengths {
			lengths[i] = pets.Ticks(1 + random.IntN(30))
		}
		total := pets.Ticks(1 + random.IntN(200))
		got := edits.Stretched(lengths, total)
		if edits.Total(got) != max(total, pets.Ticks(len(lengths))) || slices.Min(got) < 1 {
			t.Fatalf("%v stretched to %d is %v", lengths, total, got)
		}
	}
	if got := edits.Stretched([]pets.Ticks{7, 7, 7, 7}, 30); !slices.Equal(got, []pets.Ticks{8, 7, 8, 7}) {
		t.Errorf("the odd ticks lie in %v, want one in each half of the cycle", got)
	}
}

func TestAFirstEntryThatPlaysOnceSoundsAsTheBehaviourStarts(t *testing.T) {
	fox := foxWith(t, sitter)
	fox = fox.after(fox.behavior("Settle").SetSound([]int{0}, "pig"))
	b := fox.behavior("Settle")
	if b.SoundOnStart.Value != "pig" || b.Animation[0].Sound.Set || b.SoundOf(0) != "pig" {
		t.Errorf("Settle is %+v", *b.Behavior)
	}
	if fox.after(b.ClearSound([]int{0})).behavior("Settle").SoundOnStart.Set {
		t.Error("the sound cannot be taken away again")
	}
}

// slipOf measures a paw that is drawn so far back from the second frame to the third.
func slipOf(t *testing.T, fox *pack, behavior string, stride int) timing.Slip {
	t.Helper()
	add := engine.Add{Cast: fox.cast(), Behavior: behavior, Facing: pets.Right, Rehearse: true}
	history := engine.NewHistory(engine.New(engine.Scene{}, engine.Game, 1), engine.Timed{Input: add})
	track := timing.Record(history, 1, timing.Span{To: 200})
	first, second := timing.Paw{Frame: track.Frames[1], Pixel: image.Pt(stride, 0)}, timing.Paw{Frame: track.Frames[2]}
	slip, err := track.MeasureSlip(first, second, pets.Right, history.World().Animal(1).ExactSpeed())
	if err != nil {
		t.Fatal(err)
	}
	return slip
}

func TestTheCureForASlipChangesTheWholeCycle(t *testing.T) {
	fox := foxWith(t, trotter)
	cures := fox.behavior("Trot").Cures(slipOf(t, fox, "Trot", 4), engine.Game)
	if len(cures) != 2 || cures[0].Text != "Set its speed to 2" || cures[1].Text != "Make the whole cycle 20 ticks" {
		t.Fatalf("the cures are %+v", cures)
	}
	cured := fox.after(cures[1].Edits)
	if got := written(cured.behavior("Trot")); got != "20/64 21/64cat 22/64 23/128" {
		t.Errorf("the cured trot is %s, want the same rhythm", got)
	}
	for _, cure := range cures {
		if left := slipOf(t, fox.after(cure.Edits), "Trot", 4).Amount(); left != cure.Left {
			t.Errorf("%s leaves a slip of %g, and promised %g", cure.Text, left, cure.Left)
		}
	}
}

func TestTheBuiltInWalkIsCuredBySpeedAlone(t *testing.T) {
	fox := foxWith(t, trotter)
	cures := fox.behavior("Walk").Cures(slipOf(t, fox, "Walk", 3), engine.Game)
	if len(cures) != 1 || cures[0].Text != "Set its speed to 1" || cures[0].Left != 0 {
		t.Errorf("the cures are %+v", cures)
	}
}
