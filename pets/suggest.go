package pets

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// longestName bounds the work of comparing two names.
const longestName = 256

// DidYouMean returns a hint that names the candidate nearest to a name that was
// not found, or "" if none is near enough to be a slip of the hand.
func DidYouMean(name string, candidates []string) string {
	nearest, ok := Nearest(name, candidates)
	if !ok {
		return ""
	}
	return "Did you mean " + nearest + "?"
}

// Nearest returns the candidate nearest to a name that was not found, and whether
// any is near enough to be a slip of the hand.
func Nearest(name string, candidates []string) (string, bool) {
	if len(name) > longestName {
		return "", false
	}
	typed := strings.ToLower(name)
	best, limit := "", min(4, max(1, utf8.RuneCountInString(name)/3))
	for _, candidate := range candidates {
		if candidate == name || candidate == "" || len(candidate) > longestName {
			continue
		}
		if d := editDistance(typed, strings.ToLower(candidate)); d <= limit {
			best, limit = candidate, d-1
		}
	}
	return best, best != ""
}

// editDistance counts two swapped neighbours as one slip, so that short names
// such as "Wlak" are still recognised.
func editDistance(a, b string) int {
	d := levenshtein.ComputeDistance(a, b)
	if d != 2 || len(a) != len(b) {
		return d
	}
	for i := range len(a) - 1 {
		if a[i] == b[i+1] && a[i+1] == b[i] && a[:i] == b[:i] && a[i+2:] == b[i+2:] {
			return 1
		}
	}
	return d
}
