package cli

import (
	"context"
	"slices"
	"strconv"

	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

type checkCommand struct {
	fileFlags

	JSON bool `help:"Print JSON."`
}

func (c *checkCommand) Run(con *console) error {
	catalog, err := c.open()
	if err != nil {
		return err
	}
	if c.Rules.Value != engine.Game {
		con.warn("These are the problems under the game's rules, whatever --rules says, since those are what players get.")
	}
	report, err := check.Run(context.Background(), catalog)
	if err != nil {
		return err
	}
	if c.JSON {
		coverage := check.CoverageOf(catalog)
		err = con.json(struct {
			Problems   []problemJSON `json:"problems"`
			Checked    []string      `json:"checked,omitempty"`
			NotChecked []string      `json:"notChecked,omitempty"`
		}{each(report, problemJSONOf), coverage.Checked, coverage.NotChecked})
	} else {
		c.print(con, report, catalog)
	}
	if err == nil && report.Count(pets.Error) > 0 {
		return exit(statusFound)
	}
	return err
}

type problemJSON struct {
	Code     string        `json:"code"`
	Severity pets.Severity `json:"severity"`
	File     string        `json:"file"`
	Line     int           `json:"line"`
	Column   int           `json:"column"`
	Message  string        `json:"message"`
	Hint     string        `json:"hint"`
	Pack     string        `json:"pack,omitempty"`
	Witness  *witnessJSON  `json:"witness,omitempty"`
	Cells    []int         `json:"cells,omitempty"`
	Sheets   []string      `json:"sheets,omitempty"` // the files that share a problem in their pixels
}

// witnessJSON has the values of the flags with which trace shows a problem.
type witnessJSON struct {
	Seed     uint64         `json:"seed"`
	Tick     pets.Ticks     `json:"tick"`
	Pet      string         `json:"pet,omitempty"`
	Breed    string         `json:"breed,omitempty"`
	Animal   string         `json:"animal,omitempty"`
	Skin     string         `json:"skin,omitempty"`
	Age      pets.Age       `json:"age,omitempty"`
	Behavior string         `json:"behavior"`
	Facing   pets.Direction `json:"facing"`
	Indoors  bool           `json:"indoors"`
	Player   []pets.Tiles   `json:"player"`

	Flags []string `json:"flags"` // all of the above but the tick, as arguments
}

func problemJSONOf(p check.Problem) problemJSON {
	j := problemJSON{
		Code: p.Code, Severity: p.Severity, File: p.At.File, Line: p.At.Line, Column: p.At.Column,
		Message: p.Message, Hint: p.Hint, Pack: p.At.Pack, Witness: witnessJSONOf(p.Witness), Cells: p.Cells(),
	}
	for _, mark := range p.Marks {
		if mark.File != "" && !slices.Contains(j.Sheets, mark.File) {
			j.Sheets = append(j.Sheets, mark.File)
		}
	}
	return j
}

func witnessJSONOf(w *check.Witness) *witnessJSON {
	if w == nil {
		return nil
	}
	setup, who := w.Setup, subject.Of(w.Setup.Cast).IDs()
	j := &witnessJSON{
		Seed: setup.Seed, Tick: w.Tick, Pet: who.Pet, Breed: who.Breed, Animal: who.Animal, Skin: who.Skin, Age: who.Age,
		Behavior: setup.Behavior, Facing: setup.Facing, Indoors: setup.Scene.Place != nil && setup.Scene.Place.Indoors(),
	}
	flag := func(name, value, usual string) {
		if value != usual && value != "" {
			j.Flags = append(j.Flags, "--"+name, value)
		}
	}
	flag("pet", who.Pet, "") // Every breed behaves alike.
	flag("animal", who.Animal, "")
	flag("skin", who.Skin, "")
	flag("age", string(who.Age), "")
	flag("behavior", setup.Behavior, pets.Walk)
	flag("facing", setup.Facing.String(), pets.Down.String())
	if at := setup.Player.Value; setup.Player.Set {
		j.Player = []pets.Tiles{at.X, at.Y}
		flag("player", strconv.Itoa(int(at.X))+","+strconv.Itoa(int(at.Y)), "")
	}
	if j.Indoors {
		j.Flags = append(j.Flags, "--indoors")
	}
	flag("seed", strconv.FormatUint(setup.Seed, 10), "")
	return j
}
