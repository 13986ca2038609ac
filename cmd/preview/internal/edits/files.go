package edits

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/audio"
	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// Pack is the pack that edits go to.
type Pack interface {
	Catalog() *assets.Catalog
	PackID() string
	FreePath(path string) string
	PathInPack(path string) (relative string, ok bool)
}

// SoundExtensions are those of the sound files that the game plays.
var SoundExtensions = []string{".wav", ".ogg"}

// largestFile is the most that the loader reads of any file.
const largestFile = 64 << 20

func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file", filepath.Base(path))
	case info.Size() > largestFile:
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", filepath.Base(path), largestFile>>20)
	}
	return os.ReadFile(path)
}

var notInNames = regexp.MustCompile(`[^\pL\pN]+`)

// nameOf returns a file's name in a form that is safe in an id and in a path, or the fallback if nothing is left.
func nameOf(path, fallback string) string {
	return cmp.Or(strings.Trim(notInNames.ReplaceAllString(pathname.Stem(path), "_"), "_"), fallback)
}

// copyIn returns a file's path within the pack, and the edit that puts it there unless it is there already.
func copyIn(pack Pack, path, name string, data []byte) (string, []document.Edit) {
	inPack, ok := pack.PathInPack(path)
	if ok && strings.EqualFold(filepath.Ext(inPack), filepath.Ext(name)) {
		return inPack, nil
	}
	inPack = pack.FreePath("assets/" + name)
	return inPack, []document.Edit{document.AddFile(inPack, data)}
}

// AddSound copies a WAV or Ogg file into the pack and defines a cue for it. A file that one of the pack's cues
// plays already gives that cue, and no edits.
func AddSound(pack Pack, path string) (cue string, all []document.Edit, err error) {
	data, err := readFile(path)
	if err != nil {
		return "", nil, err
	}
	if _, err := audio.Decode(data); err != nil {
		return "", nil, fmt.Errorf("%s cannot be played: %w", filepath.Base(path), err)
	}
	catalog := pack.Catalog()
	if cue, ok := cuePlaying(catalog, pack.PackID(), data); ok {
		return cue, nil, nil
	}
	// The game goes by the extension, whatever the file holds.
	name, extension := nameOf(path, "sound"), ".wav"
	if bytes.HasPrefix(data, []byte("OggS")) {
		extension = ".ogg"
	}
	cue = numbered(pack.PackID()+"_"+name, func(id string) bool { return catalog.CueOrigin(id) != assets.Missing })
	inPack, all := copyIn(pack, path, name+extension, data)
	return cue, append(all, document.DefineCue(cue, inPack)), nil
}

// cuePlaying returns the pack's cue that plays these bytes and nothing else.
func cuePlaying(catalog *assets.Catalog, packID string, data []byte) (string, bool) {
	for _, listed := range catalog.Cues() {
		cue, ok := catalog.Cue(listed.ID)
		if !ok || !strings.HasPrefix(cue.ID, packID) || len(cue.Variants) != 1 || len(cue.Variants[0].Waves) != 1 {
			continue
		}
		if played, err := catalog.SoundFile(cue.Variants[0].Waves[0].File); err == nil && bytes.Equal(played, data) {
			return cue.ID, true
		}
	}
	return "", false
}

// picture is a file of any format that Pet Preview reads, as the PNG that the game needs.
type picture struct {
	path   string
	pixels image.Image
	png    []byte
}

func readPicture(path string) (p picture, err error) {
	p.path = path
	file, err := assets.OpenArt(path)
	if err != nil {
		return p, err
	}
	p.pixels, err = file.Sheet()
	if err != nil {
		return p, err
	}
	p.png, err = readFile(path)
	if err != nil || art.IsPNG(p.png) {
		return p, err
	}
	p.png, err = art.PNG(p.pixels)
	return p, err
}

// load copies the picture into the pack, under an asset name that is free and whose last part is not taken.
func (p picture) load(pack Pack, taken func(name string) bool) (name, asset string, all []document.Edit) {
	assetOf := func(name string) string { return "Mods/" + pack.PackID() + "/" + name }
	name = numbered(nameOf(p.path, "sheet"), func(name string) bool {
		return taken(name) || pack.Catalog().Picture(assetOf(name)).Origin != assets.Missing
	})
	inPack, all := copyIn(pack, p.path, name+".png", p.png)
	return name, assetOf(name), append(all, document.LoadPicture(assetOf(name), inPack))
}

