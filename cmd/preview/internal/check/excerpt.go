package check

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"petpreview/cmd/preview/internal/words"
)

// token is a quoted text, a bare word or number, or else any one character.
var token = regexp.MustCompile(`^("([^"\\]|\\.)*"|'[^']*'|[\pL\pN_.+-]+|.)`)

// Excerpt returns the source line in three parts, of which the middle is the value
// at fault. It is cut to about so many characters, has no indentation, and is safe
// to print. All three are empty if the problem has no line.
func (p *Problem) Excerpt(width int) (before, marked, after string) {
	if p.At.Column < 1 {
		return "", "", ""
	}
	// A whole file may be one line, so only the part near the column is looked at.
	skipped := max(0, p.At.Column-1-4*width)
	near := p.Line[p.bookmark.movedTo(p.Line, skipped).offset:]
	near = near[:bookmark{}.movedTo(near, 8*width).offset]
	if strings.TrimSpace(near) == "" {
		return "", "", ""
	}
	line := []rune(words.Plain(near))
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

// bookmark is a character of a line, by its number and by where it starts. With one
// for each problem, a file of one long line is not counted through again and again.
type bookmark struct{ number, offset int }

// movedTo returns the bookmark of another character, or else of the line's end.
func (b bookmark) movedTo(line string, number int) bookmark {
	for ; b.number < number && b.offset < len(line); b.number++ {
		_, size := utf8.DecodeRuneInString(line[b.offset:])
		b.offset += size
	}
	for ; b.number > number; b.number-- {
		_, size := utf8.DecodeLastRuneInString(line[:b.offset])
		b.offset -= size
	}
	return b
}

// placeBookmarks gives each problem of a sorted report the bookmark of its column.
func (r Report) placeBookmarks() {
	var line string
	var last bookmark
	for i := range r {
		if r[i].Line != line {
			line, last = r[i].Line, bookmark{}
		}
		last = last.movedTo(line, max(0, r[i].At.Column-1))
		r[i].bookmark = last
	}
}
