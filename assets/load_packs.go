package assets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
)

// describePacks returns what came of each mod, given by pack the patches that concern an animal.
func describePacks(st *store, concerning map[string][]*patcher.Patch) (packs []Pack) {
	for _, m := range st.mods.all {
		packs = append(packs, describePack(st, m, concerning[m.Folder.Name]))
	}
	return packs
}

func describePack(st *store, m *mod.Mod, patches []*patcher.Patch) Pack {
	pack := Pack{Name: m.Name, ID: m.ID, Folder: m.Folder.Name, Unread: !m.IsRead() || m.Err != nil,
		Patches: make([]Patch, 0, len(patches))}
	for _, o := range m.Options {
		pack.Options = append(pack.Options, Option(o))
	}
	for _, p := range patches {
		verdict := p.Body().Verdict
		pack.Patches = append(pack.Patches, Patch{
			At: p.At, Action: string(p.Action), Target: p.Target, Summary: summary(p),
			Applied: !verdict.Skipped, Reason: verdict.Reason, ReasonAt: verdict.At,
			Optional: m.Chosen && len(p.Body().Reads.Choices) > 0 && (!verdict.Skipped || verdict.Off && !verdict.Hopeless),
		})
	}
	pack.Randoms = randomsOf(patches)
	pack.BreedsOff = countOff(st, patches, patcher.Pets, "Breeds")
	pack.SkinsOff = countOff(st, patches, patcher.FarmAnimals, "Skins")
	if !slices.ContainsFunc(pack.Patches, func(p Patch) bool { return p.Applied }) {
		pack.Idle = whyIdle(m, pack.Patches)
	}
	return pack
}

func summary(p *patcher.Patch) string {
	const mostKeys = 3
	b := p.Body()
	if b.LogName != "" || p.Action != patcher.EditData {
		return cmp.Or(b.LogName, b.File.Path, p.Target)
	}
	var steps, keys []string
	for _, step := range b.TargetField {
		steps = append(steps, step.Text)
	}
	for _, m := range slices.Concat(b.Entries, b.Fields) {
		keys = append(keys, m.Key)
	}
	if len(keys) > mostKeys {
		keys = append(keys[:mostKeys], fmt.Sprintf("%d more", len(keys)-mostKeys))
	}
	if len(keys) > 0 {
		steps = append(steps, strings.Join(keys, ", "))
	}
	return cmp.Or(strings.Join(steps, " > "), p.Target)
}

// look is a breed or a skin, with the id of its type.
type look struct{ owner, id string }

// looksOf returns the looks that a patch writes to the list of that name, Breeds or Skins.
func looksOf(b *patcher.Body, list string) (looks []look) {
	switch steps := b.TargetField; {
	case len(steps) == 0:
		return looksIn(slices.Concat(b.Entries, b.Fields), list)
	case len(steps) == 1:
		return looksIn([]jsontree.Member{{Key: steps[0].Text, Value: jsontree.NewObject(b.Entries...)}}, list)
	case len(steps) == 2 && strings.EqualFold(steps[1].Text, list):
		for _, m := range b.Entries {
			if !m.Value.IsNull() {
				looks = append(looks, look{steps[0].Text, cmp.Or(m.Value.Get("Id").String(), m.Key)})
			}
		}
	}
	return looks
}

func looksIn(types []jsontree.Member, list string) (looks []look) {
	for _, m := range types {
		for _, n := range m.Value.Get(list).Elements() {
			looks = append(looks, look{m.Key, n.Get("Id").String()})
		}
	}
	return looks
}

// countOff counts the breeds or skins that only switched-off patches would add.
func countOff(st *store, patches []*patcher.Patch, asset, list string) int {
	off := map[look]bool{}
	for _, p := range patches {
		if p.Body().Verdict.Off && strings.EqualFold(p.Target, asset) {
			for _, l := range looksOf(p.Body(), list) {
				off[l] = true
			}
		}
	}
	if len(off) > 0 {
		for _, l := range looksIn(st.data(asset).Pairs(), list) {
			delete(off, l)
		}
	}
	return len(off)
}

// randomsOf returns the Randoms that some patches depend on, each once.
func randomsOf(patches []*patcher.Patch) (randoms []Random) {
	const most = 200
	for _, p := range patches {
		for _, c := range p.Body().Reads.Choices {
			same := func(r Random) bool { return r.Key == c.Key && slices.Equal(r.Choices, c.Arguments) }
			if c.Arguments != nil && len(randoms) < most && !slices.ContainsFunc(randoms, same) {
				randoms = append(randoms, Random{
					Key: c.Key, Name: c.Name, At: c.At, Choices: c.Arguments, Value: c.Argument(c.Current),
				})
			}
		}
	}
	return randoms
}

func whyIdle(m *mod.Mod, skipped []Patch) string {
	switch fault, faulty := m.Problems.FirstError(); {
	case m.Err != nil:
		return "It cannot be read: " + m.Err.Error()
	case m.For == "":
		return "It is a code mod, which the preview cannot run."
	case m.OutOfSeason && !faulty:
		return "None of its textures for this season is for an animal."
	case strings.EqualFold(m.For, mod.AlternativeTextures) && len(skipped) == 0 && !faulty:
		return "None of its textures is for a pet, a farm animal or the horse."
	case !m.IsRead():
		return "It is a pack for " + m.For + ", which the preview cannot read."
	case len(skipped) == 1:
		return "Its one patch for an animal is skipped. " + skipped[0].Reason
	case len(skipped) > 1:
		var reasons []string
		for _, p := range skipped {
			if len(reasons) < 3 && !slices.Contains(reasons, p.Reason) {
				reasons = append(reasons, p.Reason)
			}
		}
		return fmt.Sprintf("All %d of its patches for animals are skipped. %s", len(skipped), strings.Join(reasons, " "))
	case faulty:
		return "Part of it cannot be read: " + fault.Error()
	case len(m.Patches) == 0:
		return "It has no patches that apply."
	}
	var targets []string
	for _, p := range m.Patches {
		if len(targets) < 3 && !slices.Contains(targets, p.Target) {
			targets = append(targets, p.Target)
		}
	}
	return "It patches nothing that an animal uses, only such assets as " + strings.Join(targets, ", ") + "."
}
