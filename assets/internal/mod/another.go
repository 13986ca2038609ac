package mod

import (
	"maps"
	"strings"

	"petpreview/assets/internal/patcher"
)

// PatchesWith returns the patches of one asset that a loaded mod would have if one of
// its options had another value. The mod itself is left as it is.
func (m *Mod) PatchesWith(s Settings, o Option, value, asset string) (patches []*patcher.Patch) {
	config := map[string]string{}
	maps.Copy(config, s.Config)
	maps.DeleteFunc(config, func(key, _ string) bool { return o.Named(key) })
	config[o.Key] = value
	s.Config = config

	other := &Mod{Name: m.Name, ID: m.ID, For: m.For, Folder: m.Folder, Extra: m.Extra}
	other.Load(s)
	for _, p := range other.Patches {
		if strings.EqualFold(p.Target, asset) {
			patches = append(patches, p)
		}
	}
	return patches
}
