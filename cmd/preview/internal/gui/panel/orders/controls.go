// Package orders is the window's way of directing the animals: the Orders panel,
// the stage's right-click menu, and saving and opening scenes and scripts.
package orders

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/script"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

// Controls gives orders in the name of one owner. It draws the panel and the menu,
// which share that owner and the length of a run.
type Controls struct {
	studio *studio.Studio
	ask    browse.Ask

	owner   string
	seconds float64
	target  engine.Target
	folder  string // of the file last saved or opened
	clicked click
}

// New returns a controls that asks for the names of files through ask.
func New(s *studio.Studio, ask browse.Ask) *Controls {
	return &Controls{studio: s, ask: ask, owner: script.DefaultOwner, seconds: 3, target: engine.ThePlayer}
}

// command is a button or an item of a menu, with what it does.
type command struct {
	ui.Button
	do func(*ui.Context)
}

// ordering returns a command that gives an order, and explains any refusal.
func (d *Controls) ordering(label, tip string, order engine.Order) command {
	return command{ui.Button{Label: label, Tip: tip}, func(c *ui.Context) {
		order.Owner = d.owner
		if err := engine.CheckOwner(order.Owner); err != nil {
			c.Toast("No order was given: "+err.Error()+".", ui.Error)
			return
		}
		logged := len(d.studio.World().Events().Log)
		events := d.studio.Do(order)
		if outcome := events.Orders[len(events.Orders)-1]; !outcome.OK() {
			c.Toast(explain(outcome), ui.Warning)
		} else if len(events.Log) > logged {
			c.Toast(events.Log[logged].Message, ui.Warning)
		}
	}}
}

// plainCommand returns a command for an input that belongs to no owner.
func (d *Controls) plainCommand(b ui.Button, inputs ...engine.Input) command {
	return command{b, func(*ui.Context) { d.studio.Do(inputs...) }}
}

func (d *Controls) poses(id engine.ID) []command {
	return []command{
		d.ordering("Sit", "Sit by the shortest way, and get up by its own rules", engine.Order{Verb: engine.Sit, Animal: id}),
		d.ordering("Sleep", "Sleep until the game would wake it", engine.Order{Verb: engine.Sleep, Animal: id}),
		d.ordering("Keep asleep", "Sleep until Clear", engine.Order{Verb: engine.SleepPermanently, Animal: id}),
	}
}

func (d *Controls) run(label string, id engine.ID) command {
	return d.ordering(label, "Run in its fastest behaviour",
		engine.Order{Verb: engine.Run, Animal: id, Seconds: d.seconds})
}

func (d *Controls) hunt(label string, id engine.ID, target engine.Target) command {
	return d.ordering(label, "", engine.Order{Verb: engine.Hunt, Animal: id, Target: target})
}

func (d *Controls) stopHunt(id engine.ID) command {
	return d.ordering("Stop hunting", "Give up any hunt, and walk off", engine.Order{Verb: engine.StopHunt, Animal: id})
}

func (d *Controls) tamingCommands(a *engine.Animal) []command {
	id, label, tip := a.ID(), "Make wild", "A wild animal flees from the farmer, and nips when it hunts"
	if !a.Tame() {
		label, tip = "Make tame", "It stops fleeing from the farmer"
	}
	follow := ui.Button{Label: "Follow", Tip: "Follow the farmer, which only a tame animal will",
		On: a.Following(), Disabled: !a.Tame()}
	return []command{
		d.ordering(label, tip, engine.Order{Verb: engine.SetTame, Animal: id, Tame: pets.Some(!a.Tame())}),
		d.plainCommand(follow, engine.Follow{Animal: id, Stop: a.Following()}),
		d.plainCommand(ui.Button{Label: "Startle", Tip: "Wake it and make it wild"}, engine.Startle{Animal: id}),
	}
}

func (d *Controls) clear() command {
	return d.ordering("Clear", "Let go of this owner's holds, and forget its tame choices",
		engine.Order{Verb: engine.Clear})
}

// deeds has what each order asks for, in the words of its button.
var deeds = map[engine.Verb]string{
	engine.Sit: "sit", engine.Sleep: "sleep", engine.SleepPermanently: "keep asleep", engine.Hunt: "hunt",
	engine.StopHunt: "stop hunting", engine.Run: "run", engine.SetTame: "be tame or wild", engine.Clear: "clear",
}

// explain says what came of an order, and what to do about a refusal.
func explain(o engine.Outcome) string {
	order := fmt.Sprintf("The order to %s, from %s,", cmp.Or(deeds[o.Order.Verb], string(o.Order.Verb)), o.Order.Owner)
	if o.OK() {
		return order + " was carried out."
	}
	hint := map[engine.Refusal]string{
		engine.KeptAsleep: "Each owner who holds it has to Clear first.",
		engine.NoSit:      fmt.Sprintf("A pet needs SitDown or SitSide, or %q in its CustomFields.", engine.SitField),
		engine.NoRun: fmt.Sprintf("A pet needs one that moves forward. In its CustomFields, %q picks which.",
			engine.RunField),
		engine.NoWayToSit: "The Graph tab shows the ways out of each.",
	}[o.Refusal]
	return strings.TrimSpace(fmt.Sprintf("%s was refused: %s. %s", order, o.Refusal, hint))
}

// nameOf tells an animal from the others in the scene.
func nameOf(a *engine.Animal) string { return fmt.Sprintf("%s #%d", a.Cast().Name(), a.ID()) }

func (d *Controls) adding(at engine.Tile) command {
	cast := d.studio.Cast()
	add := engine.Add{Cast: cast, Behavior: pets.Walk, Facing: pets.Down, At: pets.Some(at)}
	return d.plainCommand(ui.Button{Label: "Add another " + cast.Name(), Tip: subject.Of(cast).String()}, add)
}

// Status says in a few words how an animal is staged, and who holds it. It is
// empty for one that is left to itself.
func Status(w *engine.World, a *engine.Animal) string {
	var parts, holders []string
	if !a.Tame() {
		parts = append(parts, "wild")
	}
	if a.Following() {
		parts = append(parts, "following")
	}
	parts = append(parts, a.Errand())
	for _, hold := range w.Holds() {
		if hold.Animal == a.ID() {
			holders = append(holders, hold.Owner)
		}
	}
	status := strings.Join(slices.DeleteFunc(parts, func(p string) bool { return p == "" }), ", ")
	if len(holders) > 0 {
		status += " (" + words.List(holders, "and", 3) + ")"
	}
	return status
}
