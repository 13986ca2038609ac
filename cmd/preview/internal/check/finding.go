package check

import (
	"cmp"
	"fmt"
	"strings"

	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// finding is one sighting of a problem. Those of one pack with the same code and
// cause become one message.
type finding struct {
	// These are as in a [Problem].
	Code          string
	Severity      pets.Severity
	At            pets.Position
	Message, Hint string
	Name, Meant   string
	Subject       subject.Subject
	Behavior      string
	Facing        pets.Optional[pets.Direction]
	Witness       *Witness
	Marks         []Mark
	MeantKeys     []string

	otherSubjects []subject.Subject

	cause string // the message, unless that names something which varies
	who   string // stands for this finding in the message of an earlier one

	// These are set if only other options show it.
	settings, line string

	// finish, if set, completes a finding that is going to be shown.
	finish func(*finding)
}

type findings []*finding

func (fs *findings) add(severity pets.Severity, code string, at pets.Position, format string, args ...any) *finding {
	f := &finding{Code: code, Severity: severity, At: at, Message: fmt.Sprintf(format, args...)}
	*fs = append(*fs, f)
	return f
}

func (f *finding) hint(format string, args ...any) *finding {
	f.Hint = fmt.Sprintf(format, args...)
	return f
}

// misspelt gives the finding the name at fault, and the one that it should be as its cure and its hint.
func (f *finding) misspelt(name, meant string) *finding {
	f.Name, f.Meant = name, meant
	return f.hint("Did you mean %s?", meant)
}

// about says what to show on the stage.
func (f *finding) about(s subject.Subject, behavior string) *finding {
	f.Subject, f.Behavior = s, behavior
	return f
}

// sharing gives the finding a cause that others may have too.
func (f *finding) sharing(who string, cause ...any) *finding {
	f.who, f.cause = who, fmt.Sprintln(cause...)
	return f
}

// merged returns one problem for each cause. Findings that lie in no file of the
// user's are the base data's own, and are left out.
func (fs findings) merged() Report {
	type key struct {
		pack, code, cause string
		severity          pets.Severity
	}
	var firsts findings
	others := map[*finding]findings{}
	seen := map[key]*finding{}
	for _, f := range fs {
		k := key{f.At.Pack, f.Code, cmp.Or(f.cause, f.Message), f.Severity}
		switch first := seen[k]; {
		case !f.At.Known():
		case first == nil:
			seen[k], firsts = f, append(firsts, f)
		default:
			others[first] = append(others[first], f)
		}
	}
	var report Report
	for _, f := range firsts.withoutFloods() {
		if f.finish != nil {
			f.finish(f)
		}
		report = append(report, f.mergedWith(others[f]))
	}
	return report
}

// mostOfOneCode is how many problems with one code and severity are listed.
const mostOfOneCode = 500

// withoutFloods leaves out the findings that pass that limit, and adds a note in place of each code's.
func (fs findings) withoutFloods() (kept findings) {
	type sort struct {
		code     string
		severity pets.Severity
	}
	counts := map[sort]int{}
	for _, f := range fs {
		s := sort{f.Code, f.Severity}
		counts[s]++
		if counts[s] <= mostOfOneCode {
			kept = append(kept, f)
		} else if counts[s] == mostOfOneCode+1 {
			kept.add(pets.Note, "not-evaluated", f.At, "There are more %s problems than the limit of %d. "+
				"This is the place of the first that is not listed.", f.Code, mostOfOneCode)
		}
	}
	return kept
}

// mergedWith returns the one problem for a finding and the others of its cause.
func (f *finding) mergedWith(others findings) Problem {
	p := Problem{
		Problem: pets.Problem{Code: f.Code, Severity: f.Severity, At: f.At, Message: f.Message, Hint: f.Hint,
			Name: f.Name, Meant: f.Meant},
		Subject: f.Subject, Behavior: f.Behavior, Facing: f.Facing, Witness: f.Witness,
	}
	p.Line = f.line
	var names []string
	for _, each := range append(findings{f}, others...) {
		names = append(names, each.who)
		if each.Subject.Type != "" {
			p.Subjects = append(append(p.Subjects, each.Subject), each.otherSubjects...)
		}
		p.Marks = append(p.Marks, each.Marks...)
		p.MeantKeys = append(p.MeantKeys, each.MeantKeys...)
	}
	p.Subjects = distinct(p.Subjects)
	names = distinct(names)
	if len(names) > 1 {
		p.Message += " The same goes for " + firstFew(names[1:]) + "."
	}
	if f.settings != "" {
		p.Message += " " + f.settings
	}
	return p
}

// distinct returns the first of each item, in order.
func distinct[T comparable](items []T) (firsts []T) {
	for _, same := range groupBy(items, func(item T) T { return item }) {
		firsts = append(firsts, same[0])
	}
	return firsts
}

// firstFew lists the first few names, and counts the rest.
func firstFew(names []string) string {
	const most = 3
	return words.List(names, "and", most)
}

// cellList returns "cell 3" or "cells 3, 8-11" for rising numbers.
func cellList(cells []int) string {
	if len(cells) == 1 {
		return "cell " + words.Ranges(cells)
	}
	return "cells " + words.Ranges(cells)
}

// nearest is like [pets.Nearest], but gives "" for none, and takes a name that differs only in its
// number for a sibling, and not for a slip.
func nearest(name string, candidates []string) string {
	stem := func(s string) string { return strings.TrimRight(s, "0123456789") }
	for _, candidate := range candidates {
		if candidate != stem(candidate) && name != stem(name) && stem(candidate) == stem(name) {
			return ""
		}
	}
	near, _ := pets.Nearest(name, candidates)
	return near
}

// checkIDs reports records of one list that have no id, or one that an earlier
// record has.
func checkIDs[T any](
	fs *findings, owner subject.Subject, noun string, records []T, idOf func(*T) (string, pets.Source),
) {
	seen := map[string]pets.Position{}
	for i := range records {
		id, source := idOf(&records[i])
		earlier, repeated := seen[id]
		switch at := source.Of("ID"); {
		case id == "":
			fs.add(pets.Error, "missing-field", at, "A %s of %s has no Id, so the game cannot find it.", noun, owner.Type).
				hint(`Add "Id" with a name of its own.`).about(owner, "")
		case repeated:
			fs.add(pets.Warning, "duplicate-id", firstKnown(at, earlier),
				"%s has more than one %s with the Id %s. The game finds only the first.", owner.Type, noun, id).
				hint("Rename or remove one.").about(owner, "").sharing(id, owner.Type, noun)
		default:
			seen[id] = at
		}
	}
}
