// Package timeline is the strip under the stage: the transport, and lanes that
// show behaviours, cells, sounds and hops in proportion to time. A pet's entries
// are edited where they are shown.
//
// It shows a page of ticks at a time, and turns the page as the playhead leaves
// it. What lies ahead is already known, since the engine is deterministic, so a
// page stands still while it plays and can be read and dragged.
package timeline

import (
	"math"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/pets"
)

const (
	gutterWidth = 68.0
	rulerHeight = 18.0
	laneHeight  = 20.0

	tallLanes    = rulerHeight + 3*laneHeight + 52 + ui.Gap
	compactLanes = rulerHeight + 2*laneHeight + 36 + 10

	// liveTickWidth leaves room for a thumbnail in an entry of 100 ms.
	liveTickWidth = 6

	shortestPage pets.Ticks = 12
	longestPage  pets.Ticks = 60 * pets.TicksPerSecond
)

// Timeline draws the studio's animal in focus over time.
type Timeline struct {
	studio  *studio.Studio
	actions *action.Set
	fields  *fields.Editor
	tracker studio.Tracker

	view   studio.View
	page   timing.Span
	behind pets.Ticks // how far the page lies before the one that is playing
	length pets.Ticks // of a page, if the user has zoomed
	held   bool       // the pointer is down, so the page must not turn under it

	longestSound pets.Ticks // of those seen so far

	selection    selection
	resize       resizing
	onEntries    bool    // the press began on an entry
	wide         bool    // the bar of the selection has room for whole phrases
	fieldsHeight float64 // of its popup, as last drawn
}

// New returns a timeline, and binds the actions of the transport and of entries.
func New(s *studio.Studio, actions *action.Set, editor *fields.Editor) *Timeline {
	t := &Timeline{studio: s, actions: actions, fields: editor}
	t.bindTransport()
	t.bindEditing()
	return t
}

// Height returns the room that the timeline wants in a window of that height.
func (t *Timeline) Height(window float64) float64 {
	height := ui.BarHeight + tallLanes
	if window < 600 {
		height = ui.BarHeight + compactLanes
	}
	if _, ok := t.selected(); ok {
		height += ui.BarHeight
	}
	return height
}

// scale places ticks across the lanes.
type scale struct {
	page timing.Span
	x, w float64
}

func (s scale) tickWidth() float64 { return s.w / float64(s.page.Length()) }

func (s scale) at(t pets.Ticks) float64 { return s.x + float64(t-s.page.From)*s.tickWidth() }

func (s scale) tick(x float64) pets.Ticks {
	return s.page.From + pets.Ticks(math.Floor((x-s.x)/s.tickWidth()))
}

// within returns the part of a lane that a span covers, cut to the page.
func (s scale) within(lane ui.Rect, span timing.Span) ui.Rect {
	return ui.Rect{X: s.at(span.From), Y: lane.Y, W: s.at(span.To) - s.at(span.From), H: lane.H}.Intersect(lane)
}

// Draw fills r with the transport, and with the lanes if there is room under it.
func (t *Timeline) Draw(c *ui.Context, r ui.Rect) {
	c.Fill(r, ui.Panel)
	c.HLine(r.X, r.Y, r.W, ui.Border)
	t.transport(c, r.CutTop(ui.BarHeight).Inset(ui.Gap))
	defer t.abandonResize(c)
	if r.Empty() {
		return
	}
	if e, ok := t.selected(); ok {
		c.HLine(r.X, r.Y, r.W, ui.Border)
		t.bar(c, r.CutTop(ui.BarHeight).Inset(ui.Gap), e)
	}
	r.CutRight(ui.Pad)
	gutter := r.CutLeft(gutterWidth)
	t.turnPage(r.W)
	t.zoom(c.Wheel("timeline", r).Y)
	track := t.tracker.Track(t.studio, t.withEarlierSounds(t.page))
	_, selecting := t.selected()
	t.steadyPage(track, selecting || c.PointsAt(r))
	sc := scale{t.page, r.X, r.W}

	all := r
	cut := func(name string, height float64) ui.Rect {
		style := ui.Style{Font: ui.Small, Color: ui.Faint, Align: ui.Right}
		c.Label(gutter.CutTop(height).InsetXY(ui.Gap, 0), name, style)
		return r.CutTop(height)
	}
	compact := r.H < tallLanes
	frameHeight, hopHeight, hopName := 52.0, laneHeight, "Hops"
	if compact {
		frameHeight, hopHeight, hopName = 36, 8, ""
	}
	ruler, runs, frames := cut("", rulerHeight), cut("Behaviour", laneHeight), cut("Cells", frameHeight)
	sounds, hops := cut("Sounds", laneHeight), cut(hopName, hopHeight)

	c.Clip(all, func() {
		c.Fill(ui.Rect{X: all.X, Y: runs.Y, W: all.W, H: hops.Bottom() - runs.Y}, ui.Background)
		hit := c.Region("timeline", all)
		t.ruler(c, sc, ruler)
		t.runs(c, sc, runs, track, hit)
		t.frames(c, sc, frames, track, hit)
		t.marks(c, sc, frames, track, hit)
		t.sounds(c, sc, sounds, track, hit)
		t.hops(c, sc, hops, track)
		t.playhead(c, sc, all)

		cells := lane{frames, sc, track}
		if !t.dragEdge(c, cells, hit) && !t.touchEntries(c, cells, hit) {
			t.scrub(c, sc, hit)
		}
		t.receiveSound(c, cells, all)
		t.held = t.receiveCells(c, cells, all) || hit.Held && !hit.Released
	})
}

