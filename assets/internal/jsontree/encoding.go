package jsontree

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"petpreview/pets"
)

// decoder reads bytes as the game does: as UTF-8, unless a byte-order mark says otherwise.
func decoder() transform.Transformer { return unicode.BOMOverride(unicode.UTF8.NewDecoder()) }

func decode(data []byte) string {
	decoded, _, _ := transform.Bytes(decoder(), data) // what cannot be read becomes U+FFFD
	return string(decoded)
}

// Text returns a file's characters as UTF-8, without a byte-order mark and with
// every line ended by "\n".
func Text(data []byte) string { return plainLineEnds(decode(data)) }

func plainLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

const saveAsUTF8 = "Save the file as UTF-8."

// Garbled returns a warning at the first key or text of a parsed file that the
// game garbles because it is not UTF-8, or nothing. Comments do not count.
func Garbled(data []byte, root *Node) []pets.Problem {
	if root == nil || utf8.Valid(data) {
		return nil
	}
	for n := range root.All() {
		text, at := n.Text, n.At
		for _, m := range n.Members {
			if strings.ContainsRune(m.Key, utf8.RuneError) {
				text, at = m.Key, m.At
				break
			}
		}
		if strings.ContainsRune(text, utf8.RuneError) {
			return []pets.Problem{{
				Code: "not-utf8", Severity: pets.Warning, At: at, Hint: saveAsUTF8,
				Message: "This text is not UTF-8, so the game reads it as " + NewString(text).Describe() + ".",
			}}
		}
	}
	return nil
}
