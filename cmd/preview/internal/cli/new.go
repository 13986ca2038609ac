package cli

import (
	"path/filepath"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/newpack"
)

type newCommand struct {
	Dir string `arg:"" help:"A new or empty folder."`

	Kind   string `placeholder:"KIND" help:"breed (the default), repaint, pet for a whole new type, or animal for a farm animal."`
	Name   string `placeholder:"TEXT" help:"The pack's name; the folder's if left out."`
	Author string `placeholder:"TEXT" help:"Your name, which also begins the pack's id."`

	Layers string `placeholder:"FORMAT" help:"aseprite or ora: also write each sheet as a layered file, with its guide on a layer that is never exported."`

	From   string `group:"Start from" placeholder:"FILE" help:"Your own sheet or working file. Its size chooses the animal, unless you name one."`
	Pet    string `group:"Start from" placeholder:"ID" help:"The game's pet; Cat if left out."`
	Breed  string `group:"Start from" placeholder:"ID" help:"Its breed; the first if left out."`
	Animal string `group:"Start from" placeholder:"ID" help:"The game's farm animal; White Chicken if left out."`
	Horse  bool   `group:"Start from" help:"The horse, for a repaint."`

	// Scripts give every command the same --game and --rules, but a new pack depends on neither.
	Game  string `hidden:""`
	Rules rules  `hidden:""`
}

func (c *newCommand) Run(con *console) error {
	files, err := newpack.Create(c.Dir, newpack.Options{
		Kind: newpack.Kind(c.Kind), Name: c.Name, Author: c.Author, Pet: c.Pet, Breed: c.Breed, Animal: c.Animal,
		Horse: c.Horse, From: c.From, Layers: c.Layers,
	})
	if err != nil {
		return err
	}
	con.say("Made a pack in %s:", c.Dir)
	for _, file := range files {
		con.say("  %s", filepath.FromSlash(file))
	}
	if c.From != "" {
		if art, err := assets.OpenArt(c.From); err == nil {
			for _, p := range art.Problems() {
				con.warn("%v", p)
			}
		}
	}
	con.say("Open that folder with preview, then paint in its %s and save.", filepath.FromSlash(newpack.ToPaint(files)))
	return nil
}
