package newpack

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"strings"

	"petpreview/engine"
	"petpreview/pets"
)

var plainHorse = engine.CastHorse(new(pets.Horse), "", nil)

// checkHorse refuses the choices that do not go with the horse, of which a pack can change only the picture.
func (o *Options) checkHorse() error {
	switch {
	case o.Pet+o.Breed+o.Animal != "":
		return errors.New("a horse's pack cannot start from a pet or a farm animal")
	case o.Kind != Repaint:
		return errors.New("the horse has no data, so its pack can only be a repaint")
	}
	return nil
}

func (p *pack) planHorse() {
	p.Description, p.Horse = "Repaints the horse.", true
	s := sheet{Name: "sheet", Asset: pets.HorseAsset}
	pixels := p.pixels(s, pets.HorseSheetWidth, "horse")
	cut := plainHorse.Sheet()
	cut.Size = pixels.Rect.Size()
	p.addSheet(s, pixels, cut, horseLabels())
}

// piecesLabel stands for a cell that is no frame, but holds the horse's pieces.
var piecesLabel = label{mark: "pieces"}

// horseLabels names the horse's cells, and marks the two that hold its pieces.
func horseLabels() map[int]label {
	labels := map[int]label{}
	for _, u := range plainHorse.Uses() {
		if _, taken := labels[u.Frame]; !taken {
			activity, _, _ := strings.Cut(plainHorse.FrameName(u.Frame), " ")
			labels[u.Frame] = label{mark: arrow(u.Facing), use: activity}
		}
	}
	for frame := range plainHorse.Sheet().Frames() {
		if plainHorse.FrameName(frame) == "" {
			labels[frame] = piecesLabel
		}
	}
	return labels
}

// drawPieces frames and labels what a cell of the guide holds of the horse's pieces.
// The game reads nothing else in it.
func drawPieces(cell *image.NRGBA) {
	names := []string{"↓", "→1", "→2", "↓1", "↓2"}
	for i, piece := range plainHorse.Pieces() {
		edge := [...]color.NRGBA{{R: 90, G: 230, B: 120, A: 200}, {R: 255, G: 215, B: 90, A: 200}}[i%2]
		tint := edge
		tint.A = 40
		draw.Draw(cell, piece.Src, image.NewUniform(edge), image.Point{}, draw.Src)
		draw.Draw(cell, piece.Src.Inset(1), image.NewUniform(tint), image.Point{}, draw.Src)
		drawLines(cell, piece.Src.Inset(1).Min, names[i:i+1], color.NRGBA{R: 255, G: 255, B: 255, A: 255})
	}
}
