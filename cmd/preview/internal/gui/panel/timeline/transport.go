package timeline

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/pets"
)

func (t *Timeline) bindTransport() {
	s := t.studio
	for a, run := range map[action.Action]func(){
		action.Play:          func() { s.SetPlaying(!s.Playing()) },
		action.PreviousFrame: func() { s.StepFrame(false) },
		action.NextFrame:     func() { s.StepFrame(true) },
		action.PreviousTick:  func() { s.StepTicks(-1) },
		action.NextTick:      func() { s.StepTicks(1) },
		action.First:         func() { s.Seek(t.ends().From) },
		action.Last:          func() { s.Seek(t.ends().To - 1) },
		action.Slower:        func() { s.ChangeSpeed(-1) },
		action.Faster:        func() { s.ChangeSpeed(1) },
		action.LoopSection:   s.ToggleLoop,
		action.Restart:       s.Restart,
		action.NewSeed:       func() { s.SetSeed(rand.Uint64N(100_000)) },
	} {
		t.actions.Bind(a, run)
	}
}

// ends returns what Home and End go to the ends of.
func (t *Timeline) ends() timing.Span {
	if section, looping := t.studio.Section(); looping {
		return section
	}
	return t.studio.Recorded()
}

func (t *Timeline) transport(c *ui.Context, row ui.Rect) {
	s := t.studio
	icon := func(a action.Action, on bool) { t.actions.Icon(c, row.CutLeft(ui.ControlHeight), a, on) }
	icon(action.First, false)
	icon(action.PreviousFrame, false)
	icon(action.PreviousTick, false)
	play := action.Play.Button()
	play.Flat, play.Primary = false, true
	if s.Playing() {
		play.Icon = ui.IconPause
	}
	t.actions.Draw(c, row.CutLeft(40).InsetXY(ui.Gap, 0), action.Play, play)
	icon(action.NextTick, false)
	icon(action.NextFrame, false)
	icon(action.Last, false)

	row.CutLeft(ui.Pad)
	icon(action.Slower, false)
	t.speed(c, row.CutLeft(48))
	icon(action.Faster, false)

	row.CutLeft(ui.Pad)
	_, looping := s.Section()
	icon(action.LoopSection, looping)
	icon(action.Restart, false)
	t.seed(c, row.CutLeft(ui.ControlHeight))

	clock := fmt.Sprintf("%s  tick %-6d", timing.Clock(s.Tick()), s.Tick())
	c.Label(row.CutRight(c.TextWidth(clock, ui.Mono)+ui.Gap), clock, ui.Style{Font: ui.Mono, Color: ui.Muted})
	t.scrubber(c, row.InsetXY(ui.Pad, 0))
}

func speedLabel(speed studio.Speed) string {
	return fmt.Sprintf("%g×", float64(speed)/float64(studio.Normal))
}

func (t *Timeline) speed(c *ui.Context, r ui.Rect) {
	const name = "speed"
	now := t.studio.Speed()
	if c.Button(r, ui.Button{Label: speedLabel(now), Tip: "Speed", Flat: true, On: now != studio.Normal}) {
		c.OpenPopup(name, r)
	}
	if !c.PopupOpen(name) {
		return
	}
	speeds := studio.Speeds()
	items := make([]ui.Button, len(speeds))
	for i, speed := range speeds {
		items[i].Label = speedLabel(speed)
	}
	items[slices.Index(speeds, now)].On = true
	if i, ok := c.Menu(name, items); ok {
		t.studio.SetSpeed(speeds[i])
	}
}

func (t *Timeline) seed(c *ui.Context, r ui.Rect) {
	const name = "seed"
	if c.IconButton(r, ui.IconDice, "Change the seed", action.NewSeed.Key()) {
		c.OpenPopup(name, r)
	}
	c.Popup(name, 220, 2*ui.ControlHeight+2*ui.Pad+ui.Gap, func(r ui.Rect) {
		col := c.Column(r.Inset(ui.Pad))
		seed := int(min(t.studio.Seed(), math.MaxInt32))
		if c.IntStepper(col.Labeled("Seed"), "Seed", &seed, ui.Range{Max: math.MaxInt32}) {
			t.studio.SetSeed(uint64(seed))
		}
		t.actions.Draw(c, col.Control(), action.NewSeed, action.NewSeed.Labelled())
	})
}

// scrubber reaches all that is remembered, which the lanes show only a page of.
func (t *Timeline) scrubber(c *ui.Context, r ui.Rect) {
	recorded, at := t.studio.Recorded(), float64(t.studio.Tick())
	limits := ui.Range{Min: float64(recorded.From), Max: float64(max(recorded.To-1, recorded.From+1)), Step: 1}
	if c.Slider(r, "Rewind", &at, limits) {
		t.studio.SetPlaying(false)
		t.studio.Seek(pets.Ticks(at))
	}
}
