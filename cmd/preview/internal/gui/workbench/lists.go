package workbench

import (
	"fmt"
	"slices"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/panel/edit"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
)

const (
	searchField = "search"
	listHeading = 26.0
)

// lists is the left side of the window: the breeds and the behaviours.
type lists struct {
	studio  *studio.Studio
	actions *action.Set
	edit    *edit.Panel
	search  string

	breedList
}

func (l *lists) bind(s *studio.Studio, actions *action.Set, shown *bool) {
	l.studio, l.actions = s, actions
	behavior := func(by int) {
		if id, ok := neighbour(l.behaviors(), s.Behavior(), by); ok {
			s.Play(id)
		}
	}
	actions.Bind(action.PreviousBehavior, func() { behavior(-1) })
	actions.Bind(action.NextBehavior, func() { behavior(1) })
	actions.Bind(action.PreviousBreed, func() { l.stepBreed(-1) })
	actions.Bind(action.NextBreed, func() { l.stepBreed(1) })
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

func (l *lists) behaviors() []string {
	return filter(l, l.studio.Cast().Behaviors(), func(id string) string { return id })
}

func (l *lists) draw(c *ui.Context, r ui.Rect) {
	field := ui.Field{Name: searchField, Placeholder: "Search (" + action.Search.Key().String() + ")", Search: true}
	c.TextField(r.CutTop(ui.BarHeight).Inset(ui.Gap), field, &l.search)

	l.edit.TakeSheets(c, r)

	behaviors := l.behaviors()
	l.drawBreeds(c, &r, len(behaviors))
	heading := l.heading(c, r.CutTop(listHeading), action.PreviousBehavior, action.NextBehavior)
	l.behaviorButtons(c, &heading)
	listTitle(c, heading, "Behaviours", len(behaviors))
	list := ui.List{Name: "behaviours", Count: len(behaviors), Selected: slices.Index(behaviors, l.studio.Behavior())}
	if l.studio.Sketch() != nil {
		list.Selected = -1
	}
	c.List(r, list, func(i int, row ui.Rect) {
		hit := c.Row(row, behaviors[i], i == list.Selected)
		if hit.Pressed || hit.RightClicked {
			l.studio.Play(behaviors[i])
		}
		if hit.RightClicked {
			c.OpenMenu(behaviorMenu)
		}
		c.Label(row.InsetXY(ui.Pad, 0), behaviors[i], ui.Style{})
	})
}

// behaviorChoice is the list of behaviours folded into one control.
func (l *lists) behaviorChoice(c *ui.Context, r ui.Rect) {
	behaviors := l.studio.Cast().Behaviors()
	selected := max(0, slices.Index(behaviors, l.studio.Behavior()))
	if c.Dropdown(r, "Behaviour", behaviors, &selected) {
		l.studio.Play(behaviors[selected])
	}
}

// heading draws the buttons that step through a list, and returns the rest of their row.
func (l *lists) heading(c *ui.Context, r ui.Rect, previous, next action.Action) ui.Rect {
	r = r.InsetXY(ui.Gap, 2)
	l.actions.Icon(c, r.CutRight(r.H), next, false)
	l.actions.Icon(c, r.CutRight(r.H), previous, false)
	return r
}

func listTitle(c *ui.Context, r ui.Rect, title string, count int) {
	if count > 20 {
		title = fmt.Sprintf("%s  %d", title, count)
	}
	c.Heading(r.InsetXY(ui.Gap, 0), title)
}
