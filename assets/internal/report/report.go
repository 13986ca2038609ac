// Package report builds problems and gathers them so that one cause gets one
// message, however many times it is met.
package report

import (
	"errors"
	"fmt"
	"slices"

	"petpreview/pets"
)

// Errorf returns a problem of severity [pets.Error].
func Errorf(code string, at pets.Position, format string, args ...any) pets.Problem {
	return pets.Problem{Code: code, Severity: pets.Error, At: at, Message: fmt.Sprintf(format, args...)}
}

// Warningf returns a problem of severity [pets.Warning].
func Warningf(code string, at pets.Position, format string, args ...any) pets.Problem {
	return pets.Problem{Code: code, Severity: pets.Warning, At: at, Message: fmt.Sprintf(format, args...)}
}

// Notef returns a problem of severity [pets.Note].
func Notef(code string, at pets.Position, format string, args ...any) pets.Problem {
	return pets.Problem{Code: code, Severity: pets.Note, At: at, Message: fmt.Sprintf(format, args...)}
}

// Limitf returns the error for input that passes one of Pet Preview's own limits.
func Limitf(at pets.Position, format string, args ...any) pets.Problem {
	p := Errorf("bad-value", at, format, args...)
	p.Limit = true
	return p
}

// Named returns p with the name or value that is at fault.
func Named(name string, p pets.Problem) pets.Problem {
	p.Name = name
	return p
}

// Hint returns p with a hint: the first that is not empty.
func Hint(p pets.Problem, hints ...string) pets.Problem {
	if i := slices.IndexFunc(hints, func(hint string) bool { return hint != "" }); i >= 0 {
		p.Hint = hints[i]
	}
	return p
}

// Meant returns p with the name at fault, and with the one that it should be as its
// cure and its hint. That may be "".
func Meant(name, meant string, p pets.Problem) pets.Problem {
	p.Name, p.Meant = name, meant
	if meant != "" {
		p.Hint = "Did you mean " + meant + "?"
	}
	return p
}

// Misspelt is like [Meant] with the nearest candidate, if any is near.
func Misspelt(name string, candidates []string, p pets.Problem) pets.Problem {
	meant, _ := pets.Nearest(name, candidates)
	return Meant(name, meant, p)
}

// From returns the problem that err holds, placed at a position if it has none.
// Any other error becomes a "bad-file".
func From(err error, at pets.Position) pets.Problem {
	p, ok := errors.AsType[pets.Problem](err)
	if !ok {
		return Errorf("bad-file", at, "The file cannot be read: %v.", err)
	}
	if !p.At.Known() {
		p.At = at
	}
	return p
}

// FailedFile is a file that could not be found or read, with the problem that says so.
type FailedFile struct {
	File    pets.Position
	Problem pets.Problem
}

// Log gathers what the stages of one load find.
type Log struct {
	List
	Failed []FailedFile
	Needed []pets.Position // the files that were read well, and bear on an animal
	Err    error           // the problem of the first path that could not be read at all
}

// FailPath reports that a path could not be read, and so adds nothing.
func (l *Log) FailPath(err error, file pets.Position) {
	p := From(err, file)
	l.Add(p)
	l.Failed = append(l.Failed, FailedFile{File: p.At, Problem: p})
	if l.Err == nil {
		l.Err = p
	}
}

// List gathers problems in the order in which they were found.
type List []pets.Problem

// Add appends problems.
func (l *List) Add(problems ...pets.Problem) { *l = append(*l, problems...) }

// FirstError returns the first problem of severity [pets.Error].
func (l List) FirstError() (pets.Problem, bool) {
	for _, p := range l {
		if p.Severity == pets.Error {
			return p, true
		}
	}
	return pets.Problem{}, false
}

// Count returns a number with its noun, which takes an s in the plural.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
