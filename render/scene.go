package render

import (
	"cmp"
	"slices"

	"petpreview/engine"
	"petpreview/pets"
)

// layer is something that stands in the scene, and hides what stands behind it.
// Exactly one of its subjects is set.
type layer struct {
	depth  pets.Pixels
	animal *engine.Animal
	player *engine.Player
	prop   sprite
}

// Scene draws all of a world: its ground, everyone in it and its weather.
func (c *Canvas) Scene(w *engine.World) {
	c.Ground(w)
	c.Figures(w)
	c.Weather(w)
}

// Figures draws what stands in a world, without its ground.
func (c *Canvas) Figures(w *engine.World) {
	c.layers = c.layers[:0]
	c.addProps(w)
	c.addGrass(w)
	c.addToyAndLure(w)
	for a := range w.Animals() {
		c.ripples(w, a)
		c.shadow(a)
		c.addThings(w, a)
		c.layers = append(c.layers, layer{depth: a.Depth(), animal: a})
		for part, nearer := range horseParts(w, a, c.Hats) {
			c.layers = append(c.layers, layer{depth: a.Depth() + nearer, prop: part})
		}
	}
	p := w.Player()
	if _, riding := p.Mounted(); p.Present() && !riding {
		c.layers = append(c.layers, layer{depth: p.Box().Centre().Y, player: p})
	}
	slices.SortStableFunc(c.layers, func(a, b layer) int { return cmp.Compare(a.depth, b.depth) })

	for _, l := range c.layers {
		switch {
		case l.animal != nil:
			c.body(w, l.animal)
		case l.player != nil:
			c.farmerAt(l.player.Position().Add(pets.Point{Y: l.player.Hop()}), l.player.Frame())
		default:
			c.draw(l.prop)
		}
	}
	for a := range w.Animals() {
		c.emote(a)
	}
}

func (c *Canvas) farmerAt(position pets.Point, frame int) {
	src := cell(frame%pets.SheetColumns, frame/pets.SheetColumns, 16, 32)
	c.draw(placed("Preview/farmer", src, position.Add(pets.Point{Y: -80})))
}
