package lint

import (
	"strings"
	"sync"
	"unicode"

	"petpreview/assets/internal/base"
	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
)

// misspeltTargets warns of patches whose target is nearly one of the game's assets
// for animals. They would otherwise pass for patches of other things, and do nothing.
func (in Input) misspeltTargets(m *mod.Mod) (problems report.List) {
	for _, p := range m.Patches {
		meant := nearlyNamed(p.Key)
		if meant == "" || strings.EqualFold(meant, p.Key) || in.Uses.Areas[p.Key] != nil ||
			strings.HasPrefix(p.Key, "animals/") || p.Body().Verdict.Off {
			continue
		}
		code := "unused-asset"
		if p.Action != patcher.Load {
			code = "patch-failed"
		}
		problem := report.Warningf(code, p.At, "The game has no asset %q, so this patch changes nothing.", p.Target)
		problems.Add(report.Hint(report.Meant(p.Target, meant, problem), report.EscapeHint(p.Target)))
	}
	return problems
}

// nearlyNamed returns the game's asset for animals that a key may stand for, or "".
func nearlyNamed(key string) string { return assetsByOutline()[outline(key)] }

// outline returns the part of an asset's key that survives the usual slips: a path on
// disk for a name, a lost plural, a space, or the tab that "\t" makes in JSON.
func outline(key string) string {
	key = strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(report.Unescape(key), "content/"), ".png"), ".json")
	return strings.Map(func(r rune) rune {
		if r == 's' || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return r
	}, key)
}

var assetsByOutline = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for _, name := range append(base.VanillaSheets(), patcher.Pets, patcher.FarmAnimals, patcher.AudioChanges) {
		_, bare, _ := strings.Cut(patcher.Key(name), "/")
		names[outline(patcher.Key(name))], names[outline(bare)] = name, name
	}
	return names
})
