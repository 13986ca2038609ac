package orders

import (
	"cmp"
	"errors"
	"path/filepath"
	"reflect"
	"strings"

	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/script"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

func (f form) files() {
	f.col.Heading("Files")
	f.buttons(
		f.fileCommand(browse.Save, "scene", "Who is where, and the tame choices", f.saveScene),
		f.fileCommand(browse.Open, "scene", "", f.openScene))
	f.buttons(
		f.fileCommand(browse.Save, "script", "All that was done since tick 0, to replay exactly", f.saveScript),
		f.fileCommand(browse.Open, "script", "", f.openScript))
}

// fileCommand returns a command that asks for a file and uses it. The function's
// caveat, if it has one, is shown with the news that it worked.
func (d *Controls) fileCommand(
	mode browse.Mode, noun, tip string, use func(path string) (caveat string, err error),
) command {
	options := browse.Options{Mode: mode, Title: "Open a " + noun, Start: d.folder, Extensions: []string{".json"}}
	label, done := "Open "+noun+"…", "Opened"
	if mode == browse.Save {
		options.Title, options.Name = "Save the "+noun, noun+".json"
		label, done = "Save "+noun+"…", "Saved"
	}
	chosen := func(c *ui.Context, paths []string) {
		d.folder = filepath.Dir(paths[0])
		news := done + " " + filepath.Base(paths[0]) + "."
		switch caveat, err := use(paths[0]); {
		case err != nil:
			c.Toast("The "+noun+" was not "+strings.ToLower(done)+": "+d.withoutFolder(err.Error()), ui.Error)
		case caveat != "":
			c.Toast(news+" "+d.withoutFolder(caveat), ui.Warning)
		default:
			c.Toast(news, ui.Success)
		}
	}
	return command{ui.Button{Label: label, Tip: tip}, func(*ui.Context) { d.ask(options, chosen) }}
}

// withoutFolder leaves out of a message the folder that the user has just chosen.
func (d *Controls) withoutFolder(message string) string {
	return strings.ReplaceAll(message, d.folder+string(filepath.Separator), "")
}

func (d *Controls) saveScene(path string) (string, error) {
	return "", d.studio.Save(func(w *engine.World) error { return script.WriteScene(path, w) })
}

func (d *Controls) saveScript(path string) (caveat string, err error) {
	recipe, whole := d.studio.Recipe()
	if !whole {
		return "", errors.New("its start is over an hour ago, and forgotten. Restart, or save the scene")
	}
	for _, t := range recipe.Inputs {
		if cast, ok := castOf(t.Input); ok && !reflect.DeepEqual(cast, subject.Of(cast).Cast(d.studio.Catalog())) {
			caveat = "The animals' data changed during the run. " +
				"It will replay with the files as they are then, which may differ."
		}
	}
	run := script.Run{Recipe: recipe, Ticks: max(d.studio.Tick(), recipe.Inputs[len(recipe.Inputs)-1].Tick)}
	return caveat, script.Write(path, run)
}

func castOf(in engine.Input) (engine.Cast, bool) {
	switch in := in.(type) {
	case engine.Add:
		return in.Cast, true
	case engine.Recast:
		return in.Cast, true
	}
	return engine.Cast{}, false
}

// opening returns the chosen animal alone on the endless field, for whatever a
// file leaves out, so that it plays as it does in trace and export.
func (d *Controls) opening() script.Run {
	s := d.studio
	scene := engine.Scene{Season: s.Scene().Season, Weather: s.Scene().Weather}
	return script.RunOf(engine.Setup{Scene: scene, Rules: s.Rules(), Seed: s.Seed(), Cast: s.Cast(),
		Behavior: pets.Walk, Facing: pets.Down})
}

func (d *Controls) openScene(path string) (string, error) {
	scene, err := script.ReadScene(path)
	if err != nil {
		return "", err
	}
	return d.stage(scene.Over(d.opening(), d.studio.Catalog(), d.owner))
}

func (d *Controls) openScript(path string) (string, error) {
	steps, err := script.Read(path)
	if err != nil {
		return "", err
	}
	return d.stage(steps.Over(d.opening(), d.studio.Catalog()))
}

func (d *Controls) stage(run script.Run, err error) (caveat string, _ error) {
	if err != nil {
		return "", err
	}
	d.studio.Stage(run.Recipe, 0)
	d.studio.SetPlaying(true)

	// Packs' conditions see the same day as the animals.
	was, now := d.studio.Library.Options(), d.studio.Scene()
	if cmp.Or(engine.Season(was.Season), engine.Spring) != now.Season ||
		cmp.Or(engine.Weather(was.Weather), engine.Sun) != now.Weather {
		was.Season, was.Weather = string(now.Season), string(now.Weather)
		d.studio.Library.SetOptions(was)
	}
	if len(run.Warnings) > 0 {
		caveat = run.Warnings[0].Error()
	}
	return caveat, nil
}
