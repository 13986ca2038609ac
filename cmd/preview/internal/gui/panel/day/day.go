// Package day is the panel that sets the scene of the Live view, and takes its
// animals through their days. Everything that it does is an engine input, so it
// can all be rewound.
package day

import (
	"fmt"
	"slices"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

const daysAWeek = 7

// The styles of text that explains, and of text that needs attention.
var (
	aside   = ui.Style{Font: ui.Small, Color: ui.Muted}
	caution = ui.Style{Font: ui.Small, Color: ui.Warning}
)

// Panel is the Day panel.
type Panel struct{ studio *studio.Studio }

// New returns the Day panel of a studio.
func New(s *studio.Studio) *Panel { return &Panel{studio: s} }

// Draw draws the panel in r.
func (p *Panel) Draw(c *ui.Context, r ui.Rect) {
	c.Scroll("day", r, func(col *ui.Column) {
		f := form{c: c, col: col, studio: p.studio}
		if p.studio.View() != studio.Live {
			col.Paragraph("Days pass in the Live view.", aside)
			if c.Button(col.Control(), ui.Button{Label: "Go to Live"}) {
				p.studio.Show(studio.Live)
			}
			f.scene()
			return
		}
		f.calendar()
		switch p.studio.Animal().Cast().Kind() {
		case engine.Pet:
			f.petCare()
			f.scene()
			f.sleepOdds()
			f.giftOdds()
		case engine.FarmAnimal:
			f.farmCare()
			f.scene()
			f.produceOdds()
			f.keeping()
		case engine.Horse:
			col.Paragraph("The horse needs no care. A carrot makes it faster until the next morning.", aside)
			f.scene()
			return
		}
		f.diary()
	})
}

// form is one frame of the panel. Any control may change the world, so each part
// asks the studio afresh for what it shows.
type form struct {
	c      *ui.Context
	col    *ui.Column
	studio *studio.Studio
}

func (f form) section(title string) {
	f.col.Separator()
	f.col.Heading(title)
}

// do adds a button that carries out an input.
func (f form) do(flow *ui.Flow, b ui.Button, in engine.Input) {
	if flow.Button(b) {
		f.studio.Do(in)
	}
}

// number adds a stepper, and reports a change of *value.
func (f form) number(label string, value *int, limits ui.Range) bool {
	return f.c.IntStepper(f.col.Labeled(label), label, value, limits)
}

func (f form) check(label string, on *bool) {
	f.c.Checkbox(f.col.Row(ui.ControlHeight), label, on)
}

func (f form) calendar() {
	w := f.studio.World()
	title := f.col.Control()
	f.c.Label(title, w.Scene().Time.String(), ui.Style{Color: ui.Muted, Align: ui.Right})
	f.c.Label(title, fmt.Sprintf("Day %d", w.Day()), ui.Style{Font: ui.Title})

	flow := f.col.Flow(ui.ControlHeight)
	f.do(flow, ui.Button{Label: "Bedtime", Tip: "Move on to 20:00, when pets find a spot in the farmhouse"},
		engine.GoToBed{})
	f.do(flow, ui.Button{Label: "Next day", Tip: "Run the night, and wake at 06:00 in this weather", Primary: true},
		engine.NextDay{})
	if flow.Button(ui.Button{Label: "Week", Tip: "Pet, water, feed and harvest everyone for seven days"}) {
		aDay := []engine.Input{engine.Tend{Pet: true, Water: true, Feed: true, Harvest: true}, engine.NextDay{}}
		f.studio.Do(slices.Repeat(aDay, daysAWeek)...)
	}
	if flow.Button(ui.Button{Label: "Come in",
		Tip: "Bring the farmer in by the door, who finds a pet asleep half of the time"}) {
		f.comeIn()
	}
	watch := ui.Button{Label: "Watch a day", Icon: ui.IconClock, Tip: "Wake indoors at 06:00, with the clock running"}
	if f.studio.Animal().Cast().Kind() == engine.FarmAnimal && flow.Button(watch) {
		f.watchDay()
	}
	for report := range f.reports() {
		f.col.Paragraph("Yesterday: "+summary(report), aside)
		break
	}
}

// comeIn says what came of an arrival, since the door may be out of view and
// often nothing else changes.
func (f form) comeIn() {
	f.studio.Do(engine.Arrive{})
	asleep := 0
	for a := range f.studio.World().Animals() {
		if a.Behavior() == pets.Sleep {
			asleep++
		}
	}
	found := "everyone awake"
	if asleep > 0 {
		found = words.Count(asleep, "animal") + " asleep"
	}
	f.c.Toast("The farmer is at the door, and finds "+found+".", ui.Note)
}

// care starts the section on the animal in focus, with what pets and farm animals share.
func (f form) care() {
	a := f.studio.Animal()
	f.section(a.Cast().Name())
	life := a.Life()
	limits := ui.Range{Min: float64(min(0, life.Friendship)), Max: engine.MaxFriendship, Step: 50}
	if f.number("Friendship", &life.Friendship, limits) {
		f.studio.Do(engine.SetFriendship{Animal: a.ID(), Friendship: life.Friendship})
	}
}

func (f form) petButton(flow *ui.Flow) {
	a := f.studio.Animal()
	b := ui.Button{Label: "Pet", Icon: ui.IconHeart, Tip: "Only the first petting of a day counts"}
	if a.Life().Petted {
		b.Label, b.On = "Petted", true
	}
	f.do(flow, b, engine.Stroke{Animal: a.ID()})
}

func (f form) remark() {
	if remark := f.studio.Animal().Life().Remark; remark != "" {
		f.col.Paragraph(remark, ui.Style{Font: ui.Small, Color: ui.Note})
	}
}
