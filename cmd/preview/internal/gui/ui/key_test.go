package ui

import "testing"

func TestKeyNames(t *testing.T) {
	for key, want := range map[Key][2]string{
		0:                  {"", ""},
		Ctrl | Shift | 'E': {"Ctrl+Shift+E", "Cmd+Shift+E"},
		Alt | KeyPageDown:  {"Alt+Page Down", "Option+Page Down"},
		Ctrl | KeyTab:      {"Ctrl+Tab", "Ctrl+Tab"},
		KeyF10:             {"F10", "F10"},
	} {
		if got := [2]string{key.name(false), key.name(true)}; got != want {
			t.Errorf("names = %q, want %q", got, want)
		}
	}
}
