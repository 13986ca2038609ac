package export

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"petpreview/cmd/preview/internal/subject"
)

// Labels is what stands under each animal of a line-up.
type Labels int

// The kinds of label.
const (
	Names Labels = iota // as a player would read them: "Golden Retriever" for Ada.Dogs_goldenRetriever
	IDs                 // as the pack's data has them
	NoLabels
)

// names returns a label for each take, or none. It has the look's name where the line-up
// has several looks, and what tells the take from the others of its look.
func (j Job) names() (names []string) {
	if j.Page.Labels == NoLabels {
		return nil
	}
	groups := j.groups()
	for i, look := range j.lookNames(groups) {
		for _, t := range groups[i] {
			caption := t.caption
			if j.Page.Labels == Names {
				caption = readable(caption)
			}
			if len(groups) > 1 && caption != "" {
				caption = look + ": " + caption
			}
			names = append(names, cmp.Or(caption, look))
		}
	}
	return names
}

// lookNames returns a name for each group's breed or skin, after its type's if the
// types differ. Where two would be the same, both are given by their whole ids.
func (j Job) lookNames(groups [][]Take) []string {
	mixed := slices.ContainsFunc(j.Takes, func(t Take) bool { return !t.who().SameType(j.Takes[0].who()) })
	names, uses := make([]string, len(groups)), map[string]int{}
	for i, group := range groups {
		who, kind := group[0].look(), group[len(group)-1].cast().Name()
		switch name := readable(who.Label(j.Assets)); {
		case j.Page.Labels == IDs:
			names[i] = cmp.Or(who.Look, who.Type)
		case who.Look == "" && !subject.IsNamedCoat(group[0].cast()):
			names[i] = kind
		case mixed && !strings.Contains(strings.ToLower(name), strings.ToLower(kind)):
			names[i] = kind + ": " + name
		default:
			names[i] = name
		}
		uses[names[i]]++
	}
	for i, group := range groups {
		if uses[names[i]] > 1 {
			names[i] = group[0].id()
		}
	}
	return names
}

// wordJoint matches where an id runs two words together, as SitDown and Husky2 do.
var wordJoint = regexp.MustCompile(`(\p{Ll})(\p{Lu}|\d)`)

// readable turns an id into words that start with capitals.
func readable(id string) string {
	if !strings.Contains(id, " ") {
		id = wordJoint.ReplaceAllString(id, "$1 $2")
	}
	words := strings.FieldsFunc(id, func(r rune) bool { return r == '_' || unicode.IsSpace(r) })
	for i, word := range words {
		first, size := utf8.DecodeRuneInString(word)
		words[i] = string(unicode.ToTitle(first)) + word[size:]
	}
	return cmp.Or(strings.Join(words, " "), id)
}
