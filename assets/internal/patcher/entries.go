package patcher

import (
	"strconv"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// edit is one EditData patch at work on the container that it targets.
type edit struct {
	container
	*Body
	atRoot     bool
	done       int  // operations that took effect
	overflowed bool // the asset had no room for a value
}

// load replaces the whole asset.
func (e *editor) load(root *jsontree.Node, b *Body) {
	if !root.Is(jsontree.Object) && (e.schema != nil || !root.Is(jsontree.Array)) {
		b.Fail(report.Errorf("bad-value", root.At, "The asset must be an object, not %s.", root.Describe()))
		return
	}
	if !e.admits(root) {
		b.Fail(tooManyObjects(root))
		return
	}
	e.root = root
	d := edit{container: e.top("the asset"), Body: b, atRoot: true}
	b.Direct = true
	for _, m := range d.node.Members {
		d.accepts(m)
		d.did(m.Key)
	}
}

// apply runs a patch's operations in the game's fixed order.
func (e *editor) apply(p *Patch) {
	d := edit{container: e.top(p.Target), Body: p.body, atRoot: len(p.body.TargetField) == 0}
	earlier := len(d.Problems)
	for _, step := range d.TargetField {
		next, ok := d.enter(step.Text)
		if !ok {
			d.Fail(d.notFound(step.Text, step.At))
			return
		}
		d.container = next
	}
	for _, m := range d.Entries {
		d.entry(m)
	}
	for _, m := range d.Fields {
		d.fields(m)
	}
	for _, operation := range d.TextOperations {
		d.textOperation(operation)
	}
	for _, move := range d.MoveEntries {
		d.move(move)
	}
	if own := d.Problems[earlier:]; d.done == 0 && len(own) > 0 {
		cause, ok := own.FirstError()
		if !ok {
			cause = own[0]
		}
		d.Verdict = Verdict{Skipped: true, Reason: cause.Message, At: cause.At}
	}
}

// did notes that an operation on a key of the container took effect.
func (d *edit) did(key string) {
	d.done++
	if d.atRoot {
		d.Touched = append(d.Touched, key)
	} else if d.done == 1 {
		d.Touched = append(d.Touched, d.TargetField[0].Text)
	}
}

func (c container) notFound(key string, at pets.Position) pets.Problem {
	shown := jsontree.NewString(key).Describe()
	if !c.get(key).IsNull() {
		return report.Warningf("patch-failed", at,
			"%s in %s has no fields or entries to edit, so the game skips this edit.", shown, c.name)
	}
	p := report.Warningf("patch-failed", at, "%s has no %s, so the game skips this edit.", c.name, shown)
	p.Name = key
	const mostHints = 100 // each compares the key with all the container's
	c.hints++
	if c.hints <= mostHints {
		p.Hint = pets.DidYouMean(key, c.keys())
	}
	return p
}

// entry replaces, adds or removes one value. A position that a list lacks appends,
// which is why packs write "#-1".
func (d *edit) entry(m jsontree.Member) {
	switch {
	case d.isRecord():
		d.field(d.container, m, m.Key)
	case m.Value.IsNull():
		d.remove(m.Key)
		d.did(m.Key)
	case d.fits(m.Value) && d.accepts(m):
		if _, byPosition := position(m.Key); !byPosition {
			d.checkKey(m)
		}
		d.set(m)
		d.did(m.Key)
	}
}

// accepts checks an entry against the model. In a patch, one bad value costs the whole entry.
func (d *edit) accepts(m jsontree.Member) bool {
	schema := d.valueSchema(m.Key)
	if model.Is[pets.FarmAnimal](schema) && m.Value.Is(jsontree.String) {
		d.Problems.Add(oldEntry(m.Value.At))
		return true
	}
	return d.check(m, schema)
}

func (d *edit) check(m jsontree.Member, schema *model.Type) bool {
	if schema == nil {
		return true
	}
	binder := model.Binder{Patch: !d.Direct}
	binder.Check(m.Value, schema, m.Key)
	for _, p := range binder.Problems {
		if p.Severity == pets.Error && !d.Direct {
			p.Message += " The game rejects the whole entry."
		}
		d.Problems.Add(p)
	}
	_, refused := binder.Problems.FirstError()
	return !refused || d.Direct && m.Value.Is(jsontree.Object)
}

// checkKey warns of the two mistakes that an entry's key can hide.
func (d *edit) checkKey(m jsontree.Member) {
	schema := d.valueSchema(m.Key)
	if old := d.get(m.Key); model.Is[pets.Pet](schema) && old != nil && !d.Direct &&
		(!old.At.Known() || old.At.Pack != m.At.Pack) {
		d.Problems.Add(report.Hint(report.Warningf("replaces-whole-pet", m.At,
			"This entry replaces the whole of %s. Whatever it leaves out is lost, such as behaviours and other packs' breeds.",
			m.Key),
			`To add a breed, use "TargetField": [`+strconv.Quote(m.Key)+`, "Breeds"]. To change some fields, use Fields.`))
	}
	if !d.isList() || schema == nil || schema.Field("Id") == nil {
		return
	}
	if id := d.keyOf(m.Value); id != m.Key {
		hint := "The Id is " + strconv.Quote(id) + "; make it " + strconv.Quote(m.Key) + "."
		if id == "" {
			hint = `Add "Id": ` + strconv.Quote(m.Key) + "."
		}
		d.Problems.Add(report.Hint(report.Warningf("key-id-mismatch", m.At,
			"The key of this entry of %s is not its Id. The game goes by the Id alone, so no patch can find it by the key.",
			d.name), hint))
	}
}

// field replaces one field of a record, which is the container's entry of that key.
func (d *edit) field(record container, m jsontree.Member, key string) {
	schema := record.valueSchema(m.Key)
	switch {
	case record.schema != nil && schema == nil:
		d.Problems.Add(model.UnknownField(m, record.keys())...)
		return
	case m.Value.IsNull() && schema != nil && !schema.Nullable():
		record.remove(m.Key)
	case d.fits(m.Value) && d.check(m, schema):
		record.set(m)
	default:
		return
	}
	d.did(key)
}

// fields replaces some fields of one entry, which must exist.
func (d *edit) fields(entry jsontree.Member) {
	members := jsontree.Distinct(entry.Value.Pairs(), true)
	if old := d.get(entry.Key); old.Is(jsontree.String) && !d.isRecord() {
		d.slashFields(entry, old, members)
		return
	}
	record, ok := d.enter(entry.Key)
	if !ok {
		d.Problems.Add(d.notFound(entry.Key, entry.At))
		return
	}
	for _, m := range members {
		if index, err := strconv.Atoi(m.Key); err == nil && model.Is[pets.FarmAnimal](record.schema) {
			d.oldField(record, index, m)
			continue
		}
		if m.Value.Is(jsontree.String) && strings.Contains(m.Value.Text, "/") {
			d.Problems.Add(report.Hint(report.Warningf("slash-in-field", m.Value.At,
				"Some versions of Content Patcher refuse a whole patch for a / in a value under Fields."),
				`Write \\ instead, or use TargetField and Entries.`))
		}
		d.field(record, m, entry.Key)
	}
}

// slashFields replaces fields of a slash-separated entry, by their positions.
func (d *edit) slashFields(entry jsontree.Member, old *jsontree.Node, members []jsontree.Member) {
	fields := strings.Split(old.Text, "/")
	for _, m := range members {
		i, err := strconv.Atoi(m.Key)
		if err != nil || i < 0 || i >= len(fields) {
			d.Problems.Add(report.Warningf("patch-failed", m.At, "%s has fields 0 to %d, so the game skips field %s.", entry.Key,
				len(fields)-1, m.Key))
			continue
		}
		fields[i] = model.Text(m.Value)
		d.did(entry.Key)
	}
	entry.Value = &jsontree.Node{Kind: jsontree.String, Text: strings.Join(fields, "/"), At: old.At}
	d.set(entry)
}
