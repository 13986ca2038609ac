package xtest

import (
	"fmt"
	"strings"
	"unicode"

	"petpreview/cmd/preview/internal/gui/ui"
)

// KeyName returns xdotool's name for a key of the widget kit.
func KeyName(key ui.Key) string {
	base := key &^ (ui.Ctrl | ui.Shift | ui.Alt)
	held := strings.ToLower(strings.TrimSuffix(key.String(), base.String()))
	if base < ui.KeyEnter {
		return fmt.Sprintf("%s%#x", held, unicode.ToLower(rune(base))) // X numbers these keys by their characters.
	}
	return held + strings.NewReplacer(
		"Enter", "Return", "Esc", "Escape", "Space", "space", "Backspace", "BackSpace", "Page ", "Page_",
	).Replace(base.String())
}
