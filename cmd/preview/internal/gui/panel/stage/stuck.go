package stage

import (
	"fmt"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
)

// stuckWatch remembers whether the pet in focus is stuck. Finding out takes a
// search, so it asks again only once a second, or when something has changed.
type stuckWatch struct {
	asked stuckQuestion
	stuck bool
}

type stuckQuestion struct {
	playback      *studio.Playback
	animal        engine.ID
	revision      int
	since, second pets.Ticks
}

func (sw *stuckWatch) look(s *studio.Studio) bool {
	a := s.Animal()
	if now := (stuckQuestion{s.Front(), a.ID(), s.Revision(), a.LastChange().Tick,
		s.Tick() / pets.TicksPerSecond}); now != sw.asked {
		sw.asked, sw.stuck = now, s.World().Stuck(a)
	}
	return sw.stuck
}

// stuckHint says, at the foot of the stage, how to free a pet that its data never will.
func (st *Stage) stuckHint(c *ui.Context, stage ui.Rect) {
	if st.studio.View() != studio.Live || !st.stuck.look(st.studio) {
		return
	}
	const widest = 380
	a := st.studio.Animal()
	cure := "Pick a behaviour from the list to free it."
	if st.studio.World().Player().Present() && a.Behavior() != pets.Sprint { // The game ignores a push in Sprint.
		cure = "Push it with the farmer (W A S D), or pick a behaviour from the list."
	}
	text := fmt.Sprintf("Stuck in %s, facing %v, as it would be in the game. %s", a.Behavior(), a.Facing(), cure)
	stage = stage.Inset(ui.Pad)
	width := min(stage.W, widest)
	box := stage.CutBottom(c.ParagraphHeight(text, ui.Small, width-2*chipPadding) + 2*chipPadding)
	box = box.Centered(width, box.H)
	c.Rounded(box, ui.Radius, chipGround)
	c.Paragraph(box.Inset(chipPadding), text, ui.Style{Font: ui.Small, Color: ui.Warning})
}
