package xtest

import "strings"

// LoseFocus gives the focus to the desktop, as when the artist goes to their editor.
func (a *App) LoseFocus() {
	a.t.Helper()
	desktop := a.xdotool("search", "--maxdepth", "0", "--name", "")
	a.xdotool("windowfocus", "--sync", strings.TrimSpace(desktop))
}
