package document

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"petpreview/assets"
)

// side says whose text stays where two changes meet.
type side uint8

const (
	neither side = iota
	mine
	theirs
)

// merge joins two changes of one text, and reports whether they kept clear of each
// other. Where they meet, the winner's stays. If that does not give sound JSON, the
// whole of the winner's file does.
func merge(base, ours, other []byte, winner side) ([]byte, bool) {
	switch {
	case same(other, base) || same(other, ours):
		return ours, true
	case same(ours, base):
		return other, true
	case isJSON(base) && isJSON(ours) && isJSON(other):
		m := merger{winner: winner, clean: true}
		text := string(ours)
		if crlf := bytes.Contains(other, []byte("\r\n")); crlf != bytes.Contains(base, []byte("\r\n")) {
			text = strings.ReplaceAll(text, "\r\n", "\n")
			if crlf {
				text = strings.ReplaceAll(text, "\n", "\r\n")
			}
		}
		merged := []byte(m.join(lines(string(base)), lines(text), lines(string(other)), true))
		if isJSON(merged) && repeatedKeys(merged) <= max(repeatedKeys(ours), repeatedKeys(other)) {
			return merged, m.clean
		}
	}
	if winner == theirs {
		return other, false
	}
	return ours, false
}

func lines(text string) []string { return slices.Collect(strings.Lines(text)) }

// word matches what must not be merged within: a text, a comment, a name or a number.
var word = regexp.MustCompile(`(?s)"(?:[^"\\]|\\.)*"|//[^\n]*|\s+|[{}\[\],:]|[^\s{}\[\],:"]+|.`)

type merger struct {
	winner side
	clean  bool
}

// hunk is a run of the base that one side replaced.
type hunk struct {
	lcs.Diff
	side side
}

// hunks compares without white space, so that new indentation is no change.
func hunks(base, changed []string, s side) (all []hunk) {
	trimmed := func(parts []string) (out []string) {
		for _, part := range parts {
			out = append(out, strings.TrimSpace(part))
		}
		return out
	}
	for _, d := range lcs.DiffLines(trimmed(base), trimmed(changed)) {
		all = append(all, hunk{d, s})
	}
	return all
}

// join merges by lines, and then by words within lines that both sides changed.
func (m *merger) join(base, ours, other []string, byLines bool) string {
	all := slices.Concat(hunks(base, other, theirs), hunks(base, ours, mine))
	slices.SortStableFunc(all, func(a, b hunk) int {
		if a.Start == b.Start {
			return a.End - b.End
		}
		return a.Start - b.Start
	})
	var out []string
	var shift [3]int // by side: how far its parts lie from the base's
	done := 0        // in other
	for len(all) > 0 {
		start, end, count := all[0].Start, all[0].End, 1
		for count < len(all) && (all[count].Start < end || all[count].End == start) {
			end, count = max(end, all[count].End), count+1
		}
		before, touched := shift, map[side]bool{}
		for _, h := range all[:count] {
			shift[h.side], touched[h.side] = h.ReplEnd-h.End, true
		}
		a, b := ours[start+before[mine]:end+shift[mine]], other[start+before[theirs]:end+shift[theirs]]
		out = append(out, other[done:start+before[theirs]]...)
		switch {
		case !touched[mine] || slices.Equal(a, b):
			out = append(out, b...)
		case !touched[theirs]:
			out = append(out, a...)
		default:
			out = append(out, m.meet(base[start:end], a, b, byLines))
		}
		all, done = all[count:], end+shift[theirs]
	}
	return strings.Join(append(out, other[done:]...), "")
}

// meet merges a run that both sides changed.
func (m *merger) meet(base, ours, other []string, byLines bool) string {
	whole := func(parts []string) string { return strings.Join(parts, "") }
	words := func(parts []string) []string { return word.FindAllString(whole(parts), -1) }
	switch {
	case byLines && len(base) == 0:
		return whole(other) + whole(ours) // both added lines at one place
	case byLines && len(ours) == len(base) && len(other) == len(base):
		return m.join(words(base), words(ours), words(other), false)
	}
	m.clean = false
	if m.winner == theirs {
		return whole(other)
	}
	return whole(ours)
}

func isJSON(data []byte) bool {
	_, _, err := assets.ParseJSON[struct{}]("", data)
	return err == nil
}

// repeatedKeys counts the keys that an object has twice, as when both sides added one field.
func repeatedKeys(data []byte) (count int) {
	strict, _, _ := assets.ParseJSON[json.RawMessage]("", data)
	tokens := json.NewDecoder(bytes.NewReader(strict))
	var value func()
	value = func() {
		opener, _ := tokens.Token()
		if opener != json.Delim('{') && opener != json.Delim('[') {
			return
		}
		seen := map[json.Token]bool{}
		for tokens.More() {
			if opener == json.Delim('{') {
				key, _ := tokens.Token()
				if seen[key] {
					count++
				}
				seen[key] = true
			}
			value()
		}
		_, _ = tokens.Token()
	}
	tokens.UseNumber()
	value()
	return count
}

// firstDifference returns the first lines in which two JSON files differ, to show to the user.
func firstDifference(a, b []byte) (inA, inB string) {
	if !isJSON(a) || !isJSON(b) {
		return "", ""
	}
	linesA, linesB := lines(string(a)), lines(string(b))
	for _, h := range hunks(linesA, linesB, theirs) {
		show := func(parts []string) string {
			return strings.Join(strings.Fields(strings.ReplaceAll(strings.Join(parts, ""), "\x00", "")), " ")
		}
		return show(linesA[h.Start:h.End]), show(linesB[h.ReplStart:h.ReplEnd])
	}
	return "", ""
}
