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
		Horse: horse, Skin: skin, adult: pets.Sheet{Asset: asset, Size: size, Cell: image.Pt(32, 32)},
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

// Piece is a part of a sheet that is no frame, but is drawn over one. Its Use has the
// part as Src, a behaviour and a facing that show it, and the Frame of the body under it.
type Piece struct {
	Name string // "head", "side chew 1", "side chew 2", "front chew 1" or "front chew 2"
	Use
}

// The places in horsePieces. Each chew is two heads with a carrot, which take turns.
const headPiece, sideChew, frontChew = 0, 1, 3

var horsePieces = [...]Piece{
	{"head", Use{Src: image.Rect(160, 96, 169, 111), Behavior: Riding, Facing: pets.Down}},
	{"side chew 1", Use{Src: image.Rect(179, 97, 195, 111), Behavior: Eating, Facing: pets.Right}},
	{"side chew 2", Use{Src: image.Rect(195, 97, 211, 111), Behavior: Eating, Facing: pets.Right}},
	{"front chew 1", Use{Src: image.Rect(170, 112, 186, 128), Behavior: Eating, Facing: pets.Down}},
	{"front chew 2", Use{Src: image.Rect(186, 112, 202, 128), Behavior: Eating, Facing: pets.Down}},
}

// Pieces returns the pieces of the cast's sheet. Only the horse has any: first the face
// that is drawn again over a rider who faces down, and then the four with which it chews.
func (c Cast) Pieces() (pieces []Piece) {
	if c.Kind() != Horse {
		return nil
	}
	for i := range horsePieces {
		pieces = append(pieces, c.piece(i))
	}
	return pieces
}

func (c Cast) piece(i int) Piece {
	p := horsePieces[i]
	p.Frame = standingFrame(c.Sheet(), p.Facing)
	return p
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
	Piece    Piece
	At       pets.Point // its top-left corner, from the horse's position
	Mirrored bool
}

// Overlay returns the piece that the horse shows now, if any: its head over a
// rider who faces down, or its head with a carrot.
func (a *Animal) Overlay() (Overlay, bool) {
	if a.ridden() && a.facing == pets.Down {
		return Overlay{Piece: a.cast.piece(headPiece), At: pets.Point{X: 32, Y: -24 + a.HeadBob()}}, true
	}
	if a.kind != Horse || a.change.To != Eating || a.horse.ticks >= carrotTicks {
		return Overlay{}, false
	}
	switch chew := a.horse.chew; a.facing {
	case pets.Down:
		return Overlay{Piece: a.cast.piece(frontChew + chew), At: pets.Point{X: 8, Y: -24}}, true
	case pets.Right:
		return Overlay{Piece: a.cast.piece(sideChew + chew), At: pets.Point{X: 64, Y: -56}}, true
	case pets.Left:
		return Overlay{Piece: a.cast.piece(sideChew + chew), At: pets.Point{X: -16, Y: -56}, Mirrored: true}, true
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
