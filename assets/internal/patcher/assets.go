package patcher

import (
	"cmp"
	"fmt"
	"slices"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/format"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// Assets holds patches by the asset that they change. It is not safe for
// concurrent use.
type Assets struct {
	// WorkingFiles says when a working file is read in place of its PNG.
	WorkingFiles Rule

	working  []*Working
	patches  []*Patch
	byTarget map[string][]*Patch
	sources  map[pets.Position]pictureFile
}

// pictureFile is what came of reading a file as a picture.
type pictureFile struct {
	source *picture.Source
	from   pets.Position // the file itself, or the working file that stands in for it
	err    error
	plain  disk.File // the file, if nothing but its size bears on anything beside its pixels
}

// NewAssets returns assets without patches.
func NewAssets() *Assets {
	return &Assets{byTarget: map[string][]*Patch{}, sources: map[pets.Position]pictureFile{}}
}

// Emptied returns assets without patches that share what a has read of its files.
func (a *Assets) Emptied() *Assets {
	emptied := *a
	emptied.patches, emptied.byTarget = nil, map[string][]*Patch{}
	return &emptied
}

// Add puts patches after those already added.
func (a *Assets) Add(patches ...*Patch) {
	for _, p := range patches {
		p.Order = len(a.patches)
		if p.Order > 0 && a.patches[p.Order-1].Target == p.Target {
			p.Key = a.patches[p.Order-1].Key // patches of one asset come in runs
		} else {
			p.Key = Key(p.Target)
		}
		a.patches, a.byTarget[p.Key] = append(a.patches, p), append(a.byTarget[p.Key], p)
	}
}

// All returns every patch, in order.
func (a *Assets) All() []*Patch { return a.patches }

// Of returns the patches of an asset, in order, whether or not they apply.
func (a *Assets) Of(asset string) []*Patch { return a.byTarget[Key(asset)] }

// active returns an asset's patches of one action that are not skipped, from
// low priority to high.
func (a *Assets) active(asset string, action Action) []*Patch {
	var patches []*Patch
	for _, p := range a.Of(asset) {
		if p.Action == action && !p.Body().Verdict.Skipped {
			patches = append(patches, p)
		}
	}
	slices.SortStableFunc(patches, func(a, b *Patch) int { return cmp.Compare(a.body.Priority, b.body.Priority) })
	return patches
}

// load chooses the Load that supplies an asset, if any, and skips the others.
func (a *Assets) load(asset string) *Body {
	loads := a.active(asset, Load)
	if len(loads) == 0 {
		return nil
	}
	winner, losers := loads[len(loads)-1], loads[:len(loads)-1]
	for _, p := range losers {
		p.body.Verdict = Verdict{Skipped: true,
			Reason: "The Load at " + place(winner.At, p.At) + " takes precedence.", At: winner.At}
	}
	if len(losers) == 0 || losers[len(losers)-1].body.Priority < winner.body.Priority {
		return winner.body
	}
	rival := losers[len(losers)-1]
	if winner.body.Priority != Exclusive {
		winner.body.Problems.Add(report.Hint(report.Warningf("tied-loads", winner.At,
			"This Load of %s has the same priority as the one at %s. The preview uses this one; the game may use either.",
			winner.Target, place(rival.At, winner.At)), "Give one a higher Priority."))
		return winner.body
	}
	winner.body.Fail(report.Hint(report.Errorf("conflicting-loads", winner.At,
		"%s is also loaded at %s. Two exclusive Loads cancel each other, so the game uses neither.",
		winner.Target, place(rival.At, winner.At)), "Remove one, keep them apart with When, or give each a Priority."))
	for _, p := range losers {
		p.body.Verdict.Reason = "The exclusive Loads of this asset cancel each other."
	}
	return nil
}

// place names a position for a message that is shown at another.
func place(at, from pets.Position) string {
	if at.Pack != from.Pack && at.Pack != "" {
		return fmt.Sprintf("%s of %s", at, at.Pack)
	}
	return at.String()
}

// Schema returns the model of a data asset, or nil if it has none.
func Schema(asset string) *model.Type {
	switch Key(asset) {
	case Key(Pets):
		return model.For[map[string]pets.Pet]()
	case Key(FarmAnimals):
		return model.For[map[string]pets.FarmAnimal]()
	case Key(AudioChanges):
		return model.For[map[string]AudioChange]()
	}
	return nil
}

// Data returns a data asset after its patches. The base is nil for an asset that
// the game does not have, and so is the result if no patch supplies it. Each
// asset may be made once.
func (a *Assets) Data(asset string, base *jsontree.Node) *jsontree.Node {
	e := newEditor(base, Schema(asset))
	if b := a.load(asset); b != nil {
		if root, err := format.Data(b.File); err != nil {
			b.FailFile(b.File.At, err)
		} else {
			e.load(root, b)
		}
	}
	for _, p := range a.active(asset, EditData) {
		if e.root == nil {
			p.body.Fail(noAsset(p))
			continue
		}
		e.apply(p)
	}
	a.refuse(asset, EditImage, "data")
	return e.root
}

func noAsset(p *Patch) pets.Problem {
	problem := report.Warningf("patch-failed", p.At,
		"There is no asset %s to edit, so the game skips this patch.", p.Target)
	return report.Hint(report.Named(p.Target, problem), "Provide it with a Load.")
}

func (a *Assets) refuse(asset string, action Action, kind string) {
	for _, p := range a.active(asset, action) {
		p.body.Fail(report.Errorf("patch-failed", p.At, "%s is %s, which %s cannot change.", p.Target, kind, action))
	}
}
