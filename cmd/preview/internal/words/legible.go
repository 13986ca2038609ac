package words

import (
	"strconv"
	"strings"
	"unicode"
)

// These are in bytes, and far above any name or sentence that someone means.
const (
	longestWord    = 400
	longestMessage = 2000
)

// Legible returns a message that may quote a mod, fit to be read. A huge name loses its
// middle, and a character that cannot be seen is written as an escape, such as \r.
func Legible(message string) string {
	parts := strings.Split(withoutMiddle(message, longestMessage), " ")
	for i, word := range parts {
		parts[i] = escaped(withoutMiddle(word, longestWord))
	}
	return strings.Join(parts, " ")
}

// withoutMiddle cuts a text that is over a length to half of that.
func withoutMiddle(text string, longest int) string {
	if len(text) <= longest {
		return text
	}
	kept := longest / 4
	return strings.ToValidUTF8(text[:kept]+"…"+text[len(text)-kept:], "")
}

func escaped(text string) string {
	if !strings.ContainsFunc(text, isObeyed) {
		return text
	}
	var b strings.Builder
	for _, r := range text {
		if isObeyed(r) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// isObeyed reports whether a terminal would act on a character, and not show it.
func isObeyed(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)
}
