package engine

import (
	"fmt"
	"image"
	"slices"

	"petpreview/pets"
)

// CastHorse returns the horse. An unknown skin is the plain look.
func CastHorse(horse *pets.Horse, skinID string, sizes Sizes) Cast {
	if horse == nil {
		return Cast{}
	}
	skin := horse.Skin(skinID)
	asset := horse.TextureFor(skin)
	size := sizes.of(asset)
	if size == (image.Point{}) {
		size = image.Pt(pets.HorseSheetWidth, pets.HorseSheetHeight)
	}
	return Cast{
		Horse: horse, Skin: skin, adult: pets.HorseSheet(asset, size),
		cell: boxAt(pets.Point{X: -16, Y: -80}, 128, 128), box: boxAt(pets.Point{X: 8, Y: 16}, 96, 32),
		leftShift: 16,
	}
}

func (c Cast) horseUses() []Use {
	var uses []Use
	for _, id := range c.Behaviors() {
		for d := range pets.Direction(4) {
			for _, frame := range c.horseFrames(id, d) {
				uses = append(uses, c.use(id, d, frame))
			}
		}
	}
	return uses
}

// horseFrames returns the frames that a behaviour shows, each once.
func (c Cast) horseFrames(behavior string, d pets.Direction) (frames []int) {
	switch behavior {
	case Galloping:
		for i := range strideFrames {
			frames = append(frames, strideFrame(d, i))
		}
	case Idling:
		for _, f := range horseIdle(d) {
			if !slices.Contains(frames, f.frame) {
				frames = append(frames, f.frame)
			}
		}
	default:
		frames = append(frames, standingFrame(c.Sheet(), d))
	}
	return frames
}

// Pieces returns the parts of the cast's sheet that are no frames, but are drawn
// over them. Only the horse has any.
func (c Cast) Pieces() []pets.Piece {
	if c.Kind() != Horse {
		return nil
	}
	return pets.HorsePieces()
}

// UseOf returns a behaviour and a facing in which one of the cast's [Cast.Pieces] is drawn.
// Its Frame is that of the body under the piece.
func (c Cast) UseOf(piece pets.Piece) Use {
	behavior, facing := Eating, pets.Down
	switch piece {
	case pets.HorseHead():
		behavior = Riding
	case pets.HorseSideChew()[0], pets.HorseSideChew()[1]:
		facing = pets.Right
	}
	use := c.use(behavior, facing, standingFrame(c.Sheet(), facing))
	use.Src = piece.Bounds
	return use
}

// FrameName says what a frame shows where the game fixes that, as in "gallop down 3". It is
// empty for a frame that is never shown, and for all those of a pet or a farm animal.
func (c Cast) FrameName(frame int) string {
	if c.Kind() != Horse {
		return ""
	}
	for _, d := range [...]pets.Direction{pets.Down, pets.Right, pets.Up} {
		if step := frame - strideFrame(d, 0); step >= 0 && step < strideFrames {
			return fmt.Sprintf("gallop %v %d", d, step+1)
		}
		if frame == standingFrame(c.Sheet(), d) {
			return "stand " + d.String()
		}
	}
	if i := slices.Index(c.horseFrames(Idling, pets.Right), frame); i >= 0 {
		return fmt.Sprint("graze ", i+1)
	}
	if frame == earFlick[0].frame {
		return "ear flick"
	}
	return ""
}

// Overlay is a piece of the horse's sheet that is being drawn over its frame.
type Overlay struct {
	Piece    pets.Piece
	At       pets.Point // its top-left corner, from the horse's position
	Mirrored bool
}

// Overlay returns the piece that the horse shows now, if any: its head over a
// rider who faces down, or its head with a carrot.
func (a *Animal) Overlay() (Overlay, bool) {
	if a.ridden() && a.facing == pets.Down {
		return Overlay{Piece: pets.HorseHead(), At: pets.Point{X: 32, Y: -24 + a.HeadBob()}}, true
	}
	if a.kind != Horse || a.change.To != Eating || a.horse.ticks >= carrotTicks {
		return Overlay{}, false
	}
	switch chew := a.horse.chew; a.facing {
	case pets.Down:
		return Overlay{Piece: pets.HorseFrontChew()[chew], At: pets.Point{X: 8, Y: -24}}, true
	case pets.Right:
		return Overlay{Piece: pets.HorseSideChew()[chew], At: pets.Point{X: 64, Y: -56}}, true
	case pets.Left:
		return Overlay{Piece: pets.HorseSideChew()[chew], At: pets.Point{X: -16, Y: -56}, Mirrored: true}, true
	default:
		return Overlay{}, false
	}
}

// HeadBob returns how far down the gallop has moved the horse's head piece, and
// its hat from the front or from behind.
func (a *Animal) HeadBob() pets.Pixels { return 4 * a.horse.ride.bob }

// Rider returns the top-left corner of the seated farmer's picture, from the
// horse's position, if the horse has a rider.
func (a *Animal) Rider() (pets.Point, bool) {
	if !a.ridden() {
		return pets.Point{}, false
	}
	x := [...]pets.Pixels{pets.Up: 18, pets.Right: 12, pets.Down: 18, pets.Left: 36}[a.facing]
	return pets.Point{X: x, Y: -96 + 3*a.horse.ride.bob}, true
}

// CellFacing returns what [Animal.Cell] would be if the animal turned. The horse's
// picture shifts as it turns to or from the left.
func (a *Animal) CellFacing(d pets.Direction) Box {
	turned := a.body
	turned.facing = d
	return turned.cell()
}
