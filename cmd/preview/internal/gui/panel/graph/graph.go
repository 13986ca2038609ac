// Package graph is the panel that shows an animal's state machine: a diagram of
// its states, the active one's progress, and each exit with its real odds. A pet's
// exits are added and changed here too.
package graph

import (
	"context"
	"slices"

	"petpreview/cmd/preview/internal/gui/job"
	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
)

const (
	// twoColumns is the width from which the exits stand beside the diagram.
	twoColumns = 500.0

	// exitsHeight is what the exits are given before the diagram may be loose.
	exitsHeight = 230.0

	leastPart = 64.0
)

// Panel is the Graph panel.
type Panel struct {
	studio *studio.Studio
	fields *fields.Editor
	editor exitEditor

	cast     engine.Cast // that the diagram is of
	scene    engine.Scene
	diagram  *diagram
	watching job.Latest[survey]
	follower ui.Follower
	dragged  float64 // how much taller the user has made the exits

	situation situation // that the groups are for
	groups    []group
}

// New returns a panel that follows the studio's animal in focus.
func New(s *studio.Studio, editor *fields.Editor) *Panel { return &Panel{studio: s, fields: editor} }

// Draw shows the panel in r.
func (p *Panel) Draw(c *ui.Context, r ui.Rect) {
	var details ui.Rect
	if r.W >= twoColumns {
		details = r.CutRight(r.W / 2)
		c.VLine(details.X, details.Y, details.H, ui.Border)
	}
	d := p.currentDiagram(c, r.W-2*ui.Pad-ui.Gap)
	if details.Empty() {
		details = p.split(c, &r, len(d.rows))
	}
	switch did := d.draw(c, r, p.studio.Animal().Behavior(), &p.follower); {
	case did.clicked != nil && !did.clicked.unknown:
		p.studio.Play(did.clicked.id)
	case did.from != nil:
		p.addExit(c, did.from.id, did.to.id)
	}

	defer p.editExit(c, details)
	p.active(c, details.CutTop(ui.BarHeight-ui.Gap).InsetXY(ui.Pad, 0))
	c.Scroll("exits", details, func(col *ui.Column) {
		col.Space(-ui.Gap)
		if a := p.studio.Animal(); !a.Rehearsing() {
			indoors := p.studio.World().Scene().Place.Indoors()
			col.Paragraph(lastChange(a, indoors), ui.Style{Font: ui.Small, Color: ui.Faint})
		}
		p.exits(c, col)
	})
}

// split cuts the exits off the bottom of *r. The diagram gets the height of all
// its rows if that leaves the exits a fair share.
func (p *Panel) split(c *ui.Context, r *ui.Rect, rows int) ui.Rect {
	spare := func(pitch float64) float64 { return r.H - float64(rows)*pitch - 2*ui.Gap - 1 }
	natural := max(spare(loosestRow), min(exitsHeight, spare(tightestRow)))
	if natural < 0.55*exitsHeight {
		natural = min(exitsHeight, 0.55*r.H)
	}
	height := natural + p.dragged
	exits := c.Split("exits and states", r, ui.BottomEdge, &height, leastPart, max(leastPart, r.H-leastPart))
	p.dragged = height - natural
	return exits
}

func (p *Panel) currentDiagram(c *ui.Context, width float64) *diagram {
	cast, scene := p.studio.AnimalCast(), p.studio.Scene()
	scene.Time, scene.ClockRuns = engine.Noon, false
	show := func(seen survey) {
		p.diagram, p.situation = measure(c, newMachine(cast, seen), width), situation{}
	}
	// A farm animal's exits are in no data, and are found by watching.
	watched := cast.Kind() == engine.FarmAnimal
	seen, surveyed := p.watching.Poll()
	switch d := p.diagram; {
	case d == nil || cast != p.cast || scene != p.scene:
		if watched {
			p.watching.Start(c.Wake, func(ctx context.Context) survey { return watch(ctx, cast, scene) })
		}
		// The same animal keeps its diagram meanwhile, so that a save does not make it jump.
		if d == nil || !watched || p.cast.Kind() != cast.Kind() || !slices.Equal(cast.Behaviors(), p.cast.Behaviors()) {
			show(nil)
		}
		p.cast, p.scene = cast, scene
	case surveyed && watched:
		show(seen)
	case d.width != width || d.scale != c.Scale():
		p.diagram = measure(c, d.machine, width)
	}
	return p.diagram
}
