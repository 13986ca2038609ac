package edit

import (
	"fmt"
	"regexp"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/patcher"
	"petpreview/pets"
)

// The changes here are to the pack's text itself, so there is no data to aim at.

func (d *draft) commit() error {
	next, err := d.load()
	if err == nil {
		d.Now = next
	}
	return err
}

// AddPatch appends a patch to content.json. A Load of an asset that the pack
// already loads gives that patch the new file instead, since two would cancel out.
func (e *Editor) AddPatch(patch *jsontree.Node) error {
	d := e.draft()
	content, err := d.content()
	if err != nil {
		return fmt.Errorf("this needs a patch, but %w", err)
	}
	if patch.Get("Action").String() != string(patcher.Load) {
		d.needFormat(content, targetFieldFormat)
		appendPatch(content, patch)
		return d.commit()
	}
	for _, p := range e.Now.Patches(patch.Get("Target").String()) {
		if p.Action != patcher.Load || p.At.Pack != e.Pack || p.Body().Verdict.Off {
			continue
		}
		if w, ok := d.at(p.At); ok && !strings.Contains(w.Value().Get("Target").String(), ",") {
			setMember(w.file, w.Value(), "FromFile", patch.Get("FromFile"))
			return d.commit()
		}
		return fmt.Errorf("the patch at %s already loads %s", p.At, p.Target)
	}
	appendPatch(content, patch)
	return d.commit()
}

// SetManifest sets one field of the pack's manifest.json.
func (e *Editor) SetManifest(field string, value *jsontree.Node) error {
	d := e.draft()
	f, err := d.open(pets.Position{Pack: e.Pack, File: "manifest.json"})
	switch {
	case err != nil:
		return err
	case !f.Root.Is(jsontree.Object):
		return fmt.Errorf("manifest.json holds %s, not an object", f.Root.Describe())
	case jsontree.Equal(f.Root.Get(field), value):
		return nil
	}
	setMember(f, f.Root, field, value)
	return d.commit()
}

// Respelling puts one name in place of another, within the key or text that
// starts at a position.
type Respelling struct {
	At           pets.Position
	Wrong, Right string
}

// Respell makes respellings, whose positions are all in the files as they now are.
func (e *Editor) Respell(respellings ...Respelling) error {
	d := e.draft()
	for _, r := range respellings {
		w, ok := d.at(r.At)
		if !ok {
			return fmt.Errorf("%s is not in a JSON file that can be changed", r.Wrong)
		}
		if w.Value().At == r.At && w.Value().Get("Target") != nil { // The place is that of a whole patch.
			w.Slot = jsontree.Slot{Parent: w.Value(), Index: lastMember(w.Value(), "Target")}
			r.At = w.Value().At
		}
		if right, ok := respell(w.Value().Text, r.Wrong, r.Right); ok && w.Value().At == r.At {
			w.file.Replace(w.Slot, jsontree.NewString(right))
			continue
		}
		key := ""
		if w.Parent.Kind == jsontree.Object {
			key = w.Parent.Members[w.Index].Key
		}
		right, ok := respell(key, r.Wrong, r.Right)
		if !ok || w.Value().At == r.At && !strings.Contains(key, r.Wrong) {
			return fmt.Errorf("%s: %s is not spelt out here, so it has to be changed by hand", r.At, r.Wrong)
		}
		w.file.Rename(w.Slot, right)
	}
	return d.commit()
}

// respell changes a name in a text. Where tokens make part of the name, it changes
// the longest piece round the slip that the text does spell out.
func respell(text, wrong, right string) (string, bool) {
	if strings.EqualFold(strings.TrimSpace(text), wrong) {
		return right, true
	}
	if strings.Count(text, wrong) == 1 {
		return strings.Replace(text, wrong, right, 1), true
	}
	w, r := []rune(strings.ReplaceAll(wrong, `\`, "/")), []rune(strings.ReplaceAll(right, `\`, "/"))
	head, tail := 0, 0
	for head < min(len(w), len(r)) && w[head] == r[head] {
		head++
	}
	for head+tail < min(len(w), len(r)) && w[len(w)-1-tail] == r[len(r)-1-tail] {
		tail++
	}
	// Tokens are masked, apart from the path that one takes as its input.
	plain := strings.ReplaceAll(text, `\`, "/")
	for _, token := range tokenName.FindAllStringIndex(plain, -1) {
		plain = plain[:token[0]] + strings.Repeat("\x00", token[1]-token[0]) + plain[token[1]:]
	}
	for cut := 0; cut <= head+tail; cut++ {
		for front := max(0, cut-tail); front <= min(cut, head); front++ {
			piece := string(w[front : len(w)-(cut-front)])
			if i := strings.Index(plain, piece); piece != "" && strings.Count(plain, piece) == 1 {
				return text[:i] + string(r[front:len(r)-(cut-front)]) + text[i+len(piece):], true
			}
		}
	}
	return "", false
}

var tokenName = regexp.MustCompile(`\{\{[^{}:]*`)
