package engine

import "petpreview/pets"

// mountHop is how high the farmer is on each tick of getting on, from tick 0.
// Getting off is the same hop, one tick further on.
var mountHop = [...]pets.Pixels{
	0, 2, 12, 22, 30, 38, 44, 50, 54, 58, 60, 62, 62, 62, 62, 60, 58, 54, 50, 44, 38, 30, 22, 12, 2, 0,
}

const (
	seatedTick pets.Ticks = 23 // of getting on; the horse can be steered from the next
	landedTick            = pets.Ticks(len(mountHop) - 1)

	slideSpeed pets.Pixels = 4 // on each axis, during the hop

	// mountReach is how far from the saddle the farmer can start, and still slide all the way.
	mountReach pets.Pixels = 80
)

// saddle is the farmer's place while getting on, from the horse's position.
var saddle = pets.Point{X: 24}

// climb is the farmer's hop onto a horse or off it.
type climb struct {
	horse ID         // 0 while there is no hop
	ticks pets.Ticks // an index into mountHop
	off   bool

	landing     pets.Point // where getting off ends
	horseSlides bool       // whether the horse slides there too
}

// Mount is a click on a horse. The farmer hops on, or off again if already riding,
// and in between [Steer] steers the horse. A farmer who is out of reach is first
// brought beside it. A horse that is eating takes no notice.
type Mount struct{ Animal ID }

func (in Mount) apply(w *World) {
	a, p := w.Animal(in.Animal), &w.player
	switch {
	case a == nil || a.cast.Kind() != Horse || a.loop.on || a.change.To == Eating || p.climb.horse != 0:
	case p.horse == a.id:
		p.getOff(a, w)
	case a.ridden():
		a.enter(w, Change{To: Standing, Cause: ByRider})
	default:
		p.getOn(a, w)
	}
}

// Mounted returns the horse that the player is sitting on, if any.
func (p *Player) Mounted() (ID, bool) { return p.horse, p.horse != 0 }

// Hop returns the player's height while getting on or off a horse. Up is negative.
func (p *Player) Hop() pets.Pixels { return -mountHop[p.climb.ticks] }

func (b *body) ridden() bool {
	return b.cast.Kind() == Horse && (b.change.To == Riding || b.change.To == Galloping)
}

func (p *Player) getOn(horse *Animal, w *World) {
	p.endRide(w)
	if !p.present {
		Stand{}.apply(w)
	}
	seat := horse.position.Add(saddle)
	p.position = seat.Add(clampAxes(p.position.Sub(seat), mountReach))
	p.facing = mainDirection(horse.box().Centre().Sub(p.Box().Centre()))
	p.walked, p.climb = 0, climb{horse: horse.id}
}

// getOff starts the hop to the nearest free tile. With none at hand, the farmer is off at once.
func (p *Player) getOff(horse *Animal, w *World) {
	landing, found := p.freeSpot(w, horse.tile(), horse.id)
	p.forgetHorse()
	p.facing = horse.facing
	horse.enter(w, Change{To: Standing, Cause: ByRider})
	if found {
		room := horse.cast.box.Add(landing)
		fits := !horse.blockedByMap(w.scene.Place, room) && !w.occupied(room, horse.id)
		p.climb = climb{horse: horse.id, ticks: 1, off: true, landing: landing, horseSlides: fits}
	}
}

// stepClimb runs one update of the hop.
func (p *Player) stepClimb(w *World) {
	c := &p.climb
	horse := w.Animal(c.horse)
	if c.ticks == 0 || c.off && c.ticks == 1 {
		horse.play(w, "dwop")
	}
	c.ticks++
	switch {
	case c.off:
		p.position = p.position.Add(clampAxes(c.landing.Sub(p.position), slideSpeed))
		if c.horseSlides {
			horse.position = p.position
			w.index.update(horse)
		}
	case c.ticks < seatedTick:
		p.position = p.position.Add(clampAxes(horse.position.Add(saddle).Sub(p.position), slideSpeed))
	case c.ticks == seatedTick:
		hop := *c
		horse.enter(w, Change{To: Riding, Cause: ByRider})
		*c = hop
	case c.ticks == seatedTick+1:
		Face{Animal: horse.id, Facing: p.facing}.apply(w)
	}
	if c.ticks == landedTick {
		if c.off {
			p.position = c.landing
		}
		*c = climb{}
	}
}

