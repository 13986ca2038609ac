package orders

import (
	"fmt"
	"slices"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

const lureTip = "Once a second, it tames the cats within 10 tiles"

// form is one frame of the panel.
type form struct {
	*Controls
	c   *ui.Context
	col *ui.Column
}

// Draw fills r with the Orders panel.
func (d *Controls) Draw(c *ui.Context, r ui.Rect) {
	c.Scroll("orders panel", r, func(col *ui.Column) {
		f := form{d, c, col}
		if d.studio.View() != studio.Live {
			f.note("Orders direct the animals of the Live view.", ui.Muted)
			f.buttons(command{ui.Button{Label: "Go to Live"}, func(*ui.Context) { d.studio.Show(studio.Live) }})
			return
		}
		// What can change height comes last, so that no button moves from under the pointer.
		f.animal()
		f.orders()
		f.things()
		f.files()
		f.lastOrder()
		f.holds()
		f.choices()
	})
}

func (f form) note(text string, ink ui.Color) {
	f.col.Paragraph(text, ui.Style{Font: ui.Small, Color: ink})
}

// buttons adds a row of buttons, which share its width by their needs.
func (f form) buttons(commands ...command) {
	row := f.col.Control()
	spare := row.W + ui.Gap
	for _, command := range commands {
		spare -= f.c.ButtonWidth(command.Button) + ui.Gap
	}
	for _, command := range commands {
		f.button(row.CutLeft(f.c.ButtonWidth(command.Button)+spare/float64(len(commands))), command)
		row.CutLeft(ui.Gap)
	}
}

func (f form) button(r ui.Rect, command command) {
	if f.c.Button(r, command.Button) {
		command.do(f.c)
	}
}

// beside adds a row that starts with a button, and returns the rest of it.
func (f form) beside(command command) ui.Rect {
	const width = 56
	row := f.col.Control()
	f.button(row.CutLeft(width), command)
	row.CutLeft(ui.Gap)
	return row
}

func (f form) animal() {
	w := f.studio.World()
	var names []string
	for a := range w.Animals() {
		names = append(names, nameOf(a))
	}
	if i := int(f.studio.Focus()) - 1; f.c.Dropdown(f.col.Control(), "animal", names, &i) {
		f.studio.FocusOn(engine.ID(i + 1))
	}
	row, a := f.col.Control(), f.studio.Animal()
	if !a.Staged() {
		f.c.Label(row, "Left to itself, as in the game.", ui.Style{Font: ui.Small, Color: ui.Muted})
		return
	}
	f.c.Badge(row.CutLeft(f.c.BadgeWidth("Staged")), "Staged", ui.Warning)
	row.CutLeft(ui.Pad)
	f.c.Label(row, Status(f.studio.World(), a), ui.Style{Font: ui.Small})
}

func (f form) orders() {
	if !f.studio.Cast().TakesOrders() {
		f.note("The horse takes no orders: it moves only for its rider. Click it to get on.", ui.Muted)
		return
	}
	id := f.studio.Focus()
	f.buttons(f.poses(id)...)
	f.c.Stepper(f.beside(f.run("Run", id)), "seconds", &f.seconds, ui.Range{Min: 0.5, Max: 600, Step: 0.5, Unit: " s"})

	targets, names := []engine.Target{engine.ThePlayer, engine.TheToy}, []string{"the farmer", "the toy"}
	for a := range f.studio.World().Animals() {
		if a.ID() != id {
			targets, names = append(targets, engine.Target(a.ID())), append(names, nameOf(a))
		}
	}
	i := max(0, slices.Index(targets, f.target))
	row, stop := f.beside(f.hunt("Hunt", id, targets[i])), f.stopHunt(id)
	stop.Label = "Stop"
	f.button(row.CutRight(f.c.ButtonWidth(stop.Button)), stop)
	row.CutRight(ui.Gap)
	if f.c.Dropdown(row, "target", names, &i) {
		f.target = targets[i]
	}
	f.buttons(f.tamingCommands(f.studio.Animal())...)

	row = f.col.Control()
	letGo := f.clear()
	f.c.Label(row.CutLeft(56+ui.Gap), "Owner", ui.Style{Color: ui.Muted})
	f.button(row.CutRight(f.c.ButtonWidth(letGo.Button)), letGo)
	row.CutRight(ui.Gap)
	f.c.TextField(row, ui.Field{Name: "owner", Placeholder: "a mod's id"}, &f.owner)
	if engine.CheckOwner(f.owner) != nil {
		f.note("An owner is 1 to 64 letters, digits, dots, underscores or hyphens.", ui.Error)
	}
}

func (f form) things() {
	f.col.Heading("On the stage")
	toggle := func(thing engine.Thing, label, tip string, aside pets.Tiles) command {
		lay := engine.Lay{Thing: thing}
		_, there := f.studio.World().Thing(thing)
		if !there {
			lay.At = pets.Some(f.spot(aside))
		}
		return f.plainCommand(ui.Button{Label: label, Tip: tip, On: there}, lay)
	}
	f.buttons(toggle(engine.Toy, "Toy", "Something to hunt", 3), toggle(engine.Lure, "Lure", lureTip, -3))
	f.note("Right-click an animal for its orders, or the ground to put things there.", ui.Muted)
}

// spot returns free ground to one side of the chosen animal, as near to so many
// tiles as there is.
func (f form) spot(aside pets.Tiles) engine.Tile {
	from, place := f.studio.Animal().Tile(), f.studio.World().Scene().Place
	for _, by := range []engine.Tile{{X: aside}, {X: -aside, Y: 1}, {Y: aside}, {Y: -aside}} {
		if tile := from.Add(by); place.Walkable(tile) {
			return tile
		}
	}
	return from
}

func (f form) lastOrder() {
	outcome, tick, ok := f.studio.World().LastOrder()
	if !ok {
		return
	}
	f.col.Heading(fmt.Sprintf("Last order, at tick %d", tick))
	if outcome.OK() {
		f.note(explain(outcome), ui.Text)
	} else {
		f.note(explain(outcome), ui.Warning)
	}
}

// mostListed is how many holds or choices the panel names.
const mostListed = 12

func (f form) more(total int) {
	if total > mostListed {
		f.note("and "+words.Number(total-mostListed)+" more", ui.Muted)
	}
}

func (f form) holds() {
	w := f.studio.World()
	holds := w.Holds()
	if len(holds) > 0 {
		f.col.Heading("Holds")
	}
	for _, hold := range holds[:min(len(holds), mostListed)] {
		a := w.Animal(hold.Animal)
		f.col.KeyValue(nameOf(a), a.Errand()+" ("+hold.Owner+")")
	}
	f.more(len(holds))
}

func (f form) choices() {
	w := f.studio.World()
	choices, owners := w.TameChoices(), w.Owners()
	if len(choices) > 0 {
		f.col.Heading("Tame choices")
	}
	for _, choice := range choices[:min(len(choices), mostListed)] {
		who, tamingCommands := choice.SaveID, "wild"
		for a := range w.Animals() {
			if a.SaveID() == choice.SaveID {
				who = nameOf(a)
			}
		}
		if choice.Tame {
			tamingCommands = "tame"
		}
		f.col.KeyValue(who, fmt.Sprintf("%s, %s (%s)", tamingCommands, choice.Place, choice.Owner))
	}
	f.more(len(choices))

	var absent []string
	for _, choice := range choices {
		if len(absent) < mostListed && !slices.Contains(owners, choice.Owner) && !slices.Contains(absent, choice.Owner) {
			absent = append(absent, choice.Owner)
		}
	}
	for _, owner := range absent {
		tip := "An absent owner's choices are kept, but not applied"
		f.buttons(f.plainCommand(ui.Button{Label: "Bring back " + owner, Tip: tip}, engine.Join{Owner: owner}))
	}
}
