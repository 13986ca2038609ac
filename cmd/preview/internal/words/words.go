// Package words puts numbers and lists into English for messages.
package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"petpreview/pets"
)

// Capital returns a text with its first letter as a capital.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Count returns a number with its noun, which takes an s in the plural.
func Count[N ~int](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(n) + " " + noun + "s"
}

// Number returns n with commas between its thousands.
func Number[N ~int](n N) string {
	text := strconv.Itoa(int(n))
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// List joins items as a sentence does, with a conjunction before the last. Those
// beyond the most to show are only counted.
func List(items []string, conjunction string, most int) string {
	if len(items) > most+1 {
		items = append(slices.Clone(items[:most]), Count(len(items)-most, "other"))
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Ranges writes rising numbers with runs of three or more shortened: "1, 2, 5-9".
func Ranges(numbers []int) string {
	var parts []string
	for i := 0; i < len(numbers); i++ {
		last := i
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		if last-i < 2 {
			parts = append(parts, strconv.Itoa(numbers[i]))
			continue
		}
		parts = append(parts, fmt.Sprintf("%d-%d", numbers[i], numbers[last]))
		i = last
	}
	return strings.Join(parts, ", ")
}

// Span returns how long some ticks take, in the unit that suits it.
func Span(t pets.Ticks) string {
	n, unit := t.Duration().Seconds(), "s"
	if n >= 3600 {
		n, unit = n/3600, "h"
	} else if n >= 60 {
		n, unit = n/60, "min"
	}
	return strings.TrimSuffix(strconv.FormatFloat(n, 'f', 1, 64), ".0") + " " + unit
}

// Plain replaces each character that a terminal would obey, and not show, so that
// text from a mod stays text. Tabs and line ends become spaces.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r) && unicode.IsSpace(r):
			return ' '
		case isObeyed(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Suggest returns a hint for a name that was not found: the nearest of the known
// names, or else some of them.
func Suggest(name string, known []string) string {
	const most = 12
	if hint := pets.DidYouMean(name, known); hint != "" || len(known) == 0 {
		return hint
	}
	return "Try " + List(known, "or", most) + "."
}

// Unknown returns the error for an id that was not found.
func Unknown(noun, id string, known []string) error {
	return pets.Problem{Message: fmt.Sprintf("There is no %s %q.", noun, id), Hint: Suggest(id, known)}
}

// OneOf returns the name that a text is, in any letter case.
func OneOf[T ~string](text string, names ...T) (T, error) {
	known := make([]string, len(names))
	for i, name := range names {
		if strings.EqualFold(string(name), strings.TrimSpace(text)) {
			return name, nil
		}
		known[i] = string(name)
	}
	return "", fmt.Errorf("%q is not %s", text, List(known, "or", len(known)))
}

// Bytes returns a file's size, as in "3.1 kB".
func Bytes(n int64) string {
	size, unit := float64(n)/1000, "kB"
	if size >= 1000 {
		size, unit = size/1000, "MB"
	}
	return fmt.Sprintf("%.1f %s", size, unit)
}
