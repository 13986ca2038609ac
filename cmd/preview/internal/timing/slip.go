package timing

import (
	"errors"
	"fmt"
	"image"
	"math"

	"petpreview/engine"
	"petpreview/pets"
)

// Paw is a pixel that the user has picked in a frame.
type Paw struct {
	Frame Frame
	Pixel image.Point // within the cell as it is drawn, in sheet pixels
}

// PixelAt returns the pixel of an animal's cell that lies at a point of the world.
func PixelAt(cell engine.Box, p pets.Point) image.Point {
	in := p.Sub(cell.Min)
	return image.Pt(int(in.X), int(in.Y)).Div(int(pets.SheetScale))
}

// Box returns where the paw is in the world, for an animal whose cell is there.
func (p Paw) Box(cell engine.Box) engine.Box {
	at := cell.Min.Add(pets.Point{X: pets.Pixels(p.Pixel.X), Y: pets.Pixels(p.Pixel.Y)}.Mul(pets.SheetScale))
	return engine.Box{Min: at, Max: at.Add(pets.Point{X: pets.SheetScale, Y: pets.SheetScale})}
}

// Slip compares how far an animal travels between two frames with how far a paw
// is drawn to move back in them. Distances are in sheet pixels.
type Slip struct {
	Behavior string
	Ground   float64 // that the animal covers
	Stride   float64 // that the paw moves back
	Frames   []Frame // from the first pick up to the second
	Speed    pets.Pixels
}

// MeasureSlip compares the same paw in two frames of a track, for an animal that
// walks in a direction at a speed.
func (t *Track) MeasureSlip(a, b Paw, facing pets.Direction, speed pets.Pixels) (Slip, error) {
	if a.Frame.From > b.Frame.From {
		a, b = b, a
	}
	first, last := t.FrameAt(a.Frame.From), t.FrameAt(b.Frame.From)
	switch {
	case speed == 0:
		return Slip{}, errors.New("this behaviour does not move, so nothing can slip")
	case first < 0 || last < 0:
		return Slip{}, errors.New("those frames are too far apart")
	case first == last:
		return Slip{}, errors.New("pick the paw in two different frames")
	}
	ahead, shift := facing.Step(1), b.Pixel.Sub(a.Pixel)
	ticks := b.Frame.From - a.Frame.From
	return Slip{
		Behavior: a.Frame.Behavior,
		Ground:   float64(ticks) * float64(speed) / float64(pets.SheetScale),
		Stride:   float64(-shift.X*int(ahead.X) - shift.Y*int(ahead.Y)),
		Frames:   t.Frames[first:last],
		Speed:    speed,
	}, nil
}

// Amount returns how far the paw slides forward over the ground.
func (s Slip) Amount() float64 { return s.Ground - s.Stride }

// Planted reports whether the paw slips by no more than can be drawn.
func (s Slip) Planted() bool { return math.Abs(s.Amount()) <= 0.5 }

// Cure is a change of timing that lessens a slip.
type Cure struct {
	Text  string
	Left  float64 // the slip that remains
	Edits []Edit
}

// fastestCure is the highest speed worth suggesting.
const fastestCure pets.Pixels = 16

// Cures returns the best speed and the best durations, where they are better
// than what the data has. A paw that is not drawn moving back has no cure.
func (s Slip) Cures(rules engine.Rules) []Cure {
	if s.Stride <= 0 {
		return nil
	}
	var cures []Cure
	for _, c := range []Cure{s.bySpeed(), s.byDuration(rules)} {
		if c.Edits != nil && math.Abs(c.Left) < math.Abs(s.Amount()) {
			cures = append(cures, c)
		}
	}
	return cures
}

func (s Slip) builtIn() bool { return s.Frames[0].Showing.Kind == engine.Cycling }

func (s Slip) leftWith(ticks pets.Ticks, speed pets.Pixels) float64 {
	return float64(ticks)*float64(speed)/float64(pets.SheetScale) - s.Stride
}

func (s Slip) bySpeed() Cure {
	best := Cure{Left: math.Inf(1)}
	for speed := pets.Pixels(1); speed <= fastestCure; speed++ {
		ticks := s.Frames[len(s.Frames)-1].To - s.Frames[0].From
		if s.builtIn() { // The built-in walk quickens with the speed.
			ticks = pets.Ticks(len(s.Frames)) * engine.WalkTicks(speed)
		}
		if left := s.leftWith(ticks, speed); math.Abs(left) < math.Abs(best.Left) {
			best = Cure{Text: fmt.Sprintf("MoveSpeed %d", speed), Left: left, Edits: []Edit{SpeedEdit(s.Behavior, speed)}}
		}
	}
	return best
}

func (s Slip) byDuration(rules engine.Rules) Cure {
	frames := pets.Ticks(len(s.Frames))
	each := max(1, pets.Ticks(math.Round(s.Stride*float64(pets.SheetScale)/float64(s.Speed)/float64(frames))))
	ms := MillisFor(each, rules)
	cure := Cure{Text: fmt.Sprintf("Duration %d (%s)", ms, Ticks(each)), Left: s.leftWith(each*frames, s.Speed)}
	for _, f := range s.Frames {
		if f.Showing.Kind != engine.Playing {
			return Cure{}
		}
		cure.Edits = append(cure.Edits, DurationEdit(f.Behavior, f.Showing.Entry, ms))
	}
	return cure
}

// MillisFor returns the longest duration that lasts so many ticks.
func MillisFor(t pets.Ticks, rules engine.Rules) pets.Millis {
	if rules == engine.Game {
		return pets.Millis(t) * pets.MillisPerTick
	}
	return pets.Millis(t.Duration().Milliseconds())
}
