package edits

import (
	"fmt"
	"math"
	"slices"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
)

// Cure is a change of timing that lessens a paw's slip.
type Cure struct {
	Text  string
	Left  float64 // the slip that remains, in sheet pixels
	Edits []document.Edit
}

// fastestCure is the highest speed worth suggesting.
const fastestCure pets.Pixels = 16

// Cures returns the best speed and the best lengths for a slip of the behaviour's, where they do better than what
// it has. A paw that is not drawn moving back has no cure.
func (b Behavior) Cures(slip timing.Slip, rules engine.Rules) (cures []Cure) {
	if slip.Stride <= 0 {
		return nil
	}
	for _, cure := range []Cure{b.cureBySpeed(slip), b.cureByLengths(slip, rules)} {
		if cure.Edits != nil && math.Abs(cure.Left) < math.Abs(slip.Amount()) {
			cures = append(cures, cure)
		}
	}
	return cures
}

// slipLeft returns the slip if the measured frames took so many ticks at a speed.
func slipLeft(slip timing.Slip, ticks pets.Ticks, speed float64) float64 {
	return float64(ticks)*speed/float64(pets.SheetScale) - slip.Stride
}

// SetSpeed sets how many world pixels the behaviour travels in a tick.
func (b Behavior) SetSpeed(speed pets.Pixels) document.Edit { return b.set("MoveSpeed", speed) }

func (b Behavior) cureBySpeed(slip timing.Slip) Cure {
	best, bestLeft := pets.Pixels(0), math.Inf(1)
	for speed := pets.Pixels(1); speed <= fastestCure; speed++ {
		ticks := slip.Ticks()
		if slip.Frames[0].Showing.Kind == engine.Cycling { // The built-in walk quickens with the speed.
			ticks = pets.Ticks(len(slip.Frames)) * engine.WalkTicks(speed)
		}
		if left := slipLeft(slip, ticks, float64(speed)); math.Abs(left) < math.Abs(bestLeft) {
			best, bestLeft = speed, left
		}
	}
	text := fmt.Sprintf("Set its speed to %d", best)
	return Cure{Text: text, Left: bestLeft, Edits: []document.Edit{b.SetSpeed(best)}}
}

// cureByLengths scales every entry alike. Changing only those that were measured would make a limp.
func (b Behavior) cureByLengths(slip timing.Slip, rules engine.Rules) Cure {
	scale, lengths := slip.Stride/slip.Ground, b.Lengths(rules)
	for i, length := range lengths {
		lengths[i] = max(1, pets.Ticks(math.Round(float64(length)*scale)))
	}
	var measured pets.Ticks
	for _, frame := range slip.Frames {
		if frame.Showing.Kind != engine.Playing || frame.Showing.Entry >= len(lengths) {
			return Cure{}
		}
		measured += lengths[frame.Showing.Entry]
	}
	text := "Make the whole cycle " + timing.Ticks(Total(lengths))
	if slices.Min(lengths) == slices.Max(lengths) {
		text = "Show every entry for " + timing.Ticks(lengths[0])
	}
	return Cure{Text: text, Left: slipLeft(slip, measured, slip.Speed), Edits: b.Retime(lengths, rules)}
}
