package mod

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/tokens"
)

// Which values switch a patch on, and which files they make it load, cannot be read
// from a pack's schema: an option may list what to leave out, or work through other
// tokens. So each patch is worked out again under other values of the choices that
// it turns out to read.

// The limits of a search through one pack.
const (
	MaxTries         = 50_000 // of any of its patches, each counted once more for every choice that it reads
	MaxTriesPerPatch = 5000
	maxScopes        = 5000      // distinct sets of values
	maxOffered       = 1_000_000 // allowed values of options, which are read again for each set
	tokenCost        = 4         // what an option itself or a dynamic token counts for among those
	manyTokens       = 1000      // past so many of them the search can only be a sample, and each counts for more
	extraTokenCost   = 32
)

// Picks gives values to choices, by their keys.
type Picks map[string]string

// Agrees reports whether no choice has one value in p and another in other.
func (p Picks) Agrees(other Picks) bool {
	for key, value := range other {
		if own, ok := p[key]; ok && !strings.EqualFold(own, value) {
			return false
		}
	}
	return true
}

// With returns the picks of both, in which those of other win.
func (p Picks) With(other Picks) Picks {
	both := make(Picks, len(p)+len(other))
	maps.Copy(both, p)
	maps.Copy(both, other)
	return both
}

// Alternative is a patch as some values of the pack's choices make it.
type Alternative struct {
	Patch   *patcher.Patch // nil for an Include that fails
	Needs   Picks          // the value of every choice that it depends on
	Changes Picks          // those of them that are not the present values
	Choices []*tokens.Choice
}

// Alternatives returns each form that the pack's patches take under any values of its
// options and any choices of its Randoms, given the assets that are wanted. It
// reports whether it could try them all. The mod is left as it is.
func (m *Mod) Alternatives(wanted func(key string) bool) (found []Alternative, whole bool) {
	if m.content == nil {
		return nil, true
	}
	s := &search{original: m, wanted: wanted, scopes: map[string]*tokens.Scope{}, whole: true}
	s.expansion = newExpansion(m.scratch())
	s.take = s.explore
	s.changes(m.content.Get("Changes"), context{scope: s.scope(nil)})
	return s.found, s.whole
}

// IsSeasonal reports whether what the pack gives may depend on the season.
func (m *Mod) IsSeasonal() bool { return m.OutOfSeason || m.scope != nil && m.scope.ReadsSeason }

// HasChoices reports whether the pack has an option, or a Random among what has been worked out.
func (m *Mod) HasChoices() bool { return len(m.Options) > 0 || m.scope != nil && m.scope.HasRandom }

// scratch returns a mod with the same files as m, in which nothing has been noted.
func (m *Mod) scratch() *Mod {
	return &Mod{ID: m.ID, Folder: m.Folder, content: m.content, pack: m.pack}
}

// search is one walk through a pack's patches.
type search struct {
	*expansion
	original *Mod
	wanted   func(key string) bool
	scopes   map[string]*tokens.Scope // by their picks, in print
	includes []openInclude            // those that lead to the patch in hand
	tries    int
	offered  int
	spent    int // bytes that tokens have made
	found    []Alternative
	whole    bool
}

// openInclude is an Include as it is written, with the file that it is taken to give.
type openInclude struct {
	written draft
	file    string
}

func (s *search) scope(picks Picks) *tokens.Scope {
	key := fmt.Sprint(picks) // which sorts them
	if s.scopes[key] == nil {
		m := s.original.scratch()
		m.pack.Config = Picks(m.pack.Config).With(picks)
		s.scopes[key] = m.defineTokens()
		s.spent += s.scopes[key].Spent()
		defined := len(m.Options) + m.content.Get("DynamicTokens").Len()
		s.offered += tokenCost*min(defined, manyTokens) + extraTokenCost*max(0, defined-manyTokens)
		for _, o := range m.Options {
			s.offered += len(o.Allowed)
		}
	}
	return s.scopes[key]
}

func (s *search) isExhausted() bool {
	return s.tries >= MaxTries || len(s.scopes) >= maxScopes || s.offered > maxOffered || s.spent > tokens.MaxTotal
}

// attempt is what came of a patch under one set of picks.
type attempt struct {
	*draft
	off       bool
	hopeless  bool         // no picks can switch it on, or make it wanted
	obstacles tokens.Reads // what keeps it off
	all       tokens.Reads // whatever it and its includes read
}

