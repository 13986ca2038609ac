package timing

import (
	"errors"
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
	Ground float64 // that the animal covers
	Stride float64 // that the paw moves back
	Frames []Frame // from the first pick up to the second
	Speed  float64 // in world pixels a tick
}

// MeasureSlip compares the same paw in two frames of a track, for an animal that
// walks in a direction at a speed.
func (t *Track) MeasureSlip(a, b Paw, facing pets.Direction, speed float64) (Slip, error) {
	if a.Frame.From > b.Frame.From {
		a, b = b, a
	}
	first, last := t.FrameAt(a.Frame.From), t.FrameAt(b.Frame.From)
	switch {
	case speed == 0:
		return Slip{}, errors.New("this behaviour does not move, so nothing can slip")
	case first < 0 || last < 0:
		return Slip{}, errors.New("those cells are too far apart")
	case first == last:
		return Slip{}, errors.New("pick the paw in two different cells")
	}
	ahead, shift := facing.Step(1), b.Pixel.Sub(a.Pixel)
	ticks := b.Frame.From - a.Frame.From
	return Slip{
		Ground: float64(ticks) * speed / float64(pets.SheetScale),
		Stride: float64(-shift.X*int(ahead.X) - shift.Y*int(ahead.Y)),
		Frames: t.Frames[first:last],
		Speed:  speed,
	}, nil
}

// Ticks returns the time from the first pick to the second.
func (s Slip) Ticks() pets.Ticks { return s.Frames[len(s.Frames)-1].To - s.Frames[0].From }

// Amount returns how far the paw slides forward over the ground.
func (s Slip) Amount() float64 { return s.Ground - s.Stride }

// Planted reports whether the paw slips by no more than can be drawn.
func (s Slip) Planted() bool { return math.Abs(s.Amount()) <= 0.5 }

// MillisFor returns the longest duration that lasts so many ticks.
func MillisFor(t pets.Ticks, rules engine.Rules) pets.Millis {
	if rules == engine.Game {
		return pets.Millis(t) * pets.MillisPerTick
	}
	return pets.Millis(t.Duration().Milliseconds())
}
