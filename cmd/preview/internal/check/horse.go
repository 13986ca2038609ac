package check

import (
	"fmt"
	"image"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// checkHorse judges each sheet that the paths give the horse: its own, its coats and its skins.
func (c *checker) checkHorse() {
	for _, who := range subject.Horse("").Looks(c.catalog) {
		cast := who.Cast(c.catalog)
		p := picture{Picture: c.catalog.Picture(cast.Sheet().Asset), who: who}
		if p.Origin != assets.FromPack || p.Size == (image.Point{}) {
			continue
		}
		// The file to mend is the coat, and not the saddle that is laid over it.
		p.At = cast.Horse.Source.At
		if cast.Skin != nil {
			p.At = cast.Skin.Source.At
		}
		p.Files = []string{p.At.File}
		c.checkHorseSheet(p, cast)
	}
}

func (c *checker) checkHorseSheet(p picture, cast engine.Cast) {
	pixels, cut := c.pixels(p), cast.Sheet()
	switch {
	case p.Size.X != pets.HorseSheetWidth:
		f := c.add(pets.Error, "sheet-size", p.At,
			"%s is %dx%d, but the horse's sheet must be %d wide, so the game cuts its frames from the wrong places.",
			p.name(), p.Size.X, p.Size.Y, pets.HorseSheetWidth).
			hint("Lay it out as 7 frames to a row, each 32x32.").about(p.who, engine.Galloping).sharing(p.name(), p.Size.X)
		f.ifEnlarged(enlargedBy(p, pixels, pets.HorseSheetWidth, cut.Cell, 2*p.Size.Y > p.Size.X))
	case p.Size.Y < pets.HorseSheetHeight:
		c.add(pets.Error, "sheet-size", p.At,
			"%s is %dx%d, but the horse's sheet must be %d high. The game shows frame 0 in place of those that it lacks.",
			p.name(), p.Size.X, p.Size.Y, pets.HorseSheetHeight).
			hint("The fourth row holds the grazing frames and the five pieces.").about(p.who, engine.Idling).
			sharing(p.name(), "rows", p.Size.Y)
	case pixels != nil:
		uses := cast.Uses()
		c.checkBlanks(p, pixels, uses)
		c.checkArt(p, pixels, cut, uses)
		c.checkPieces(p, pixels, cast)
	}
}

// checkPieces reports the pieces that the game draws over the horse, where they are missing.
func (c *checker) checkPieces(p picture, pixels *pixels, cast engine.Cast) {
	report := func(severity pets.Severity, code string, pieces []pets.Piece, message string) *finding {
		use := cast.UseOf(pieces[0])
		f := c.add(severity, code, p.At, "%s", message).about(p.who, use.Behavior).sharing(p.name(), code)
		f.Facing, f.Marks = pets.Some(use.Facing),
			[]Mark{{Asset: p.Asset, File: p.At.File, Cells: cellsOf(pieces, cast.Sheet())}}
		f.MeantKeys = []string{c.meantKey(p.At, code, fmt.Sprint(pieces))}
		return f
	}
	head, chews := pets.HorseHead(), cast.Pieces()[1:]
	if pixels.isBlank(head.Bounds) {
		report(pets.Note, "no-head-piece", []pets.Piece{head},
			p.name()+" has no head piece, so facing down the rider covers the horse's face.").
			hint("Copy the face from frame 0 into the 9x15 area at 160, 96. A low mount may not need it.")
	}
	drawn := slices.DeleteFunc(slices.Clone(chews), func(piece pets.Piece) bool { return pixels.isBlank(piece.Bounds) })
	switch {
	case len(drawn) == 0:
		report(pets.Note, "no-chew-pieces", chews,
			p.name()+" has none of the four chew pieces, so the horse eats with a still face and no carrot.").
			hint("Game 1.6 added them. Draw the head with a carrot in each: the Sheet view outlines them in frames 26 and 27.")
	case len(drawn) < len(chews):
		report(pets.Warning, "stray-chew-piece", drawn,
			p.name()+" has art in only some of its four chew pieces. That art flickers by the horse's head while it eats.").
			hint("If it is part of an icon, move that to the 16x16 corner at 208, 112. Otherwise draw all four pieces.")
	}
}

// cellsOf returns the cells in which some pieces lie.
func cellsOf(pieces []pets.Piece, sheet pets.Sheet) (cells []int) {
	for cell := pets.HorseFrames; cell < sheet.Frames(); cell++ {
		if slices.ContainsFunc(pieces, func(p pets.Piece) bool { return p.Bounds.Overlaps(sheet.Bounds(cell)) }) {
			cells = append(cells, cell)
		}
	}
	return cells
}
