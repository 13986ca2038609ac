// Package totals is the Stats panel: how the chosen animal spends a long day.
package totals

import (
	"context"
	"fmt"
	"sync/atomic"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/job"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/stats"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

// question is all that the totals depend on.
type question struct {
	catalog *assets.Catalog
	who     subject.Subject
	rules   engine.Rules
	seed    uint64
	ticks   pets.Ticks
	indoors bool

	// A horse never changes these by itself.
	behavior string
	facing   pets.Direction
}

// describe says what the run was like.
func (q question) describe() string {
	if q.who.Kind == engine.Horse {
		return fmt.Sprintf("On grass, facing %v as on the stage: a horse never turns by itself. Seed %d.", q.facing, q.seed)
	}
	return fmt.Sprintf("At noon on open ground, with no player nearby. Seed %d, %v rules.", q.seed, q.rules)
}

// Panel runs the animal in the background, and only while it is on show.
type Panel struct {
	studio                *studio.Studio
	length, place, ridden int // the choices made

	asked   question
	running job.Latest[*stats.Totals]
	done    *atomic.Int64 // ticks of the run in progress
	totals  *stats.Totals
}

// New returns a panel that has run nothing yet.
func New(s *studio.Studio) *Panel { return &Panel{studio: s} }

// Draw shows the panel in r.
func (p *Panel) Draw(c *ui.Context, r ui.Rect) {
	c.Scroll("stats", r, func(col *ui.Column) {
		c.Segmented(col.Control(), ui.Choices("1 hour", "10 hours", "100 hours"), &p.length)
		if p.studio.Cast().Kind() == engine.Horse {
			c.Segmented(col.Control(), ui.Choices("Alone", "Galloping"), &p.ridden)
		} else {
			c.Segmented(col.Control(), ui.Choices("Outdoors", "Indoors"), &p.place)
		}
		p.update(c)
		if p.running.Running() {
			c.Meter(col.Row(ui.Pad), float64(p.done.Load())/float64(p.asked.ticks), ui.Accent)
		} else {
			col.Space(ui.Pad)
		}
		if p.totals == nil {
			return
		}
		for _, fault := range p.totals.Faults {
			col.Paragraph(fmt.Sprintf("The game would go wrong %s: %s.", words.Count(fault.Count, "time"), fault.Name),
				ui.Style{Color: ui.Error})
		}
		p.drawBehaviors(c, col)
		p.drawSounds(c, col)
		p.drawUnseen(c, col)
		col.Separator()
		col.Paragraph(p.asked.describe(), ui.Style{Font: ui.Small, Color: ui.Faint})
	})
}

// update starts a run if the question has changed, and takes in its answer.
func (p *Panel) update(c *ui.Context) {
	s := p.studio
	q := question{s.Catalog(), s.Subject(), s.Rules(), s.Seed(),
		stats.Hour * [...]pets.Ticks{1, 10, 100}[p.length], p.place == 1, pets.Walk, pets.Down}
	if q.who.Kind == engine.Horse {
		q.indoors, q.behavior, q.facing = false, [...]string{engine.Standing, engine.Galloping}[p.ridden], s.Facing()
	}
	if q != p.asked {
		if !q.who.SameType(p.asked.who) {
			p.totals = nil
		}
		p.asked = q
		p.start(c)
	}
	if totals, done := p.running.Poll(); done {
		p.totals = totals
	}
}

func (p *Panel) start(c *ui.Context) {
	q, done := p.asked, new(atomic.Int64)
	setup := engine.Setup{Rules: q.rules, Seed: q.seed, Cast: p.studio.Cast(), Behavior: q.behavior, Facing: q.facing}
	if q.indoors {
		setup.Scene.Place = engine.Floor()
	}
	p.done = done
	p.running.Start(c.Wake, func(ctx context.Context) *stats.Totals {
		// A run fails only when it is cancelled, and its result is then not wanted.
		totals, _ := stats.Run(ctx, engine.NewHistory(setup.World()), q.ticks, func(ticks pets.Ticks) {
			done.Store(int64(ticks))
			c.Wake()
		})
		return totals
	})
}
