package edits

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// NewItem returns an item for the end of a list. A record has its defaults, and an Id of its own if it takes one.
func NewItem(f *form.Field, list reflect.Value) reflect.Value {
	inner := f.Inner()
	if inner == nil {
		return f.Item().Default
	}
	item, id := inner.New(), inner.Field("Id")
	if id == nil {
		return item
	}
	name := numbered(inner.Noun+"1", func(name string) bool {
		for _, other := range list.Seq2() {
			if strings.EqualFold(id.Text(id.In(other)), name) {
				return true
			}
		}
		return false
	})
	value, _ := id.Parse(name) // Any text is an id.
	id.In(item).Set(value)
	return item
}

// FreeKey returns a name that a dictionary does not hold yet.
func FreeKey(pairs pets.Dictionary) string {
	return numbered("name", func(key string) bool {
		_, taken := pairs.Get(key)
		return taken
	})
}

// RenameKey gives an entry of a dictionary another name.
func RenameKey(at document.Field, pairs pets.Dictionary, old, name string) ([]document.Edit, error) {
	if name == "" {
		return nil, errors.New("the field needs a name")
	}
	if _, taken := pairs.Get(name); taken {
		return nil, fmt.Errorf("there is already a field called %s", name)
	}
	value, _ := pairs.Get(old)
	return []document.Edit{document.Remove(at.In(old)), document.Set(at.In(name), value)}, nil
}

// RenameLook changes the id of the chosen breed or skin.
func RenameLook(catalog *assets.Catalog, cast engine.Cast, id string) ([]document.Edit, error) {
	chosen := subject.Of(cast)
	taken := func(other subject.Subject) bool { return other != chosen && strings.EqualFold(other.Look, id) }
	if id == "" || strings.HasPrefix(id, "#") {
		return nil, errors.New("an id cannot be empty, or start with #")
	}
	if slices.ContainsFunc(chosen.Looks(catalog), taken) {
		return nil, fmt.Errorf("%s already has a look with the id %s", cast.Name(), id)
	}
	at, _ := LookAt(cast)
	return []document.Edit{document.Set(at.In("Id"), id)}, nil
}

// versionForm is what the mod loader accepts: two or three numbers, and perhaps a tag such as -beta.
var versionForm = regexp.MustCompile(`^(0|[1-9]\d*)(\.(0|[1-9]\d*)){1,2}(-[0-9A-Za-z.-]+)?(\+[0-9A-Za-z.-]+)?$`)

// SetManifest sets a field of the pack's manifest, unless the mod loader would then refuse the pack.
func SetManifest(field, text string) (edit document.Edit, err error) {
	switch {
	case field == "Name" && text == "":
		return edit, errors.New("a pack needs a name")
	case field == "Version" && (!versionForm.MatchString(text) || strings.Trim(text, "0.") == ""):
		return edit, fmt.Errorf("the game would not load a pack of version %q. Write one such as 1.0.2", text)
	}
	return document.SetManifest(field, text), nil
}
