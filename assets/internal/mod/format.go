package mod

import (
	"fmt"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
)

// newestFormat is the latest Format whose features are known here.
const newestFormat tokens.Version = 2009

// format returns the version that content.json declares, or else the newest.
func (m *Mod) format(content *jsontree.Node) tokens.Version {
	written := content.Get("Format")
	var major, minor, patch uint8
	n, _ := fmt.Sscanf(strings.TrimSpace(written.String()), "%d.%d.%d", &major, &minor, &patch)
	refuse := func(why string) {
		m.Problems.Add(report.Hint(report.Errorf("bad-value", written.At, "%s, so the game will not load the pack.", why),
			fmt.Sprintf(`Format is a version of Content Patcher, not of the game, such as "%s.0".`, newestFormat)))
	}
	switch version := tokens.V(int(major), int(minor)); {
	case !content.At.Known():
	case written == nil:
		m.Problems.Add(report.Hint(report.Errorf("missing-field", content.At,
			"content.json has no Format, so the game will not load the pack."),
			fmt.Sprintf(`Add "Format": "%s.0".`, newestFormat)))
	case n < 2:
		refuse("Format must be a version, not " + written.Describe())
	case version > newestFormat:
		m.Problems.Add(report.Notef("not-evaluated", written.At,
			"Format %s is newer than %s, the last that the preview knows.", version, newestFormat))
	case major == 0 || major == 1 && minor > 30:
		refuse("There was never a Format " + version.String())
	case version < tokens.V(1, 25) && patch != 0:
		refuse("The third number of a Format before 1.25 must be 0")
		return version
	default:
		return version
	}
	return newestFormat
}

// feature is something that a patch may use only from a certain Format on.
type feature struct {
	name  string
	since tokens.Version
	field string
	used  func(value *jsontree.Node) bool // nil if any value uses it
}

var patchFeatures = []feature{
	{"When", tokens.V(1, 3), "When", nil},
	{"A list of targets", tokens.V(1, 5), "Target", isList},
	{"MoveEntries", tokens.V(1, 8), "MoveEntries", nil},
	{"Include", tokens.V(1, 16), "Action", says("Include")},
	{"TextOperations", tokens.V(1, 18), "TextOperations", nil},
	{"A list of files", tokens.V(1, 19), "FromFile", isList},
	{"TargetField", tokens.V(1, 25), "TargetField", nil},
	{"Priority", tokens.V(2, 0), "Priority", nil},
	{"TargetLocale", tokens.V(2, 1), "TargetLocale", nil},
	{"ReplaceDelimited", tokens.V(2, 4), "TextOperations", func(operations *jsontree.Node) bool {
		replaces := func(n *jsontree.Node) bool { return says("ReplaceDelimited")(n.Get("Operation")) }
		return slices.ContainsFunc(operations.Items, replaces)
	}},
	{"LocalTokens", tokens.V(2, 5), "LocalTokens", nil},
	{"The PatchMode Mask", tokens.V(2, 9), "PatchMode", says("Mask")},
}

func isList(n *jsontree.Node) bool { return len(tokens.SplitOutside(n.Text)) > 1 }

func says(word string) func(*jsontree.Node) bool {
	return func(n *jsontree.Node) bool { return strings.EqualFold(strings.TrimSpace(n.String()), word) }
}

// checkFeatures warns of what a patch uses that is newer than the pack's Format. That
// can cost the other patches of its file, so it counts whatever the patch is for.
func (m *Mod) checkFeatures(patch *jsontree.Node, scope *tokens.Scope) {
	for _, f := range patchFeatures {
		if scope.Format >= f.since {
			continue
		}
		n := patch.Get(f.field)
		filled := n.String() != "" || len(n.Elements())+len(n.Pairs()) > 0
		if filled && (f.used == nil || f.used(n)) {
			tokens.Use{Scope: scope, At: n.At, Problems: &m.Problems}.Needs(f.name, f.since)
		}
	}
}
