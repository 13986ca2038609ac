package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image"

	"golang.org/x/image/draw"

	"petpreview/assets"
	"petpreview/audio/speaker"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/library"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/window"
	"petpreview/cmd/preview/internal/gui/workbench"
	"petpreview/cmd/preview/internal/script"
	"petpreview/engine"
	"petpreview/pets"
)

type windowCommand struct {
	runFlags
}

func (cmd *windowCommand) Run(con *console) error {
	if err := cmd.readStaging(); err != nil {
		return err
	}
	path, pathErr := settings.Path()
	saved, loadErr := settings.Load(path)
	cmd.followsNewer = true
	catalog, gameErr, err := cmd.openWithGame(saved.Game)
	if err != nil {
		return err
	}
	setup, err := cmd.setup(catalog)
	if err != nil {
		return cmp.Or(catalog.Err(), err)
	}
	if setup.Cast.Kind() == engine.Horse && cmd.Behavior == "" && !cmd.staged() {
		// It waits for the farmer as it does each morning, and does not gallop into the fence.
		setup.Behavior, setup.Facing = engine.Standing, cmd.Facing.or(pets.Left)
	}
	// A file that cannot be read does not stop the window, which waits for it to be mended.
	if err := catalog.Err(); err != nil {
		con.warn("%v", err)
	}

	lib, sound := library.New(catalog, cmd.options()), speaker.Open()
	defer lib.Close()
	defer sound.Close()
	company := len(cmd.Paths) == 0 && cmd.Pet+cmd.Animal == "" && !cmd.Horse && !cmd.staged()
	model := studio.New(lib, sound, studio.Start{Setup: setup, Company: company, Store: document.DefaultStore()})
	defer model.Close()
	if cmd.staged() {
		// Not over the window's farm, so that the file plays as it does in trace and export.
		run, err := cmd.stage(con, catalog, script.RunOf(setup))
		if err != nil {
			return err
		}
		model.Stage(run.Recipe, 0)
	}
	bench := workbench.New(model, saved)
	if pathErr == nil {
		meant, err := settings.LoadMeant(path)
		bench.RememberDismissals(meant)
		loadErr = cmp.Or(loadErr, err)
	}
	bench.Warn(cmp.Or(pathErr, loadErr, gameErr))

	err = window.Run(bench,
		window.Options{Title: workbench.Title, Size: image.Pt(saved.Width, saved.Height), Icon: icons(catalog)})
	if errors.Is(err, window.ErrNoDisplay) {
		return fmt.Errorf("%w; list, trace, stats, days, check, export, dump, new and edit work without one", err)
	}
	if pathErr == nil {
		if err := bench.Settings().Save(path); err != nil {
			con.warn("the settings were not saved: %v", err)
		}
	}
	return err
}

// openWithGame loads the paths on the game's folder that the window remembers,
// unless --game names another. A remembered one that has gone is only a warning.
func (cmd *windowCommand) openWithGame(remembered string) (catalog *assets.Catalog, warning, err error) {
	if cmd.Game == "" && remembered != "" {
		cmd.Game = remembered
		catalog, warning = cmd.open()
		if warning == nil {
			return catalog, nil, nil
		}
		cmd.Game = ""
	}
	catalog, err = cmd.open()
	return catalog, warning, err
}

// icons returns the window's icon in the sizes that desktops ask for.
func icons(catalog *assets.Catalog) (sizes []image.Image) {
	icon := catalog.Image("Preview/icon")
	if icon == nil {
		return nil
	}
	for _, scale := range []int{1, 2, 4} {
		larger := image.NewRGBA(image.Rectangle{Max: icon.Rect.Size().Mul(scale)})
		draw.NearestNeighbor.Scale(larger, larger.Rect, icon, icon.Rect, draw.Src, nil)
		sizes = append(sizes, larger)
	}
	return sizes
}
