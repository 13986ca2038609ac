package ui

import "strings"

// Clipboard holds the text that was last cut or copied.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// ownClipboard is a clipboard that no other program shares.
type ownClipboard struct{ text string }

func (o *ownClipboard) Read() (string, error) { return o.text, nil }

func (o *ownClipboard) Write(text string) error {
	o.text = text
	return nil
}

const (
	cutKey       = Ctrl | 'X'
	copyKey      = Ctrl | 'C'
	pasteKey     = Ctrl | 'V'
	selectAllKey = Ctrl | 'A'
)

// clipboardKey cuts, copies or pastes in the field that has the focus, and reports whether the key does so.
func (c *Context) clipboardKey(key Key) bool {
	switch key {
	case copyKey:
		c.copySelection()
	case cutKey:
		if c.copySelection() {
			c.edit.replace("")
		}
	case pasteKey:
		c.paste()
	default:
		return false
	}
	return true
}

func (c *Context) copySelection() (copied bool) {
	from, to := c.edit.selection()
	if from == to {
		return false
	}
	err := c.Clipboard.Write(c.edit.text[from:to])
	if err != nil {
		c.Toast("The text was not copied. "+err.Error(), Error)
	}
	return err == nil
}

// lineEnds makes one line of several.
var lineEnds = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ", "\t", " ")

func (c *Context) paste() {
	text, err := c.Clipboard.Read()
	switch {
	case err != nil:
		c.Toast("Nothing was pasted. "+err.Error(), Error)
	case !c.edit.insert(lineEnds.Replace(strings.Trim(text, "\r\n"))):
		c.Toast("Nothing was pasted, since the text is too long for this field.", Warning)
	}
}

// textMenu offers the clipboard's keys to the mouse, on a right click.
func (c *Context) textMenu(hit Hit) {
	const name = "text menu"
	e := &c.edit
	if hit.RightClicked {
		c.OpenMenu(name)
	}
	e.inMenu = c.PopupOpen(name)
	if !e.inMenu {
		return
	}
	nothing := e.caret == e.anchor
	items := []Button{
		{Label: "Cut", Key: cutKey, Disabled: nothing},
		{Label: "Copy", Key: copyKey, Disabled: nothing},
		{Label: "Paste", Key: pasteKey},
		{Label: "Select all", Key: selectAllKey},
	}
	if i, ok := c.Menu(name, items); ok && !c.clipboardKey(items[i].Key) {
		e.press(items[i].Key)
	}
}
