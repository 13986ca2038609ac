package document

import (
	"encoding/json"
	"regexp"
	"slices"

	"petpreview/assets"
)

// localized matches a text that the game looks up, and gives the asset and the key.
var localized = regexp.MustCompile(`(?i)^\[LocalizedText ([^\s:\[\]]+):([^\s\[\]]+)\]$`)

// Translated sends each new text for a field such as DisplayName to where the
// pack defines that text, if the field only names it with [LocalizedText].
func Translated(c *assets.Catalog, edits []Edit) []Edit {
	edits = slices.Clone(edits)
	for i, e := range edits {
		var text string
		if e.plain.Kind != assets.SetValue || len(e.plain.Path) != 2 || json.Unmarshal(e.plain.Value, &text) != nil {
			continue
		}
		old, _ := Field{e.plain.Asset, e.plain.Path}.data(c)[e.plain.Path[1]].(string)
		match := localized.FindStringSubmatch(old)
		if match == nil || localized.MatchString(text) {
			continue
		}
		// Only a text of the pack's own can be changed without a pack to take a patch.
		there := Set(Field{match[1], []string{match[2]}}, text)
		if _, err := Apply(c, "", there); err == nil {
			edits[i] = there
		}
	}
	return edits
}
