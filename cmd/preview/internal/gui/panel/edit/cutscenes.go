package edit

import (
	"math"
	"time"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// camera returns one that fills r, at so many logical units to a sheet pixel.
func (s page) camera(r ui.Rect, zoom float64) render.Camera {
	return render.Camera{Size: s.c.Device(r).Size(), Scale: max(1, int(math.Round(zoom*s.c.Scale())))}
}

func (s page) adoptionScene() {
	const height, zoom = 104, 2
	if r := s.col.Row(height); s.c.Visible(r) {
		s.adoption.Pictures = s.studio.Pictures()
		s.adoption.Reset(s.camera(r, zoom).Centred(pets.Point{Y: -pets.TileSize / 4}))
		s.adoption.Adoption(s.cast)
		s.c.Stage(r, s.adoption.List())
	}
	s.col.Space(ui.Gap)
	s.soundButton(s.col.Control(), ui.Button{Label: "Hear its voice", Icon: ui.IconBark, Tip: "In a cutscene"},
		s.cast.Voice(s.studio.Rules()))
}

// summit is the state of the slideshow, which plays by itself, over and over.
type summit struct {
	canvas render.Canvas
	played time.Duration
}

func (s page) slideshow() {
	data := s.cast.Pet.SummitPerfectionEvent
	if data == nil {
		return
	}
	show := s.sky(data)
	s.col.Space(ui.Gap)
	if _, seen := show.Length(); !seen {
		s.col.Paragraph("It never comes into view. It starts beyond the right edge, "+
			"so it needs a first cell and a motion to the left.", caution)
	}
	if s.soundButton(s.col.Control(),
		ui.Button{Label: "Start over, with sound", Icon: ui.IconRestart, Tip: "As it starts"}, show.Sound) {
		s.summit.played = 0
	}
}

// sky plays the slideshow on a screen as wide as the panel. A pet that flies
// level is shown close up, and any other with the screen's whole height.
func (s page) sky(data *pets.Summit) engine.Slideshow {
	const screenHeight, rest = 720, pets.TicksPerSecond / 2
	height, zoom := 88.0, 2.0
	if data.Motion.Y != 0 {
		height, zoom = screenHeight/float64(pets.SheetScale), 1
	}
	r := s.col.Row(height)
	camera := s.camera(r, zoom)
	screen := engine.Box{Max: pets.Point{X: camera.View().Max.X, Y: screenHeight}}
	show, _ := s.cast.Slideshow(screen)
	if !s.c.Visible(r) {
		return show
	}
	if data.Motion.Y == 0 {
		camera.Origin.Y = camera.Centred(show.At(0).Dst.Centre()).Origin.Y
	}
	s.c.KeepAwake()
	s.summit.played += s.c.Elapsed()
	length, _ := show.Length()
	tick := pets.Ticks(s.summit.played/pets.Ticks(1).Duration()) % (length + rest)

	canvas := &s.summit.canvas
	canvas.Pictures = s.studio.Pictures()
	canvas.Reset(camera)
	canvas.Summit(show.At(tick))
	s.c.Stage(r, canvas.List())
	return show
}
