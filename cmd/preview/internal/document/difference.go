package document

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
)

// Type returns the type of animal that a field belongs to, if any.
func (f Field) Type() (subject.Subject, bool) {
	switch f.asset {
	case petData:
		return subject.Pet(f.path[0], "").WholeType(), true
	case animalData:
		return subject.FarmAnimal(f.path[0], "").WholeType(), true
	}
	return subject.Subject{}, false
}

// About returns the first value of an animal's data that some edits change, or the zero Field.
func About(edits []Edit) Field {
	for _, e := range edits {
		if e.plain.Asset != "" {
			return Field{e.plain.Asset, e.plain.Path}
		}
	}
	return Field{}
}

// data returns the whole of the field's type as plain JSON values, or nil.
func (f Field) data(c *assets.Catalog) (record map[string]any) {
	switch f.asset {
	case petData:
		_ = json.Unmarshal(assets.EncodeJSON(c.Pet(f.path[0])), &record)
	case animalData:
		_ = json.Unmarshal(assets.EncodeJSON(c.Animal(f.path[0])), &record)
	}
	return record
}

// Difference is the first place in which two versions of an animal's data differ.
type Difference struct {
	Behavior, Look string // the Id of the behaviour, breed or skin that holds it, if any
	Text           string // such as "Trot, entry 3, Duration: 150 → 100"
}

// Compare returns how the type that a field belongs to has changed, if it has.
func Compare(before, after *assets.Catalog, f Field) (d Difference) {
	old, now := f.data(before), f.data(after)
	if old != nil && now != nil {
		d.find(nil, old, now)
	}
	return d
}

func (d *Difference) find(place []string, old, now any) {
	oldList, _ := old.([]any)
	list, _ := now.([]any)
	oldRecord, _ := old.(map[string]any)
	record, _ := now.(map[string]any)
	switch {
	case d.Text != "" || reflect.DeepEqual(old, now):
	case len(oldList)+len(list) > 0:
		d.findInList(place, oldList, list)
	case oldRecord != nil && record != nil:
		for _, key := range slices.Sorted(maps.Keys(record)) {
			d.find(append(place, key), oldRecord[key], record[key])
		}
		if d.Text == "" {
			d.Text = strings.Join(place, ", ") + " has changed"
		}
	default:
		d.Text = fmt.Sprintf("%s: %s → %s", strings.Join(place, ", "), describe(old), describe(now))
	}
}

func (d *Difference) findInList(place []string, old, now []any) {
	i := 0
	for i < min(len(old), len(now)) && reflect.DeepEqual(old[i], now[i]) {
		i++
	}
	holder := now
	if len(now) < len(old) {
		holder = old
	}
	list, last := place[len(place)-1], len(place)-1
	noun := list
	if list == "Animation" {
		noun = "entry"
	} else if strings.HasSuffix(list, "BehaviorChanges") {
		noun = "exit"
	}
	name := fmt.Sprintf("%s %d", noun, i+1)
	if record, _ := holder[i].(map[string]any); record["Id"] != nil && record["Id"] != "" {
		name = fmt.Sprint(record["Id"])
		switch list {
		case "Behaviors":
			d.Behavior = name
		case "Breeds", "Skins":
			d.Look = name
		}
	}
	place = append(place[:last:last], name)
	switch {
	case len(now) < len(old):
		d.Text = strings.Join(place, ", ") + " is gone"
	case len(now) > len(old):
		d.Text = strings.Join(place, ", ") + " is added"
	default:
		d.find(place, old[i], now[i])
	}
}

func describe(value any) string {
	switch v := value.(type) {
	case nil:
		return "none"
	case bool:
		return map[bool]string{true: "on", false: "off"}[v]
	case []any, map[string]any:
		return "set"
	}
	return fmt.Sprint(value)
}
