package orders

import (
	"fmt"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
)

const menuName = "orders"

// click is what the menu was opened on.
type click struct {
	animal engine.ID // 0 for the ground
	at     pets.Point
}

// OpenMenu opens the menu at the pointer, for an animal or, if that is nil, for
// the ground at a point.
func (d *Controls) OpenMenu(c *ui.Context, a *engine.Animal, at pets.Point) {
	d.clicked = (click{at: at})
	if a != nil {
		d.clicked.animal = a.ID()
	}
	c.OpenMenu(menuName)
}

// Menu draws the menu while it is open.
func (d *Controls) Menu(c *ui.Context) {
	if !c.PopupOpen(menuName) {
		return
	}
	var commands []command
	if a := d.studio.World().Animal(d.clicked.animal); a != nil {
		commands = d.animalMenu(a)
	} else {
		commands = d.groundMenu()
	}
	items := make([]ui.Button, len(commands))
	for i, command := range commands {
		items[i] = command.Button
	}
	if i, ok := c.Menu(menuName, items); ok {
		d.studio.FocusOn(d.clicked.animal)
		commands[i].do(c)
	}
}

// animalMenu has the same items however the animal moves on, so that none slips
// from under the pointer.
func (d *Controls) animalMenu(a *engine.Animal) []command {
	id, line := a.ID(), command{}
	if !a.Cast().TakesOrders() {
		return []command{
			{Button: ui.Button{Label: nameOf(a), Icon: ui.IconPaw, Disabled: true}},
			d.plainCommand(ui.Button{Label: "Get on or off"}, engine.Mount{Animal: id}),
			d.plainCommand(ui.Button{Label: "Give it a carrot"}, engine.Enter{Animal: id, Behavior: engine.Eating}),
		}
	}
	toy := d.hunt("Hunt the toy", id, engine.TheToy)
	if _, ok := d.studio.World().Thing(engine.Toy); !ok {
		toy.Disabled, toy.Tip = true, "Right-click the ground to drop it first"
	}
	menu := append([]command{{Button: ui.Button{Label: nameOf(a), Icon: ui.IconPaw, Disabled: true}}}, d.poses(id)...)
	menu = append(menu, d.run(fmt.Sprintf("Run for %g s", d.seconds), id), line,
		d.hunt("Hunt the farmer", id, engine.ThePlayer), toy)
	if chosen := d.studio.Animal(); chosen != a {
		menu = append(menu, d.hunt("Hunt "+nameOf(chosen), id, engine.Target(chosen.ID())))
	}
	menu = append(append(menu, d.stopHunt(id), line), d.tamingCommands(a)...)
	return append(menu, line, d.clear())
}

func (d *Controls) groundMenu() []command {
	a, tile, line := d.studio.Animal(), engine.TileAt(d.clicked.at), command{}
	at := pets.Some(tile)
	dropToy := d.plainCommand(ui.Button{Label: "Drop the toy here"}, engine.Lay{Thing: engine.Toy, At: at})
	hunt := d.hunt("", a.ID(), engine.TheToy)
	fetch := command{ui.Button{Label: "Throw the toy for " + nameOf(a)}, func(c *ui.Context) {
		dropToy.do(c)
		hunt.do(c)
	}}
	fetch.Disabled = !a.Cast().TakesOrders()
	menu := []command{
		fetch, dropToy,
		d.plainCommand(ui.Button{Label: "Place the lure here", Tip: lureTip}, engine.Lay{Thing: engine.Lure, At: at}),
		line,
		d.moving(a),
		d.plainCommand(ui.Button{Label: "Move the farmer here"}, engine.Stand{At: at}),
		d.adding(tile),
	}
	if !d.studio.World().Scene().Place.Walkable(tile) {
		for i := range menu {
			menu[i].Disabled, menu[i].Tip = true, "Something is in the way here"
		}
	}
	return menu
}

// moving returns the command that puts an animal where the ground was clicked. A trial
// on a copy of the world tells whether it can stand there.
func (d *Controls) moving(a *engine.Animal) command {
	move := engine.Put{Animal: a.ID(), Position: a.Position().Add(d.clicked.at.Sub(a.Box().Centre()))}
	button := ui.Button{Label: "Move " + nameOf(a) + " here"}
	trial := d.studio.World().Clone()
	trial.Apply(move)
	if trial.Animal(a.ID()).Position() != move.Position {
		button.Disabled, button.Tip = true, "It cannot stand here"
	}
	return d.plainCommand(button, move)
}
