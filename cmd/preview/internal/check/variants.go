package check

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// A player may pick any value of an option, and the game any choice of a Random. So
// the same checks run on each of the catalogue's variants, and whatever only a variant
// shows is added to the findings, with the settings that show it.

// problemKey is equal for two sightings of the same problem.
type problemKey struct {
	code, message string
	at            pets.Position
}

// variantMerger adds to a checker what it has not seen yet.
type variantMerger struct {
	*checker
	seen    map[problemKey]bool
	looks   map[subject.Subject]bool // that have a sheet
	digests map[uint64]bool          // of those sheets
}

func (c *checker) addVariants() error {
	variants, whole := c.catalog.Variants()
	if !whole {
		c.noteUntried()
	}
	m := variantMerger{c, map[problemKey]bool{}, map[subject.Subject]bool{}, map[uint64]bool{}}
	for _, f := range c.findings {
		m.isNew(f.Code, f.Message, f.At)
	}
	for _, p := range c.catalog.Problems() {
		m.isNew(p.Code, p.Message, p.At)
		m.isNew(p.Code, p.Name, p.At)
	}
	for _, s := range c.worn {
		m.looks[s.who], m.digests[s.digest] = true, true
	}
	for _, variant := range variants {
		catalog, err := c.catalog.Reopen(c.catalog.Paths(), variant.Options)
		if err := cmp.Or(c.ctx.Err(), err); err != nil {
			return err
		}
		other := inspect(c.ctx, catalog, c.base, c.session, c.baseFindings)
		m.addFindings(other, variant)
		m.addSheets(other, variant)
	}
	return nil
}

func settingsOf(variant assets.Variant, at pets.Position) string {
	const most = 3
	settings := variant.Settings(at)
	if len(settings) > most {
		return "This happens with other values of the options."
	}
	return "This happens with " + words.List(settings, "and", most) + "."
}

func (c *checker) noteUntried() {
	packs := c.catalog.Packs()
	i := slices.IndexFunc(packs, func(p assets.Pack) bool { return len(p.Options)+len(p.Randoms) > 0 })
	c.add(pets.Note, "not-evaluated", pets.Position{Pack: packs[max(i, 0)].Folder, File: "content.json"},
		"The options have more combinations than the limit of what is tried, so some were not checked.").
		hint("Set the ones that you want checked, with --config or under Options.")
}

func (m variantMerger) isNew(code, message string, at pets.Position) bool {
	key := problemKey{code, message, at}
	seen := m.seen[key]
	m.seen[key] = true
	return !seen
}

func (m variantMerger) addFindings(other *checker, variant assets.Variant) {
	for _, p := range other.loaderProblems() {
		toldOfName := p.Severity != pets.Error && p.Name != "" && m.seen[problemKey{p.Code, p.Name, p.At}]
		if toldOfName || isOfCombination(p.Problem) {
			continue
		}
		if p.Code == "missing-file" && meansOff(p.Name) {
			p.Severity = pets.Note
			p.Hint = "If that value means to keep the game's own picture, it does. A When would spare players a warning."
		}
		f := other.add(p.Severity, p.Code, p.At, "%s", p.Message).hint("%s", p.Hint).about(p.Subject, p.Behavior)
		f.Name, f.Meant, f.otherSubjects = p.Name, p.Meant, p.Subjects
		if p.Name != "" {
			f.sharing(strconv.Quote(p.Name), p.At)
		} else {
			f.sharing("", p.At, p.Message)
		}
	}
	for _, f := range other.findings {
		if m.isNew(f.Code, f.Message, f.At) {
			f.settings, f.line = settingsOf(variant, f.At), other.catalog.SourceLine(f.At)
			m.findings = append(m.findings, f)
		}
	}
}

// isOfCombination reports whether one of the loader's problems may come only from values that
// no player is meant to set together, or says nothing of a value at all.
func isOfCombination(p pets.Problem) bool {
	return p.Severity == pets.Note || p.Code == "patch-failed" && p.Severity == pets.Warning ||
		slices.Contains([]string{"conflicting-loads", "tied-loads", "unused-asset", "unused-cue"}, p.Code)
}

// meansOff reports whether a file is named after a value by which packs offer to change nothing.
func meansOff(file string) bool {
	stem := strings.ToLower(strings.TrimSuffix(path.Base(file), path.Ext(file)))
	return slices.Contains([]string{"false", "none", "off", "disabled", "vanilla"}, stem)
}

func (m variantMerger) addSheets(other *checker, variant assets.Variant) {
	for _, s := range other.worn {
		if m.looks[s.who] && m.digests[s.digest] {
			continue
		}
		s.settings = settingsOf(variant, s.At)
		if m.looks[s.who] {
			s.catalog = nil // It is another sheet for a look that already has one.
		}
		m.looks[s.who], m.digests[s.digest] = true, true
		m.worn = append(m.worn, s)
	}
}
