package edit

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// The Formats from which Content Patcher knows what new patches use.
var (
	targetFieldFormat = tokens.V(1, 25) // and AbsoluteFilePath
	priorityFormat    = tokens.V(2, 0)
)

// entries returns the operations of a patch that gives the leaf a value.
func entries(t trail, value *jsontree.Node) *jsontree.Node {
	return jsontree.NewObject().Add("Entries", jsontree.NewObject().Add(t.leaf().key, value))
}

// leadsTo reports whether a TargetField starts with the trail.
func (t trail) leadsTo(field []*jsontree.Node) bool {
	if len(field) < t.depth() {
		return false
	}
	for i, s := range t.steps[1:] {
		holder, name := t.steps[i], field[i].Text
		if !holder.names(name, s.key) && (!holder.isList() || name != numbered(holder.patchedIndex(s.index))) {
			return false
		}
	}
	return true
}

// extendPatch puts a value among the Entries of the pack's last patch of the same place.
func (d *draft) extendPatch(t trail, value *jsontree.Node) bool {
	for _, p := range slices.Backward(d.Now.Patches(t.asset)) {
		b := p.Body()
		if p.At.Pack != d.Pack || b.Verdict.Skipped || len(b.TargetField) != t.depth()-1 || !t.up().leadsTo(b.TargetField) {
			continue
		}
		w, ok := d.at(p.At)
		if !ok || strings.Contains(w.Value().Get("Target").String(), ",") {
			continue
		}
		block := w.Value().Get("Entries")
		old, conditional := block.Get(t.leaf().key), b.Verdict.Reason != ""
		if block.Is(jsontree.Object) && (old == nil && !conditional || old != nil && !old.IsScalar() && old.Len() == 0) {
			setMember(w.file, block, t.leaf().key, value)
			return true
		}
	}
	return false
}

// placing says where a new patch goes. The zero value puts it beside the patch
// that makes its target, under the same conditions, if that has any.
type placing struct {
	last  bool // at the end of content.json, with no condition
	later bool // with a priority above that of every other patch of the entry
}

// addPatch appends an EditData patch that works on the leaf of a trail.
func (d *draft) addPatch(target trail, operations *jsontree.Node, where placing) bool {
	content, err := d.content()
	if err != nil {
		return false
	}
	patch := jsontree.NewObject().Add("Action", jsontree.NewString(string(patcher.EditData)))
	patch.Add("Target", jsontree.NewString(target.asset))
	if target.depth() > 0 {
		field := jsontree.NewArray()
		for _, key := range target.path() {
			field.Items = append(field.Items, jsontree.NewString(d.spelling(key, target.asset)))
		}
		patch.Add("TargetField", field)
		d.needFormat(content, targetFieldFormat)
	}
	patch.Members = append(patch.Members, operations.Members...)
	if priority := d.priority(target, where.later); priority != "" {
		patch.Add("Priority", jsontree.NewString(priority))
		d.needFormat(content, priorityFormat)
	}
	if maker, ok := d.conditionalMaker(target); ok && !where.last {
		for _, key := range []string{"LocalTokens", "When"} {
			if n := maker.Value().Get(key); n != nil {
				patch.Add(key, n)
			}
		}
		maker.file.Insert(jsontree.Slot{Parent: maker.Parent, Index: maker.Parent.Len()}, jsontree.Member{Value: patch})
		return true
	}
	appendPatch(content, patch)
	return true
}

func appendPatch(content *jsontree.File, patch *jsontree.Node) {
	changes := content.Root.Get("Changes")
	if changes.IsNull() {
		setMember(content, content.Root, "Changes", jsontree.NewArray(patch))
		return
	}
	content.Insert(jsontree.Slot{Parent: changes, Index: changes.Len()}, jsontree.Member{Value: patch})
}

