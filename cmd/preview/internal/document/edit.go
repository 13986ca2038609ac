package document

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets"
	"petpreview/pets"
)

// The assets that hold the animals.
const (
	petData    = "Data/Pets"
	animalData = "Data/FarmAnimals"
)

// Field names a value in an animal's data.
type Field struct {
	asset string
	path  []string // from the type's id down
}

// Pet returns the whole of a type of pet.
func Pet(id string) Field { return Field{petData, []string{id}} }

// Animal returns the whole of a type of farm animal.
func Animal(id string) Field { return Field{animalData, []string{id}} }

// In returns a value within f. Each name is that of a field, the Id of a list's
// item, or the key of a dictionary's entry.
func (f Field) In(names ...string) Field { return Field{f.asset, slices.Concat(f.path, names)} }

// Item returns an item of a list by its position. Item(-1) is a new one at the end.
func (f Field) Item(n int) Field { return f.In("#" + strconv.Itoa(n)) }

// Edit is one change to the open files.
type Edit struct {
	plain assets.Edit
	// derive is set for an edit that depends on the data as the edits before it leave it.
	derive func(c *assets.Catalog, about assets.Edit) ([]Edit, error)
}

func (f Field) edit(kind assets.EditKind, value []byte, index int) Edit {
	return Edit{plain: assets.Edit{Kind: kind, Asset: f.asset, Path: f.path, Value: value, Index: index}}
}

func encode(value any) []byte {
	if raw, ok := value.(json.RawMessage); ok {
		return raw
	}
	return assets.EncodeJSON(value)
}

// Set gives a field a value: a [json.RawMessage], or whatever [assets.EncodeJSON]
// takes. An item with a new Id is appended to its list.
func Set(f Field, value any) Edit { return f.edit(assets.SetValue, encode(value), 0) }

// Remove takes an item out of its list, or gives a field its default.
func Remove(f Field) Edit { return f.edit(assets.RemoveValue, nil, 0) }

// Insert adds an item to a list, at a position.
func Insert(list Field, index int, value any) Edit {
	return list.edit(assets.InsertItem, encode(value), index)
}

// Move gives an item of a list another position.
func Move(list Field, from, to int) Edit { return list.Item(from).edit(assets.MoveItem, nil, to) }

// Target is one of an exit's fields that names a behaviour.
type Target struct{ Field, ID string }

// Targets returns those that an exit sets.
func Targets(exit pets.Change) (targets []Target) {
	texts := [...]pets.Text{exit.Behavior, exit.UpBehavior, exit.DownBehavior, exit.LeftBehavior, exit.RightBehavior}
	for i, field := range [...]string{"Behavior", "UpBehavior", "DownBehavior", "LeftBehavior", "RightBehavior"} {
		if texts[i].Set {
			targets = append(targets, Target{field, texts[i].Value})
		}
	}
	return targets
}

// exitField is one of the fields by which an exit names a behaviour.
type exitField struct {
	exit Field
	name string
}

// exitsTo returns the fields that lead to a behaviour, the last exit of each list first.
func exitsTo(pet *pets.Pet, id string) (fields []exitField) {
	for i := range pet.Behaviors {
		b := &pet.Behaviors[i]
		for _, trigger := range pets.Triggers() {
			for j, c := range slices.Backward(b.Changes(trigger)) {
				exit := Pet(pet.ID).In("Behaviors").Item(i).In(trigger.Field()).Item(j)
				for _, to := range Targets(c) {
					if to.ID == id {
						fields = append(fields, exitField{exit, to.Field})
					}
				}
			}
		}
	}
	return fields
}

// withBehavior returns an edit that is worked out from a pet, which must have the behaviour.
func withBehavior(petID, id string, derive func(*pets.Pet) ([]Edit, error)) Edit {
	e := Remove(Pet(petID).In("Behaviors", id)) // which says what the edit is about
	e.derive = func(c *assets.Catalog, about assets.Edit) ([]Edit, error) {
		petID := about.Path[0]
		switch pet := c.Pet(petID); {
		case pet == nil:
			return nil, fmt.Errorf("there is no pet %q", petID)
		case pet.Behavior(id) == nil:
			message := fmt.Sprintf("%s has no behaviour %q.", petID, id)
			return nil, pets.Problem{Message: message, Hint: pets.DidYouMean(id, pet.BehaviorIDs())}
		default:
			return derive(pet)
		}
	}
	return e
}

