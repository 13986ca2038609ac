package stage

import (
	"fmt"
	"image"
	"math"

	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/render"
)

const slipCardWidth = 248

// slipTool takes the same paw in two frames, and says how far it slides.
type slipTool struct {
	on       bool
	revision int         // of the studio, when the paws were picked
	aim      image.Point // the pixel of the cell that would be picked
	mouse    ui.Point    // where it was when it last aimed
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
		size := st.cellSize()
		st.slip.aim = image.Pt(size.X/2, size.Y*7/8) // about where paws are
	}
}

// cellSize returns the size of a frame of the animal in focus, in sheet pixels.
func (st *Stage) cellSize() image.Point { return st.studio.Cast().Sheet().Bounds(0).Size() }

// aimKeys moves the aim a pixel at a time, by the keys that walk the farmer in Live.
func (st *Stage) aimKeys(c *ui.Context) {
	if !st.measuring() {
		return
	}
	aim, size := st.slip.aim, st.cellSize()
	for key, way := range map[ui.Key]image.Point{'W': {Y: -1}, 'A': {X: -1}, 'S': {Y: 1}, 'D': {X: 1}} {
		for c.Repeated(key) {
			aim = aim.Add(way)
		}
	}
	st.slip.aim = image.Pt(min(max(aim.X, 0), size.X-1), min(max(aim.Y, 0), size.Y-1))
}

// follow aims at the pixel under the pointer. One that lies still leaves the aim to the keys.
func (tool *slipTool) follow(hit ui.Hit, under image.Point) {
	if hit.Pressed || hit.Hovered && hit.Pos != tool.mouse {
		tool.aim, tool.mouse = under, hit.Pos
	}
}

// pickPaw takes the pixel that is aimed at. After the first it moves on
// a frame, where the same paw is to be picked again.
func (st *Stage) pickPaw() {
	s, tool := st.studio, &st.slip
	track := st.tracker.Around(s)
	paw := timing.Paw{Frame: track.Frames[track.FrameAt(s.Tick())], Pixel: tool.aim}
	if len(tool.paws) != 1 {
		tool.paws, tool.revision = []timing.Paw{paw}, s.Revision()
		s.StepFrame(true)
		return
	}
	tool.paws = append(tool.paws, paw)
	tool.slip, tool.err = track.MeasureSlip(tool.paws[0], paw, s.Animal().Facing(), s.Animal().ExactSpeed())
}

// drawPaws marks each picked paw where it is in the world. If it is planted, the
// two marks lie on one another.
func (st *Stage) drawPaws(p pane) {
	tool := &st.slip
	if tool.revision != st.studio.Revision() {
		tool.paws = nil
	}
	if !st.measuring() || p.playback != st.studio.Front() {
		return
	}
	for i, paw := range tool.paws {
		box := paw.Box(paw.Frame.Pose.Cell)
		p.canvas.Fill(box, [...]ui.Color{ui.Error, ui.Accent}[i].Premultiplied())
		p.canvas.Outline(box.Grow(1), ui.White.Premultiplied())
	}
}

// drawAim draws cross hairs around the pixel that would be picked.
func (st *Stage) drawAim(c *ui.Context, p pane, camera render.Camera, a *engine.Animal) {
	if !st.measuring() || p.playback != st.studio.Front() {
		return
	}
	const reach = 8
	pixel := p.logical(c, camera, timing.Paw{Pixel: st.slip.aim}.Box(render.PoseOf(a).Cell)).Inset(-1)
	across, down := pixel.Centered(reach, 2), pixel.Centered(2, reach)
	left, right, above, below := across, across, down, down
	left.X, right.X, above.Y, below.Y = pixel.X-reach, pixel.Right(), pixel.Y-reach, pixel.Bottom()
	for _, hair := range []ui.Rect{left, right, above, below} {
		c.Fill(hair.Inset(-1), ui.Background)
		c.Fill(hair, ui.White)
	}
}

// clearOfCard moves the middle of an animal of that width left, as far as the card needs and the pane allows.
func (st *Stage) clearOfCard(x, width float64, pane ui.Rect) float64 {
	if !st.measuring() {
		return x
	}
	return min(x, max(pane.Right()-slipCardWidth-ui.Pad-width/2, pane.X+width/2))
}

// slipCard tells the user what to pick, and then the slip with its cures.
func (st *Stage) slipCard(c *ui.Context, stage ui.Rect) {
	if !st.measuring() {
		return
	}
	tool := &st.slip
	stage = stage.Inset(ui.Pad)
	const chipsWidth = 160
	if stage.W < slipCardWidth+chipsWidth {
		stage.CutTop(chipHeight) // clear of the label in the corner
	}
	card := stage.CutRight(slipCardWidth)
	card = card.CutTop(tool.height)
	c.Region("slip", card)
	c.Rounded(card, ui.Radius, ui.Panel)

	col := c.Column(card.Inset(ui.Pad))
	ask := func(text string) {
		col.Paragraph(text, ui.Style{})
		col.Paragraph(fmt.Sprintf("Or aim with W A S D, and press %v.", action.Stroke.Key()),
			ui.Style{Font: ui.Small, Color: ui.Muted})
	}
	switch {
	case st.studio.Animal().Speed() == 0:
		col.Paragraph(st.studio.Behavior()+" does not move, so nothing can slip. Pick a behaviour that does.",
			ui.Style{Color: ui.Warning})
	case len(tool.paws) == 0:
		ask("Click a paw that is on the ground.")
	case len(tool.paws) == 1:
		ask("Click the same paw in this cell, or step on to a later one.")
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
		title, ink = fmt.Sprintf("It slips %.3g px %s", math.Abs(slip.Amount()), way), ui.Warning
	}
	col.Paragraph(title, ui.Style{Font: ui.Bold, Color: ink})
	col.Paragraph(fmt.Sprintf("The ground moves %.3g px, and the paw is drawn %g px back.", slip.Ground, slip.Stride),
		ui.Style{Color: ui.Muted})
	if slip.Planted() {
		return
	}
	var cures []edits.Cure
	if b, ok := st.walkingBehavior(); ok {
		cures = b.Cures(slip, st.studio.Rules())
	}
	if len(cures) == 0 {
		col.Paragraph(fmt.Sprintf("No change of timing can cure it. Draw the paw %.0f px back.", slip.Ground), ui.Style{})
	}
	keys := [...]ui.Key{ui.Ctrl | ui.KeyEnter, ui.Ctrl | ui.Shift | ui.KeyEnter}
	for i, cure := range cures {
		button := ui.Button{Label: cure.Text, Tip: fmt.Sprintf("Leaves a slip of %g px", math.Abs(cure.Left)), Key: keys[i]}
		if c.Button(col.Control(), button) || c.Pressed(button.Key) {
			st.studio.Edit(cure.Text, cure.Edits...)
			st.studio.SetPlaying(true)
			st.slip = slipTool{}
		}
	}
}
