package workbench

import (
	"fmt"
	"image"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

const (
	searchField = "search"
	lookHeight  = 36.0 // holds an icon at twice its size
	listHeading = 26.0
)

// lists is the left side of the window: the breeds and the behaviours.
type lists struct {
	studio  *studio.Studio
	actions *action.Set
	search  string

	// A pack can have hundreds of breeds, which are too many to list in each frame.
	listed    []subject.Subject
	listedFor listing
}

// listing is all that the list of breeds depends on.
type listing struct {
	catalog *assets.Catalog
	subject subject.Subject
	search  string
}

func (l *lists) bind(s *studio.Studio, actions *action.Set, shown *bool) {
	l.studio, l.actions = s, actions
	behavior := func(by int) {
		if id, ok := neighbour(l.behaviors(), s.Behavior(), by); ok {
			s.Play(id)
		}
	}
	look := func(by int) {
		if look, ok := neighbour(l.looks(), s.Subject(), by); ok {
			s.Choose(look)
		}
	}
	actions.Bind(action.PreviousBehavior, func() { behavior(-1) })
	actions.Bind(action.NextBehavior, func() { behavior(1) })
	actions.Bind(action.PreviousBreed, func() { look(-1) })
	actions.Bind(action.NextBreed, func() { look(1) })
	actions.BindUI(action.Search, func(c *ui.Context) {
		*shown = true
		c.Focus(searchField)
	})
}

// neighbour returns the item so many places from one, wrapping round.
func neighbour[T comparable](items []T, from T, by int) (item T, ok bool) {
	if len(items) == 0 {
		return item, false
	}
	i := slices.Index(items, from)
	if i < 0 {
		return items[0], true
	}
	return items[(i+by+len(items))%len(items)], true
}

// matches reports whether a name holds every word of the search.
func (l *lists) matches(name string) bool { return ui.Query(l.search).Matches(name) }

// filter returns the items that match the search. One search serves both lists,
// so a list in which nothing matches is taken not to be meant, and stays whole.
func filter[T any](l *lists, items []T, name func(T) string) []T {
	found := slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !l.matches(name(item)) })
	if len(found) == 0 {
		return items
	}
	return found
}

func (l *lists) looks() []subject.Subject {
	if now := (listing{l.studio.Catalog(), l.studio.Subject(), l.search}); now != l.listedFor {
		l.listed, l.listedFor = filter(l, now.subject.Looks(now.catalog), func(s subject.Subject) string {
			return s.Look
		}), now
	}
	return l.listed
}

func (l *lists) behaviors() []string {
	return filter(l, l.studio.Cast().Behaviors(), func(id string) string { return id })
}

func (l *lists) draw(c *ui.Context, r ui.Rect) {
	field := ui.Field{Name: searchField, Placeholder: "Search (" + action.Search.Key().String() + ")", Search: true}
	c.TextField(r.CutTop(ui.BarHeight).Inset(ui.Gap), field, &l.search)

	cast, looks, behaviors := l.studio.Cast(), l.looks(), l.behaviors()
	if cast.Kind() == engine.FarmAnimal {
		l.ages(c, r.CutTop(ui.BarHeight).Inset(ui.Gap), cast)
	}
	l.heading(c, r.CutTop(listHeading), l.studio.Subject().LooksTitle(), len(looks),
		action.PreviousBreed, action.NextBreed)
	rowHeight := lookHeight
	if r.H < 400 {
		rowHeight = ui.RowHeight
	}
	room := max(2*rowHeight, r.H*0.42, r.H-listHeading-float64(len(behaviors))*ui.RowHeight)
	l.lookList(c, r.CutTop(min(float64(len(looks)), float64(int(room/rowHeight)))*rowHeight+2*ui.Gap), looks, rowHeight)

	l.heading(c, r.CutTop(listHeading), "Behaviours", len(behaviors), action.PreviousBehavior, action.NextBehavior)
	list := ui.List{Name: "behaviours", Count: len(behaviors), Selected: slices.Index(behaviors, l.studio.Behavior())}
	c.List(r, list, func(i int, row ui.Rect) {
		if c.Row(row, behaviors[i], i == list.Selected).Pressed {
			l.studio.Play(behaviors[i])
		}
		c.Label(row.InsetXY(ui.Pad, 0), behaviors[i], ui.Style{})
	})
}

func (l *lists) heading(c *ui.Context, r ui.Rect, title string, count int, previous, next action.Action) {
	r = r.InsetXY(ui.Gap, 3)
	l.actions.Icon(c, r.CutRight(r.H), next, false)
	l.actions.Icon(c, r.CutRight(r.H), previous, false)
	if counted := fmt.Sprintf("%s  %d", title, count); count > 20 {
		title = counted
	}
	c.Heading(r.InsetXY(ui.Gap, 0), title)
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

func (l *lists) lookList(c *ui.Context, r ui.Rect, looks []subject.Subject, rowHeight float64) {
	s := l.studio
	list := ui.List{Name: "breeds", Count: len(looks), RowHeight: rowHeight, Selected: slices.Index(looks, s.Subject())}
	c.List(r, list, func(i int, row ui.Rect) {
		look := looks[i]
		hit := c.Row(row, "breed "+look.Look, i == list.Selected)
		if hit.Hovered {
			c.Tooltip(row, look.Look+". Right-click to compare with it.", 0)
		}
		switch {
		case hit.Pressed:
			s.Choose(look)
		case hit.RightClicked:
			s.Compare(studio.Comparison{Kind: studio.TwoBreeds, With: look})
		}
		row = row.InsetXY(ui.Gap, 2)
		c.Picture(row.CutLeft(row.H), l.icon(look))
		if compared := s.Comparison(); compared.Kind == studio.TwoBreeds && compared.With == look {
			c.Badge(row.CutRight(c.BadgeWidth("B")), "B", ui.Accent)
		}
		c.Label(row.InsetXY(ui.Gap, 0), look.Label(s.Catalog()), ui.Style{})
	})
}

// icon returns a breed's icon, or a farm animal's first frame.
func (l *lists) icon(look subject.Subject) ui.Sprite {
	cast := look.Cast(l.studio.Catalog())
	asset, src := cast.Sheet().Asset, cast.Sheet().Bounds(0)
	if cast.Kind() == engine.Pet && cast.Breed.IconTexture.Set {
		asset, src = cast.Breed.IconTexture.Value, cast.Breed.IconSourceRect.Bounds()
	}
	picture := l.studio.Pictures().Image(asset)
	if picture == nil || src == (image.Rectangle{}) || !src.In(picture.Rect) {
		return ui.Sprite{}
	}
	return ui.Sprite{Picture: picture, Src: src}
}