func (a *attempt) note(d *draft) {
	a.all.Add(d.body.Reads)
	a.all.Add(d.reads)
	if !d.body.Verdict.Off {
		return
	}
	a.off, a.hopeless = true, a.hopeless || d.conditions.Hopeless
	if len(d.conditions.Obstacles.Choices) == 0 {
		a.obstacles.Add(d.reads) // A token in its path or fields has no value.
	}
	a.obstacles.Add(d.conditions.Obstacles)
}

// try works a patch or an Include out, through the includes that lead to it.
func (s *search) try(written draft, picks Picks) attempt {
	root := s.scope(picks)
	before := root.Spent()
	defer func() { s.spent += root.Spent() - before }()
	a, scope := attempt{draft: &written}, root
	for _, include := range s.includes {
		d := include.written
		d.context = context{scope: scope}
		d.begin()
		a.note(&d)
		if fileKey(d.file) != include.file {
			a.off = true
			a.obstacles.Add(d.reads)
		}
		scope = d.scope
	}
	a.context = context{scope: scope}
	switch {
	case a.action == "":
		a.begin()
	case a.findTarget() == nil && s.wanted(patcher.Key(a.target)):
		a.prepare()
	default:
		a.off, a.hopeless = true, a.hopeless || len(a.reads.Choices) == 0
		a.obstacles.Add(a.reads)
		return a
	}
	a.note(a.draft)
	return a
}

// branch is a choice whose other values are yet to be tried, on top of some picks.
type branch struct {
	picks  Picks
	choice *tokens.Choice
}

// explore tries a patch under other picks, those with the fewest changes first.
func (s *search) explore(written draft) {
	if written.action != "" && !tokens.HasBraces(written.target) && !s.wanted(targetKey(written.target)) {
		return
	}
	e := exploration{search: s, written: written, tried: map[string]bool{}, opened: map[string]bool{}}
	e.visit(nil, nil)
	for len(e.branches) > 0 {
		b := e.branches[0]
		e.branches = e.branches[1:]
		for _, value := range slices.Concat(b.choice.Extremes, b.choice.Values) {
			if !strings.EqualFold(value, b.choice.Current) && !e.visit(b.picks.With(Picks{b.choice.Key: value}), b.choice) {
				break
			}
		}
	}
}

func targetKey(target string) string { return strings.TrimSuffix(patcher.Key(target), ".xnb") }

// exploration is the search for one patch or Include.
type exploration struct {
	*search
	written  draft
	branches []branch
	tried    map[string]bool // by their picks, in print
	opened   map[string]bool // the files that an Include has given
}

// visit tries picks, in which one choice has just been changed. It reports whether
// other values of that choice may give anything more.
func (e *exploration) visit(picks Picks, changed *tokens.Choice) (more bool) {
	key := fmt.Sprint(picks)
	if e.tried[key] {
		return true
	}
	if len(e.tried) >= MaxTriesPerPatch || e.isExhausted() {
		e.whole, e.branches = false, nil
		return false
	}
	e.tried[key] = true
	a := e.try(e.written, picks)
	e.tries += 1 + len(a.all.Choices)
	switch {
	case a.hopeless:
		return false
	case changed != nil && a.reads.Has(changed.Key) && a.action != patcher.EditData &&
		!slices.Contains(changed.Values, picks[changed.Key]):
		return true // No file is named after an extreme.
	case a.off:
		e.branch(picks, a.obstacles)
	default:
		e.branch(picks, a.reads)
		e.keep(a, picks)
	}
	return changed != nil && (a.reads.Has(changed.Key) || a.obstacles.Has(changed.Key))
}

func (e *exploration) branch(picks Picks, reads tokens.Reads) {
	for _, choice := range reads.Choices {
		if _, picked := picks[choice.Key]; !picked {
			e.branches = append(e.branches, branch{picks, choice})
		}
	}
}

// keep notes a patch that is switched on, or searches the file that an Include gives.
func (e *exploration) keep(a attempt, picks Picks) {
	found := Alternative{Needs: picks.With(nil), Changes: picks, Choices: a.all.Choices}
	for _, choice := range a.all.Choices {
		found.Needs[choice.Key] = choice.Current
	}
	if a.action != "" {
		found.Patch = patcher.New(a.action, a.target, a.node.At, a.body)
		e.found = append(e.found, found)
		return
	}
	file := fileKey(a.file)
	if e.opened[file] {
		return
	}
	e.opened[file] = true
	changes, err := e.open(a.draft)
	if err != nil || a.body.Verdict.Skipped {
		e.found = append(e.found, found)
		return
	}
	e.includes = append(e.includes, openInclude{e.written, file})
	e.enter(a.file, changes, context{scope: a.scope})
	e.includes = e.includes[:len(e.includes)-1]
}
