package mod

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// Settings are what a pack's tokens see of the world.
type Settings struct {
	Season, Weather, Language string
	PreferredPet              string
	Mods                      tokens.Set
	// Config holds values by an option's name, or by its [Option.Key].
	Config map[string]string
}

// Load reads the mod's options and patches, or its variations.
func (m *Mod) Load(s Settings) {
	switch {
	case m.Err != nil:
	case strings.EqualFold(m.For, ContentPatcher):
		m.Err = m.loadContent(s)
	case strings.EqualFold(m.For, AlternativeTextures):
		m.loadVariations("Textures", 0, s.Season)
	case strings.EqualFold(m.For, BetterFarmAnimalVariety):
		m.Err = m.loadCategories()
	default:
		m.loadSkins("assets/skins", 0)
	}
}

func (m *Mod) loadContent(s Settings) error {
	content := jsontree.NewObject()
	if m.Extra == "" || has(m.Folder, "content.json") {
		var err error
		content, err = m.read("content.json", m.at("content.json"))
		if err != nil {
			return err
		}
	}
	m.Problems.Add(mistakenFields(content)...)
	m.Problems.Add(misshapen(content)...)
	schema, dynamic := content.Get("ConfigSchema"), content.Get("DynamicTokens")
	if len(schema.Pairs())+len(dynamic.Elements()) > MaxTokens {
		return report.Limitf(cmp.Or(dynamic, schema).At,
			"The pack has more than the limit of %d options and dynamic tokens.", MaxTokens)
	}
	m.content, m.pack = content, tokens.Pack{
		ID: m.ID, Format: m.format(content), Folder: m.Folder, Translate: m.translator(s.Language),
		Season: s.Season, Weather: s.Weather, Language: s.Language, PreferredPet: s.PreferredPet, Mods: s.Mods,
		Config: s.Config,
	}
	m.scope = m.defineTokens()
	x := newExpansion(m)
	x.changes(content.Get("Changes"), context{scope: m.scope})
	if m.Extra != "" && !x.included[strings.ToLower(m.Extra)] {
		extra, err := m.read(m.Extra, m.at(m.Extra))
		if err != nil {
			return err
		}
		x.changes(extra.Get("Changes"), context{scope: m.scope})
	}
	return nil
}

// defineTokens reads the pack's options, and returns the scope of all its own tokens.
func (m *Mod) defineTokens() *tokens.Scope {
	scope := tokens.NewScope(m.pack)
	for _, alias := range m.content.Get("AliasTokenNames").Pairs() {
		scope.Alias(alias.Key, alias.Value.String())
	}
	m.loadOptions(m.content.Get("ConfigSchema"), scope, m.pack.Config)
	m.defineDynamicTokens(m.content.Get("DynamicTokens"), scope)
	return scope
}

// misshapen returns the values of the wrong type among the definitions of tokens,
// any of which keeps the game from reading content.json.
func misshapen(content *jsontree.Node) (problems []pets.Problem) {
	type option struct {
		AllowValues, Default, Description, Section string
		AllowMultiple, AllowBlank                  bool
	}
	var binder model.Binder
	for _, block := range []struct {
		name  string
		shape func() *model.Type
	}{
		{"ConfigSchema", model.For[map[string]*option]},
		{"DynamicTokens", model.For[[]struct{ Name, Value string }]},
		{"AliasTokenNames", model.For[map[string]string]},
	} {
		if n := content.Get(block.name); n != nil {
			binder.Check(n, block.shape(), block.name)
		}
	}
	for _, p := range binder.Problems {
		if p.Severity == pets.Error {
			p.Message += " The game will not load the pack."
			problems = append(problems, p)
		}
	}
	return problems
}

// mistakenFields returns the unknown fields of content.json that are misspelt or belong in a
// patch. Any other is no mistake: mods such as Event Repeater read fields of their own there.
func mistakenFields(content *jsontree.Node) []pets.Problem {
	unknown := unknownFields(content, "Format", "Changes", "ConfigSchema", "DynamicTokens", "AliasTokenNames",
		"CustomLocations")
	ofPatches := []string{"Action", "Target", "FromFile", "When", "Entries", "Fields", "TargetField", "Priority"}
	return slices.DeleteFunc(unknown, func(p pets.Problem) bool {
		return p.Hint == "" && !tokens.Contains(ofPatches, p.Name)
	})
}

func unknownFields(n *jsontree.Node, known ...string) (problems []pets.Problem) {
	for _, member := range n.Pairs() {
		if !tokens.Contains(known, member.Key) {
			problems = append(problems, model.UnknownField(member, slices.Clone(known))...)
		}
	}
	return problems
}

// capped bounds the problems that a token carries, since tokens that are built
// from one another would otherwise double them at each step.
func capped(problems []pets.Problem) []pets.Problem { return problems[:min(len(problems), 8)] }

// explain returns the problem, if any, for text that could not be evaluated.
func explain(err error, at pets.Position) []pets.Problem {
	unready, ok := errors.AsType[*tokens.NotReady](err)
	switch {
	case err == nil || ok && !unready.Foreign:
		return nil
	case ok:
		return []pets.Problem{report.Notef("not-evaluated", cmp.Or(unready.At, at),
			"%v What depends on it is left out.", err)}
	}
	return []pets.Problem{report.From(err, at)}
}
