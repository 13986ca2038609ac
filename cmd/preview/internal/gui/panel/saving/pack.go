package saving

import (
	"cmp"
	"path/filepath"
	"strings"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/newpack"
)

const (
	nameField, defaultName     = "Name", "My pack"
	authorField, defaultAuthor = "Author", document.DraftAuthor
)

// packForm is the offer to make a pack, for changes that have no folder.
type packForm struct {
	open         bool
	name, author string
}

func (f *packForm) show(c *ui.Context, s *studio.Studio) {
	f.open = true
	if !s.Document().HasDraft() {
		return
	}
	c.Focus(nameField)
	if manifest := s.Document().Manifest(""); manifest.Name != document.DraftName {
		f.name = manifest.Name
	}
	if manifest := s.Document().Manifest(""); manifest.Author != defaultAuthor {
		f.author = manifest.Author
	}
}

func (sv *Saver) askForPack(c *ui.Context) {
	f, doc, submitted := &sv.pack, sv.studio.Document(), false
	q := question{
		title: "Save as a new pack",
		text: "Pet Preview does not change a zip. It can unpack " + fileNames(doc.Archives()) +
			" into a folder, with your changes.",
		buttons: []ui.Button{{Label: "Cancel"}, {Label: "Choose where…", Primary: true}},
	}
	if doc.HasDraft() {
		q.text = "The game takes changes from a pack, which is a folder in its Mods folder. Pet Preview can make one for " +
			"yours."
		q.extra = 2 * (ui.ControlHeight + ui.Pad)
		q.more = func(col *ui.Column) {
			col.Space(ui.Gap)
			name := c.TextField(col.Labeled(nameField), ui.Field{Name: nameField, Placeholder: defaultName}, &f.name)
			author := c.TextField(col.Labeled(authorField), ui.Field{Name: authorField, Placeholder: defaultAuthor}, &f.author)
			submitted = name.Submitted || author.Submitted
		}
	}
	answer := sv.ask(c, q)
	if answer == unanswered && !submitted {
		return
	}
	leaving := sv.leaving // It waits here, so that it is dropped if the choice of a folder is cancelled.
	f.open, sv.leaving = false, nil
	if answer != 1 && !submitted {
		return
	}
	options := browse.Options{Mode: browse.Folder, Title: "Where to put the pack's folder"}
	if paths := sv.studio.Library.Paths(); len(paths) > 0 {
		options.Start = filepath.Dir(paths[0])
	}
	sv.browse(options, func(c *ui.Context, parents []string) {
		pack := document.NewPack{
			Name: cmp.Or(strings.TrimSpace(f.name), defaultName), Author: cmp.Or(strings.TrimSpace(f.author), defaultAuthor),
		}
		pack.ID, sv.leaving = newpack.ID(pack.Author, pack.Name), leaving
		f.open = !sv.studio.MakePack(parents[0], pack)
		if !f.open {
			sv.leave(c)
		}
	})
}
