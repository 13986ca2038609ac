package cli

import (
	"context"
	"fmt"

	"petpreview/cmd/preview/internal/stats"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

type statsCommand struct {
	runFlags

	Ticks ticks `placeholder:"N" default:"216000" help:"How many ticks to run; 216000, an hour, if left out."`
	JSON  bool  `help:"Print JSON."`
}

func (c *statsCommand) Run(con *console) error {
	_, run, err := c.start(con)
	if err != nil {
		return err
	}
	playScript(con, run, pets.Ticks(c.Ticks))
	history := run.History()
	show, wipe := con.progress("Running")
	totals, err := stats.Run(context.Background(), history, pets.Ticks(c.Ticks), func(done pets.Ticks) {
		show(float64(done) / float64(c.Ticks))
	})
	wipe()
	if err != nil {
		return err
	}
	if c.JSON {
		return con.json(statsJSONOf(totals))
	}
	con.say("%s, for %s (%s)", describe(history.World()), words.Span(totals.Ticks), words.Count(totals.Ticks, "tick"))
	printBehaviors(con, totals)
	printTallies(con, totals, "Sound", totals.Cues)
	printTallies(con, totals, "Error in the game", totals.Faults)
	if frames := totals.NeverShown(); len(frames) > 0 {
		con.say("")
		con.say("Cells not shown in this run: %s", words.Ranges(frames))
	}
	return nil
}

func printBehaviors(con *console, totals *stats.Totals) {
	rows := [][]string{{"Behaviour", "Share", "Entries", "Mean stay"}}
	for _, b := range totals.Behaviors {
		if b.Entries == 0 {
			rows = append(rows, []string{b.ID, "never"})
			continue
		}
		share := fmt.Sprintf("%.1f%%", 100*totals.Share(b.Ticks))
		rows = append(rows, []string{b.ID, share, words.Number(b.Entries), words.Span(b.MeanStay())})
	}
	con.say("")
	con.table("lrrr", rows)
}

func printTallies(con *console, totals *stats.Totals, heading string, tallies []stats.Tally) {
	if len(tallies) == 0 {
		return
	}
	rows := [][]string{{heading, "Times", "A minute"}}
	for _, t := range tallies {
		rows = append(rows, []string{t.Name, words.Number(t.Count), fmt.Sprintf("%.2f", totals.PerMinute(t.Count))})
	}
	con.say("")
	con.table("lrr", rows)
}

type statsJSON struct {
	Ticks      pets.Ticks              `json:"ticks"`
	Behaviors  map[string]behaviorJSON `json:"behaviors"`
	Cues       map[string]int          `json:"cues"`
	Frames     map[int]pets.Ticks      `json:"frames"`
	NeverShown []int                   `json:"neverShown"`
	Faults     map[string]int          `json:"faults,omitempty"`
}

type behaviorJSON struct {
	Share   float64 `json:"share"`
	Entries int     `json:"entries"`
}

func statsJSONOf(totals *stats.Totals) statsJSON {
	byName := func(tallies []stats.Tally) map[string]int {
		counts := map[string]int{}
		for _, t := range tallies {
			counts[t.Name] = t.Count
		}
		return counts
	}
	behaviors := map[string]behaviorJSON{}
	for _, b := range totals.Behaviors {
		behaviors[b.ID] = behaviorJSON{totals.Share(b.Ticks), b.Entries}
	}
	return statsJSON{
		Ticks: totals.Ticks, Behaviors: behaviors, Cues: byName(totals.Cues), Frames: totals.Frames,
		NeverShown: orEmpty(totals.NeverShown()), Faults: byName(totals.Faults),
	}
}
