package cli

import (
	"cmp"
	"errors"
	"iter"
	"strconv"
	"strings"

	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

type daysCommand struct {
	runFlags

	Days        dayCount   `group:"Days" placeholder:"N" default:"28" help:"How many days to run; 28, a season, if left out."`
	Care        care       `group:"Days" placeholder:"LIST" default:"pet,water,feed" help:"What the player does daily: any of pet, water and feed (the default is all three) and harvest, or none."`
	Friendship  friendship `group:"Days" placeholder:"N" help:"Where friendship starts, from 0 (the default) to 1000."`
	NoBowl      bool       `group:"Days" help:"Give the pet no bowl."`
	Professions bool       `group:"Days" help:"Give the player the professions that the farm animal's data names."`

	JSON bool `help:"Print JSON, one line a day."`
}

func (c *daysCommand) Run(con *console) error {
	w, err := c.world(con)
	if err != nil {
		return err
	}
	cast := w.Animal(1).Cast()
	if c.JSON {
		for report := range c.live(w) {
			if err := con.json(dayJSONOf(cast, report)); err != nil {
				return err
			}
		}
		return nil
	}
	con.say("%s: %s in %s, %s, seed %d", subject.Of(cast), words.Count(c.Days, "day"), c.Weather, c.Care, w.Seed())
	con.say("")
	switch cast.Kind() {
	case engine.Pet:
		printPetDays(con, c.live(w))
		printGiftOdds(con, cast.Pet, w.Animal(1).Life().Friendship)
	case engine.FarmAnimal:
		printFarmDays(con, c.live(w))
	case engine.Horse: // It has no days.
	}
	return nil
}

// world returns the first morning, with any script played out. A farm animal is
// newborn unless --age or a saved scene gives its age.
func (c *daysCommand) world(con *console) (*engine.World, error) {
	catalog, run, err := c.start(con)
	if err != nil {
		return nil, err
	}
	cast := run.FirstAnimal()
	if cast.Kind() == engine.Horse {
		return nil, errors.New("the horse has no friendship, needs or produce, so its days are all the same; " +
			"choose a pet with --pet, or a farm animal with --animal")
	}
	if cast.Kind() == engine.FarmAnimal && cast.Farm.DaysToMature > 0 && c.Age == "" && c.Scene == "" {
		run = run.WithFirstAnimal(subject.Of(cast).At(pets.Baby).Cast(catalog))
	}
	w := playScript(con, run, mostTicks).Clone()
	if c.Friendship > 0 {
		w.Apply(engine.SetFriendship{Animal: 1, Friendship: int(c.Friendship)})
	}
	if keeping := w.Keeping(); c.Professions {
		keeping.Skilled = true
		w.Apply(engine.SetKeeping{Keeping: keeping})
	}
	if c.NoBowl {
		w.Apply(engine.SetBowl{Animal: 1, Bowl: engine.NoBowl})
	}
	return w, nil
}

// live yields each day's report. The chores are done at the hour of --time.
func (c *daysCommand) live(w *engine.World) iter.Seq[engine.DayReport] {
	return func(yield func(engine.DayReport) bool) {
		for range c.Days {
			scene := w.Scene()
			scene.Time = engine.TimeOfDay(c.Time)
			w.Step(engine.SetScene{Scene: scene}, engine.Tend(c.Care), engine.NextDay{Festival: c.Weather == "festival"})
			diary := w.Diary()
			latest := len(diary) - int(diary[len(diary)-1].Animal) // Each day's reports are in order of id.
			if !yield(diary[latest]) {
				return
			}
		}
	}
}

func printPetDays(con *console, reports iter.Seq[engine.DayReport]) {
	rows := [][]string{{"Day", "Friendship", "Slept", "Woke", "Gift"}}
	for r := range reports {
		rows = append(rows, []string{
			strconv.Itoa(r.Day), strconv.Itoa(r.Life.Friendship), words.SleepSpot(r.SleptAt), words.SleepSpot(r.WokeAt),
			words.Item(r.Gift),
		})
	}
	con.table("rrlll", rows)
}

func printGiftOdds(con *console, pet *pets.Pet, friendship int) {
	if len(pet.Gifts) == 0 {
		return
	}
	rows := [][]string{{"A day", "Needs", "Gift", ""}}
	for _, share := range engine.GiftOdds(pet, friendship) {
		row := []string{words.Percent(share.Chance), strconv.Itoa(share.Gift.MinimumFriendshipThreshold), words.Gift(share)}
		if len(share.NotEvaluated) > 0 {
			row = append(row, words.NotEvaluated+": "+strings.Join(share.NotEvaluated, "; "))
		}
		rows = append(rows, row)
	}
	con.say("")
	con.say("Gifts at friendship %d:", friendship)
	con.table("rrll", rows)
}

func printFarmDays(con *console, reports iter.Seq[engine.DayReport]) {
	rows := [][]string{{"Day", "Age", "", "Friendship", "Happiness", "Woke", "Sells for", "Produce"}}
	for r := range reports {
		stage := pets.Adult
		if r.Baby {
			stage = pets.Baby
		}
		rows = append(rows, []string{
			strconv.Itoa(r.Day), strconv.Itoa(r.Life.Age), string(stage), strconv.Itoa(r.Life.Friendship),
			strconv.Itoa(r.Life.Happiness), string(r.Life.Mood), words.Gold(r.SellPrice), words.Item(r.Produce),
		})
	}
	con.table("rrlrrlrl", rows)
}

// dayJSON has the members of either a pet's day or a farm animal's.
type dayJSON struct {
	Day        int `json:"day"`
	Friendship int `json:"friendship"`
	*petDayJSON
	*farmDayJSON
}

type petDayJSON struct {
	Gift    *itemJSON        `json:"gift"`
	SleptAt engine.SleepSpot `json:"sleptAt"`
}

type farmDayJSON struct {
	Happiness int       `json:"happiness"`
	Age       int       `json:"age"`
	Baby      bool      `json:"baby"`
	Produce   *itemJSON `json:"produce"`
	SellPrice int       `json:"sellPrice"`
}

type itemJSON struct {
	Item         string          `json:"item"`
	Stack        int             `json:"stack,omitempty"`
	Quality      *engine.Quality `json:"quality,omitempty"`
	NotEvaluated bool            `json:"notEvaluated,omitempty"`
}

func dayJSONOf(cast engine.Cast, r engine.DayReport) dayJSON {
	line := dayJSON{Day: r.Day, Friendship: r.Life.Friendship}
	var item *itemJSON
	if got := cmp.Or(r.Gift, r.Produce); got.ID != "" {
		item = &itemJSON{Item: got.ID, Stack: r.Gift.Stack, NotEvaluated: got.Assumed}
		if cast.Kind() == engine.FarmAnimal || got.Quality != engine.Normal {
			item.Quality = &got.Quality
		}
	}
	switch cast.Kind() {
	case engine.Pet:
		line.petDayJSON = &petDayJSON{item, r.SleptAt}
	case engine.FarmAnimal:
		line.farmDayJSON = &farmDayJSON{r.Life.Happiness, r.Life.Age, r.Baby, item, r.SellPrice}
	case engine.Horse: // It has no days.
	}
	return line
}

// mostDays is nearly nine hundred of the game's years.
const mostDays = 100_000

type dayCount int

func (d *dayCount) UnmarshalText(text []byte) (err error) {
	*d, err = within[dayCount](text, 0, mostDays)
	return err
}

type friendship int

func (f *friendship) UnmarshalText(text []byte) (err error) {
	*f, err = within[friendship](text, 0, engine.MaxFriendship)
	return err
}

// care is a list of daily chores.
type care engine.Tend

func (c *care) UnmarshalText(text []byte) error {
	*c = care{}
	for part := range strings.SplitSeq(string(text), ",") {
		name, err := words.OneOf(part, "pet", "water", "feed", "harvest", "all", "none")
		if err != nil {
			return err
		}
		is := func(chore string) bool { return name == chore || name == "all" }
		*c = care{c.Pet || is("pet"), c.Water || is("water"), c.Feed || is("feed"), c.Harvest || name == "harvest"}
	}
	return nil
}

func (c care) String() string {
	var done []string
	for i, does := range [...]bool{c.Pet, c.Water, c.Feed, c.Harvest} {
		if does {
			done = append(done, [...]string{"pet", "water", "feed", "harvest"}[i])
		}
	}
	return "care " + cmp.Or(strings.Join(done, ","), "none")
}
