package ui

// Dialog describes a modal dialog. Its size includes the title and the padding,
// and is reduced to fit the window.
type Dialog struct {
	Title         string
	Width, Height float64
}

// DialogFrame is the height that a dialog's title and padding take.
const DialogFrame = dialogTitle + dialogPad

const (
	dialogTitle = 44.0
	dialogPad   = 2 * Pad
)

// Dialog dims the window, takes the keys and the pointer from it, and has
// content fill a box in the middle. Call it in every frame for as long as it is
// to show. It reports that the user dismissed it, by Escape or its close button.
func (c *Context) Dialog(d Dialog, content func(r Rect)) (dismissed bool) {
	c.above(d.Title, func() {
		// Escape is taken first, so that a text field inside does not need it pressed twice.
		dismissed = c.take(KeyEscape, false)
		c.Fill(c.Bounds(), shade)
		r := c.Bounds().Centered(d.Width, d.Height).Within(c.Bounds().Inset(Pad))
		c.card(r, Panel)
		title := r.CutTop(dialogTitle)
		closer := title.CutRight(dialogTitle).Centered(ControlHeight, ControlHeight)
		dismissed = c.IconButton(closer, IconClose, "Close", KeyEscape) || dismissed
		title.CutLeft(dialogPad)
		c.Label(title, d.Title, Style{Font: Title})
		r.CutBottom(dialogPad)
		content(r.InsetXY(dialogPad, 0))
	})
	return dismissed
}

// DialogButtons cuts a row off the bottom of *r and draws buttons at its right
// end, in the order given. It returns the one that was clicked, or -1.
func (c *Context) DialogButtons(r *Rect, buttons ...Button) int {
	const least = 72.0
	row, clicked := r.CutBottom(ControlHeight+2), -1
	r.CutBottom(Pad + Gap)
	for i := len(buttons) - 1; i >= 0; i-- {
		if c.Button(row.CutRight(max(least, c.ButtonWidth(buttons[i]))), buttons[i]) {
			clicked = i
		}
		row.CutRight(Pad)
	}
	return clicked
}