// RenameBehavior changes a behaviour's Id, and every exit that leads to it.
func RenameBehavior(petID, from, to string) Edit {
	return withBehavior(petID, from, func(pet *pets.Pet) ([]Edit, error) {
		if strings.TrimSpace(to) == "" {
			return nil, errors.New("a behaviour needs a name")
		}
		edits := []Edit{Set(Pet(pet.ID).In("Behaviors", from, "Id"), to)}
		for _, f := range exitsTo(pet, from) {
			edits = append(edits, Set(f.exit.In(f.name), to))
		}
		return edits, nil
	})
}

// RemoveBehavior removes a behaviour and the exits that lead to it. An exit that
// leads there for one facing only loses that facing.
func RemoveBehavior(petID, id string) Edit {
	return withBehavior(petID, id, func(pet *pets.Pet) (edits []Edit, _ error) {
		own := Pet(pet.ID).In("Behaviors").Item(slices.IndexFunc(pet.Behaviors, func(b pets.Behavior) bool {
			return b.ID == id
		}))
		var gone Field
		for _, f := range exitsTo(pet, id) {
			switch {
			case slices.Equal(f.exit.path, gone.path) || slices.Equal(f.exit.path[:len(own.path)], own.path):
			case f.name == "Behavior":
				edits, gone = append(edits, Remove(f.exit)), f.exit
			default:
				edits = append(edits, Remove(f.exit.In(f.name)))
			}
		}
		return append(edits, Remove(own)), nil
	})
}

// AddFile puts a file into the pack, at a path with forward slashes.
func AddFile(path string, data []byte) Edit {
	return Edit{plain: assets.Edit{Kind: assets.PutFile, Path: []string{path}, Value: data}}
}

// addPatch appends a patch that names some texts of the user's, which must stay text.
func addPatch(patch any, texts ...string) Edit {
	e := Edit{plain: assets.Edit{Kind: assets.AddPatch, Value: assets.EncodeJSON(patch)}}
	for _, text := range texts {
		if strings.ContainsAny(text, reserved) {
			e.derive = func(*assets.Catalog, assets.Edit) ([]Edit, error) {
				return nil, fmt.Errorf("a patch cannot name %q, since Content Patcher gives { } | and a comma a meaning", text)
			}
		}
	}
	return e
}

// reserved are the characters that cannot stand in a patch's path or target.
const reserved = "{}|,"

// DefineCue makes a sound cue of some files of the pack. Each play picks one.
func DefineCue(id string, paths ...string) Edit {
	type cue struct {
		ID, Category string
		FilePaths    []string
	}
	defined := cue{ID: id, Category: "Sound"}
	for _, path := range paths {
		defined.FilePaths = append(defined.FilePaths, "{{AbsoluteFilePath: "+path+"}}")
	}
	return addPatch(struct {
		Action, Target string
		Entries        map[string]cue
	}{"EditData", "Data/AudioChanges", map[string]cue{id: defined}}, append([]string{id}, paths...)...)
}

// LoadPicture gives a picture of the pack an asset name, by which data can use it.
func LoadPicture(asset, path string) Edit {
	return addPatch(struct{ Action, Target, FromFile string }{"Load", asset, path}, asset, path)
}

// SetManifest sets a field of the pack's manifest, such as its Name.
func SetManifest(field, value string) Edit {
	return Edit{plain: assets.Edit{Kind: assets.SetManifest, Path: []string{field}, Value: encode(value)}}
}

// Result is what some edits come to.
type Result struct {
	Catalog *assets.Catalog
	Changes []assets.FileChange
}

// Apply works out some edits in order. It writes nothing. New patches and files
// go into the pack of that folder.
func Apply(c *assets.Catalog, pack string, edits ...Edit) (Result, error) {
	r := Result{Catalog: c}
	edits = withBareLooks(c, edits)
	for len(edits) > 0 {
		if derive := edits[0].derive; derive != nil {
			derived, err := derive(r.Catalog, edits[0].plain)
			if err != nil {
				return Result{}, err
			}
			edits = slices.Concat(derived, edits[1:])
			continue
		}
		var plain []assets.Edit
		for len(edits) > 0 && edits[0].derive == nil {
			plain, edits = append(plain, edits[0].plain), edits[1:]
		}
		next, changes, err := r.Catalog.Edit(pack, plain...)
		if err != nil {
			return Result{}, err
		}
		r = Result{next, joined(r.Changes, changes)}
	}
	return r, nil
}

// joined returns what two sets of changes do, one after the other.
func joined(first, then []assets.FileChange) []assets.FileChange {
	all := slices.Clone(first)
	for _, change := range then {
		if i := slices.IndexFunc(all, func(f assets.FileChange) bool { return f.Path == change.Path }); i >= 0 {
			all[i].After = change.After
		} else {
			all = append(all, change)
		}
	}
	return slices.DeleteFunc(all, func(f assets.FileChange) bool { return same(f.Before, f.After) })
}
