// Package xnb reads the game's packed assets: textures, dictionaries of text,
// and the records of Data/Pets and Data/FarmAnimals in every layout of game 1.6.
package xnb

import (
	"errors"
	"fmt"
	"image"
	"reflect"
	"strings"

	"petpreview/assets/internal/cursor"
	"petpreview/assets/internal/jsontree"
	"petpreview/pets"
)

// Asset is what a file holds. Exactly one of its fields is set.
type Asset struct {
	Image *image.RGBA    // premultiplied, as the game stores it
	Data  *jsontree.Node // in the shape that the community's unpacker writes
}

// Read decodes a whole file, and may keep using its bytes. Every node of the
// data is given the position at. An error states the cause but not the file.
func Read(file []byte, at pets.Position) (Asset, error) {
	b, root, err := open(file)
	if err != nil {
		return Asset{}, err
	}
	if root.kind == textureReader {
		picture, err := b.texture()
		return Asset{Image: picture}, err
	}
	shape := root.shape()
	if shape == nil {
		return Asset{}, fmt.Errorf("it holds %.80q, which is not a picture, text, pets or farm animals", root)
	}
	data, err := b.data(shape, at)
	return Asset{Data: data}, err
}

// body is a file's content: a table of type readers, and the values whose tags
// point into it.
type body struct {
	cursor.Cursor
	readers []reader
}

const maxReaders = 1000

// open returns a body that stands at its root's tag, and the root's reader.
func open(file []byte) (body, reader, error) {
	expanded, err := expand(file)
	if err != nil {
		return body{}, reader{}, err
	}
	b := body{Cursor: cursor.New(expanded)}
	count := b.Varint()
	if count > maxReaders {
		b.Fail("there are more than %d type readers", maxReaders)
	}
	for ; count > 0 && b.Err() == nil; count-- {
		b.readers = append(b.readers, parseReader(b.text()))
		b.Skip(4) // the reader's version
	}
	b.Varint() // the number of shared resources, which follow the root

	ahead := b
	root, present := ahead.tag()
	switch {
	case ahead.Err() != nil:
		return body{}, reader{}, ahead.Err()
	case !present:
		return body{}, reader{}, errors.New("it holds nothing")
	}
	return b, root, nil
}

func (b *body) text() string { return strings.ToValidUTF8(string(b.Bytes(b.Varint())), "\uFFFD") }

// tag returns the next value's reader, or false for a null.
func (b *body) tag() (reader, bool) {
	tag := b.Varint()
	if tag > len(b.readers) {
		b.Fail("the tag %d names no type reader", tag)
	}
	if tag == 0 || b.Err() != nil {
		return reader{}, false
	}
	return b.readers[tag-1], true
}

// The kinds of type reader.
const (
	textureReader    = "Texture2DReader"
	stringReader     = "StringReader"
	listReader       = "ListReader"
	dictionaryReader = "DictionaryReader"
	recordReader     = "ReflectiveReader"
)

// reader is a .NET type name without its namespaces and assemblies, which vary.
type reader struct {
	kind      string
	arguments string // joined by commas, with nested ones flattened
}

func parseReader(name string) reader {
	const longest = 2000
	var names []string
	for part := range strings.SplitSeq(name[:min(len(name), longest)], "[") {
		if end := strings.IndexAny(part, "`,]"); end >= 0 {
			part = part[:end]
		}
		if part != "" || names == nil {
			names = append(names, part[strings.LastIndexByte(part, '.')+1:])
		}
	}
	return reader{names[0], strings.Join(names[1:], ",")}
}

func (r reader) String() string {
	name := strings.TrimSuffix(r.kind, "Reader")
	if r.arguments == "" {
		return name
	}
	return name + "<" + r.arguments + ">"
}

// shape returns the Go type that is laid out like a root of this reader, or nil.
func (r reader) shape() reflect.Type {
	switch r {
	case reader{dictionaryReader, "String,String"}:
		return reflect.TypeFor[map[string]string]()
	case reader{dictionaryReader, "Int32,String"}:
		return reflect.TypeFor[map[int]string]()
	case reader{dictionaryReader, "String,PetData"}:
		return reflect.TypeFor[map[string]pets.Pet]()
	case reader{dictionaryReader, "String,FarmAnimalData"}:
		return reflect.TypeFor[map[string]pets.FarmAnimal]()
	}
	return nil
}
