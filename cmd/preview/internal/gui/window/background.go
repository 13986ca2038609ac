package window

import (
	"slices"
	"time"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/render"
)

const (
	// backgroundAfter is how long after the last input a window without the focus saves its drawing.
	backgroundAfter = time.Second / 2

	// longestWait is the most time between two drawn frames. Input is read only then,
	// so it is also how long a click on the window may wait.
	longestWait = time.Second / 5

	frameTime = time.Second / 60
)

// playUntilNewPicture runs frames without drawing them, until a stage shows
// something new. This is for while the artist works in another window: putting a
// frame on the display costs the same whether the animal moved or only the
// timeline's playhead did. The app still runs at its usual rate, so ticks and sound
// keep time.
//
// The wait is here, and not spread over several updates, because Ebitengine
// presents each change on four of those in a row.
func (h *host) playUntilNewPicture(in ui.Input) {
	for waited := time.Duration(0); !h.shown.changeTo(h.output) && waited < longestWait; waited += in.Elapsed {
		if h.output.AtRest || h.context.Window != h.applied {
			return
		}
		time.Sleep(frameTime - time.Since(h.devices.lastRead))
		in, _ = h.devices.read(h.size, h.scale, time.Now())
		h.output = h.context.Run(in, h.app)
	}
}

// shownStages is the stages of the last frame that was drawn.
type shownStages []render.List

// changeTo takes on the stages of a frame, and reports whether they are new. A
// frame with no stage always is, since there is no telling what moves in it.
func (s *shownStages) changeTo(out *ui.Output) bool {
	same := func(stage ui.Stage, shown render.List) bool { return slices.Equal(stage.List, shown) }
	if len(out.Stages) > 0 && slices.EqualFunc(out.Stages, *s, same) {
		return false
	}
	*s = slices.Grow((*s)[:0], len(out.Stages))[:len(out.Stages)]
	for i, stage := range out.Stages {
		(*s)[i] = append((*s)[i][:0], stage.List...)
	}
	return true
}