// turnPage picks the ticks to show: in Live a few seconds, and elsewhere whole
// passes of what is repeated.
func (t *Timeline) turnPage(width float64) {
	s := t.studio
	if s.View() != t.view {
		t.view, t.length = s.View(), 0
	}
	first := s.Period()
	if s.View() == studio.Live {
		const half = pets.TicksPerSecond / 2
		first = timing.Span{To: max(1, pets.Ticks(width/liveTickWidth)/half) * half}
	}
	if section, looping := s.Section(); looping && section.Length() <= first.Length() &&
		!first.Repeat(section.From).Contains(section.To-1) {
		first = timing.Span{From: section.From, To: section.From + first.Length()}
	}
	switch {
	case t.resize.active && s.View() != studio.Live:
		// The cycle changes length under the pointer, but the scale must not.
		from := first.Repeat(s.Tick()).From
		t.page = timing.Span{From: from, To: from + t.page.Length()}
	case t.held:
	case t.length > 0:
		t.page = timing.Span{From: first.From, To: first.From + t.length}.Repeat(s.Tick())
	default:
		t.page = first.Repeat(s.Tick())
	}
}

// steadyPage keeps the entries still while they are being edited. A loop's timer may cut a page short and start
// the cycle afresh in its middle, so the page before stands in for such a one.
func (t *Timeline) steadyPage(track *timing.Track, editing bool) {
	if t.held && !t.resize.active {
		return
	}
	t.behind = 0
	s, length := t.studio, t.page.Length()
	run, ok := track.RunAt(t.page.From)
	cutShort := ok && run.To < t.page.To && run.From <= t.page.From-length
	if editing && cutShort && s.Playing() && s.View() != studio.Live && length == s.Period().Length() {
		t.page, t.behind = timing.Span{From: t.page.From - length, To: t.page.From}, length
	}
}

// now returns the tick of the page that is being played.
func (t *Timeline) now() pets.Ticks {
	if t.studio.Playing() {
		return t.studio.Tick() - t.behind
	}
	return t.studio.Tick()
}

// zoom shortens or lengthens the page by notches of the wheel.
func (t *Timeline) zoom(notches float64) {
	if notches != 0 {
		length := pets.Ticks(math.Round(float64(t.page.Length()) * math.Pow(1.5, -notches)))
		t.length = min(max(length, shortestPage), longestPage)
	}
}

// scrub moves the playhead with the pointer. With Shift, it marks a section to loop.
func (t *Timeline) scrub(c *ui.Context, sc scale, hit ui.Hit) {
	if !hit.Held {
		return
	}
	on := func(x float64) pets.Ticks { return min(max(sc.tick(x), sc.page.From, 0), sc.page.To-1) }
	from, to := on(hit.Start.X), on(hit.Pos.X)
	if c.Input().Modifiers&ui.Shift != 0 {
		t.studio.LoopSection(timing.Span{From: min(from, to), To: max(from, to) + 1})
		return
	}
	t.studio.SetPlaying(false)
	if to != t.studio.Tick() {
		t.studio.Seek(to)
	}
}
