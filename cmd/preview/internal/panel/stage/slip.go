package stage

import (
	"fmt"
	"math"

	"petpreview/cmd/preview/internal/studio"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/cmd/preview/internal/ui"
	"petpreview/pets"
)

// slipTool takes the same paw in two frames, and says how far it slides.
type slipTool struct {
	on       bool
	revision int // of the studio, when the paws were picked
	paws     []timing.Paw
	slip     timing.Slip
	err      error
	height   float64 // of the card, as last drawn
}

func (st *Stage) measuring() bool { return st.slip.on && st.studio.View() == studio.Treadmill }

func (st *Stage) toggleSlip() {
	st.slip = slipTool{on: !st.measuring()}
	if s := st.studio; st.slip.on {
		s.Show(studio.Treadmill)
		s.SetPlaying(false)
		s.Seek(s.Pass().From)
	}
}

// pickPaw takes the pixel at a point of the world. After the first it moves on
// a frame, where the same paw is to be picked again.
func (st *Stage) pickPaw(at pets.Point) {
	s, tool := st.studio, &st.slip
	track := st.tracker.Around(s)
	paw, ok := track.PawAt(s.Tick(), at)
	if !ok {
		return
	}
	if len(tool.paws) != 1 {
		tool.paws, tool.revision = []timing.Paw{paw}, s.Revision()
		s.StepFrame(true)
		return
	}
	tool.paws = append(tool.paws, paw)
	tool.slip, tool.err = track.MeasureSlip(tool.paws[0], paw, s.Animal().Facing(), s.Animal().Speed())
}

// drawPaws marks each picked paw where it is in the world. If it is planted, the
// two marks lie on one another.
func (st *Stage) drawPaws(p pane) {
	tool := &st.slip
	if tool.revision != st.studio.Revision() {
		tool.paws = nil
	}
	if !st.measuring() || p.reel != st.studio.Front() {
		return
	}
	for i, paw := range tool.paws {
		box := paw.Box(paw.Frame.Pose.Cell)
		p.canvas.Fill(box, [...]ui.Color{ui.Error, ui.Accent}[i].Premultiplied())
		p.canvas.Outline(box.Grow(1), ui.White.Premultiplied())
	}
}

// slipCard tells the user what to pick, and then the slip with its cures.
func (st *Stage) slipCard(c *ui.Context, stage ui.Rect) {
	if !st.measuring() {
		return
	}
	tool := &st.slip
	stage = stage.Inset(ui.Pad)
	const width, chipsWidth = 248, 160
	if stage.W < width+chipsWidth {
		stage.CutTop(chipHeight) // clear of the label in the corner
	}
	card := stage.CutRight(width)
	card = card.CutTop(tool.height)
	c.Region("slip", card)
	c.Rounded(card, ui.Radius, ui.Raised)

	col := c.Column(card.Inset(ui.Pad))
	switch {
	case len(tool.paws) == 0:
		col.Paragraph("Click a paw that is on the ground.", ui.Style{})
	case len(tool.paws) == 1:
		col.Paragraph("Click the same paw in this frame, or step on to a later one.", ui.Style{})
	case tool.err != nil:
		col.Paragraph("Cannot measure: "+tool.err.Error()+".", ui.Style{Color: ui.Warning})
	default:
		st.verdict(c, col, tool.slip)
	}
	if height := col.Y - card.Y + ui.Gap; height != tool.height {
		tool.height = height
		c.KeepAwake()
	}
}

func (st *Stage) verdict(c *ui.Context, col *ui.Column, slip timing.Slip) {
	title, ink := "The paw is planted", ui.Success
	if !slip.Planted() {
		way := "forward"
		if slip.Amount() < 0 {
			way = "back"
		}
		title, ink = fmt.Sprintf("It slips %g px %s", math.Abs(slip.Amount()), way), ui.Warning
	}
	col.Paragraph(title, ui.Style{Font: ui.Bold, Color: ink})
	col.Paragraph(fmt.Sprintf("The ground moves %g px, and the paw is drawn %g px back.", slip.Ground, slip.Stride), ui.Style{Color: ui.Muted})
	if slip.Planted() || st.walkingBehavior() == nil {
		return
	}
	cures := slip.Cures(st.studio.World().Rules())
	if len(cures) == 0 {
		col.Paragraph(fmt.Sprintf("No timing does better. Draw it %g px back.", slip.Ground), ui.Style{})
	}
	for _, cure := range cures {
		try := ui.Button{Label: "Try " + cure.Text, Tip: fmt.Sprintf("Leaves a slip of %g px", math.Abs(cure.Left))}
		if c.Button(col.Control(), try) {
			st.studio.Try(cure.Edits...)
			st.studio.SetPlaying(true)
			st.slip = slipTool{}
		}
	}
}
