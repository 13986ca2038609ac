// Package gametest builds files in the game's binary formats, so that tests
// need nothing of the game's. Only tests import it.
package gametest

import (
	"encoding/binary"
	"image"
	"reflect"
	"slices"
	"strings"

	"github.com/pierrec/lz4/v4"

	"petpreview/pets"
)

// pack appends values as little-endian bytes. An int takes four, and a string
// is its bare bytes.
func pack(to []byte, values ...any) []byte {
	for _, value := range values {
		switch v := value.(type) {
		case int:
			value = int32(v)
		case string:
			value = []byte(v)
		}
		var err error
		to, err = binary.Append(to, binary.LittleEndian, value)
		if err != nil {
			panic(err)
		}
	}
	return to
}

// Body is the content of an XNB file before it is compressed.
type Body []byte

// Plain returns an uncompressed XNB file.
func (b Body) Plain() []byte { return pack(nil, "XNBw\x05\x01", 10+len(b), []byte(b)) }

// LZ4 returns an XNB file as the mobile game packs them.
func (b Body) LZ4() []byte {
	block := make([]byte, lz4.CompressBlockBound(len(b)))
	n, err := lz4.CompressBlock(b, block, nil)
	if err != nil {
		panic(err)
	}
	return pack(nil, "XNBi\x05\x40", 14+n, len(b), block[:n])
}

// LZX returns an XNB file as the desktop game packs them.
func (b Body) LZX() []byte {
	frames := LZX(b, Block{Aligned, len(b)})
	return pack(nil, "XNBw\x05\x81", 14+len(frames), len(b), frames)
}

// Texture returns the body of a picture, which must not be a part of another.
func Texture(picture *image.RGBA) Body {
	var w bodyWriter
	w.tag("Texture2DReader, Microsoft.Xna.Framework.Graphics, Version=4.0.0.0")
	w.out = pack(w.out, 0, picture.Rect.Dx(), picture.Rect.Dy(), 1, len(picture.Pix), picture.Pix)
	return w.body()
}

// Strings returns the body of a dictionary of text, given as key, value, key...
func Strings(texts ...string) Body {
	var w bodyWriter
	w.dictionary("System.String", len(texts)/2)
	for _, text := range texts {
		w.text(text)
	}
	return w.body()
}

// Pets returns the body of Data/Pets as game 1.6.patch stores it.
func Pets(patch int, records ...*pets.Pet) Body {
	return recordsBody(patch, "Pets.PetData", records)
}

// FarmAnimals returns the body of Data/FarmAnimals as game 1.6.patch stores it.
func FarmAnimals(patch int, records ...*pets.FarmAnimal) Body {
	return recordsBody(patch, "FarmAnimals.FarmAnimalData", records)
}

func recordsBody[T any](patch int, name string, records []*T) Body {
	w := bodyWriter{patch: patch}
	w.dictionary("StardewValley.GameData."+name, len(records))
	for _, record := range records {
		w.text(reflect.ValueOf(*record).FieldByName("ID").String())
		w.value(record)
	}
	return w.body()
}

type bodyWriter struct {
	patch   int
	readers []string
	out     []byte
}

func appendText(to []byte, text string) []byte {
	return append(binary.AppendUvarint(to, uint64(len(text))), text...)
}

func (w *bodyWriter) body() Body {
	head := []byte{byte(len(w.readers))}
	for _, reader := range w.readers {
		head = pack(appendText(head, "Microsoft.Xna.Framework.Content."+reader), 0)
	}
	return append(append(head, 0), w.out...)
}

func (w *bodyWriter) tag(reader string) {
	if !slices.Contains(w.readers, reader) {
		w.readers = append(w.readers, reader)
	}
	w.out = append(w.out, byte(slices.Index(w.readers, reader)+1))
}

func (w *bodyWriter) text(text string) {
	w.tag("StringReader")
	w.out = appendText(w.out, text)
}

func (w *bodyWriter) dictionary(of string, count int) {
	w.tag("DictionaryReader`2[[System.String, System.Private.CoreLib, Version=6.0.0.0],[" +
		of + ", Some.Assembly, Version=1.0]]")
	w.out = pack(w.out, count)
}

func (w *bodyWriter) values(values ...any) {
	for _, value := range values {
		w.value(value)
	}
}

func (w *bodyWriter) value(value any) {
	r := reflect.ValueOf(value)
	if (r.Kind() == reflect.Slice || r.Kind() == reflect.Pointer) && r.IsNil() || value == (pets.Text{}) {
		w.out = append(w.out, 0)
		return
	}
	switch v := value.(type) {
	case bool, float32, pets.Vector2:
		w.out = pack(w.out, v)
	case string:
		w.text(v)
	case pets.Text:
		w.text(v.Value)
	case pets.Point, pets.Rectangle:
		w.fields(r)
	case pets.Dictionary:
		w.dictionary("System.String", len(v))
		for _, pair := range v {
			w.values(pair.Key, pair.Value)
		}
	default:
		w.byKind(reflect.Indirect(r))
	}
}

func (w *bodyWriter) byKind(r reflect.Value) {
	switch {
	case r.Kind() == reflect.Int:
		w.out = pack(w.out, int(r.Int()))
	case r.Kind() == reflect.Slice:
		w.tag("ListReader`1[[" + r.Type().Elem().String() + "]]")
		w.out = pack(w.out, r.Len())
		for _, item := range r.Seq2() {
			w.value(item.Interface())
		}
	case strings.HasPrefix(r.Type().Name(), "Optional"):
		set := r.FieldByName("Set").Bool()
		if w.value(set); set {
			w.value(r.FieldByName("Value").Interface())
		}
	default:
		w.tag("ReflectiveReader`1[[" + r.Type().String() + "]]")
		w.fields(r)
	}
}

func (w *bodyWriter) fields(record reflect.Value) {
	if gift, ok := record.Interface().(pets.Gift); ok && w.patch < 9 {
		if w.patch >= 4 {
			w.value(gift.ID)
		}
		w.values(gift.MinimumFriendshipThreshold, gift.Weight, gift.ItemID, gift.MinStack)
		return
	}
	since := map[string]int{"1.6.4": 4, "1.6.9": 9}
	for field, value := range record.Fields() {
		if field.Tag.Get("game") != "-" && w.patch >= since[field.Tag.Get("since")] {
			w.value(value.Interface())
		}
	}
}
