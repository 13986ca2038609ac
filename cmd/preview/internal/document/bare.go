package document

import (
	"slices"
	"strconv"

	"petpreview/assets"
	"petpreview/pets"
)

// bareLook is a breed or skin that no data defines: a lone sheet, or a variation
// of an Alternative Textures pack.
type bareLook struct {
	list   Field
	index  int
	id     string
	record any // a pets.Breed or a pets.Skin
	file   pets.Position
	asset  string
}

func bareLooks(c *assets.Catalog) (looks []bareLook) {
	isBare := func(s pets.Source) bool { return s.At.Known() && s.Fields == nil }
	for _, pet := range c.Pets() {
		for i, b := range pet.Breeds {
			if isBare(b.Source) {
				looks = append(looks, bareLook{Pet(pet.ID).In("Breeds"), i, b.ID, b, b.Source.At, b.Texture.Value})
			}
		}
	}
	for _, animal := range c.Animals() {
		for i, s := range animal.Skins {
			if isBare(s.Source) {
				looks = append(looks, bareLook{Animal(animal.ID).In("Skins"), i, s.ID, s, s.Source.At, s.Texture.Value})
			}
		}
	}
	return looks
}

func (k bareLook) define() Edit { return Set(k.list.In(k.id), k.record) }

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
		if needed {
			defined = append(defined, look.define())
		}
	}
	return append(defined, edits...)
}
