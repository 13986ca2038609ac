// Package starter is the window's New dialog, which starts a content pack and
// opens it.
package starter

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/job"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/newpack"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/engine"
)

const (
	nameField   = "Name"
	defaultName = "My pack"

	// The places of some kinds in the list.
	breedChoice, repaintChoice, animalChoice = 0, 1, 3
)

// kinds describes each kind of pack, in the order in which they are offered.
var kinds = []struct {
	newpack.Kind
	label, about string
}{
	{newpack.Breed, "Breed", "Adds a breed beside the game's own. You paint one sheet."},
	{newpack.Repaint, "Repaint", "Replaces the pictures of one of the game's own animals."},
	{newpack.Pet, "Pet type", "Adds a whole new pet, with behaviours and a voice of its own."},
	{newpack.Animal, "Farm animal", "Adds an animal for the coop or the barn."},
}

// layerFormats are the ways in which a sheet can be written.
var layerFormats = []ui.Option[string]{
	{Name: "PNG only"},
	{Name: "Aseprite, with a guide layer", Value: "aseprite"},
	{Name: "OpenRaster, with a guide layer", Value: "ora"},
}

// Starter is the dialog, whether or not it is showing.
type Starter struct {
	studio *studio.Studio
	ask    browse.Ask

	open         bool
	kind         int
	name, author string
	sheet        string // the path of the lone sheet that is on show, or ""
	fromSheet    bool
	layers       string
	err          error
	creating     job.Latest[created]
}

type created struct {
	dir   string
	files []string
	err   error
}

// New returns a starter, and binds its action.
func New(s *studio.Studio, actions *action.Set, ask browse.Ask) *Starter {
	st := &Starter{studio: s, ask: ask}
	actions.BindUI(action.New, st.begin)
	return st
}

// begin opens the dialog for a new pack. Of the last one it keeps only the author and the format.
func (st *Starter) begin(c *ui.Context) {
	cast := st.studio.Cast()
	st.open, st.err, st.name, st.sheet = true, nil, "", ""
	if picture := st.studio.Catalog().Picture(cast.Sheet().Asset); picture.Lone {
		st.sheet = filepath.Join(picture.At.Pack, picture.At.File)
		st.name = pathname.Stem(st.sheet)
	}
	st.fromSheet = st.sheet != ""
	switch cast.Kind() {
	case engine.Pet:
		st.kind = breedChoice
	case engine.FarmAnimal:
		st.kind = animalChoice
	case engine.Horse:
		st.kind = repaintChoice // No other kind of pack can change it.
	}
	c.Focus(nameField)
}

// Draw shows the dialog if it is open.
func (st *Starter) Draw(c *ui.Context) {
	st.finish(c)
	if st.open && c.Dialog(ui.Dialog{Title: "New pack", Width: 480, Height: 340}, func(r ui.Rect) { st.dialog(c, r) }) {
		st.open = false
	}
}

func (st *Starter) dialog(c *ui.Context, r ui.Rect) {
	clicked := c.DialogButtons(&r, ui.Button{Label: "Cancel"}, ui.Button{Label: "Choose where…", Primary: true})
	submitted := false
	c.Scroll("new", r, func(col *ui.Column) {
		choices := make([]ui.Button, len(kinds))
		for i, kind := range kinds {
			choices[i].Label = kind.label
		}
		c.Segmented(col.Control(), choices, &st.kind)
		col.Paragraph(kinds[st.kind].about, ui.Style{Color: ui.Muted})
		col.Space(ui.Gap)
		name := c.TextField(col.Labeled("Name"), ui.Field{Name: nameField, Placeholder: defaultName}, &st.name)
		author := c.TextField(col.Labeled("Author"), ui.Field{Name: "Author", Placeholder: "Your name"}, &st.author)
		submitted = name.Submitted || author.Submitted || c.Pressed(ui.KeyEnter)
		st.startingPoint(c, col)
		if st.err != nil {
			col.Paragraph(st.err.Error(), ui.Style{Color: ui.Error})
		}
	})
	st.open = clicked < 0 && !submitted
	if clicked == 1 || submitted {
		st.ask(browse.Options{Mode: browse.Folder, Title: "Where to put the pack's folder"}, st.create)
	}
}

// startingPoint offers the open sheet and the format to paint in, and says which animal the pack is like.
func (st *Starter) startingPoint(c *ui.Context, col *ui.Column) {
	o := st.options()
	if o.Pet+o.Animal != "" {
		c.Label(col.Labeled("Starts as"), strings.TrimSpace(o.Pet+o.Animal+" "+o.Breed), ui.Style{})
	} else if o.Horse {
		c.Label(col.Labeled("Starts as"), "The horse", ui.Style{})
	}
	if o.Kind != newpack.Pet && o.From == "" {
		col.Paragraph("To start from another of the game's animals, put it on the stage first.",
			ui.Style{Font: ui.Small, Color: ui.Muted})
	}
	if st.sheet != "" {
		c.Checkbox(col.Labeled("Art"), "Use "+filepath.Base(st.sheet), &st.fromSheet)
	}
	if assets.IsWorkingFile(o.From) {
		col.Paragraph("The pack gets a copy of it to go on painting in, and its PNG.", ui.Style{Color: ui.Muted})
	} else {
		ui.Choose(col, "Paint in", &st.layers, layerFormats)
	}
}

// options returns the pack to make, which starts from the chosen animal if that
// is one of the game's and suits the kind.
func (st *Starter) options() newpack.Options {
	o := newpack.Options{Kind: kinds[st.kind].Kind,
		Name: cmp.Or(strings.TrimSpace(st.name), defaultName), Author: st.author}
	if st.fromSheet {
		o.From = st.sheet
	}
	if !assets.IsWorkingFile(o.From) {
		o.Layers = st.layers
	}
	switch cast := st.studio.Cast(); cast.Kind() {
	case engine.FarmAnimal:
		if !cast.Farm.Source.At.Known() && (o.Kind == newpack.Repaint || o.Kind == newpack.Animal) {
			o.Animal = cast.Farm.ID
		}
	case engine.Horse:
		o.Horse = o.Kind == newpack.Repaint
	case engine.Pet:
		if !cast.Pet.Source.At.Known() && (o.Kind == newpack.Repaint || o.Kind == newpack.Breed) {
			o.Pet = cast.Pet.ID
			if !cast.Breed.Source.At.Known() {
				o.Breed = cast.Breed.ID
			}
		}
	}
	return o
}

func (st *Starter) create(c *ui.Context, parents []string) {
	o := st.options()
	dir := filepath.Join(parents[0], "[CP] "+atomicfile.SafeName(o.Name))
	st.creating.Start(c.Wake, func(context.Context) created {
		files, err := newpack.Create(dir, o)
		return created{dir, files, err}
	})
}

// finish opens the pack once it is written, or else brings the dialog back.
func (st *Starter) finish(c *ui.Context) {
	pack, done := st.creating.Finish(c.Input().Closing)
	if !done {
		return
	}
	st.err, st.open = pack.err, pack.err != nil
	if pack.err == nil {
		st.studio.Library.Open([]string{pack.dir})
		c.Toast("Started "+filepath.Base(pack.dir)+". Paint in its "+filepath.FromSlash(newpack.ToPaint(pack.files))+
			": each save shows here. The pencil beside the pack's name opens it.", ui.Success)
	}
}
