package report

import (
	"strings"

	"github.com/gabriel-vasile/mimetype"
)

// FormatOf names the format of a picture or sound by its content, such as "WebP" or
// "FLAC", for a file that is not what its name says. It returns "" for anything else.
func FormatOf(data []byte) string {
	kind := mimetype.Detect(data)
	switch family, _, _ := strings.Cut(kind.String(), "/"); family {
	case "image", "audio", "video":
		name := strings.ToUpper(strings.TrimPrefix(kind.Extension(), "."))
		return strings.NewReplacer("JPG", "JPEG", "WEBP", "WebP").Replace(name)
	}
	return ""
}
