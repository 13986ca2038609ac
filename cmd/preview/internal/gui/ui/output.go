package ui

import (
	"image"
	"iter"

	"petpreview/render"
)

type commandKind uint8

const (
	drawItem    commandKind = iota // a flat rectangle or a picture
	drawBox                        // a rounded rectangle, filled or outlined
	drawChecker                    // squares of two colours
	drawPath                       // a line through points, or a filled polygon
	drawText
	drawIcon
	drawStage
)

// command is one step of a display list. Its lengths are in device pixels.
type command struct {
	kind   commandKind
	area   image.Rectangle // all that it may touch, already clipped
	item   render.Item     // Dst and Tint serve every kind
	radius int             // of a box's corners; the side of a checker's squares
	width  float64         // of an outline or a path; zero fills
	points []Point
	icon   Icon
	list   render.List

	face  *face
	text  string
	shown int // bytes of text; an ellipsis stands for the rest
}

// Stage is a part of the window that shows a draw list.
type Stage struct {
	Area   image.Rectangle // in device pixels, already clipped
	Origin image.Point     // where the list's top-left corner lies
	List   render.List     // drawn over [Background]
}

// Output is a finished frame.
type Output struct {
	Targets []Target // from the bottom up
	Stages  []Stage  // from the bottom up
	AtRest  bool     // no further frame is needed until something happens

	size     image.Point
	scale    float64
	commands []command
	points   []Point // backs the commands' points
}

func (o *Output) reset(size image.Point, scale float64) {
	clear(o.commands)
	*o = Output{
		size: size, scale: scale,
		Targets: o.Targets[:0], Stages: o.Stages[:0], commands: o.commands[:0], points: o.points[:0],
	}
}

func (o *Output) collectStages() {
	for i := range o.commands {
		if cmd := &o.commands[i]; cmd.kind == drawStage {
			o.Stages = append(o.Stages, Stage{Area: cmd.area, Origin: cmd.item.Dst.Min, List: cmd.list})
		}
	}
}

// Caption is a line of text in a frame.
type Caption struct {
	Text      string // in full, even if it was shortened
	Rect      Rect   // the part that is not clipped
	Shortened bool   // it ends in an ellipsis
}

// Captions returns the frame's text, from the bottom up.
func (o *Output) Captions() iter.Seq[Caption] {
	return func(yield func(Caption) bool) {
		for _, cmd := range o.commands {
			shortened := cmd.shown < len(cmd.text)
			if cmd.kind == drawText && !yield(Caption{cmd.text, logical(cmd.area, o.scale), shortened}) {
				return
			}
		}
	}
}
