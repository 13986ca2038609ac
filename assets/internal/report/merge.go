package report

import (
	"slices"
	"strconv"
	"strings"

	"petpreview/pets"
)

// few is how many problems of one kind are still taken for separate mistakes.
const few = 3

// Merged returns the list with one message for each cause in each pack, at its
// first place and with a word about the others.
func (l List) Merged() List {
	seen := map[pets.Problem]bool{}
	distinct := slices.DeleteFunc(slices.Clone(l), func(p pets.Problem) bool {
		repeated := seen[p]
		seen[p] = true
		return repeated
	})
	kinds := map[cause]map[cause]bool{}
	for _, p := range distinct {
		if kind := kindOf(p); kinds[kind] == nil {
			kinds[kind] = map[cause]bool{causeOf(p): true}
		} else if len(kinds[kind]) <= few {
			kinds[kind][causeOf(p)] = true
		}
	}
	var order []cause
	groups := map[cause][]pets.Problem{}
	for _, p := range distinct {
		key := causeOf(p)
		if kind := kindOf(p); len(kinds[kind]) > few {
			key = kind
		}
		if groups[key] == nil {
			order = append(order, key)
		}
		groups[key] = append(groups[key], p)
	}
	var merged []pets.Problem
	for _, key := range order {
		merged = append(merged, sum(groups[key]))
	}
	return merged
}

type cause struct {
	pack, file    string
	code, message string
	severity      pets.Severity
}

// causeOf is equal for problems that say the same of one pack, or of one file if
// the file is what is wrong.
func causeOf(p pets.Problem) cause {
	c := cause{pack: p.At.Pack, code: p.Code, message: p.Message, severity: p.Severity}
	if p.At.Pack == "" || p.Code == "json-syntax" || p.Code == "bad-file" {
		c.file = p.At.File
	}
	return c
}

// kindOf is equal for problems that differ only in the name or value at fault. A
// crowd of those has one cause, such as a folder that was renamed.
func kindOf(p pets.Problem) cause {
	c := causeOf(p)
	switch p.Code {
	case "missing-file", "missing-translation", "path-case", "conflicting-loads", "tied-loads",
		"unused-asset", "unused-cue", "duplicate-id":
		c.message = ""
	case "bad-value":
		c.message = p.Message[:max(0, strings.LastIndex(p.Message, p.Name))]
	case "bad-file":
		c.file = ""
	}
	return c
}

// sum returns the first of a group, with the names at fault in the others, or else
// their count.
func sum(group []pets.Problem) pets.Problem {
	first, others := group[0], group[1:]
	if len(others) == 0 {
		return first
	}
	var names []string
	for _, p := range others[:min(len(others), few)] {
		if name := strconv.Quote(p.Name); p.Name != first.Name && p.Name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if rest := len(others) - len(names); rest > 0 {
		names = append(names, Count(rest, "other place"))
	}
	list := names[len(names)-1]
	if len(names) > 1 {
		list = strings.Join(names[:len(names)-1], ", ") + " and " + list
	}
	first.Message += " The same goes for " + list + "."
	return first
}

// maxProblems is how many problems a catalogue lists.
const maxProblems = 1000

// Worst cuts a flood of problems short, keeping errors before the rest.
func (l List) Worst() []pets.Problem {
	if len(l) <= maxProblems {
		return l
	}
	isError := func(p pets.Problem) bool { return p.Severity == pets.Error }
	errs := slices.DeleteFunc(slices.Clone(l), func(p pets.Problem) bool { return !isError(p) })
	problems := slices.Concat(errs, slices.DeleteFunc(l, isError))
	note := Notef("not-evaluated", problems[maxProblems].At,
		"There are more problems than the limit of %d. This is the place of the first that is not listed.", maxProblems)
	note.Limit = true
	return append(slices.Clone(problems[:maxProblems]), note)
}
