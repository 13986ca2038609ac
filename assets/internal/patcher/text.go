package patcher

import (
	"slices"
	"strconv"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// The limits of text operations.
const (
	MaxText        = 1 << 20 // bytes of a value
	MaxTextWork    = 8 << 20 // bytes of the values that they change in one asset, counted each time
	maxSlashFields = 1000
)

type operation int

const (
	opAppend operation = iota
	opPrepend
	opRemoveDelimited
	opReplaceDelimited
)

func (operation) Names() []string {
	return []string{"Append", "Prepend", "RemoveDelimited", "ReplaceDelimited"}
}

type replaceMode int

const (
	replaceAll replaceMode = iota
	replaceFirst
	replaceLast
)

func (replaceMode) Names() []string { return []string{"All", "First", "Last"} }

type textOperation struct {
	Source pets.Source

	Operation   pets.Optional[operation]
	Target      []string
	Value       string
	Delimiter   string
	Search      string
	ReplaceMode replaceMode
}

func (op textOperation) fault() (pets.Problem, bool) {
	var lacks string
	switch delimited := op.Operation.Value >= opRemoveDelimited; {
	case !op.Operation.Set:
		lacks = "an Operation"
	case len(op.Target) == 0:
		lacks = "a Target"
	case delimited && op.Delimiter == "":
		lacks = "a Delimiter"
	case delimited && op.Search == "":
		lacks = "a Search"
	}
	return report.Errorf("missing-field", op.Source.At, "This text operation needs %s.", lacks), lacks != ""
}

func (d *edit) textOperation(op textOperation) {
	at := op.Source.At
	is := func(root string, steps int) bool {
		return len(op.Target) == steps && strings.EqualFold(op.Target[0], root)
	}
	switch {
	case is("Entries", 2):
		d.editText(d.container, op.Target[1], op, at, op.apply)
	case !is("Fields", 3):
		d.Problems.Add(report.Errorf("bad-value", at, `Target must be ["Entries", key] or ["Fields", key, field].`))
	case d.get(op.Target[1]).Is(jsontree.String):
		d.editText(d.container, op.Target[1], op, at, op.applyToField)
	default:
		if record, found := d.enter(op.Target[1]); found {
			d.editText(record, op.Target[2], op, at, op.apply)
		} else {
			d.Problems.Add(d.notFound(op.Target[1], at))
		}
	}
}

func (d *edit) editText(
	c container, key string, op textOperation, at pets.Position, change func(string) (string, bool),
) {
	old, schema := c.get(key), c.valueSchema(key)
	isText := c.schema == nil || model.Is[string](schema) || model.Is[pets.Text](schema) ||
		model.Is[pets.FarmAnimal](schema) && old != nil
	if !isText || !old.IsNull() && !old.IsScalar() {
		d.Problems.Add(report.Warningf("patch-failed", at,
			"%s in %s is not text, so the game skips this operation.", key, c.name))
		return
	}
	d.textWork += len(old.String())
	if d.textWork > MaxTextWork {
		d.Problems.Add(report.Limitf(at,
			"The asset's text operations go through more than the limit of %d MiB.", MaxTextWork>>20))
		return
	}
	text, ok := change(old.String())
	if !ok {
		d.Problems.Add(report.Limitf(at,
			"This operation names no field, or makes a text longer than the limit of %d MiB.", MaxText>>20))
		return
	}
	if text != old.String() {
		c.set(jsontree.Member{Key: key, Value: &jsontree.Node{Kind: jsontree.String, Text: text, At: at}, At: at})
	}
	d.did(op.Target[1])
}

// applyToField changes one field of a slash-separated text, which is padded to reach it.
func (op textOperation) applyToField(text string) (string, bool) {
	i, err := strconv.Atoi(op.Target[2])
	if err != nil || i < 0 || i >= maxSlashFields {
		return "", false
	}
	fields := strings.Split(text, "/")
	fields = append(fields, make([]string, max(0, i+1-len(fields)))...)
	changed, ok := op.apply(fields[i])
	fields[i] = changed
	return strings.Join(fields, "/"), ok
}

func (op textOperation) apply(text string) (string, bool) {
	if op.Operation.Value >= opRemoveDelimited {
		return op.applyDelimited(text)
	}
	switch {
	case len(text)+len(op.Delimiter)+len(op.Value) > MaxText:
		return "", false
	case text == "":
		return op.Value, true
	case op.Operation.Value == opPrepend:
		return op.Value + op.Delimiter + text, true
	}
	return text + op.Delimiter + op.Value, true
}

func (op textOperation) applyDelimited(text string) (string, bool) {
	parts := strings.Split(text, op.Delimiter)
	if op.ReplaceMode == replaceLast {
		slices.Reverse(parts)
	}
	kept, size, active := parts[:0], len(text), true
	for _, part := range parts {
		if active && part == op.Search {
			active = op.ReplaceMode == replaceAll
			if op.Operation.Value == opRemoveDelimited {
				continue
			}
			part, size = op.Value, size+len(op.Value)-len(part)
		}
		kept = append(kept, part)
	}
	if size > MaxText {
		return "", false
	}
	if op.ReplaceMode == replaceLast {
		slices.Reverse(kept)
	}
	return strings.Join(kept, op.Delimiter), true
}
