package check

import (
	"regexp"
	"strings"

	"petpreview/cmd/preview/internal/words"
)

// token is a quoted text, a bare word or number, or else any one character.
var token = regexp.MustCompile(`^("([^"\\]|\\.)*"|'[^']*'|[\pL\pN_.+-]+|.)`)

// Excerpt returns the source line in three parts, of which the middle is the value
// at fault. It is cut to about so many characters, has no indentation, and is safe
// to print. All three are empty if the problem has no line.
func (p *Problem) Excerpt(width int) (before, marked, after string) {
	if strings.TrimSpace(p.Line) == "" || p.At.Column < 1 {
		return "", "", ""
	}
	// A whole file may be one line, so only the part near the column is looked at.
	skipped := max(0, p.At.Column-1-4*width)
	near := p.Line[offsetOf(p.Line, skipped):]
	line := []rune(words.Plain(near[:offsetOf(near, 8*width)]))
	column := min(p.At.Column-1-skipped, len(line))
	rest := string(line[column:min(len(line), column+4*width)])
	marked = token.FindString(rest + " ")
	left, middle := []rune(strings.TrimLeft(string(line[:column]), " ")), []rune(marked)
	right := []rune(strings.TrimRight(strings.TrimPrefix(rest, marked), " "))

	if room := max(width/3, width-len(middle)-len(right)); len(left) > room {
		left = append([]rune("…"), left[len(left)-room+1:]...)
	}
	if room := max(1, width-len(left)); len(middle) > room {
		middle, right = append(middle[:room-1], '…'), nil
	}
	if room := max(1, width-len(left)-len(middle)); len(right) > room {
		right = append(right[:room-1], '…')
	}
	return string(left), string(middle), string(right)
}

// offsetOf returns where the character of that number starts, or else the text's length.
func offsetOf(text string, number int) int {
	for offset := range text {
		number--
		if number < 0 {
			return offset
		}
	}
	return len(text)
}
