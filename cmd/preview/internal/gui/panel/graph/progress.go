package graph

import (
	"fmt"
	"strings"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
)

// active names the active state, and shows how far it has got.
func (p *Panel) active(c *ui.Context, r ui.Rect) {
	a := p.studio.Animal()
	text, left := progress(p.studio.World(), a)
	if left > 0 {
		c.Fill(ui.Rect{X: r.X, Y: r.Bottom() - 2, W: r.W * left, H: 2}, ui.Accent)
	}
	c.Label(r.CutRight(c.TextWidth(text, ui.Small)), text, ui.Style{Font: ui.Small, Color: ui.Muted})
	c.Label(r, fittingEnd(c, visibleID(a.Behavior()), ui.Bold, r.W-ui.Pad), ui.Style{Font: ui.Bold})
}

// progress says what remains of a behaviour, or failing that how long it has
// lasted. With a timer, it also returns the share of that which is left.
func progress(w *engine.World, a *engine.Animal) (text string, left float64) {
	spent := w.Tick() - a.LastChange().Tick
	if ticks, ok := w.TimeLeft(a); ok {
		return seconds(float64(ticks)) + " left", float64(ticks) / float64(spent+ticks)
	}
	switch more, counted := a.PassesLeft(); {
	case !counted:
		return "for " + seconds(float64(spent)), 0
	case more == 0:
		return "last pass", 0
	case more == 1:
		return "1 more pass", 0
	default:
		return fmt.Sprintf("%d more passes", more), 0
	}
}

// lastChange says how an animal came to its state: the trigger and the choice.
func lastChange(a *engine.Animal, indoors bool) string {
	change, pet := a.LastChange(), a.Cast().Pet
	if change.From == "" {
		return "It started in this behaviour."
	}
	from := "From " + change.From
	byExit := change.Cause == engine.ByData || change.Cause == engine.ByTaking
	if !byExit || pet == nil || pet.Behavior(change.From) == nil {
		return fmt.Sprintf("%s, because of %s.", from, change.Cause)
	}
	from += " " + strings.ToLower(title(change.Trigger))
	if options := pet.Behavior(change.From).Changes(change.Trigger); len(options) > 1 && change.Option < len(options) {
		from += fmt.Sprintf(", exit %d of %d (%s)", change.Option+1, len(options),
			percent(shares(options, indoors)[change.Option]))
	}
	if change.Cause == engine.ByTaking {
		from += ", taken by you"
	}
	return from + "."
}
