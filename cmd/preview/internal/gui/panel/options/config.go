package options

import (
	"maps"
	"slices"
	"strings"

	"petpreview/assets"
)

func has(values []string, value string) bool { return indexOf(values, value) >= 0 }

// indexOf finds a value as packs compare them, in any letter case.
func indexOf(values []string, value string) int {
	return slices.IndexFunc(values, func(v string) bool { return strings.EqualFold(v, value) })
}

func isSwitch(o assets.Option) bool {
	return !o.Multiple && len(o.Allowed) == 2 && has(o.Allowed, "true") && has(o.Allowed, "false")
}

// values returns what an option is set to, which while the files are being read
// again is what has been asked for.
func (s *settings) values(o assets.Option) []string {
	lib := s.studio.Library
	asked, set := lib.Options().Config[o.Key]
	switch {
	case !set || !lib.Loading():
		return o.Value
	case asked == "":
		return nil
	}
	return strings.Split(asked, ", ")
}

func (s *settings) set(o assets.Option, values ...string) {
	s.configure(o.Key, strings.Join(values, ", "))
}

func (s *settings) configure(key, value string) {
	change(s.studio, func(options *assets.Options) {
		config := map[string]string{}
		maps.Copy(config, options.Config)
		config[key] = value
		options.Config = config
	})
}

// keys returns those of all that can be set in a pack.
func keys(pack assets.Pack) (all []string) {
	for _, o := range pack.Options {
		all = append(all, o.Key)
	}
	for _, r := range pack.Randoms {
		all = append(all, r.Key)
	}
	return all
}

// overrides reports whether anything in a pack has been set here.
func (s *settings) overrides(pack assets.Pack) bool {
	config := s.studio.Library.Options().Config
	return slices.ContainsFunc(keys(pack), func(key string) bool {
		_, set := config[key]
		return set
	})
}

func (s *settings) reset(pack assets.Pack) {
	change(s.studio, func(options *assets.Options) {
		options.Config = maps.Clone(options.Config)
		for _, key := range keys(pack) {
			delete(options.Config, key)
		}
	})
}
