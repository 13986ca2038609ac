package report

import (
	"fmt"
	"strings"
)

// Unescape returns a path or an asset's name as it was probably meant, where JSON
// has read a backslash and the letter after it as one control character.
func Unescape(name string) string { return unescaper.Replace(name) }

var unescaper = strings.NewReplacer("\t", "/t", "\r", "/r", "\n", "/n", "\b", "/b", "\f", "/f")

// EscapeHint returns the hint for a name that [Unescape] changes, and otherwise "".
func EscapeHint(name string) string {
	meant := Unescape(name)
	if meant == name {
		return ""
	}
	return fmt.Sprintf("In JSON a single backslash before t, r, n, b or f is an escape. Write %.200q.",
		strings.ReplaceAll(meant, `\`, "/"))
}
