// Package check finds what will go wrong in the game with the files that are open.
//
// The loader reports what it cannot read or apply. This package adds what is
// wrong with the result: the definitions, their pictures and their sounds. Only
// what the paths add or change is judged, and one cause gets one message.
package check

import (
	"cmp"
	"context"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check/machine"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// Problem is something wrong, with what it takes to show it.
type Problem struct {
	pets.Problem

	Line     string                        // of the file, where the problem lies in one
	Subject  subject.Subject               // the zero Subject if it concerns no one animal
	Behavior string                        // one in which it can be seen; may be empty
	Facing   pets.Optional[pets.Direction] // in which it can be seen
	Witness  *Witness                      // nil unless it happens in a run

	Subjects []subject.Subject // all that share it, starting with Subject
	Marks    []Mark            // where it lies on each of their sheets, if it is in pixels

	// MeantKeys is set for a problem that the artist may have meant. It counts as
	// dismissed once each of these is, so a new sheet with the same fault brings it back.
	MeantKeys []string

	bookmark bookmark // in Line
}

// Witness is a run in which a problem happens, and the tick on which it does.
type Witness = machine.Witness

// Report is the problems of a catalogue: the worst first, and otherwise by place.
type Report []Problem

// Count returns how many problems have a severity.
func (r Report) Count(severity pets.Severity) (n int) {
	for i := range r {
		if r[i].Severity == severity {
			n++
		}
	}
	return n
}

// Summary returns the counts in words, as in "1 error and 2 notes".
func (r Report) Summary() string {
	var counts []string
	for _, severity := range Severities() {
		if n := r.Count(severity); n > 0 {
			counts = append(counts, words.Count(n, string(severity)))
		}
	}
	return cmp.Or(words.List(counts, "and", len(counts)), "No problems")
}

// Severities returns every severity, the worst first.
func Severities() []pets.Severity { return []pets.Severity{pets.Error, pets.Warning, pets.Note} }

// Run judges a catalogue. It gives up with the context's error once that is done.
func Run(ctx context.Context, catalog *assets.Catalog) (Report, error) {
	return new(Session).Run(ctx, catalog)
}

func run(ctx context.Context, catalog *assets.Catalog, session *Session) (Report, error) {
	base, err := catalog.Unpatched()
	if err != nil {
		return nil, err
	}
	c := inspect(ctx, catalog, base, session, map[*pets.Pet]findings{})
	loaded := c.loaderProblems()
	if err := c.addVariants(); err != nil {
		return nil, err
	}
	c.reportArt()

	report := c.merged()
	listed := map[pets.Problem]bool{}
	for i := range report {
		listed[report[i].Problem] = true
	}
	for _, p := range loaded {
		if !listed[p.Problem] {
			listed[p.Problem] = true
			report = append(report, p)
		}
	}
	for i := range report {
		report[i].Line = cmp.Or(report[i].Line, catalog.SourceLine(report[i].At))
		report[i].Message, report[i].Hint = words.Legible(report[i].Message), words.Legible(report[i].Hint)
	}
	slices.SortStableFunc(report, byImportance)
	report.placeBookmarks()
	return report, ctx.Err()
}

// inspect gathers the findings of one catalogue, and proofreads its sheets.
func inspect(
	ctx context.Context, catalog, base *assets.Catalog, session *Session, baseFindings map[*pets.Pet]findings,
) *checker {
	c := &checker{
		ctx: ctx, session: session, catalog: catalog, base: base, baseFindings: baseFindings,
		changed: map[subject.Subject]bool{}, wearers: map[string][]subject.Subject{}, skippedLoads: skippedLoads(catalog),
		huge: map[string]bool{},
	}
	for _, s := range subject.Changed(catalog) {
		c.changed[s.WholeType()] = true
	}
	for _, pet := range catalog.Pets() {
		c.checkPet(pet)
	}
	for _, animal := range catalog.Animals() {
		c.checkAnimal(animal)
	}
	c.checkHorse()
	c.checkRecordings()
	c.checkWorkingFiles()
	return c
}

// loaderProblems returns what went wrong in reading and patching, with the animals that it is about.
func (c *checker) loaderProblems() (report Report) {
	for _, p := range slices.Concat(c.catalog.Problems(), c.catalog.Game().Fallbacks) {
		report = append(report, Problem{Problem: p})
		c.locate(&report[len(report)-1])
	}
	return report
}

func byImportance(a, b Problem) int {
	return cmp.Or(
		cmp.Compare(slices.Index(Severities(), a.Severity), slices.Index(Severities(), b.Severity)),
		cmp.Compare(a.At.Pack, b.At.Pack), cmp.Compare(a.At.File, b.At.File),
		cmp.Compare(a.At.Line, b.At.Line), cmp.Compare(a.At.Column, b.At.Column),
	)
}

// checker judges one catalogue.
type checker struct {
	ctx           context.Context
	session       *Session
	catalog, base *assets.Catalog
	changed       map[subject.Subject]bool // by type alone
	skippedLoads  map[string]string

	findings
	baseFindings map[*pets.Pet]findings // of the base's pets, as they are wanted

	worn     []*wornSheet                 // the packs' sheets that have been proofread
	wearers  map[string][]subject.Subject // of each picture that a patch fails to supply, in lower case
	searches int                          // made for assets with near names

	explorer   machine.Explorer
	huge       map[string]bool // the very large pictures that have been looked at
	hugePixels int
}

// firstKnown returns the first position that lies in one of the user's files.
func firstKnown(positions ...pets.Position) pets.Position {
	if i := slices.IndexFunc(positions, pets.Position.Known); i >= 0 {
		return positions[i]
	}
	return pets.Position{}
}
