package workbench

import (
	"image"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/breeds"
	"petpreview/cmd/preview/internal/gui/panel/exporter"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

// breedHeight is that of a row which holds an icon at twice its size.
const breedHeight = 36.0

// breedList is the upper of the two lists. A pack can have hundreds of breeds,
// which are too many to list again in each frame.
type breedList struct {
	filter breeds.Filter
	report func() check.Report

	all, shown []breeds.Breed
	listedFor  listing

	// awaited is a switched-off breed that was clicked, until it has been switched on.
	awaited subject.Subject
}

// listing is all that the list of breeds depends on.
type listing struct {
	catalog  *assets.Catalog
	subject  subject.Subject // with no look
	search   string
	filter   breeds.Filter
	problems int
	first    *check.Problem
}

// breeds returns those that the list and the Gallery show.
func (l *lists) breeds() []breeds.Breed {
	who, report := l.studio.Subject(), l.report()
	now := listing{l.studio.Catalog(), who.WholeType().At(who.Age), l.search, l.filter, len(report), nil}
	if len(report) > 0 {
		now.first = &report[0]
	}
	if now != l.listedFor {
		l.listedFor, l.all = now, breeds.All(now.catalog, who, report)
		l.shown = filter(l, l.filter.Keep(l.all), func(b breeds.Breed) string { return b.Label + " " + b.Subject.Look })
	}
	return l.shown
}

// stepBreed chooses the next or the previous of the listed breeds that are switched on.
func (l *lists) stepBreed(by int) {
	var looks []subject.Subject
	for _, b := range l.breeds() {
		if !b.Off {
			looks = append(looks, b.Subject)
		}
	}
	if look, ok := neighbour(looks, l.studio.Subject(), by); ok {
		l.studio.Choose(look)
	}
}

// chooseBreed chooses a breed, and first switches it on if it is off.
func (l *lists) chooseBreed(b breeds.Breed) {
	if !b.Off {
		l.studio.Choose(b.Subject)
		return
	}
	l.awaited = b.Subject
	l.switchAllOn(true)
}

func (l *lists) switchAllOn(on bool) {
	options := l.studio.Library.Options()
	options.AllOptions = on
	l.studio.Library.SetOptions(options)
}

// finishSwitchingOn chooses the breed that was waited for, once it is there.
func (l *lists) finishSwitchingOn() {
	if l.awaited.Kind != 0 && !l.studio.Library.Loading() {
		l.studio.Choose(l.awaited.Nearest(l.studio.Catalog()))
		l.awaited = subject.Subject{}
	}
}

// drawBreeds cuts the list of breeds off the top of *r, and leaves room for so many behaviours.
func (l *lists) drawBreeds(c *ui.Context, r *ui.Rect, behaviors int) {
	if cast := l.studio.Cast(); cast.Kind() == engine.FarmAnimal {
		l.ages(c, r.CutTop(ui.BarHeight).Inset(ui.Gap), cast)
	}
	shown := l.breeds()
	title := l.studio.Subject().LooksTitle()
	heading := l.heading(c, r.CutTop(listHeading), action.PreviousBreed, action.NextBreed)
	l.addLookButton(c, &heading)
	filtered := len(l.studio.Library.Paths()) > 0 && (len(l.all) > 1 || l.filter == breeds.WithProblems)
	short := r.H < 360
	switch {
	case filtered && short: // The filter stands in for the title.
		l.filterChoice(c, heading)
	case filtered:
		l.filterChoice(c, r.CutTop(ui.ControlHeight).InsetXY(ui.Gap, 0))
		fallthrough
	default:
		listTitle(c, heading, title, len(shown))
	}
	l.switchedOff(c, r)
	if len(shown) == 0 {
		c.Label(r.CutTop(ui.BarHeight).InsetXY(ui.Pad, 0), "None has a problem.", ui.Style{Color: ui.Muted})
		return
	}

	list := ui.List{Name: "breeds", Count: len(shown), RowHeight: breedHeight}
	list.Selected = slices.IndexFunc(shown, func(b breeds.Breed) bool { return b.Subject == l.studio.Subject() })
	if short {
		list.RowHeight = ui.RowHeight
	}
	room := max(2*list.RowHeight, r.H*0.42, r.H-listHeading-float64(behaviors)*ui.RowHeight-4*ui.Gap)
	rows := min(len(shown), int(room/list.RowHeight))
	c.List(r.CutTop(float64(rows)*list.RowHeight+2*ui.Gap), list, func(i int, row ui.Rect) {
		l.breedRow(c, row, shown[i], i == list.Selected)
	})
}

func (l *lists) filterChoice(c *ui.Context, r ui.Rect) {
	choices := []ui.Button{
		breeds.ThisPack:     {Label: "This pack", Tip: "Only those that the open files add or change"},
		breeds.WithProblems: {Label: "Problems", Tip: "Only those that have a problem"},
		breeds.Everything:   {Label: "All", Tip: "The game's own as well"},
	}
	selected := int(l.filter)
	if c.Segmented(r, choices, &selected) {
		l.filter = breeds.Filter(selected)
	}
}

// switchedOff cuts a row off *r that shows or hides the breeds which the packs' options switch off.
func (l *lists) switchedOff(c *ui.Context, r *ui.Rect) {
	off, all := 0, l.studio.Library.Options().AllOptions
	for _, pack := range l.studio.Catalog().Packs() {
		off += pack.BreedsOff + pack.SkinsOff
	}
	label := "Switch on " + words.Number(off) + " more"
	if all {
		label = "All switched on"
	} else if off == 0 {
		return
	}
	row := r.CutTop(ui.ControlHeight+ui.Gap).InsetXY(ui.Pad, 0)
	row.CutTop(ui.Gap)
	if c.Checkbox(row, label, &all) {
		l.switchAllOn(all)
	}
}

func (l *lists) breedRow(c *ui.Context, row ui.Rect, b breeds.Breed, chosen bool) {
	hit := c.Row(row, "breed "+b.Subject.Look, chosen)
	if hit.Hovered {
		tip := b.Tip()
		if !chosen && !b.Off {
			tip += " Right-click to compare it with the one on the stage."
		}
		c.Tooltip(row, tip, 0)
	}
	switch {
	case hit.Pressed:
		l.chooseBreed(b)
	case hit.RightClicked && !b.Off:
		l.studio.Compare(studio.Comparison{Kind: studio.TwoBreeds, With: b.Subject})
	}
	row = row.InsetXY(ui.Gap, 2)
	icon, style := row.CutLeft(row.H), ui.Style{}
	if b.Off {
		style.Color = ui.Muted
		c.Label(icon, "off", ui.Style{Font: ui.Small, Color: ui.Faint, Align: ui.Center})
	} else {
		c.Picture(icon, l.icon(b.Subject))
	}
	b.DrawBadge(c, &row)
	if compared := l.studio.Comparison(); compared.Kind == studio.TwoBreeds && compared.With == b.Subject {
		c.Badge(row.CutRight(c.BadgeWidth("B")), "B", ui.Accent)
	}
	c.Label(row.InsetXY(ui.Gap, 0), b.Label, style)
}

// ages offers the sheets that a farm animal wears through its life.
func (l *lists) ages(c *ui.Context, r ui.Rect, cast engine.Cast) {
	ages, choices := []pets.Age{pets.Baby, pets.Adult, pets.Harvested}, ui.Choices("Baby", "Adult", "Harvested")
	selected := slices.Index(ages, cast.Age)
	if cast.Age != pets.Harvested &&
		cast.Farm.TextureFor(cast.Skin, pets.Harvested) == cast.Farm.TextureFor(cast.Skin, pets.Adult) {
		choices = choices[:2]
	}
	if c.Segmented(r, choices, &selected) {
		l.studio.Choose(l.studio.Subject().At(ages[selected]))
	}
}

// icon returns a breed's icon, or a farm animal's first cell.
func (l *lists) icon(look subject.Subject) ui.Sprite {
	cast := look.Cast(l.studio.Catalog())
	asset, src := cast.Sheet().Asset, cast.Sheet().Bounds(0)
	switch cast.Kind() {
	case engine.Pet:
		if cast.Breed.IconTexture.Set {
			asset, src = cast.Breed.IconTexture.Value, cast.Breed.IconSourceRect.Bounds()
		}
	case engine.Horse:
		src = cast.Sheet().Bounds(cast.Sheet().Columns()) // from the side, which shows its coat
	case engine.FarmAnimal:
	}
	picture := l.studio.Pictures().Image(asset)
	if picture == nil || src == (image.Rectangle{}) || !src.In(picture.Rect) {
		return ui.Sprite{}
	}
	return ui.Sprite{Picture: picture, Src: src}
}

// listed returns what the lists and the Gallery show, for an export of it.
func (w *Workbench) listed() exporter.Listed {
	listed := exporter.Listed{Backdrop: w.stage.Backdrop()}
	for _, b := range w.lists.breeds() {
		if !b.Off {
			listed.Looks = append(listed.Looks, b.Subject)
		}
	}
	for _, behavior := range w.studio.Cast().Behaviors() {
		if w.lists.matches(behavior) {
			listed.Behaviors = append(listed.Behaviors, behavior)
		}
	}
	return listed
}