func clampAxes(p pets.Point, most pets.Pixels) pets.Point {
	return pets.Point{X: min(max(p.X, -most), most), Y: min(max(p.Y, -most), most)}
}

// sitOn seats the player on a horse at once. If the player is far away or on
// another horse, this one has a rider of its own.
func (p *Player) sitOn(horse *body) {
	if p.present && !horse.loop.on && (p.horse == 0 || p.horse == horse.id) {
		p.horse, p.climb = horse.id, climb{}
		p.rideAlong(horse)
	}
}

// standBeside takes the player off a horse at once, if the player is on it.
func (p *Player) standBeside(horse *body, w *World) {
	if p.horse == horse.id {
		p.stepAside(horse, w)
	}
}

// feedFromBeside moves a player who is on a horse, or would hide it, to where the carrot can be seen.
func (p *Player) feedFromBeside(horse *body, w *World) {
	if p.horse == horse.id || p.present && p.horse == 0 && p.Box().Overlaps(horse.box()) {
		p.stepAside(horse, w)
	}
}

func (p *Player) stepAside(horse *body, w *World) {
	p.forgetHorse()
	if spot, found := p.freeSpot(w, horse.tile(), 0); found {
		p.position, p.facing = spot, pets.Down
	}
}

// freeSpot returns the position of a tile, or else of one beside it, on which the
// player would be clear of the scenery and of all animals but one.
func (p *Player) freeSpot(w *World, near Tile, except ID) (pets.Point, bool) {
	for _, by := range [...]Tile{{}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		there := Player{position: near.Add(by).Box().Min}
		if !w.scene.Place.blocks(there.Box()) && !w.occupied(there.Box(), except) {
			return there.position, true
		}
	}
	return pets.Point{}, false
}

// occupied reports whether any animal but one overlaps a box.
func (w *World) occupied(box Box, except ID) bool {
	for a := range w.Animals() {
		if a.id != except && a.box().Overlaps(box) {
			return true
		}
	}
	return false
}

func (p *Player) forgetHorse() { p.horse, p.climb, p.walked = 0, climb{}, 0 }

// partFrom ends the player's ride or hop on an animal, and reports whether there was one.
func (p *Player) partFrom(b *body) bool {
	together := p.horse == b.id || p.climb.horse == b.id
	if together {
		p.forgetHorse()
	}
	return together
}

// endRide leaves the player's horse, if there is one, standing.
func (p *Player) endRide(w *World) {
	if horse := w.Animal(p.horse); horse != nil {
		horse.enter(w, Change{To: Standing, Cause: ByRider})
	}
	p.forgetHorse()
}

// becomeRider makes a player who was far away the rider of the first horse that has one.
func (p *Player) becomeRider(w *World) {
	for a := range w.Animals() {
		if a.ridden() {
			p.sitOn(&a.body)
		}
	}
}

// takeSeatHere makes the player the rider of a horse that has one on the player's tile,
// which is how a saved scene says that the farmer is in the saddle.
func (p *Player) takeSeatHere(w *World) {
	for a := range w.Animals() {
		if seated := (Player{position: a.position}); a.ridden() && seated.Tile() == p.Tile() {
			p.sitOn(&a.body)
		}
	}
}

// steering returns the keys with which the player steers a horse.
func (p *Player) steering(horse *body) Steer {
	if p.horse != horse.id || p.climb.ticks == seatedTick {
		return Steer{}
	}
	return p.heading
}

// rideAlong keeps the player where the horse is, if the player is on it.
func (p *Player) rideAlong(horse *body) {
	if p.horse == horse.id {
		p.position = horse.position
	}
}
