package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
)

type editCommand struct {
	fileFlags

	Set            []string `group:"Edits" placeholder:"FIELD=VALUE" sep:"none" help:"Set a field, or add an item to a list. FIELD is a path such as Behaviors/Walk/Animation/#0/Duration. VALUE is JSON, or else plain text. Repeatable."`
	Remove         []string `group:"Edits" placeholder:"FIELD" sep:"none" help:"Remove a field or a list's item. Repeatable."`
	RenameBehavior []string `group:"Edits" placeholder:"OLD=NEW" sep:"none" help:"Rename a behaviour, and every exit that leads to it."`
	DryRun         bool     `group:"Edits" help:"Print the change as a unified diff, and write nothing."`
}

func (c *editCommand) Run(con *console) error {
	switch {
	case len(c.Paths) == 0:
		return errors.New("name the pack to edit")
	case len(c.Set)+len(c.Remove)+len(c.RenameBehavior) == 0:
		return errors.New("say what to change, with --set, --remove or --rename-behavior")
	}
	for _, path := range c.Paths {
		if pathname.IsFile(path) && pathname.Extension(path) == ".zip" {
			return fmt.Errorf("%s: a zip cannot be edited; unpack it, and edit the folder", path)
		}
	}
	catalog, err := c.catalog(con)
	if err != nil {
		return err
	}
	who, err := choose(catalog, subject.FromIDs(assets.Subject{Pet: c.Pet, Animal: c.Animal, Horse: c.Horse}))
	if err != nil {
		return err
	}
	edits, err := c.edits(who)
	if err != nil {
		return err
	}
	pack := document.Home(catalog, who.Cast(catalog))
	result, err := document.Apply(catalog, pack, edits...)
	if err != nil {
		return err
	}
	if c.DryRun {
		for _, change := range result.Changes {
			name := document.ShortName(catalog, change.Path)
			if strings.Contains(name, " ") {
				name += "\t" // or patch would take the name to end at the space
			}
			fmt.Fprint(con.out, udiff.Unified("a/"+name, "b/"+name, string(change.Before), string(change.After)))
		}
		return nil
	}
	return save(con, catalog, result)
}

func (c *editCommand) edits(who subject.Subject) (edits []document.Edit, _ error) {
	whole, ok := document.TypeOf(who)
	if !ok {
		return nil, errors.New("the horse has no data to edit, since the game fixes all its timings; " +
			"name a type with --pet or --animal")
	}
	field := func(path string) document.Field {
		f := whole
		for name := range strings.SplitSeq(path, "/") {
			f = f.In(strings.NewReplacer("~1", "/", "~0", "~").Replace(name))
		}
		return f
	}
	for _, set := range c.Set {
		path, value, ok := strings.Cut(set, "=")
		if !ok {
			return nil, fmt.Errorf("--set: expected FIELD=VALUE, not %q", set)
		}
		edits = append(edits, document.Set(field(path), jsonOrText(value)))
	}
	for _, path := range c.Remove {
		edits = append(edits, document.Remove(field(path)))
	}
	for _, rename := range c.RenameBehavior {
		from, to, ok := strings.Cut(rename, "=")
		switch {
		case !ok:
			return nil, fmt.Errorf("--rename-behavior: expected OLD=NEW, not %q", rename)
		case who.Kind != engine.Pet:
			return nil, errors.New("--rename-behavior: only a pet has behaviours in its data")
		}
		edits = append(edits, document.RenameBehavior(who.Type, from, to))
	}
	return edits, nil
}

// jsonOrText takes a list or an object as leniently as a pack's, but a single value
// only if it is strict JSON: to the game's reader, 0600 would be octal.
func jsonOrText(value string) json.RawMessage {
	_, _, err := assets.ParseJSON[json.RawMessage]("", []byte(value))
	if json.Valid([]byte(value)) || err == nil && strings.IndexAny(strings.TrimSpace(value), "[{") == 0 {
		return json.RawMessage(value)
	}
	return assets.EncodeJSON(value)
}

func save(con *console, catalog *assets.Catalog, result document.Result) error {
	if len(result.Changes) == 0 {
		con.say("The pack already says that. No file was changed.")
		return nil
	}
	err := document.SaveNow(document.DefaultStore(), result.Changes)
	if notKept, ok := errors.AsType[*document.NotKeptError](err); ok {
		con.warn("%v", notKept)
	} else if err != nil {
		return err
	}
	for _, change := range result.Changes {
		con.say("Changed %s", document.ShortName(catalog, change.Path))
	}
	return nil
}
