package cli

import (
	"cmp"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/script"
	"petpreview/engine"
	"petpreview/pets"
)

// stagingFlags name the files that stage a run.
type stagingFlags struct {
	Script string `group:"Scene" placeholder:"FILE" help:"Orders and input by tick. It may bring its own scene and animals."`
	Scene  string `group:"Scene" placeholder:"FILE" help:"Start from a scene that the window saved."`

	script *script.Script
	scene  *script.Scene
}

func (f *stagingFlags) staged() bool { return f.Script != "" || f.Scene != "" }

// readStaging parses the scene and the script. It comes before the paths are
// loaded, since packs depend on the season and the weather that those name.
func (f *runFlags) readStaging() (err error) {
	adopt := func(s engine.Season, w engine.Weather) {
		f.Season, f.Weather = cmp.Or(season(s), f.Season), cmp.Or(weather(w), f.Weather)
	}
	if f.Scene != "" {
		f.scene, err = script.ReadScene(f.Scene)
		if err != nil {
			return err
		}
		adopt(f.scene.Climate())
	}
	if f.Script != "" {
		f.script, err = script.Read(f.Script)
		if err != nil {
			return err
		}
		adopt(f.script.Climate())
	}
	return nil
}

// stage lays the scene and then the script over a run. The seed, the rules
// and the first animal are still the flags' where those ask for them.
func (f *runFlags) stage(con *console, catalog *assets.Catalog, run script.Run) (_ script.Run, err error) {
	chosen := run.FirstAnimal()
	if f.scene != nil {
		run, err = f.scene.Over(run, catalog, script.DefaultOwner)
	}
	if f.script != nil && err == nil {
		run, err = f.script.Over(run, catalog)
	}
	if err != nil {
		return run, err
	}
	for _, p := range run.Warnings {
		con.warn("%v", p)
	}
	run.Seed = pets.Optional[uint64](f.Seed).Or(pets.Some(run.Seed)).Value
	run.Rules = pets.Optional[engine.Rules](f.Rules).Or(pets.Some(run.Rules)).Value
	if f.Pet+f.Breed+f.Animal+f.Skin+string(f.Age) != "" || f.Horse {
		run = run.WithFirstAnimal(chosen)
	}
	return run, nil
}

// sayLog prints what a world has logged on its present tick.
func sayLog(con *console, w *engine.World) {
	for _, entry := range w.Events().Log {
		con.warn("tick %d: %s: %v", w.Tick(), entry.Severity, entry)
	}
}

// playScript runs up to the last input or a tick, whichever is first, and prints
// the log. It returns the world at that point.
func playScript(con *console, run script.Run, limit pets.Ticks) (w *engine.World) {
	for w = range run.History().Ticks(0, min(run.Inputs[len(run.Inputs)-1].Tick, limit)) {
		sayLog(con, w)
	}
	return w
}

// traceOrder is an order's outcome in a line of a trace.
type traceOrder struct {
	Order  engine.Verb    `json:"order"`
	Owner  string         `json:"owner"`
	Animal engine.ID      `json:"animal,omitempty"`
	OK     bool           `json:"ok"`
	Reason engine.Refusal `json:"reason,omitempty"`
}

// traceOther is an animal other than the chosen one. Its x and y have the same origin.
type traceOther struct {
	Animal   engine.ID   `json:"animal"`
	Behavior string      `json:"behavior"`
	Frame    int         `json:"frame"`
	X        pets.Pixels `json:"x"`
	Y        pets.Pixels `json:"y"`
}

// noteStaging adds what orders and the rest of a script have brought about.
func (l *traceLine) noteStaging(w *engine.World, origin pets.Point) {
	first, events := w.Animal(1), w.Events()
	l.Staged, l.Wild = first.Staged(), !first.Tame()
	for _, o := range events.Orders {
		l.Orders = append(l.Orders, traceOrder{o.Order.Verb, o.Order.Owner, o.Order.Animal, o.OK(), o.Refusal})
		if o.OK() {
			l.remark("%s from %s", o.Order.Verb, o.Order.Owner)
		} else {
			l.remark("%s from %s refused: %s", o.Order.Verb, o.Order.Owner, o.Refusal)
		}
	}
	for _, nip := range events.Nips {
		l.Nips = append(l.Nips, nip.Animal)
		l.remark("animal %d nips the player", nip.Animal)
	}
	for a := range w.Animals() {
		if at := a.Position().Sub(origin); a != first {
			l.Others = append(l.Others, traceOther{a.ID(), a.Behavior(), a.Frame(), at.X, at.Y})
		}
	}
}
