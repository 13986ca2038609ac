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
	operations := readAll[textOperation](d.Body, d.TextOperations, "A text operation")
	moves := readAll[move](d.Body, d.MoveEntries, "A move")
	for _, step := range d.TargetField {
		if !d.Verdict.Skipped {
			d.step(step)
		}
	}
	if d.Verdict.Skipped {
		return
	}
	d.Problems.Add(d.schema.Repeats(d.RepeatedEntries)...)
	for _, m := range d.Entries {
		d.entry(m)
	}
	if !slices.ContainsFunc(d.Fields, d.fieldsStop) {
		for _, operation := range operations {
			d.textOperation(operation)
		}
		for _, move := range moves {
			d.move(move)
		}
	}
	if own := d.Problems[earlier:]; d.done == 0 && len(own) > 0 {
		cause, ok := own.FirstError()
		if !ok {
			cause = own[0]
		}
		d.Verdict = Verdict{Skipped: true, Reason: cause.Message, At: cause.At}
	}
}

// readAll binds a patch's moves or text operations. One that is malformed skips the whole patch.
func readAll[T interface{ fault() (pets.Problem, bool) }](b *Body, nodes []*jsontree.Node, name string) []T {
	values := make([]T, len(nodes))
	for i, n := range nodes {
		binder := model.Binder{Patch: true}
		binder.Bind(n, model.For[T](), name, &values[i])
		if _, refused := binder.Problems.FirstError(); !refused {
			if p, faulty := values[i].fault(); faulty {
				binder.Problems.Add(p)
			}
		}
		for _, p := range binder.Problems {
			if p.Severity != pets.Error {
				b.Problems.Add(p)
				continue
			}
			p.Message += " The game skips the whole patch."
			b.Fail(p)
		}
	}
	return values
}

// step follows one step of TargetField, or skips the patch.
func (d *edit) step(key *jsontree.Node) {
	if schema := d.valueSchema(key.Text); schema != nil && schema.HasTextForm() {
		p := report.Warningf("patch-failed", key.At,
			"TargetField cannot step into %s, so the game skips this edit.", key.Text)
		d.Fail(report.Hint(p, "Leave that step out, and set the whole of "+key.Text+" under Entries."))
	} else if next, ok := d.enter(key.Text); ok {
		d.container = next
	} else {
		d.Fail(d.notFound(key.Text, key.At))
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
		p = report.Misspelt(key, c.keys(), p)
	}
	return p
}

// entry replaces, adds or removes one value. A position that a list lacks appends,
// which is why packs write "#-1".
func (d *edit) entry(m jsontree.Member) {
	_, byPosition := position(m.Key)
	switch {
	case d.isRecord():
		if schema := d.valueSchema(m.Key); m.Value.IsNull() && schema != nil && !schema.Nullable() {
			zero := schema.Zero()
			zero.At = m.Value.At
			m.Value = zero
		}
		d.field(d.container, m, m.Key, rejectsEntry)
	case m.Value.IsNull():
		d.remove(m.Key)
		d.did(m.Key)
	case !byPosition && d.lacksIDs():
		p := report.Errorf("patch-failed", m.At, "The items of %s have no Id, so the game cannot add one by a name.", d.name)
		d.Problems.Add(report.Hint(p, `Use the key "#-1" to add one at the end, or "#0" to replace the first.`))
	case d.fits(m.Value) && d.accepts(m):
		if !byPosition {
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
	return d.check(m, schema, rejectsEntry)
}

// What the game does about a bad value.
const (
	rejectsEntry = " The game rejects the whole entry."
	stopsPatch   = " The game stops the patch here, so the rest of it is lost."
)

func (d *edit) check(m jsontree.Member, schema *model.Type, consequence string) bool {
	if schema == nil {
		return true
	}
	binder := model.Binder{Patch: !d.Direct}
	binder.Check(m.Value, schema, m.Key)
	for _, p := range binder.Problems {
		if p.Severity == pets.Error && !d.Direct {
			p.Message += consequence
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
// It returns false for a bad value.
func (d *edit) field(record container, m jsontree.Member, key, consequence string) bool {
	schema := record.valueSchema(m.Key)
	if record.schema != nil && schema == nil {
		d.Problems.Add(model.UnknownField(m, record.keys())...)
		return true
	}
	if !d.fits(m.Value) || !d.check(m, schema, consequence) {
		return false
	}
	record.set(m)
	d.did(key)
	return true
}

// fieldsStop replaces some fields of one entry, and reports whether a bad value stops
// the patch. The entry must exist, unless it is a record within a record.
func (d *edit) fieldsStop(entry jsontree.Member) bool {
	members, old := jsontree.Distinct(entry.Value.Pairs(), true), d.get(entry.Key)
	switch schema := d.valueSchema(entry.Key); {
	case old.Is(jsontree.String) && !d.isRecord():
		d.slashFields(entry, old, members)
		return false
	case old.IsNull() && d.isRecord() && schema != nil && schema.Kind == model.Record:
		created := &jsontree.Node{Kind: jsontree.Object, At: entry.Value.At}
		d.set(jsontree.Member{Key: entry.Key, Value: created, At: entry.At})
	}
	record, ok := d.enter(entry.Key)
	if !ok {
		d.Problems.Add(d.notFound(entry.Key, entry.At))
		return false
	}
	if len(members) < entry.Value.Len() {
		d.Problems.Add(record.schema.Repeats(entry.Value.Pairs())...)
	}
	for _, m := range members {
		if index, err := strconv.Atoi(m.Key); err == nil && model.Is[pets.FarmAnimal](record.schema) {
			d.oldField(record, index, m)
		} else if !d.field(record, m, entry.Key, stopsPatch) {
			return true
		}
	}
	return false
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
