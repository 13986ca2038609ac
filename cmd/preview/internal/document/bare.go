package document

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets"
	"petpreview/pets"
)

// bareLook is a breed or skin that came without data: a lone sheet, or a variation
// of an Alternative Textures pack.
type bareLook struct {
	list    Field
	index   int
	id      string
	record  any  // a pets.Breed, a pets.Skin, or the name of a whole type's sheet
	defined bool // an edit has given it data
	file    pets.Position
	asset   string
}

func bareLooks(c *assets.Catalog) (looks []bareLook) {
	isBare := func(texture pets.Text) bool { return strings.HasPrefix(texture.Value, "Sheets/") }
	for _, pet := range c.Pets() {
		for i, b := range pet.Breeds {
			if isBare(b.Texture) {
				looks = append(looks, bareLook{Pet(pet.ID).In("Breeds"), i, b.ID, b, b.Source.Fields != nil,
					c.Picture(b.Texture.Value).At, b.Texture.Value})
			}
		}
	}
	for _, animal := range c.Animals() {
		if texture := animal.Texture.Value; isBare(animal.Texture) { // a skin that became a type of its own
			looks = append(looks, bareLook{Animal(animal.ID), -1, "Texture", texture, true, c.Picture(texture).At, texture})
		}
		for i, s := range animal.Skins {
			if isBare(s.Texture) {
				looks = append(looks, bareLook{Animal(animal.ID).In("Skins"), i, s.ID, s, s.Source.Fields != nil,
					c.Picture(s.Texture.Value).At, s.Texture.Value})
			}
		}
	}
	return looks
}

func (k bareLook) define() Edit { return Set(k.list.In(k.id), k.record) }

// defineWith is like define, with the sheet under another asset name.
func (k bareLook) defineWith(asset string) Edit {
	renamed := strings.NewReplacer(strings.TrimSpace(string(encode(k.asset))), strings.TrimSpace(string(encode(asset))))
	return Set(k.list.In(k.id), json.RawMessage(renamed.Replace(string(encode(k.record)))))
}

// withBareLooks puts before some edits the data of each bare look that they change.
func withBareLooks(c *assets.Catalog, edits []Edit) []Edit {
	var defined []Edit
	edits = slices.Clone(edits)
	for _, look := range bareLooks(c) {
		needed := false
		for i, e := range edits {
			path := e.plain.Path
			if e.plain.Asset == look.list.asset && len(path) > 3 && slices.Equal(path[:2], look.list.path) &&
				(path[2] == look.id || path[2] == "#"+strconv.Itoa(look.index)) {
				edits[i].plain.Path, needed = look.list.In(look.id).In(path[3:]...).path, true
			}
		}
		if needed && !look.defined {
			defined = append(defined, look.define())
		}
	}
	// Files come first, since they may make the pack.
	first := max(0, slices.IndexFunc(edits, func(e Edit) bool { return e.plain.Kind != assets.PutFile }))
	return slices.Insert(edits, first, defined...)
}
