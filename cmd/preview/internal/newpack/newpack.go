// Package newpack starts a Content Patcher pack that works as it is: a manifest,
// a commented content.json, sheets to paint over and a guide layer for each.
//
// The pictures and sounds are the artist's own or the project's stand-ins, never
// the game's, so that the pack may be published.
package newpack

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/words"
)

// Kind is what a pack does.
type Kind string

// The kinds of pack.
const (
	Breed   Kind = "breed"   // adds a breed to one of the game's pets
	Repaint Kind = "repaint" // replaces the pictures of a breed, a farm animal or the horse
	Pet     Kind = "pet"     // adds a type of pet, with behaviours and a voice
	Animal  Kind = "animal"  // adds a farm animal
)

// Kinds returns every kind, the default first.
func Kinds() []Kind { return []Kind{Breed, Repaint, Pet, Animal} }

// NoAuthor stands in a manifest for an author who has given no name.
const NoAuthor = "Your Name"

// Options say what pack to make. The zero value asks for a new breed of cat.
type Options struct {
	Kind Kind // if empty, Animal where a farm animal is named and otherwise Breed

	// Name, which defaults to the folder's, and Author may be any text.
	Name, Author string

	// The game's pet and breed, or farm animal, to start from. They default to
	// the first cat and the white chicken. A new type of pet always starts as a cat.
	Pet, Breed, Animal string

	// Horse starts from the horse, whose pack is always a repaint.
	Horse bool

	// From is a sheet or working file of the artist's, to use in place of the
	// stand-in. Unless an animal is named, the sheet's size chooses one.
	From string

	// Layers is one of [LayerFormats], in which each sheet is also written with its
	// guide on a layer of its own. It may be empty.
	Layers string
}

// LayerFormats returns the formats of layered file that can be written, by their extensions.
func LayerFormats() []string { return []string{"aseprite", "ora"} }

// Create writes a pack into dir, which must be absent or empty, and returns the
// files' names within it. If it fails, it leaves nothing behind.
func Create(dir string, o Options) ([]string, error) {
	if dir == "" {
		return nil, errors.New("the new pack needs a folder")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if err := checkEmpty(dir); err != nil {
		return nil, err
	}
	o.Name = cmp.Or(strings.TrimSpace(o.Name), nameOf(filepath.Base(dir)))
	o.Author = cmp.Or(strings.TrimSpace(o.Author), NoAuthor)
	p, err := plan(o)
	if err != nil {
		return nil, err
	}
	if err := store(dir, p.files); err != nil {
		return nil, err
	}
	names := make([]string, len(p.files))
	for i, f := range p.files {
		names[i] = f.name
	}
	return names, nil
}

// ToPaint returns which of a new pack's files the artist paints in: the main sheet's
// working file, or else its PNG.
func ToPaint(files []string) string {
	if i := slices.IndexFunc(files, assets.IsWorkingFile); i >= 0 {
		return files[i]
	}
	return "assets/sheet.png"
}

// plan makes a pack's files in memory.
func plan(o Options) (*pack, error) {
	var own *ownArt
	if o.From != "" {
		var err error
		own, err = openOwnArt(o)
		if err != nil {
			return nil, err
		}
		own.suggest(&o)
	}
	if err := o.fillDefaults(); err != nil {
		return nil, err
	}
	standIns, err := assets.Open(nil, assets.Options{Game: assets.NoGame})
	if err != nil {
		return nil, err
	}
	p := &pack{Name: o.Name, Author: o.Author, ID: idPart(o.Author) + "." + idPart(o.Name),
		kind: o.Kind, layers: o.Layers, own: own, standIns: standIns}
	switch {
	case o.Horse:
		p.planHorse()
	case o.Animal != "":
		err = p.planAnimal(o.Animal)
	default:
		err = p.planPet(o.Pet, o.Breed)
	}
	if err != nil {
		return nil, err
	}
	if o.Kind == Pet || o.Kind == Animal {
		p.add("i18n/default.json", p.render("default"))
	}
	p.add("content.json", p.render(string(o.Kind)))
	p.add("manifest.json", p.render("manifest")) // last, since it makes the folder a mod
	return p, p.err
}

// fillDefaults fills in the defaults, and refuses choices that do not go together.
func (o *Options) fillDefaults() error {
	if o.Horse {
		o.Kind = cmp.Or(o.Kind, Repaint)
		if err := o.checkHorse(); err != nil {
			return err
		}
	}
	if o.Kind == "" && o.Animal != "" {
		o.Kind = Animal
	}
	o.Kind = cmp.Or(o.Kind, Breed)
	switch o.Kind {
	case Animal:
		o.Animal = cmp.Or(o.Animal, "White Chicken")
	case Breed, Pet:
		if o.Animal != "" {
			return fmt.Errorf("a new %s cannot start from a farm animal", o.Kind)
		}
	case Repaint:
	default:
		return words.Unknown("kind of pack", string(o.Kind), ids(Kinds(), func(k Kind) string { return string(k) }))
	}
	if o.Animal != "" && o.Pet+o.Breed != "" {
		return errors.New("a farm animal's pack cannot start from a pet or a breed")
	}
	if o.Layers != "" && !slices.Contains(LayerFormats(), o.Layers) {
		return words.Unknown("format for layers", o.Layers, LayerFormats())
	}
	if o.Layers != "" && assets.IsWorkingFile(o.From) {
		return fmt.Errorf("%s has layers already, and is copied into the pack as it is; add the guide to it from "+
			"the pack's guides folder", o.From)
	}
	o.Pet = cmp.Or(o.Pet, "Cat")
	if o.Kind == Pet && o.Pet != "Cat" {
		return errors.New("a new type of pet always starts from the Cat's sheet")
	}
	return nil
}

func ids[T any](items []T, id func(T) string) (all []string) {
	for _, item := range items {
		all = append(all, id(item))
	}
	return all
}

//go:embed templates
var templates embed.FS

// render fills in a template. Their delimiters leave braces to Content Patcher.
func (p *pack) render(name string) []byte {
	t, err := template.New("").Delims("<<", ">>").Funcs(template.FuncMap{
		"quote":     func(text string) string { return strings.TrimSpace(string(assets.EncodeJSON(text))) },
		"half":      func(n int) int { return n / 2 },
		"unbracket": strings.NewReplacer("[", "(", "]", ")").Replace, // the game takes [...] in a name for a tag
	}).ParseFS(templates, "templates/*")
	var text bytes.Buffer
	if err == nil {
		err = t.ExecuteTemplate(&text, name+".tmpl", p)
	}
	p.err = cmp.Or(p.err, err)
	return text.Bytes()
}
