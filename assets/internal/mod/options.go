package mod

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// Option is one field of a pack's ConfigSchema.
type Option struct {
	Key                  string // the pack's id, a slash and the name
	Name                 string
	Description, Section string
	Allowed              []string
	Default, Value       []string
	Multiple, Blank      bool
}

// Named reports whether a key of [Settings.Config] means this option.
func (o Option) Named(key string) bool {
	key = strings.TrimSpace(key)
	return strings.EqualFold(key, o.Name) || strings.EqualFold(key, o.Key)
}

// Check says what is wrong with a comma-separated value for the option, or returns "".
func (o Option) Check(list string) (fault, hint string) {
	values := tokens.Split(list)
	if len(values) > 1 && !o.Multiple && len(o.Allowed) > 0 {
		return "takes only one value", ""
	}
	isAllowed := tokens.NewSet(o.Allowed...).Has
	if len(values) == 1 { // which is not worth an index
		isAllowed = func(value string) bool { return tokens.Contains(o.Allowed, value) }
	}
	for _, value := range values {
		if len(o.Allowed) > 0 && !isAllowed(value) {
			hint = pets.DidYouMean(value, o.Allowed)
			if hint == "" {
				const most = 12
				hint = "It may be " + strings.Join(o.Allowed[:min(most, len(o.Allowed))], ", ")
				if len(o.Allowed) > most {
					hint += " and " + report.Count(len(o.Allowed)-most, "other")
				}
				hint += "."
			}
			return fmt.Sprintf("cannot be %q", value), hint
		}
	}
	return "", ""
}

func (o Option) choice() *tokens.Choice {
	c := &tokens.Choice{Key: o.Key, Name: o.Name, Current: strings.Join(o.Value, ", "), Values: o.Allowed}
	if o.Multiple && len(o.Allowed) > 1 {
		c.Extremes = append(c.Extremes, strings.Join(o.Allowed, ", "))
	}
	if o.Blank {
		c.Extremes = append(c.Extremes, "")
	}
	return c
}

func (o *Option) set(list string) {
	o.Value = tokens.Split(list)
	if len(o.Value) == 0 && !o.Blank {
		o.Value = o.Default
	}
}

func (m *Mod) loadOptions(schema *jsontree.Node, scope *tokens.Scope, config map[string]string) {
	if len(schema.Pairs()) > 0 {
		tokens.Use{Scope: scope, At: schema.At, Problems: &m.Problems}.Needs("ConfigSchema", tokens.V(1, 3))
	}
	var chosen *jsontree.Node
	var unreadable []pets.Problem
	if len(schema.Pairs()) > 0 && has(m.Folder, "config.json") {
		var err error
		chosen, err = m.read("config.json", m.at("config.json"))
		if err != nil {
			unreadable = []pets.Problem{report.From(err, m.at("config.json"))}
		}
	}
	choices := map[string]*jsontree.Node{}
	for _, member := range chosen.Pairs() {
		choices[strings.ToLower(member.Key)] = member.Value
	}
	for _, field := range jsontree.Distinct(schema.Pairs(), true) {
		o := m.option(field, scope.Format)
		if fault := o.fault(); fault != "" {
			p := report.Errorf("bad-value", field.At,
				"The option %s %s, so the game drops it and skips each patch that uses it.", o.Name, fault)
			if tokens.IsBuiltIn(o.Name) {
				m.Problems.Add(report.Warningf("bad-option", field.At, "The option %s %s, so the game drops it.", o.Name, fault))
			} else {
				scope.Define(o.Name, tokens.Token{Err: p})
			}
			continue
		}
		problems := o.choose(choices[strings.ToLower(o.Name)], config)
		problems = slices.Concat(problems, unreadable,
			unknownFields(field.Value, "AllowValues", "Default", "AllowMultiple", "AllowBlank", "Description", "Section"))
		scope.Define(o.Name, tokens.Token{
			Values: tokens.NewSet(o.Value...), Allowed: tokens.NewSet(o.Allowed...),
			Problems: capped(problems), Reads: tokens.Reads{Choices: []*tokens.Choice{o.choice()}},
		})
		m.Options = append(m.Options, o)
	}
}

func (m *Mod) option(field jsontree.Member, format tokens.Version) Option {
	text := func(key string) string { return strings.TrimSpace(field.Value.Get(key).String()) }
	name := strings.TrimSpace(field.Key)
	o := Option{
		Key: m.ID + "/" + name, Name: name, Description: text("Description"), Section: text("Section"),
		Allowed: tokens.Split(text("AllowValues")), Default: tokens.Split(text("Default")),
		Multiple: model.Bool(field.Value.Get("AllowMultiple"), false),
		Blank:    model.Bool(field.Value.Get("AllowBlank"), false),
	}
	if format < tokens.V(1, 7) && len(o.Default) == 0 && !o.Blank {
		o.Default = o.Allowed[:min(1, len(o.Allowed))]
	}
	return o
}

// fault says why Content Patcher drops the option, or returns "".
func (o Option) fault() string {
	switch fault, _ := o.Check(strings.Join(o.Default, ",")); {
	case tokens.IsBuiltIn(o.Name):
		return "has the name of a built-in token"
	case o.Name == "" || strings.ContainsAny(o.Name, ":|"):
		return "has a name that no token can have"
	case len(o.Default) == 0 && !o.Blank:
		return "has neither a Default nor AllowBlank"
	case len(o.Default) > 1 && !o.Multiple:
		return "has several defaults without AllowMultiple"
	case fault != "":
		return "has a Default that is not among its AllowValues"
	}
	return ""
}

// choose takes the option's value from the user's settings, or else the pack's
// config.json, or else its default. A setting for this pack alone comes first.
func (o *Option) choose(written *jsontree.Node, config map[string]string) []pets.Problem {
	for _, name := range []string{o.Key, o.Name} {
		for _, key := range slices.Sorted(maps.Keys(config)) {
			if !strings.EqualFold(strings.TrimSpace(key), name) {
				continue
			}
			if fault, _ := o.Check(config[key]); fault == "" {
				o.set(config[key])
				return nil
			}
		}
	}
	o.Value = o.Default
	if written == nil {
		return nil
	}
	o.set(written.Text)
	if fault, hint := o.Check(written.Text); fault != "" {
		return []pets.Problem{report.Hint(report.Warningf("bad-option", written.At, "The option %s %s.", o.Name, fault),
			hint)}
	}
	return nil
}
