package atomicfile

import (
	"regexp"
	"strings"
	"unicode"
)

// maxName, in bytes, leaves room for a suffix within the usual limit of 255.
const maxName = 120

// device matches the names that Windows reserves, with any extension.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)

// SafeName turns an id into a file name that is valid, visible and no path on
// Windows, macOS and Linux. Letters of every script are kept, and anything
// unsafe becomes an underscore. Different ids can give the same name.
func SafeName(id string) string {
	name := strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) || r == unicode.ReplacementChar || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, id)
	if len(name) > maxName {
		name = strings.ToValidUTF8(name[:maxName], "")
	}
	name = strings.Trim(name, ". ")
	if name == "" || name[0] == '-' || device.MatchString(name) {
		return "_" + name
	}
	return name
}
