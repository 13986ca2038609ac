package engine

import (
	"petpreview/engine/internal/chance"
	"petpreview/pets"
)

// body is what every kind of animal has: a place, a picture, a life and its orders.
// A [mind] decides what it does.
type body struct {
	// What each tick reads lies together, from the end of orders to the start of
	// cast, so that more of a crowd stays in the CPU's cache.
	orders orderState

	id     ID
	chance chance.Source

	position pets.Point // the top-left corner of the tile it was placed on
	velocity pets.Point // left over from a push
	kind     Kind       // that of the cast
	facing   pets.Direction
	walking  bool
	inWater  bool // or leaping into it
	atHome   bool // in its coop or barn, or it was when the scene left the ranch
	onBed    bool
	speed    pets.Pixels

	sprite  sprite
	hop     hop
	emote   emote
	shake   countdown
	pushing pushing
	loop    loopState

	cast    Cast
	change  Change // how it came to its present behaviour
	life    Life
	dropped Drop
	puff    puff
}

func (b *body) setCast(cast Cast) {
	b.cast, b.kind = cast, cast.Kind()
	b.sprite.setSheet(cast.Sheet())
}

func (b *body) box() Box { return b.cast.box.Add(b.position) }

func (b *body) cell() Box {
	cell := b.cast.cell.Add(b.position)
	if b.facing == pets.Left {
		return cell.Add(pets.Point{X: b.cast.leftShift})
	}
	return cell
}

func (b *body) tile() Tile { return TileAt(b.box().Centre()) }

func (b *body) walkingSpeed() pets.Pixels {
	if !b.walking {
		return 0
	}
	return b.speed
}

// mirror applies the game's rule: facing left flips a pet's frames from 16 up, and
// all of any other animal's.
func (b *body) mirror() {
	b.sprite.mirrored = b.facing == pets.Left && b.sprite.frame >= b.cast.firstMirrored
}

// record makes c the animal's latest change, and reports it.
func (b *body) record(w *World, c Change) {
	c.Animal, c.Tick, c.From = b.id, w.tick, b.change.To
	b.change = c
	if b.orders.on {
		b.noteChange(w, c)
	}
	w.events.Changes = append(w.events.Changes, c)
}
