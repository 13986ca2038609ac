package assets

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"petpreview/assets/internal/mod"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// settings counts as installed the open mods and whatever they cannot run without.
func (l *loader) settings(sources []source) mod.Settings {
	o := l.options
	s := mod.Settings{Season: o.Season, Weather: o.Weather, Language: o.Language, Config: o.Config}
	installed := []string{mod.ContentPatcher}
	if o.Pet == "Cat" || o.Pet == "Dog" {
		s.PreferredPet = o.Pet
	}
	for _, source := range sources {
		if m := source.mod; m != nil {
			installed = append(installed, m.ID, m.For)
			for _, d := range m.Dependencies {
				if d.Required {
					installed = append(installed, d.ID)
				}
			}
		}
	}
	s.Mods = tokens.NewSet(tokens.Split(strings.Join(installed, ","))...)
	return s
}

// checkConfig refuses a setting that no pack has or allows. A pack that could
// not be read might have had it.
func (l *loader) checkConfig() error {
	if unread := l.err != nil || slices.ContainsFunc(l.mods, func(m *mod.Mod) bool { return m.Err != nil && m.Chosen }); unread {
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(l.options.Config)) {
		if err := l.checkSetting(key, l.options.Config[key]); err != nil {
			return err
		}
	}
	return nil
}

func (l *loader) checkSetting(key, value string) error {
	var names []string
	var refusal error
	for _, m := range l.mods {
		for _, o := range m.Options {
			if names = append(names, o.Name); !o.Named(key) {
				continue
			}
			fault, hint := o.Check(value)
			if fault == "" {
				return nil
			}
			refusal = pets.Problem{Message: fmt.Sprintf("The option %s %s.", o.Name, fault), Hint: hint}
		}
	}
	if refusal != nil {
		return refusal
	}
	return pets.Problem{Message: fmt.Sprintf("No open pack has an option %q.", key), Hint: pets.DidYouMean(key, names)}
}
