package edit

import (
	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/panel/fields"
)

// pack edits the manifest of the pack that edits go to.
func (s page) pack() {
	manifest := s.studio.Manifest()
	s.title(manifest.Name, 0)
	text := func(name, value, help string) {
		s.Text("Pack "+name, &form.Field{Name: name, Label: name, Help: help}, value, func(typed string) {
			if edit, err := edits.SetManifest(name, typed); !fields.Refuse(s.c, err) {
				s.studio.Edit("Change the pack's “"+name+"”", edit)
			}
		})
	}
	text("Name", manifest.Name, "What players see in their list of mods.")
	text("Description", manifest.Description, "One sentence on what the pack adds.")
	text("Version", manifest.Version, "Three numbers, such as 1.0.2. Raise it for each release.")
	text("Author", manifest.Author, "Your name, as players should see it.")
	s.col.Separator()
	s.field("Its id", manifest.UniqueID)
}
