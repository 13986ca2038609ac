// Package tokens replaces Content Patcher's {{tokens}} and tests its conditions,
// for a new game on its first morning.
package tokens

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// Version is a Format's major and minor parts, as major*1000 + minor.
type Version int

// V returns the version major.minor.
func V(major, minor int) Version { return Version(major*1000 + minor) }

func (v Version) String() string { return fmt.Sprintf("%d.%d", v/1000, v%1000) }

// Pack is what the built-in tokens know.
type Pack struct {
	ID                        string
	Format                    Version
	Folder                    *disk.Folder
	Season, Weather, Language string
	PreferredPet              string
	Mods                      Set
	Config                    map[string]string // the user's settings, by [Choice.Key]
	// Translate returns the text of a key, or the problem that explains its lack.
	Translate func(key string) (string, error)
}

// Token is a token that a pack defines.
type Token struct {
	Values  Set
	Allowed Set   // every value that it could have, if they are known
	Err     error // why it has no value
	Reads   Reads
	// Problems are reported wherever it is used, and so only if it matters.
	Problems []pets.Problem
}

// Scope is the tokens that are visible in one place.
type Scope struct {
	*shared
	parent *Scope
	tokens map[string]*Token // by name in lower case
}

type shared struct {
	Pack
	HasRandom   bool // a Random with several choices has been evaluated
	ReadsSeason bool // so has the token Season
	hints       int  // how many have been worked out
	aliases     map[string]string
	room        int // bytes of text that tokens may still make
}

// NewScope returns a pack's outermost scope, which has the built-in tokens.
func NewScope(pack Pack) *Scope {
	return &Scope{shared: &shared{Pack: pack, aliases: map[string]string{}, room: MaxTotal}}
}

// Spent returns how many bytes the pack's tokens have made.
func (s *Scope) Spent() int { return MaxTotal - s.room }

// Child returns a scope within s.
func (s *Scope) Child() *Scope { return &Scope{shared: s.shared, parent: s} }

func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// Define adds a token to the scope, or replaces it.
func (s *Scope) Define(name string, t Token) {
	if s.tokens == nil {
		s.tokens = map[string]*Token{}
	}
	s.tokens[fold(name)] = &t
}

// Alias gives a token another name throughout the pack.
func (s *Scope) Alias(alias, name string) { s.aliases[fold(alias)] = name }

// Lookup returns a token that the pack defines.
func (s *Scope) Lookup(name string) (Token, bool) {
	for name = fold(name); s != nil; s = s.parent {
		if t, ok := s.tokens[name]; ok {
			return *t, true
		}
	}
	return Token{}, false
}

// names returns those that a misspelt token may stand for.
func (s *Scope) names() []string {
	const mostHints = 100 // each compares the name with every token's
	s.hints++
	if s.hints > mostHints {
		return nil
	}
	names := slices.Clone(builtInNames)
	for ; s != nil; s = s.parent {
		names = append(names, slices.Sorted(maps.Keys(s.tokens))...)
	}
	return names
}

// Use evaluates text that is written at one place. It adds warnings and notes to
// a list. Its errors are [*NotReady], or else a [pets.Problem] at that place.
type Use struct {
	Scope    *Scope
	At       pets.Position
	Problems *report.List
	Name     string // of the token that the text defines, if any
	Reads    *Reads // receives what the text depends on, unless it is nil
}

// NotReady is the error for a token that has no value, which leaves a patch
// inactive without being a fault.
type NotReady struct {
	Token    string
	Foreign  bool          // the game can evaluate it, and the preview cannot
	Function string        // of a query, if that is what the preview lacks
	At       pets.Position // where a foreign token is used
}

func (e *NotReady) Error() string {
	if e.Function != "" {
		return fmt.Sprintf("The preview cannot work out the function %s in a query.", e.Function)
	}
	if e.Foreign {
		return fmt.Sprintf("The token %s comes from a code mod, which the preview cannot run.", e.Token)
	}
	return fmt.Sprintf("The token %s has no value here.", e.Token)
}

// IsNotReady reports whether err is a [*NotReady].
func IsNotReady(err error) bool {
	_, ok := errors.AsType[*NotReady](err)
	return ok
}

// Needs warns if a feature is newer than the Format that the pack declares.
func (u Use) Needs(feature string, version Version) {
	if format := u.Scope.Format; format < version {
		u.Problems.Add(report.Hint(report.Warningf("format-too-old", u.At,
			"%s needs Format %s, and the pack declares %s. Content Patcher refuses it; the preview does not.",
			feature, version, format),
			"Raise Format in content.json."))
	}
}

func (u Use) invalid(format string, args ...any) error {
	return report.Errorf("bad-value", u.At, format, args...)
}
