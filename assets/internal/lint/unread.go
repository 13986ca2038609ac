package lint

import (
	"path"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
)

// Unread holds the names in patches that could not be worked out: in broken files,
// and in targets whose tokens fail. Each of those has its own problem, so a picture
// that one of them may have supplied or used gets no second message. Only the last
// part of a name counts, since tokens often make the rest.
type Unread map[string]bool

func (u Unread) add(text string, m *mod.Mod) {
	text = strings.ReplaceAll(strings.ToLower(text), "{{modid}}", strings.ToLower(m.ID))
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("\"',\n", r) }) {
		if strings.ContainsAny(name, `/\`) {
			u[path.Base(patcher.Key(name))] = true
		}
	}
}

// Mentions reports whether an asset may be among the names.
func (u Unread) Mentions(asset string) bool { return u[path.Base(patcher.Key(asset))] }

// FindUnread returns those of the mods that were opened for their own sake.
func FindUnread(mods []*mod.Mod, reader *disk.Reader) Unread {
	u := Unread{}
	for _, m := range mods {
		if !m.Chosen {
			continue
		}
		for _, failed := range m.Failed {
			if failed.Problem.Code == "json-syntax" {
				u.add(jsontree.Text(reader.Text(failed.Problem.At)), m)
			}
		}
		for _, stray := range m.Strays {
			u.add(stray.Target, m)
		}
	}
	return u
}
