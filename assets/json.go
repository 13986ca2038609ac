package assets

import (
	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/pets"
)

// ReadJSON reads a file as leniently as a pack's into a value of the caller's.
//
// T may be built from structs, slices, maps with string keys, pointers,
// [pets.Optional], scalars, and types that unmarshal themselves from text or
// JSON. Fields match in any letter case, by their json tag if they have one, and
// take the tag `default` as in package pets. A struct's field of type
// [pets.Source] receives the places of the struct and of its values.
//
// The error, a [pets.Problem], is for a file that cannot be read or parsed. A
// value of the wrong type keeps its default and is a "bad-value" among the
// problems, placed at that value; a field that T lacks is an "unknown-field".
func ReadJSON[T any](path string) (T, []pets.Problem, error) {
	root, err := disk.NewReader().Lone(path).JSON()
	return bindFile[T](root, err)
}

// ParseJSON is like [ReadJSON] for a file's bytes. The name is for positions.
func ParseJSON[T any](name string, data []byte) (T, []pets.Problem, error) {
	root, err := jsontree.Parse(data, pets.Position{File: name})
	return bindFile[T](root, err)
}

func bindFile[T any](root *jsontree.Node, err error) (value T, _ []pets.Problem, _ error) {
	if err != nil {
		return value, nil, err
	}
	binder := model.Binder{Patch: true}
	binder.Bind(root, model.For[T](), "The file", &value)
	return value, binder.Problems, nil
}

// EncodeJSON returns a value of package pets, or any that [ReadJSON] can read, as
// strict, indented JSON: every field, in the game's order and spelling.
func EncodeJSON(value any) []byte { return jsontree.Marshal(model.Encode(value)) }
