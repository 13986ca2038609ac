package ui

import "strings"

// Query is what has been typed into a search field.
type Query string

// Matches reports whether each of its words is in one of the texts, in any letter case.
func (q Query) Matches(texts ...string) bool {
	if q == "" {
		return true
	}
	all := strings.ToLower(strings.Join(texts, "\n"))
	for word := range strings.FieldsSeq(strings.ToLower(string(q))) {
		if !strings.Contains(all, word) {
			return false
		}
	}
	return true
}

// Blank reports whether it has no words.
func (q Query) Blank() bool { return strings.TrimSpace(string(q)) == "" }
