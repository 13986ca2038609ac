package studio

import (
	"image"
	"slices"

	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
)

// loops is the state of the views other than Live.
type loops struct {
	playbacks []*Playback
	chosen    int // the index of the chosen cell
	period    timing.Period
}

// Cell is one of the animals that a looping playback shows side by side.
type Cell struct {
	Label    string
	Subject  subject.Subject
	Behavior string
	Facing   pets.Direction

	// Animal plays the cell's part. Looks that differ in nothing but their
	// pixels share one, so Asset is the sheet to draw in place of its own.
	Animal engine.ID
	Asset  string

	sketch *pets.Behavior
}

// Chosen reports whether a cell is the one that the panels are about.
func (s *Studio) Chosen(c Cell) bool {
	return c.Subject == s.subject && c.Behavior == s.looped() && c.Facing == s.facing
}

// Period returns a stretch around the present that holds whole passes of what
// the animal in focus repeats. It is empty in Live.
func (s *Studio) Period() timing.Span {
	if s.view == Live {
		return timing.Span{}
	}
	a := s.loops.playbacks[0]
	return s.loops.period.Around(s.Tick(), a.History.World().Animal(a.Cells[s.loops.chosen].Animal))
}

// Pass returns one regular pass of what the animal in focus repeats. It is empty in Live.
func (s *Studio) Pass() timing.Span { return s.loops.period.Pass }

// cells returns what the present view shows, not yet cast.
func (s *Studio) cells() []Cell {
	chosen := Cell{Label: s.looped(), Subject: s.subject, Behavior: s.looped(), Facing: s.facing, sketch: s.Sketch()}
	var cells []Cell
	add := func(label string, change func(*Cell)) {
		cell := chosen
		cell.Label = label
		change(&cell)
		cells = append(cells, cell)
	}
	switch {
	case s.view == Gallery && s.byBreed:
		for _, look := range s.subject.Looks(s.Catalog()) {
			add(look.Label(s.Catalog()), func(c *Cell) { c.Subject = look })
		}
	case s.view == Gallery:
		for _, id := range s.Cast().Behaviors() {
			add(id, func(c *Cell) { c.Behavior = id })
		}
	case s.view == Loop && s.allFacings:
		for _, d := range []pets.Direction{pets.Down, pets.Right, pets.Up, pets.Left} {
			add(d.String(), func(c *Cell) { c.Facing = d })
		}
	}
	if len(cells) == 0 {
		return []Cell{chosen}
	}
	return cells
}

// startLoops builds the playbacks of the present view, at tick 0.
func (s *Studio) startLoops() {
	s.buildLoops()
	s.begin()
}

// rebuildLoops builds the playbacks anew, and goes to the same point of the cycle.
func (s *Studio) rebuildLoops() {
	if s.view == Live {
		return
	}
	tick, was := s.Tick(), s.Period()
	s.buildLoops()
	if now := s.Period(); !s.transport.looping {
		tick = now.From + min(tick-was.From, now.Length()-1)
	}
	s.seek(tick)
}

func (s *Studio) buildLoops() {
	s.loops = loops{}
	s.dropStaleSketch()
	if s.view == Live {
		return
	}
	if !slices.Contains(s.Cast().Behaviors(), s.behavior) {
		s.behavior = s.Cast().Behaviors()[0]
	}
	scene := loopScene(s.Scene())
	cells := s.cells()
	for _, variant := range s.variants() {
		s.loops.playbacks = append(s.loops.playbacks, variant.loopPlayback(scene, s.seed, cells))
	}
	s.refocus()
}

// loopScene returns Live's scene with all that would disturb a loop taken out.
// Whatever it does not name, such as the season and the game's options, carries over.
func loopScene(scene engine.Scene) engine.Scene {
	if scene.Place.Indoors() {
		scene.Place = engine.Floor()
	} else {
		scene.Place = engine.Field()
	}
	var calm engine.Scene
	scene.Time, scene.ClockRuns, scene.Weather, scene.Screen = calm.Time, false, calm.Weather, calm.Screen
	scene.Solitary = true
	return scene
}

// refocus finds the chosen cell.
func (s *Studio) refocus() {
	r := &s.loops
	r.chosen = max(0, slices.IndexFunc(r.playbacks[0].Cells, s.Chosen))
	r.period = timing.FindPeriod(r.playbacks[0].History, r.playbacks[0].Cells[r.chosen].Animal)
	s.revision++
}

// loopPlayback starts a playback in which each cell's part is played.
func (v variant) loopPlayback(scene engine.Scene, seed uint64, cells []Cell) *Playback {
	type part struct {
		behavior string
		facing   pets.Direction
		size     image.Point
		chosen   bool // it alone is heard, so it needs its own voice
	}
	var inputs []engine.Timed
	players := map[part]engine.ID{}
	cells = slices.Clone(cells)
	for i := range cells {
		cell := &cells[i]
		cast := withSketch(v.cast(cell.Subject), cell.sketch)
		p := part{cell.Behavior, cell.Facing, cast.Sheet().Size, cell.Subject == v.chosen}
		if players[p] == 0 {
			add := engine.Add{Cast: cast, Behavior: cell.Behavior, Facing: cell.Facing, Rehearse: true}
			inputs = append(inputs, engine.Timed{Input: add})
			players[p] = engine.ID(len(inputs))
		}
		cell.Animal, cell.Asset = players[p], cast.Sheet().Asset
	}
	history := engine.NewHistory(engine.New(scene, v.rules, seed), inputs...)
	return &Playback{History: history, Cells: cells, variant: v}
}
