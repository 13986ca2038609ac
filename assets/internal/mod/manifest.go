package mod

import (
	"cmp"
	"regexp"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
)

var (
	validID = regexp.MustCompile(`^[\pL\d_.-]+$`)
	// validVersion also takes the placeholder that a mod's build fills in.
	validVersion = regexp.MustCompile(
		`^(?:(?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){1,2}(?:[-+][\pL\d][\pL\d.+-]*)?|%ProjectVersion%)$`)
)

// manifestFaults returns the reasons for which the mod loader refuses a manifest.
func manifestFaults(manifest *jsontree.Node) (problems report.List) {
	refuse := func(code string, n *jsontree.Node, why, hint string) {
		p := report.Errorf(code, cmp.Or(n, manifest).At, "%s, so the game will not load the pack.", why)
		problems.Add(report.Hint(p, hint))
	}
	if name := manifest.Get("Name"); strings.TrimSpace(name.String()) == "" {
		refuse("missing-field", name, "The manifest has no Name", "")
	}
	version := manifest.Get("Version")
	switch text := strings.TrimSpace(version.String()); {
	case version.Is(jsontree.Object): // the old form, with MajorVersion and so on
	case text == "" || text == "0.0" || text == "0.0.0":
		refuse("missing-field", version, "The manifest has no Version above 0", `Write "Version": "1.0.0".`)
	case !version.Is(jsontree.String) || !validVersion.MatchString(text):
		refuse("bad-value", version, version.Describe()+" is not a valid Version",
			`Write two or three numbers in quotes, as in "1.0.0" or "1.2.0-beta".`)
	}
	for _, owner := range append([]*jsontree.Node{manifest}, manifest.Get("Dependencies").Elements()...) {
		id := owner.Get("UniqueID")
		if text := strings.TrimSpace(id.String()); text != "" && !validID.MatchString(text) {
			refuse("bad-value", id, id.Describe()+" is not a valid UniqueID", "Use only letters, digits, _, . and -.")
		}
	}
	if manifest.Get("EntryDll").String() != "" && manifest.Get("ContentPackFor").Is(jsontree.Object) {
		refuse("bad-value", manifest.Get("EntryDll"), "The manifest has both EntryDll and ContentPackFor",
			"A content pack has only ContentPackFor.")
	}
	return problems
}
