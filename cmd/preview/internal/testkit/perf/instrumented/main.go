// Instrumented is Pet Preview's window with a [perf.Meter] on it. It keeps no
// settings and does not look for the game.
//
// Usage:
//
//	instrumented SOCKET [PATH...]
package main

import (
	"errors"
	"image"
	"log"
	"os"

	"petpreview/assets"
	"petpreview/audio/speaker"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/library"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/window"
	"petpreview/cmd/preview/internal/gui/workbench"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/perf"
	"petpreview/engine"
	"petpreview/pets"
)

func main() {
	speaker.ServeProbe()
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errors.New("usage: instrumented SOCKET [PATH...]")
	}
	socket, paths, options := args[0], args[1:], assets.Options{Game: "none"}
	catalog, err := assets.Open(paths, options)
	if err != nil {
		return err
	}
	lib, sound := library.New(catalog, options), speaker.Open()
	defer lib.Close()
	defer sound.Close()
	setup := engine.Setup{Seed: 1, Cast: subject.Default(catalog).Cast(catalog), Behavior: pets.Walk, Facing: pets.Down}
	start := studio.Start{Setup: setup, Company: len(paths) == 0, Store: document.DefaultStore()}
	s, saved := studio.New(lib, sound, start), settings.Default()
	defer s.Close()

	meter := &perf.Meter{App: workbench.New(s, saved), Studio: s}
	if err := meter.Listen(socket); err != nil {
		return err
	}
	return window.Run(meter, window.Options{Title: workbench.Title, Size: image.Pt(saved.Width, saved.Height)})
}
