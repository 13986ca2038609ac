package engine

import (
	"image"

	"petpreview/pets"
)

// ContentSound returns how a pet sounds when it is petted. The cue is empty if
// it makes no sound.
func (c Cast) ContentSound(rules Rules) Sound {
	if c.Kind() != Pet {
		return Sound{}
	}
	return c.voice(rules, c.Pet.ContentSound)
}

func (c Cast) voice(rules Rules, sound pets.Text) Sound {
	c = c.withBreed()
	rate := voiceRate(c.Breed, rules, sound.Value == pets.Bark, true)
	return Sound{Cue: c.Pet.Cue(sound, c.Breed).Value, Rate: rate, Gain: 1}
}

// EventCell returns the area that a pet's frame covers when a cutscene, such as
// its adoption, stands it on a tile.
func (c Cast) EventCell(on Tile) Box {
	if c.Kind() != Pet {
		return Box{}
	}
	return c.cell.Add(on.Box().Min).Add(c.Pet.EventOffset)
}

// Slideshow is a pet's crossing of the sky in the summit slideshow. Its ticks
// count from the moment that the pet starts.
type Slideshow struct {
	summit *pets.Summit
	sheet  pets.Sheet
	screen Box
	start  pets.Point

	// Sound plays as the pet starts, with no override and no pitch. Its cue is
	// empty if there is none.
	Sound Sound
}

// Slide is one tick of a [Slideshow].
type Slide struct {
	Asset    string
	Src      image.Rectangle
	Dst      Box
	Mirrored bool
}

// Slideshow returns how the cast crosses a screen, if it is a pet that appears.
func (c Cast) Slideshow(screen Box) (Slideshow, bool) {
	const aboveMiddle, dogsDrop = 320, 96
	if c.Pet == nil || c.Pet.SummitPerfectionEvent == nil {
		return Slideshow{}, false
	}
	start := pets.Point{X: screen.Max.X, Y: screen.Centre().Y - aboveMiddle}
	if c.Pet.ID == "Dog" {
		start.Y += dogsDrop
	}
	sound := Sound{Cue: c.Pet.BarkSound.Value, Rate: 1, Gain: 1}
	return Slideshow{c.Pet.SummitPerfectionEvent, c.Sheet(), screen, start, sound}, true
}

// At returns what is shown on a tick.
func (s Slideshow) At(tick pets.Ticks) Slide {
	if s.summit == nil {
		return Slide{}
	}
	src := s.summit.SourceRect.Bounds()
	width, height := src.Dx(), src.Dy()
	if width > 0 {
		across, perRow := src.Min.X+s.cell(tick)*width, max(s.sheet.Size.X, width)
		src = src.Add(image.Pt(across%perRow-src.Min.X, across/perRow*height))
	}
	motion := s.summit.Motion
	moved := pets.Point{X: pets.Pixels(motion.X * float32(tick)), Y: pets.Pixels(motion.Y * float32(tick))}
	dst := boxAt(s.start.Add(moved), pets.Pixels(width)*pets.SheetScale, pets.Pixels(height)*pets.SheetScale)
	return Slide{Asset: s.sheet.Asset, Src: src, Dst: dst, Mirrored: s.summit.Flipped}
}

// cell returns which of the animation's cells shows on a tick. Unlike a pet's own
// timers, this one must exceed its interval, and carries its remainder over.
func (s Slideshow) cell(tick pets.Ticks) int {
	const interval = 90
	steps, length := (int(tick)*int(pets.MillisPerTick)-1)/interval, max(1, s.summit.AnimationLength)
	if !s.summit.PingPong || length == 1 {
		return steps % length
	}
	round := 2 * (length - 1)
	return min(steps%round, round-steps%round)
}

// Length returns how long it is until the pet has left the screen, or a minute
// if it lingers longer. It reports false if the pet never comes into view.
func (s Slideshow) Length() (pets.Ticks, bool) {
	const longest = 60 * pets.TicksPerSecond
	seen := false
	for tick := range pets.Ticks(longest) {
		showing := s.At(tick).Dst.Overlaps(s.screen)
		if seen && !showing {
			return tick, true
		}
		seen = showing
	}
	return longest, seen
}
