package ui

import (
	"runtime"
	"strconv"
)

// Key is a key, with any modifiers added by |. A key that types a character is
// that character, unshifted and with letters as capitals: Ctrl|'E', Shift|KeyLeft,
// '='. Zero is no key.
type Key int32

// The modifiers. On macOS, Cmd counts as Ctrl.
const (
	Ctrl Key = 1 << (24 + iota)
	Shift
	Alt

	modifiers = Ctrl | Shift | Alt
)

// The keys that type no character.
const (
	KeyEnter Key = 1<<22 + iota
	KeyEscape
	KeyTab
	KeySpace
	KeyBackspace
	KeyDelete
	KeyLeft
	KeyRight
	KeyUp
	KeyDown
	KeyHome
	KeyEnd
	KeyPageUp
	KeyPageDown
	KeyF1
	KeyF2
	KeyF3
	KeyF4
	KeyF5
	KeyF6
	KeyF7
	KeyF8
	KeyF9
	KeyF10
	KeyF11
	KeyF12
)

// String names the key as this system's users know it, such as "Ctrl+E".
func (k Key) String() string { return k.name(runtime.GOOS == "darwin") }

func (k Key) name(mac bool) string {
	name := (k &^ modifiers).baseName()
	if k&Shift != 0 {
		name = "Shift+" + name
	}
	if k&Alt != 0 {
		name = pick(mac, "Option+", "Alt+") + name
	}
	if k&Ctrl != 0 {
		// macOS keeps Cmd+Tab and Cmd+H to itself, so there these stay on Control.
		name = pick(mac && k&^Shift != Ctrl|KeyTab && k != Ctrl|'H', "Cmd+", "Ctrl+") + name
	}
	return name
}

func (k Key) baseName() string {
	switch {
	case k == 0:
		return ""
	case k >= KeyF1:
		return "F" + strconv.Itoa(int(k-KeyF1)+1)
	case k >= KeyEnter:
		return [...]string{
			"Enter", "Esc", "Tab", "Space", "Backspace", "Delete",
			"Left", "Right", "Up", "Down", "Home", "End", "Page Up", "Page Down",
		}[k-KeyEnter]
	}
	return string(rune(k))
}

// pick returns yes or no, according to the condition.
func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
