package edit

import "petpreview/cmd/preview/internal/gui/ui"

// horse says why there is no form for it.
func (s page) horse() {
	s.title(s.cast.Name(), 0)
	s.col.Paragraph("A horse has nothing to edit here. The game keeps no data for it: its gaits, timing and sounds "+
		"are fixed in the game's own code.", ui.Style{})
	s.col.Paragraph("A pack can only repaint it. Paint its sheet and save, and the stage shows the change.", aside)
}
