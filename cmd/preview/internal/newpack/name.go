package newpack

import (
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// nameOf returns a folder's name without the tag that packs' folders usually have.
func nameOf(folder string) string {
	if name := strings.TrimSpace(strings.TrimPrefix(folder, "[CP]")); name != "" {
		return name
	}
	return folder
}

// idPart turns a name into half of a mod's id, which takes only plain letters and
// digits. Where that loses letters, a checksum keeps different names apart.
func idPart(name string) string {
	const longest = 40
	var id strings.Builder
	lossy, wordStart := false, true
	for _, r := range norm.NFD.String(name) {
		switch {
		case unicode.Is(unicode.Mn, r) || r == '\'':
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			wordStart = true
		case r > unicode.MaxASCII || id.Len() == longest:
			lossy = true
		default:
			if wordStart {
				r = unicode.ToUpper(r)
			}
			id.WriteRune(r)
			wordStart = false
		}
	}
	if lossy || id.Len() == 0 {
		fmt.Fprintf(&id, "X%08x", crc32.ChecksumIEEE([]byte(name)))
	}
	return id.String()
}
