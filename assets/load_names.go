package assets

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// Bounds on a name whose tags lead to more tags.
const (
	maxTags     = 32
	maxNameSize = 4096
)

// escapedSpace stands for a space within one argument of a tag.
const escapedSpace = "\u200b"

// innermostTag matches the game's tags, by their names or the endings of those.
var innermostTag = regexp.MustCompile(`(?i)\[(\w+(?:Text|Name)(?:\s[^\[\]]*)?|Season)\]`)

// namer works out the names that the game shows.
type namer struct {
	store *store
	texts map[string][]string // the keys that it has looked up, by asset key
	log   *report.Log
}

// displayName expands the square-bracket tags of a name. Brackets that are no tag
// stay, as in the game. It gives the id for a name that is blank or untranslated,
// or that has a tag which cannot be worked out here.
func (n namer) displayName(name pets.Text, at pets.Position, id string) string {
	text := name.Value
	if strings.HasPrefix(text, "(no translation:") {
		return id
	}
	for range maxTags {
		match := innermostTag.FindStringSubmatchIndex(text)
		if match == nil {
			return cmp.Or(strings.TrimSpace(strings.ReplaceAll(text, escapedSpace, " ")), id)
		}
		value, ok := n.tag(strings.Fields(text[match[2]:match[3]]), at)
		if !ok || len(text)+len(value) > maxNameSize {
			break
		}
		text = strings.ReplaceAll(text[:match[0]]+value+text[match[1]:], `\n`, "\n")
	}
	return id
}

func (n namer) tag(words []string, at pets.Position) (string, bool) {
	switch {
	case len(words) > 0 && strings.EqualFold(words[0], "EscapedText"):
		return strings.Join(words[1:], escapedSpace), true
	case len(words) < 2 || !strings.EqualFold(words[0], "LocalizedText"):
		return "", false
	}
	asset, key, _ := strings.Cut(words[1], ":")
	n.texts[patcher.Key(asset)] = append(n.texts[patcher.Key(asset)], key)
	slots := make([]string, 0, 2*len(words))
	for i, argument := range words[2:] {
		slots = append(slots, "{"+strconv.Itoa(i)+"}", argument)
	}
	for _, m := range n.store.data(asset).Pairs() {
		if m.Key == key && m.Value.IsScalar() && len(m.Value.Text) <= maxNameSize {
			return strings.NewReplacer(slots...).Replace(m.Value.Text), true
		}
	}
	if at.Known() && n.knowsAllOf(asset) && !n.store.mods.unread.Mentions(asset) {
		p := report.Warningf("missing-translation", at,
			"There is no text %q in %s, so the game cannot show this name.", key, patcher.Name(asset))
		n.log.Add(report.Hint(report.Named(key, p), "Add it with an EditData patch, or write {{i18n: key}} instead."))
	}
	return "", false
}

// knowsAllOf reports whether an asset of texts is a pack's own, with no patch that
// failed, so that a key which it lacks here it also lacks in the game.
func (n namer) knowsAllOf(asset string) bool {
	patches := n.store.patches.Of(asset)
	failed := func(p *patcher.Patch) bool { return p.Body().Verdict.Skipped && p.Body().Problems != nil }
	return slices.ContainsFunc(patches, (*patcher.Patch).IsLoad) && !slices.ContainsFunc(patches, failed)
}
