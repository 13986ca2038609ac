package browse

import (
	"fmt"
	"path/filepath"
	"slices"

	"petpreview/cmd/preview/internal/gui/ui"
)

// The names of the dialog's widgets.
const (
	pathField   = "Path"
	nameField   = "File name"
	folderField = "Folder name"
	folderPopup = "new folder"
	entryList   = "folder entries"
)

// Frame draws the dialog, and reports whether it has closed. If so, paths holds
// the absolute paths that were chosen, or nothing if it was cancelled.
func (d *Dialog) Frame(c *ui.Context) (paths []string, closed bool) {
	unread := d.listing.dir == "" && d.path == ""
	d.collect()
	// The first folder's path starts selected, so that typing replaces it.
	if !d.shown || unread && d.path != "" && c.Focused(pathField) {
		d.focus(c)
	}
	if c.Dialog(ui.Dialog{Title: d.options.Title, Width: 700, Height: 480}, func(r ui.Rect) { d.draw(c, r) }) {
		d.finish()
	}
	if d.pending.Running() || d.placing.Running() {
		c.KeepAwake()
	}
	return d.chosen, d.closed
}

func (d *Dialog) focus(c *ui.Context) {
	d.shown = true
	if d.options.Mode == Save {
		c.Focus(nameField)
	} else {
		c.Focus(pathField)
	}
}

func (d *Dialog) draw(c *ui.Context, r ui.Rect) {
	d.keys(c)
	d.toolbar(c, r.CutTop(ui.ControlHeight))
	r.CutTop(ui.Pad)
	d.footer(c, &r)
	d.sidebar(c, r.CutLeft(164))
	r.CutLeft(ui.Pad)
	d.entries(c, r)
	if d.replacing != "" {
		d.askToReplace(c)
	}
}

func (d *Dialog) keys(c *ui.Context) {
	last := len(d.listing.entries) - 1
	switch {
	case c.Intercept(ui.Alt|ui.KeyUp) || c.Pressed(ui.KeyBackspace):
		d.goUp()
	case c.Pressed(ui.KeyEnter):
		d.submit()
	case c.Pressed(ui.Ctrl | 'L'):
		c.Focus(pathField)
	case last < 0:
	case c.Intercept(ui.KeyDown):
		d.pick(min(d.cursor()+1, last), false)
		c.Blur()
	case c.Intercept(ui.KeyUp):
		d.pick(max(d.cursor()-1, 0), false)
		c.Blur()
	case d.cursor() >= 0 && d.listing.entries[d.cursor()].folder && c.Pressed(ui.KeyRight):
		d.goTo(d.listing.path(d.cursor()), "")
	}
}

func (d *Dialog) toolbar(c *ui.Context, r ui.Rect) {
	atTop := d.listing.dir == "" || d.listing.dir == filepath.Dir(d.listing.dir)
	if c.Button(r.CutLeft(ui.ControlHeight),
		ui.Button{Icon: ui.IconUp, Tip: "Up one folder", Key: ui.Alt | ui.KeyUp, Disabled: atTop}) {
		d.goUp()
	}
	r.CutLeft(ui.Gap)
	if d.options.Mode != Open {
		button := ui.Button{Label: "New folder", Icon: ui.IconPlus, Disabled: d.listing.dir == ""}
		d.newFolderButton(c, r.CutRight(c.ButtonWidth(button)), button)
		r.CutRight(ui.Gap)
	}
	if c.TextField(r, ui.Field{Name: pathField, Placeholder: "Type a path"}, &d.path).Submitted {
		d.submit()
		c.Blur()
	}
}

func (d *Dialog) newFolderButton(c *ui.Context, r ui.Rect, button ui.Button) {
	const width = 220
	if c.Button(r, button) {
		d.newFolder = ""
		c.OpenPopup(folderPopup, ui.Rect{X: r.Right() - width, Y: r.Y, W: width, H: r.H})
		c.Focus(folderField)
	}
	c.Popup(folderPopup, width, ui.ControlHeight+2*ui.Pad, func(r ui.Rect) {
		if c.TextField(r.Inset(ui.Pad), ui.Field{Name: folderField, Placeholder: "Type a name, then Enter"}, &d.newFolder).
			Submitted {
			d.makeFolder(d.newFolder)
			c.Blur()
		}
		if !c.Focused(folderField) {
			c.ClosePopup(folderPopup)
		}
	})
}

// footer cuts the buttons, any problem and the file's name off the bottom of *r.
func (d *Dialog) footer(c *ui.Context, r *ui.Rect) {
	switch c.DialogButtons(r, ui.Button{Label: "Cancel"}, ui.Button{Label: d.verb(), Primary: true}) {
	case 0:
		d.finish()
	case 1:
		d.confirm()
	}
	if text, color := d.notice(); text != "" {
		c.Label(r.CutBottom(ui.Body.LineHeight()), text, ui.Style{Color: color})
		r.CutBottom(ui.Pad)
	}
	if d.options.Mode != Save {
		return
	}
	row := r.CutBottom(ui.ControlHeight)
	r.CutBottom(ui.Pad)
	c.Label(row.CutLeft(164), "Save as", ui.Style{Color: ui.Muted, Align: ui.Right})
	row.CutLeft(ui.Pad)
	if c.TextField(row, ui.Field{Name: nameField}, &d.name).Submitted {
		d.confirm()
	}
}

