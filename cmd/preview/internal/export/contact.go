package export

import (
	"fmt"
	"image"
	"image/color"
	"iter"
	"slices"

	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// contactColumns is how many frames a contact sheet is wide.
const contactColumns = 10

// Behaviors returns the takes for a [ContactSheet]: a loop of each behaviour of
// a setup's animal, and of its walk in each direction.
func Behaviors(setup engine.Setup) []Take {
	var takes []Take
	for _, behavior := range setup.Cast.Behaviors() {
		facings := []pets.Direction{setup.Facing}
		switch {
		case behavior == setup.Cast.Gait():
			facings = []pets.Direction{pets.Down, pets.Right, pets.Up, pets.Left}
		case behavior == engine.Idling && setup.Cast.Kind() == engine.Horse:
			facings = []pets.Direction{pets.Right, pets.Up} // It grazes, and it flicks an ear.
		}
		for _, facing := range facings {
			one := setup
			one.Behavior, one.Facing = behavior, facing
			takes = append(takes, Loop(one))
		}
	}
	return takes
}

// strip is a heading over a row of frames.
type strip struct {
	heading label
	frames  []contactFrame
}

// contactFrame is one frame of a behaviour, and the lines under it.
type contactFrame struct {
	pose    render.Pose
	caption []label
}

// captionLines are the frame's number, its written length, its real one and its cue.
const captionLines = 4

// strips returns one pass of a take, in as many rows as it needs.
func (t Take) strips(p pen) []strip {
	first, a, rules := t.start.Tick(), t.start.Animal(t.animal), t.start.Rules()
	track := timing.Record(engine.NewHistory(t.start), t.animal, timing.Span{From: first, To: first + t.ticks})
	type step struct{ entry, frame int }
	seen := map[step]bool{}
	var frames []contactFrame
	for _, f := range track.Frames {
		if s := (step{f.Showing.Entry, f.Pose.SheetCell}); !seen[s] {
			seen[s] = true
			frames = append(frames, contactFrame{pose: f.Pose, caption: caption(p, f, track.Sounds, rules)})
		}
	}
	heading := a.Behavior()
	if heading == a.Cast().Gait() {
		heading += " " + a.Facing().String()
	}
	var strips []strip
	for row := range slices.Chunk(frames, contactColumns) {
		strips = append(strips, strip{heading: p.label(heading, accentInk), frames: row})
		heading = a.Behavior() + ", continued"
	}
	return strips
}

func caption(p pen, f timing.Frame, sounds []timing.Sound, rules engine.Rules) []label {
	lines := []label{p.label(fmt.Sprintf("cell %d", f.Pose.SheetCell), ink)}
	lines = append(lines, p.label(f.Written(), faintInk))
	if lasts := f.Lasts(rules); f.Timed() {
		lines = append(lines, p.label(fmt.Sprintf("%s, %d ms", timing.Ticks(lasts), lasts.Millis()), faintInk))
	}
	if i := slices.IndexFunc(sounds, func(s timing.Sound) bool { return s.Why == "" && f.Contains(s.Tick) }); i >= 0 {
		lines = append(lines, p.label("♪ "+sounds[i].Cue, faintInk))
	}
	return lines
}

// contactPage places strips from left to right, and then in further rows.
type contactPage struct {
	pen    pen
	figure image.Point // the size of a frame
	column int         // the width of a frame's place
	next   image.Point
	size   image.Point
	cards  render.List
	places []placement
}

type placement struct {
	pose   render.Pose
	corner image.Point
}

func (j Job) contactSheet(scale int, _ image.Point) content {
	p := newPen(scale)
	page := contactPage{pen: p, figure: j.Takes[0].cast().Sheet().Cell.Mul(scale), next: image.Pt(p.gap(), p.gap())}
	page.column = page.figure.X
	var strips []strip
	for _, t := range j.Takes {
		strips = append(strips, t.strips(p)...)
	}
	for _, s := range strips {
		for _, f := range s.frames {
			for _, line := range f.caption {
				page.column = max(page.column, line.size.X)
			}
		}
	}
	for _, s := range strips {
		page.add(s)
	}
	return content{size: page.size, draw: func(size, corner image.Point) iter.Seq[render.List] {
		return func(yield func(render.List) bool) { yield(page.draw(j, scale, size, corner)) }
	}}
}

func (c *contactPage) add(s strip) {
	gap, line := c.pen.gap(), c.pen.lineHeight()
	width := max(s.heading.size.X, len(s.frames)*c.column)
	if c.next.X > gap && c.next.X+width > contactColumns*(c.column+gap/2) {
		c.next = image.Pt(gap, c.size.Y)
	}
	x, top := c.next.X, c.next.Y
	under := top + line + c.figure.Y
	bottom := under + captionLines*line
	c.cards = append(c.cards,
		render.Item{Dst: image.Rect(x, top, x+width, top+line), Tint: plate},
		render.Item{Dst: image.Rect(x, under, x+width, bottom), Tint: plate},
		s.heading.at(c.next))
	for i, f := range s.frames {
		middle := x + i*c.column + c.column/2
		c.places = append(c.places, placement{pose: f.pose, corner: image.Pt(middle-c.figure.X/2, top+line)})
		for n, l := range f.caption {
			c.cards = append(c.cards, l.at(image.Pt(middle-l.size.X/2, under+n*line)))
		}
	}
	c.next.X += width + gap
	c.size = image.Pt(max(c.size.X, c.next.X), bottom+2*gap)
}

func (c *contactPage) draw(j Job, scale int, size, corner image.Point) render.List {
	canvas := j.canvas()
	canvas.Reset(render.Camera{Size: size, Scale: scale})
	canvas.Backdrop(j.background())
	for _, p := range c.places {
		place(canvas, camera(p.pose.Cell, scale), p.corner.Add(corner), func() { canvas.Ghost(p.pose, color.RGBA{}) })
	}
	list := canvas.List()
	for _, card := range c.cards {
		card.Dst = card.Dst.Add(corner)
		list = append(list, card)
	}
	return list
}
