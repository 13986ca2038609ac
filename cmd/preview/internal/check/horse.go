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
			"%s is %dx%d, but the horse's sheet must be %d wide, so the game cuts its cells from the wrong places.",
			p.name(), p.Size.X, p.Size.Y, pets.HorseSheetWidth).
			hint("Lay it out as 7 cells to a row, each 32x32.").about(p.who, engine.Galloping).sharing(p.name(), p.Size.X)
		f.ifEnlarged(enlargedBy(p, pixels, pets.HorseSheetWidth, cut.Cell, 2*p.Size.Y > p.Size.X))
	case p.Size.Y < pets.HorseSheetHeight:
		c.add(pets.Error, "sheet-size", p.At,
			"%s is %dx%d, but the horse's sheet must be %d high. The game shows cell 0 in place of those that it lacks.",
			p.name(), p.Size.X, p.Size.Y, pets.HorseSheetHeight).
			hint("The fourth row holds the grazing cells and the five pieces.").about(p.who, engine.Idling).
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
	report := func(severity pets.Severity, code string, pieces []engine.Piece, message string) *finding {
		use := pieces[0].Use
		f := c.add(severity, code, p.At, "%s", message).about(p.who, use.Behavior).sharing(p.name(), code)
		f.Facing, f.Marks = pets.Some(use.Facing),
			[]Mark{{Asset: p.Asset, File: p.At.File, Cells: cellsOf(pieces, cast.Sheet())}}
		var areas []image.Rectangle
		for _, piece := range pieces {
			areas = append(areas, piece.Src)
		}
		f.MeantKeys = []string{c.meantKey(p.At, code, fmt.Sprint(areas))}
		return f
	}
	head, chews := cast.Pieces()[0], cast.Pieces()[1:]
	if pixels.isBlank(head.Src) {
		report(pets.Note, "no-head-piece", []engine.Piece{head},
			p.name()+" has no head piece, so facing down the rider covers the horse's face.").
			hint("Copy the face from cell 0 into the 9x15 area at 160, 96. A low mount may not need it.")
	}
	drawn := slices.DeleteFunc(slices.Clone(chews), func(piece engine.Piece) bool { return pixels.isBlank(piece.Src) })
	switch {
	case len(drawn) == 0:
		report(pets.Note, "no-chew-pieces", chews,
			p.name()+" has none of the four chew pieces, so the horse eats with a still face and no carrot.").
			hint("Game 1.6 added them. Draw the head with a carrot in each: the Sheet view outlines them in cells 26 and 27.")
	case len(drawn) < len(chews):
		report(pets.Warning, "stray-chew-piece", drawn,
			p.name()+" has art in only some of its four chew pieces. That art flickers by the horse's head while it eats.").
			hint("If it is part of an icon, move that to the 16x16 corner at 208, 112. Otherwise draw all four pieces.")
	}
}

// cellsOf returns the cells in which some pieces lie.
func cellsOf(pieces []engine.Piece, sheet pets.Sheet) (cells []int) {
	for cell := range sheet.Frames() {
		if slices.ContainsFunc(pieces, func(p engine.Piece) bool { return p.Src.Overlaps(sheet.Bounds(cell)) }) {
			cells = append(cells, cell)
		}
	}
	return cells
}
