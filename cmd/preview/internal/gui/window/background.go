package window

import (
	"slices"
	"time"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/render"
)

// longestStale is the most that the rest of the window falls behind its stages.
const longestStale = time.Second / 2

// background decides which frames are worth drawing while the artist works in
// another window. Every frame is still run, so ticks and sound keep time. But
// putting one on the display costs the same whether the animal changed or only the
// timeline's playhead did, so a frame waits until a stage shows something new.
type background struct {
	drawn []render.List // the stages, as last drawn
	since time.Duration
}

// wants reports whether a frame should be drawn.
func (b *background) wants(out *ui.Output, elapsed time.Duration) bool {
	b.since += elapsed
	same := len(out.Stages) > 0 && slices.EqualFunc(out.Stages, b.drawn, func(stage ui.Stage, drawn render.List) bool {
		return slices.Equal(stage.List, drawn)
	})
	if same && b.since < longestStale && !out.AtRest {
		return false
	}
	b.since, b.drawn = 0, slices.Grow(b.drawn[:0], len(out.Stages))[:len(out.Stages)]
	for i, stage := range out.Stages {
		b.drawn[i] = append(b.drawn[i][:0], stage.List...)
	}
	return true
}
