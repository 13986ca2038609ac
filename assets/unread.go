package assets

import (
	"path"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
)

// unread holds the names in patches that could not be worked out: in broken files,
// and in targets whose tokens fail. Each of those has its own problem, so a picture
// that one of them may have supplied or used gets no second message. Only the last
// part of a name counts, since tokens often make the rest.
type unread map[string]bool

func (u unread) add(text string, m *mod.Mod) {
	text = strings.ReplaceAll(strings.ToLower(text), "{{modid}}", strings.ToLower(m.ID))
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("\"',\n", r) }) {
		if strings.ContainsAny(name, `/\`) {
			u[path.Base(patcher.Key(name))] = true
		}
	}
}

func (u unread) mentions(asset string) bool { return u[path.Base(patcher.Key(asset))] }

func (l *loader) noteUnread(m *mod.Mod) {
	for _, loss := range m.Lost {
		if loss.Problem.Code == "json-syntax" {
			l.unread.add(jsontree.Text(l.reader.Text(loss.Problem.At)), m)
		}
	}
	for _, stray := range m.Strays {
		l.unread.add(stray.Target, m)
	}
}
