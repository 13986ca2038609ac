package assets

import (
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

// displayName expands the square-bracket tags of a name. Brackets that are no tag
// stay, as in the game. It gives the id for a name that is blank or untranslated,
// or that has a tag which cannot be worked out here.
func (l *loader) displayName(name pets.Text, at pets.Position, id string) string {
	text := name.Value
	if strings.HasPrefix(text, "(no translation:") {
		return id
	}
	for range maxTags {
		match := innermostTag.FindStringSubmatchIndex(text)
		if match == nil {
			if text = strings.TrimSpace(strings.ReplaceAll(text, escapedSpace, " ")); text != "" {
				return text
			}
			break
		}
		value, ok := l.tag(strings.Fields(text[match[2]:match[3]]), at)
		if !ok || len(text)+len(value) > maxNameSize {
			break
		}
		text = strings.ReplaceAll(text[:match[0]]+value+text[match[1]:], `\n`, "\n")
	}
	return id
}

func (l *loader) tag(words []string, at pets.Position) (string, bool) {
	switch {
	case len(words) > 0 && strings.EqualFold(words[0], "EscapedText"):
		return strings.Join(words[1:], escapedSpace), true
	case len(words) < 2 || !strings.EqualFold(words[0], "LocalizedText"):
		return "", false
	}
	asset, key, _ := strings.Cut(words[1], ":")
	l.texts[patcher.Key(asset)] = append(l.texts[patcher.Key(asset)], key)
	slots := make([]string, 0, 2*len(words))
	for i, argument := range words[2:] {
		slots = append(slots, "{"+strconv.Itoa(i)+"}", argument)
	}
	for _, m := range l.tree(asset).Pairs() {
		if m.Key == key && m.Value.IsScalar() && len(m.Value.Text) <= maxNameSize {
			return strings.NewReplacer(slots...).Replace(m.Value.Text), true
		}
	}
	if at.Known() && l.knowsAllOf(asset) && !l.unread.mentions(asset) {
		l.found.Add(report.Hint(report.Warningf("missing-translation", at, "There is no text %q in %s, so the game cannot show this name.", key, patcher.Name(asset)),
			"Add it with an EditData patch, or write {{i18n: key}} instead."))
	}
	return "", false
}

// knowsAllOf reports whether an asset of texts is a pack's own, with no patch that
// failed, so that a key which it lacks here it also lacks in the game.
func (l *loader) knowsAllOf(asset string) bool {
	patches := l.patches.Of(asset)
	return slices.ContainsFunc(patches, func(p *patcher.Patch) bool { return p.Action == patcher.Load }) &&
		!slices.ContainsFunc(patches, func(p *patcher.Patch) bool { return p.Body().Verdict.Skipped && p.Body().Problems != nil })
}
