package words_test

import (
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/words"
)

func TestWords(t *testing.T) {
	for _, c := range [][2]string{
		{words.Count(1, "tick"), "1 tick"},
		{words.Count(216000, "tick"), "216,000 ticks"},
		{words.Number(-123456), "-123,456"},
		{words.List([]string{"a"}, "or", 2), "a"},
		{words.List([]string{"a", "b", "c"}, "or", 2), "a, b or c"},
		{words.List([]string{"a", "b", "c", "d"}, "and", 2), "a, b and 2 others"},
		{words.Ranges([]int{1, 2, 5, 6, 7, 9}), "1, 2, 5-7, 9"},
		{words.Span(30) + ", " + words.Span(5400) + ", " + words.Span(216000), "0.5 s, 1.5 min, 1 h"},
		{words.Plain("a\tb\x1b\u202e"), "a b\ufffd\ufffd"},
		{words.Legible("No cue a\r\u202eb, é."), `No cue a\r\u202eb, é.`},
		{words.Legible("No " + strings.Repeat("é", 300) + "."), "No " + strings.Repeat("é", 50) + "…" + strings.Repeat("é", 49) + "."},
		{words.Unknown("pet", "dog", []string{"Cat", "Dog"}).Error(), `There is no pet "dog". Did you mean Dog?`},
		{words.Unknown("pet", "Horse", []string{"Cat", "Dog"}).Error(), `There is no pet "Horse". Try Cat or Dog.`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
