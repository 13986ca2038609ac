package check

import (
	"image"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

func (c *checker) checkAnimal(animal *pets.FarmAnimal) {
	who, at := subject.FarmAnimal(animal.ID, "").At(pets.Adult), animal.Source.Of
	if animal.SpriteWidth < 1 || animal.SpriteHeight < 1 {
		field := "SpriteWidth"
		if animal.SpriteWidth > 0 {
			field = "SpriteHeight"
		}
		c.add(pets.Error, "bad-value", at(field), "The cells of %s are %dx%d, so the game cannot cut up its sheet.",
			c.typeName(animal.ID), animal.SpriteWidth, animal.SpriteHeight).
			hint("Coop animals have 16 for both, and barn animals 32.").about(who, "")
		return
	}
	c.checkSheets(animal, who, animal.Source, pets.Some(animal.TextureFor(nil, pets.Adult)), animal.BabyTexture,
		animal.HarvestedTexture)
	alone := *animal // with one skin at a time, so that casting it does not search them all
	for i, skin := range animal.Skins {
		alone.Skins = animal.Skins[i : i+1]
		wearer := subject.FarmAnimal(animal.ID, skin.ID).At(pets.Adult)
		c.checkSheets(&alone, wearer, skin.Source, skin.Texture, skin.BabyTexture, skin.HarvestedTexture)
		if !skin.Texture.Or(skin.BabyTexture).Or(skin.HarvestedTexture).Set {
			c.add(pets.Warning, "skin-without-texture", skin.Source.At,
				"Skin %s of %s names no texture, so it looks the same as no skin.", quoted(skin.ID), c.typeName(animal.ID)).
				hint("Add Texture, and BabyTexture for its young.").about(wearer, "").sharing(skin.ID, "none")
		}
	}
	checkIDs(&c.findings, who, "skin", animal.Skins, func(s *pets.Skin) (string, pets.Source) { return s.ID, s.Source })
	if animal.ShopTexture.Value != "" {
		c.checkShopIcon(animal, who)
	}
	c.checkAnimalFields(animal, who)
	if animal.HarvestedTexture.Set && animal.HarvestType == pets.DropOvernight &&
		animal.HarvestedTexture != animal.Texture {
		c.add(pets.Warning, "differs-from-wiki", firstKnown(at("HarvestedTexture"), at("HarvestType")),
			"%s always wears its HarvestedTexture: the game shows that whenever an animal holds no produce, and this one "+
				"drops it overnight.", c.typeName(animal.ID)).
			hint("Remove HarvestedTexture, or use another HarvestType.").about(who, "").sharing(animal.ID, "HarvestedTexture")
	}
	for sound := range animal.Sounds() {
		c.checkCue(sound, who)
	}
}

// layoutFields are those that decide how a farm animal's sheet is cut up.
func layoutFields() []string {
	return []string{"SpriteWidth", "SpriteHeight", "UseFlippedRightForLeft", "UseDoubleUniqueAnimationFrames",
		"SleepFrame", "CanSwim", "SwimOffset"}
}

// checkSheets judges the sheets that an animal or one of its skins names.
func (c *checker) checkSheets(
	animal *pets.FarmAnimal, who subject.Subject, source pets.Source, adult, baby, harvested pets.Text,
) {
	var layoutAt pets.Position
	for _, field := range layoutFields() {
		layoutAt = firstKnown(layoutAt, animal.Source.Of(field))
	}
	for _, sheet := range []struct {
		asset pets.Text
		field string
		age   pets.Age
	}{{adult, "Texture", pets.Adult}, {baby, "BabyTexture", pets.Baby}, {harvested, "HarvestedTexture", pets.Harvested}} {
		who.Age = sheet.age
		if sheet.asset.Value == "" || sheet.age == pets.Baby && animal.DaysToMature < 1 {
			continue
		}
		p, ok := c.find(sheet.asset.Value, who, source, sheet.field)
		p.named = firstKnown(p.at(), layoutAt)
		if ok && p.named.Known() {
			size := func(string) image.Point { return p.Size }
			c.checkAnimalSheet(p, engine.CastFarmAnimal(animal, who.Look, sheet.age, size))
		}
	}
}

func (c *checker) checkAnimalSheet(p picture, cast engine.Cast) {
	animal, cell := cast.Farm, cast.Sheet().Cell
	pixels := c.pixels(p)
	if width := pets.SheetColumns * cell.X; p.Size.X != width {
		f := c.add(pets.Error, "sheet-size", p.at(),
			"%s is %d wide, but %s needs %d: 4 cells of its SpriteWidth, %d. The game cuts its cells from the wrong places.",
			p.name(), p.Size.X, c.typeName(animal.ID), width, cell.X).
			about(p.who, pets.Walk).sharing(p.name(), p.Size.X, width)
		f.hint("Lay it out as 4 cells to a row.")
		if p.Size.X%pets.SheetColumns == 0 {
			f.hint("If its cells are %d wide, set SpriteWidth to that, and SpriteHeight to match.", p.Size.X/pets.SheetColumns)
		}
		// The size of a pack's own animal says nothing, since its SpriteWidth may be what is wrong.
		sizeTells := c.base.Animal(animal.ID) != nil && p.Size.Y*width/p.Size.X >= engine.RowsNeeded(animal)*cell.Y
		f.ifEnlarged(enlargedBy(p, pixels, width, cell, sizeTells))
		return
	}
	if p.Size.Y/cell.Y < engine.RowsNeeded(animal) {
		c.reportFewRows(p, cast)
		return
	}
	uses := cast.Uses()
	c.checkFit(p, animal, uses)
	if pixels != nil && p.Origin == assets.FromPack {
		before := len(c.findings)
		c.checkBlanks(p, pixels, uses)
		if len(c.findings) > before && !animal.UseFlippedRightForLeft && endsAsACowsSheet(pixels, cast.Sheet()) {
			c.findings[before].hint("%s", barnLayoutHint)
		}
		if guided := c.checkArt(p, pixels, cast.Sheet(), uses); !guided {
			c.checkUnused(p, pixels, cast, uses)
		}
	}
}

const barnLayoutHint = `For a sheet laid out like a cow's, set "UseFlippedRightForLeft": true and leave ` +
	"UseDoubleUniqueAnimationFrames off."

// endsAsACowsSheet reports whether the last row that is drawn is the one in which a barn animal eats.
func endsAsACowsSheet(pixels *pixels, sheet pets.Sheet) bool {
	foot := engine.RowsNeeded(&pets.FarmAnimal{UseFlippedRightForLeft: true}) * sheet.Cell.Y
	return !pixels.isBlank(image.Rect(0, foot-sheet.Cell.Y, sheet.Size.X, foot)) &&
		pixels.isBlank(image.Rect(0, foot, sheet.Size.X, sheet.Size.Y))
}

func (c *checker) reportFewRows(p picture, cast engine.Cast) {
	animal, height := cast.Farm, cast.Sheet().Cell.Y
	rows, needed := p.Size.Y/height, engine.RowsNeeded(animal)
	f := c.add(pets.Error, "sheet-size", p.at(),
		"%s has %d of the %d rows that %s needs. Eating uses the last, so once the animal starts to eat it never stops.",
		p.name(), rows, needed, c.typeName(animal.ID)).
		hint("Make the sheet %d high.", needed*height).about(p.who, engine.Eating).sharing(p.name(), rows, needed)
	if barn := (&pets.FarmAnimal{UseFlippedRightForLeft: true}); rows == engine.RowsNeeded(barn) {
		f.hint("%s", barnLayoutHint)
	}
	f.finish = func(f *finding) {
		f.Witness = &Witness{Setup: engine.Setup{Seed: 1, Cast: p.who.Cast(c.catalog),
			Behavior: engine.Eating, Facing: pets.Down}}
	}
}

// checkFit reports the uses that a sheet with enough rows can still lack.
func (c *checker) checkFit(p picture, animal *pets.FarmAnimal, uses []engine.Use) {
	lacking := func(behavior string) (misuse, bool) {
		return misuses(uses, func(u engine.Use) bool { return u.Behavior == behavior && (u.Frame < 0 || !p.holds(u.Src)) })
	}
	if _, ok := lacking(pets.Sleep); ok {
		c.add(pets.Error, "frame-off-sheet", firstKnown(animal.Source.Of("SleepFrame"), p.at()),
			"%s has no cell %d, the SleepFrame of %s, so the animal sleeps standing up.", p.name(),
			animal.SleepFrame, c.typeName(animal.ID)).
			hint("Barn animals have 12, and coop animals 16.").about(p.who, pets.Sleep).sharing(p.name(), animal.ID)
	}
	// Whether one of the game's own sheets has rows for swimming is not known from its stand-in.
	if m, ok := lacking(engine.Swimming); ok && p.Origin != assets.FromStandIn {
		height := 0
		for _, use := range uses {
			if use.Behavior == engine.Swimming {
				height = max(height, use.Src.Max.Y)
			}
		}
		c.add(pets.Warning, "swim-off-sheet", p.at(), "%s is %dx%d and so has no %s, which %s needs in water.", p.name(),
			p.Size.X, p.Size.Y, cellList(m.frames), c.typeName(animal.ID)).
			hint("A swimmer shows its walking and idling cells moved by SwimOffset (%d, %d), so the sheet must be %d high.",
				animal.SwimOffset.X, animal.SwimOffset.Y, height).
			about(p.who, engine.Swimming).sharing(p.name(), animal.ID)
	}
}

// checkUnused notes frames that an artist has drawn for nothing. The rows that the animal's layout
// asks for do not count: the game's own coop sheets, too, have frames there that it never shows.
func (c *checker) checkUnused(p picture, pixels *pixels, cast engine.Cast, uses []engine.Use) {
	if c.base.Picture(p.Asset).Size == p.Size {
		return // It is laid out as the game's own is.
	}
	if p.field == "BabyTexture" && c.base.Picture("Animals/BabyWhite Chicken").Size == p.Size {
		return // So is the sheet that chicks share with ducklings, whether or not this baby swims.
	}
	var unused []int
	sheet, usual := cast.Sheet(), engine.RowsNeeded(cast.Farm)*pets.SheetColumns
	expected := make([]image.Rectangle, 0, 2*usual+len(uses))
	for frame := range usual {
		expected = append(expected, cast.Source(frame, false), cast.Source(frame, cast.Farm.CanSwim))
	}
	expected = append(expected, subject.IconOnSheet(cast))
	for _, use := range uses {
		expected = append(expected, use.Src)
	}
	for frame := range min(sheet.Frames(), mostFrames) {
		if area := sheet.Bounds(frame); !slices.ContainsFunc(expected, area.Overlaps) && !pixels.isBlank(area) {
			unused = append(unused, frame)
		}
	}
	if unused != nil {
		c.add(pets.Note, "frame-never-shown", p.at(), "The game never shows %s of %s.", cellList(unused), p.name()).
			hint("UseFlippedRightForLeft, UseDoubleUniqueAnimationFrames and CanSwim decide which rows it uses.").
			about(p.who, "").sharing(p.name(), unused).Marks = []Mark{{Asset: p.Asset, File: p.At.File, Cells: unused}}
	}
}

// mostFrames bounds the work on a huge sheet of tiny frames.
const mostFrames = 1024
