package exporter

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/cmd/preview/internal/export"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
	"petpreview/render"
)

func (e *Exporter) form(c *ui.Context, col *ui.Column) {
	ch := &e.choices
	ch.content = choose(c, col.Control(), "What", ch.contents(), ch.content, func(what content) string {
		return contentNames[what]
	})
	ch.format = choose(c, col.Labeled("Format"), "Format", ch.formats(), ch.format, func(f export.Format) string {
		return strings.ToUpper(string(f[1:]))
	})
	if _, looping := e.studio.Section(); ch.recorded() && ch.format != export.PNG && looping {
		col.KeyValue("Length", "the looped section")
	} else if ch.recorded() && ch.format != export.PNG {
		limit := float64(export.MaxTicks / pets.TicksPerSecond)
		c.IntStepper(col.Labeled("The last"), "Seconds", &ch.seconds, ui.Range{Min: 1, Max: limit, Unit: " s"})
	}
	if ch.content == eachBreed {
		c.Checkbox(col.Control(), "Replace files that exist", &ch.replace)
	}
	if ch.format == export.WAV {
		return
	}
	e.sizeChoice(c, col)
	e.backgroundChoice(c, col)
	c.TextField(col.Labeled("Title"), ui.Field{Name: "Title", Placeholder: "none"}, &ch.page.Title)
	c.IntStepper(col.Labeled("Margin"), "Margin", &ch.page.Margin, ui.Range{Max: export.MaxMargin, Step: 8, Unit: " px"})
	if ch.layout() == export.LineUp {
		e.gridChoice(c, col)
	}
}

// canvases are the sizes on offer: none, those that mod sites and feeds show whole, and one to type.
var canvases = []image.Point{{}, {1920, 1080}, {1280, 720}, {1080, 1080}, {640, 360}, otherCanvas}

var otherCanvas = image.Pt(-1, -1)

func (e *Exporter) sizeChoice(c *ui.Context, col *ui.Column) {
	ch, chosen := &e.choices, e.choices.page.Canvas
	if e.typingCanvas {
		chosen = otherCanvas
	}
	chosen = choose(c, col.Labeled("Canvas"), "Canvas", canvases, chosen, func(size image.Point) string {
		switch size {
		case image.Point{}:
			return "fits the animals"
		case otherCanvas:
			return "another size"
		}
		return fmt.Sprintf("%d × %d", size.X, size.Y)
	})
	e.typingCanvas = chosen == otherCanvas
	if e.typingCanvas {
		ch.page.Canvas = cmp.Or(ch.page.Canvas, image.Pt(800, 600))
		side := ui.Range{Min: 1, Max: export.MaxSide, Unit: " px"}
		c.IntStepper(col.Labeled("Width"), "Width", &ch.page.Canvas.X, side)
		c.IntStepper(col.Labeled("Height"), "Height", &ch.page.Canvas.Y, side)
	} else {
		ch.page.Canvas = chosen
	}
	if chosen != (image.Point{}) {
		c.Checkbox(col.Labeled(""), "As large as fits", &ch.fill)
	}
	if !ch.fills() {
		c.IntStepper(col.Labeled("Scale"), "Scale", &ch.scale, ui.Range{Min: 1, Max: export.MaxScale, Unit: "×"})
	}
}

// These two stand among the backgrounds for the artist's own picture, and for choosing one.
const ownPicture, askForPicture render.Backdrop = "own", "ask"

func (e *Exporter) backgroundChoice(c *ui.Context, col *ui.Column) {
	ch := &e.choices
	offered, current := append([]render.Backdrop{""}, render.Backdrops()...), ch.background
	if ch.page.Backdrop != nil {
		offered, current = append(offered, ownPicture), ownPicture
	}
	label := func(b render.Backdrop) string {
		switch b {
		case "":
			return "automatic"
		case ownPicture:
			return filepath.Base(ch.page.Backdrop.Path)
		case askForPicture:
			return "a picture of mine…"
		default:
			return string(b)
		}
	}
	switch chosen := choose(c, col.Labeled("Background"), "Background", append(offered, askForPicture),
		current, label); chosen {
	case ownPicture:
	case askForPicture:
		extensions := []string{".png", ".jpg", ".jpeg", ".webp", ".gif"}
		e.ask(browse.Options{Mode: browse.Open, Title: "Choose a backdrop", Extensions: extensions}, e.takeBackdrop)
	default:
		ch.background, ch.page.Backdrop = chosen, nil
	}
}

func (e *Exporter) takeBackdrop(c *ui.Context, paths []string) {
	backdrop, err := export.ReadBackdrop(paths[0])
	if err != nil {
		c.Toast(err.Error(), ui.Error)
		return
	}
	e.choices.page.Backdrop = backdrop
}

func (e *Exporter) gridChoice(c *ui.Context, col *ui.Column) {
	const mostOffered = 24
	page, counts := &e.choices.page, []int{0}
	for n := range max(page.Columns, min(len(e.job.Takes), mostOffered)) {
		counts = append(counts, n+1)
	}
	page.Columns = choose(c, col.Labeled("Columns"), "Columns", counts, page.Columns, func(n int) string {
		if n == 0 {
			return "automatic"
		}
		return fmt.Sprint(n)
	})
	selected := int(page.Labels)
	c.Segmented(col.Labeled("Labels"), ui.Choices("Names", "Ids", "None"), &selected)
	page.Labels = export.Labels(selected)
}

// choose draws a dropdown of values, and returns the selected one. A value that
// is not on offer becomes the first.
func choose[T comparable](c *ui.Context, r ui.Rect, name string, values []T, value T, label func(T) string) T {
	labels := make([]string, len(values))
	for i, v := range values {
		labels[i] = label(v)
	}
	selected := max(0, slices.Index(values, value))
	c.Dropdown(r, name, labels, &selected)
	return values[selected]
}