// content returns the content.json of the pack that takes new patches.
func (d *draft) content() (*jsontree.File, error) {
	if d.Pack == "" {
		return nil, errors.New("no Content Patcher pack is open to hold one")
	}
	f, err := d.open(pets.Position{Pack: d.Pack, File: "content.json"})
	if err != nil {
		return nil, fmt.Errorf("the pack has no content.json that can hold one: %w", err)
	}
	if changes := f.Root.Get("Changes"); !f.Root.Is(jsontree.Object) || !changes.IsNull() && !changes.Is(jsontree.Array) {
		return nil, errors.New("content.json has no list of Changes to hold one")
	}
	return f, nil
}

// spelling returns a key with {{ModId}} in it, if the pack's own entries have it so.
func (d *draft) spelling(key, asset string) string {
	const token = "{{ModId}}"
	spelt := strings.ReplaceAll(key, d.Now.PackID(d.Pack), token)
	if spelt == key {
		return key
	}
	for _, p := range d.Now.Patches(asset) {
		i := slices.IndexFunc(p.Body().Entries, func(m jsontree.Member) bool { return m.Key == key })
		if i < 0 || p.At.Pack != d.Pack {
			continue
		}
		if w, ok := d.at(p.Body().Entries[i].At); ok && w.Parent.Members[w.Index].Key == spelt {
			return spelt
		}
	}
	return key
}

// priority returns the Priority that puts a new patch after the others of an entry, or "".
func (d *draft) priority(target trail, later bool) string {
	const late = 1000
	highest := 0
	for _, p := range d.Now.Patches(target.asset) {
		b := p.Body()
		if p.Action == patcher.EditData && b.Priority != math.MaxInt &&
			(target.depth() == 0 || slices.Contains(b.Touched, target.id())) {
			highest = max(highest, b.Priority)
		}
	}
	if later {
		highest++
	}
	switch {
	case highest == 0:
		return ""
	case highest <= late:
		return "Late"
	}
	return fmt.Sprintf("Late + %d", highest-late)
}

// conditionalMaker returns the patch of the pack that wrote the target, if it does not always apply.
func (d *draft) conditionalMaker(target trail) (written, bool) {
	var at pets.Position
	for _, s := range target.steps[1:] {
		if s.patched != nil && s.patched.At.Known() {
			at = s.patched.At
		}
	}
	for _, p := range d.Now.Patches(target.asset) {
		b := p.Body()
		if p.At.Pack != d.Pack || p.At.File != at.File || b.Verdict.Skipped || b.Verdict.Reason == "" {
			continue
		}
		for n := range jsontree.NewObject(slices.Concat(b.Entries, b.Fields)...).All() {
			if n.At == at {
				return d.at(p.At)
			}
		}
	}
	return written{}, false
}

func formatOf(content *jsontree.File) (tokens.Version, bool) {
	var major, minor int
	n, _ := fmt.Sscanf(strings.TrimSpace(content.Root.Get("Format").String()), "%d.%d", &major, &minor)
	return tokens.V(major, minor), n > 0
}

func (d *draft) formatBelow(version tokens.Version) bool {
	content, err := d.content()
	if err != nil {
		return false
	}
	format, stated := formatOf(content)
	return stated && format < version
}

// needFormat raises the pack's Format as far as a new patch needs, and no further:
// Content Patcher converts the other patches of an older pack as it runs.
func (d *draft) needFormat(content *jsontree.File, version tokens.Version) {
	if d.formatBelow(version) && !d.raised {
		setMember(content, content.Root, "Format", jsontree.NewString(version.String()+".0"))
		d.raised = true
	}
}

// samePatches reports whether the patches that were there before fare as they did.
func samePatches(before, after Loaded) bool {
	type fate struct {
		target, file string
		skipped      bool
		faulty       bool
	}
	fateOf := func(p *patcher.Patch) fate {
		b := p.Body()
		_, faulty := b.Problems.FirstError()
		return fate{p.Target, b.File.Path, b.Verdict.Skipped, faulty}
	}
	counts := map[fate]int{}
	for _, p := range after.Patches("") {
		counts[fateOf(p)]++
	}
	for _, p := range before.Patches("") {
		counts[fateOf(p)]--
		if counts[fateOf(p)] < 0 {
			return false
		}
	}
	return true
}