// AddPicture copies a picture into the pack, and returns the name by which data can use it.
func AddPicture(pack Pack, path string) (asset string, all []document.Edit, err error) {
	p, err := readPicture(path)
	if err != nil {
		return "", nil, err
	}
	_, asset, all = p.load(pack, func(string) bool { return false })
	return asset, all, nil
}

// AddLook makes a sheet another breed of a pet, or another skin of a farm animal, and returns that look.
func AddLook(pack Pack, cast engine.Cast, path string) (look subject.Subject, all []document.Edit, err error) {
	sheet, err := readPicture(path)
	if err != nil {
		return look, nil, err
	}
	size, cell := sheet.pixels.Bounds().Size(), cast.Sheet().Cell
	if width := pets.SheetColumns * cell.X; size.X != width || size.Y < cell.Y {
		return look, nil, fmt.Errorf("%s is %d by %d pixels, and a sheet of %s must be %d wide and at least %d high",
			filepath.Base(path), size.X, size.Y, cast.Name(), width, cell.Y)
	}
	look = subject.Of(cast)
	looks, prefix := look.Looks(pack.Catalog()), pack.PackID()+"_"
	name, assetName, all := sheet.load(pack, func(name string) bool {
		hasID := func(s subject.Subject) bool { return strings.EqualFold(s.Look, prefix+name) }
		return slices.ContainsFunc(looks, hasID)
	})
	look.Look = prefix + name
	asset := pets.Some(assetName)

	switch cast.Kind() {
	case engine.Pet:
		breed := *cast.Breed // It is sold and sounds like the breed on show.
		breed.ID, breed.Texture = look.Look, asset
		breed.IconTexture, breed.IconSourceRect = asset, middleOf(sheet.pixels)
		all = append(all, document.Set(document.Pet(look.Type).In("Breeds", breed.ID), breed))
	case engine.FarmAnimal:
		skin := form.Defaults[pets.Skin]()
		skin.ID, skin.Texture, look.Age = look.Look, asset, pets.Adult
		all = append(all, document.Set(document.Animal(look.Type).In("Skins", skin.ID), skin))
	case engine.Horse:
		return look, nil, errors.New("a horse has no data to add a skin to")
	}
	return look, all, nil
}

// IconSize is the width and height of a breed's icon, in sheet pixels.
const IconSize = 16

// middleOf returns a first guess at a breed's icon: the middle of the pet in its first cell, where it faces the viewer.
func middleOf(sheet image.Image) pets.Rectangle {
	var painted image.Rectangle
	for y := range pets.PetCell {
		for x := range pets.PetCell {
			if _, _, _, alpha := sheet.At(x, y).RGBA(); alpha > 0 {
				painted = painted.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	start := func(from, to int) int { return max(0, min((from+to-IconSize)/2, pets.PetCell-IconSize)) }
	x, y := start(painted.Min.X, painted.Max.X), start(painted.Min.Y, painted.Max.Y)
	return pets.Rectangle{X: x, Y: y, Width: IconSize, Height: IconSize}
}

// LookAt returns where the chosen breed or skin lies in the document. The plain look of a farm animal has no record.
func LookAt(cast engine.Cast) (at document.Field, ok bool) {
	id, look := cast.IDs()
	switch cast.Kind() {
	case engine.Pet:
		return document.Pet(id).In("Breeds", look), look != ""
	case engine.FarmAnimal:
		return document.Animal(id).In("Skins", look), look != ""
	case engine.Horse:
	}
	return at, false
}

// SetIcon makes the square at a corner of a breed's own sheet its icon.
func SetIcon(cast engine.Cast, corner image.Point) []document.Edit {
	at, _ := LookAt(cast)
	square := pets.Rectangle{X: corner.X, Y: corner.Y, Width: IconSize, Height: IconSize}
	all := []document.Edit{document.Set(at.In("IconSourceRect"), square)}
	if cast.Breed.IconTexture != cast.Breed.Texture {
		all = append(all, document.Set(at.In("IconTexture"), cast.Breed.Texture.Value))
	}
	return all
}
