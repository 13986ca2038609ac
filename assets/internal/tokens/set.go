package tokens

import (
	"slices"
	"strings"
	"sync"
)

// Set is the values of a token: in order, and compared in any letter case.
type Set struct {
	list  []string
	index func() map[string]bool // in lower case, and made when first wanted; nil for a short list
}

// NewSet returns a set of values that are already distinct.
func NewSet(values ...string) Set {
	const short = 8
	s := Set{list: values}
	if len(values) > short {
		s.index = sync.OnceValue(func() map[string]bool {
			index := make(map[string]bool, len(values))
			for _, value := range values {
				index[strings.ToLower(value)] = true
			}
			return index
		})
	}
	return s
}

// Has reports whether a value is in the set.
func (s Set) Has(value string) bool {
	if s.index == nil {
		return Contains(s.list, value)
	}
	return s.index()[strings.ToLower(value)]
}

func (s Set) hasAny(values []string) bool { return slices.ContainsFunc(values, s.Has) }

// Split returns the values of a comma-separated list: trimmed, without blanks,
// and without repeats in any letter case.
func Split(list string) []string { return distinct(split(list, ",")) }

func split(list, separator string) []string {
	var values []string
	for value := range strings.SplitSeq(list, separator) {
		value = strings.TrimSpace(value)
		if value != "" {
			values = append(values, value)
		}
	}
	return values
}

func distinct(values []string) []string {
	if len(values) < 2 {
		return values
	}
	seen := make(map[string]bool, len(values))
	return slices.DeleteFunc(values, func(value string) bool {
		key := strings.ToLower(value)
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}

// Contains reports whether a value is among others, in any letter case.
func Contains(values []string, value string) bool {
	return slices.ContainsFunc(values, func(v string) bool { return strings.EqualFold(v, value) })
}
