package render

import (
	"image"
	"image/color"

	"petpreview/engine"
	"petpreview/pets"
)

// Pose is how an animal looks at one instant, apart from shaking.
type Pose struct {
	Asset     string
	Frame     int
	Src       image.Rectangle // the frame, within the asset; shifted while it swims
	SheetCell int             // the cell in which Src begins, which is Frame unless it swims
	Mirrored  bool
	Cell      engine.Box // where the frame lies in the world, hop and bob included
}

// PoseOf returns an animal's pose.
func PoseOf(a *engine.Animal) Pose {
	if a == nil {
		return Pose{}
	}
	cast := a.Cast()
	return Pose{
		Asset: cast.Sheet().Asset, Frame: a.Frame(), Src: a.Source(), Mirrored: a.Mirrored(),
		SheetCell: a.SheetCell(), Cell: a.Cell().Add(pets.Point{Y: a.Lift()}),
	}
}

func (p Pose) sprite() sprite {
	return sprite{asset: p.Asset, src: p.Src, dst: p.Cell, mirrored: p.Mirrored}
}

// Ghost draws a pose tinted with a translucent colour, as for an onion skin.
func (c *Canvas) Ghost(p Pose, tint color.RGBA) {
	s := p.sprite()
	s.tint = tint
	c.draw(s)
}

// Animal draws one animal with all that belongs to it, and nothing else.
func (c *Canvas) Animal(w *engine.World, a *engine.Animal) {
	if a == nil {
		return
	}
	c.shadow(a)
	c.body(w, a)
	for part := range horseParts(w, a, c.Hats) {
		c.draw(part)
	}
	c.emote(a)
}

// body draws an animal. The game draws no shadow for a pet: that is painted into
// the sheet, and rises with a hop.
func (c *Canvas) body(w *engine.World, a *engine.Animal) {
	s := PoseOf(a).sprite()
	shake := jitter(w, a)
	s.dst = s.dst.Add(shake)
	c.drawOrMark(s)
	if c.Hats && a.Cast().Kind() == engine.Pet {
		c.petHat(a, shake)
	}
	if at, progress, ok := w.Puff(a); ok {
		c.draw(placed("Preview/dust", cell(int(progress*4), 0, 16, 16), at.Sub(pets.Point{X: 32, Y: 40})))
	}
}

// drawOrMark draws an animal's sprite, or marks its place if it cannot be shown.
func (c *Canvas) drawOrMark(s sprite) {
	if !c.draw(s) {
		c.Outline(s.dst.Grow(-2*pets.SheetScale), frameColor)
	}
}

// jitter returns this tick's shake: up to one world pixel on each axis.
func jitter(w *engine.World, a *engine.Animal) pets.Point {
	if !a.Shaking() {
		return pets.Point{}
	}
	n := scatter(w.Seed(), uint64(w.Tick()), 1)
	return pets.Point{X: pets.Pixels(n%3) - 1, Y: pets.Pixels(n/3%3) - 1}
}

// EmoteBox returns where an animal's emote is, or would be.
func EmoteBox(a *engine.Animal) engine.Box {
	if a == nil {
		return engine.Box{}
	}
	at := pets.Point{X: a.Cell().Centre().X - pets.TileSize/2, Y: a.Position().Y + a.Lift()}
	switch cast := a.Cast(); cast.Kind() {
	case engine.Pet:
		at = at.Add(cast.Pet.EmoteOffset).Add(pets.Point{Y: -96})
	case engine.FarmAnimal:
		at = at.Add(cast.Farm.EmoteOffset).Add(pets.Point{Y: -64})
	case engine.Horse:
		at = a.Cell().Min.Add(pets.Point{X: 32, Y: -28})
	}
	return engine.Box{Min: at, Max: at.Add(pets.Point{X: pets.TileSize, Y: pets.TileSize})}
}

func (c *Canvas) emote(a *engine.Animal) {
	if n, ok := a.Emote(); ok {
		c.draw(sprite{asset: "TileSheets/emotes", src: cell(n%4, n/4, 16, 16), dst: EmoteBox(a), tint: untinted})
	}
}