func (d *Dialog) notice() (string, ui.Color) {
	if d.problem == "" && d.listing.partial {
		return fmt.Sprintf("Only %d of this folder's entries were read. Type a path to reach the others.", maxEntries),
			ui.Warning
	}
	return d.problem, ui.Error
}

// verb returns the label of the main button.
func (d *Dialog) verb() string {
	verb := [...]string{Open: "Open", Folder: "Choose", Save: "Save"}[d.options.Mode]
	if d.options.Mode != Save && len(d.picked) == 0 && d.path == d.listing.dir {
		return verb + " this folder"
	}
	return verb
}

func (d *Dialog) sidebar(c *ui.Context, r ui.Rect) {
	c.Scroll("places", r.InsetXY(-ui.Pad, -ui.Gap), func(col *ui.Column) {
		col.Space(-ui.Gap)
		for _, p := range d.places {
			if d.placeRow(c, col, p) {
				d.goTo(p.path, "")
			}
		}
		if len(d.options.Recent) > 0 {
			col.Space(ui.Pad)
			c.Heading(col.Row(ui.RowHeight).InsetXY(ui.Gap, 0), "Recent")
		}
		for _, path := range d.options.Recent {
			if d.placeRow(c, col, place{filepath.Base(path), path, ui.IconClock}) {
				d.follow(path, d.options.Mode == Open)
			}
		}
	})
}

func (d *Dialog) placeRow(c *ui.Context, col *ui.Column, p place) (clicked bool) {
	r := col.Row(ui.ControlHeight)
	hit := c.Row(r, p.name, p.path == d.listing.dir)
	if hit.Hovered {
		c.Tooltip(r, p.path, 0)
	}
	iconLabel(c, r, p.icon, ui.Muted, p.name)
	return hit.Clicked
}

func iconLabel(c *ui.Context, r ui.Rect, icon ui.Icon, color ui.Color, label string) {
	c.Icon(r.CutLeft(ui.IconSize+ui.Pad+ui.Gap), icon, color)
	c.Label(r, label, ui.Style{})
}

func (d *Dialog) entries(c *ui.Context, r ui.Rect) {
	c.Rounded(r, ui.Radius, ui.Background)
	c.Outline(r, ui.Radius, 1, ui.Border)
	if d.rewind {
		c.ScrollTo(entryList, 0)
		d.rewind = false
	}
	list := ui.List{Name: entryList, Count: len(d.listing.entries), RowHeight: ui.ControlHeight, Selected: d.cursor()}
	c.List(r.Inset(1), list, func(i int, r ui.Rect) { d.entryRow(c, i, r) })

	hint := ui.Style{Color: ui.Faint, Align: ui.Center}
	switch {
	case list.Count > 0:
	case d.pending.Running():
		c.Label(r, "Reading…", hint)
	case d.options.Mode == Open:
		c.Label(r, "Nothing here can be opened", hint)
	default:
		c.Label(r, "No folders here", hint)
	}
}

func (d *Dialog) entryRow(c *ui.Context, i int, r ui.Rect) {
	e := d.listing.entries[i]
	switch hit := c.Row(r, e.name, slices.Contains(d.picked, i)); {
	case hit.DoubleClicked && d.cursor() == i:
		d.activate(i)
	case hit.Pressed:
		d.pick(i, c.Input().Modifiers&ui.Ctrl != 0)
	}
	switch {
	case e.pack:
		if c.IconButton(r.CutRight(r.H), ui.IconRight, "Look inside "+e.name, ui.KeyRight) {
			d.goTo(d.listing.path(i), "")
		}
		c.Badge(r.CutRight(c.BadgeWidth("pack")), "pack", ui.Accent)
		r.CutRight(ui.Gap)
		iconLabel(c, r, ui.IconPaw, ui.Accent, e.name)
	case e.folder:
		iconLabel(c, r, ui.IconFolder, ui.Muted, e.name)
	default:
		iconLabel(c, r, ui.IconFile, ui.Faint, e.name)
	}
}

// askToReplace does not take Enter for yes, so that pressing it twice cannot destroy a file.
func (d *Dialog) askToReplace(c *ui.Context) {
	const width = 380
	text := fmt.Sprintf("“%s” is already in this folder. What it holds now will be lost.", filepath.Base(d.replacing))
	height := ui.DialogFrame + c.ParagraphHeight(text, ui.Body, width-4*ui.Pad) + ui.ControlHeight + 3*ui.Pad
	answer := -1
	dismissed := c.Dialog(ui.Dialog{Title: "Replace the file?", Width: width, Height: height}, func(r ui.Rect) {
		answer = c.DialogButtons(&r, ui.Button{Label: "Keep it", Key: ui.KeyEscape},
			ui.Button{Label: "Replace", Key: ui.Alt | 'R', Primary: true})
		c.Paragraph(r, text, ui.Style{Color: ui.Muted})
		if c.Pressed(ui.Alt | 'R') {
			answer = 1
		}
	})
	switch {
	case answer == 1:
		d.finish(d.replacing)
	case answer == 0 || dismissed:
		d.replacing = ""
		d.focus(c)
	}
}

// Ask shows a dialog, and calls chosen with its paths unless it is cancelled.
type Ask func(options Options, chosen func(c *ui.Context, paths []string))
