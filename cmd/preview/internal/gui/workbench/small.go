package workbench

import (
	"image"
	"math"

	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
)

// smallSize is the window's size while it sits on top of an editor.
var smallSize = image.Pt(320, 300)

func (w *Workbench) toggleOnTop(c *ui.Context) {
	c.Window.Small, c.Window.Resize = !c.Window.Small, smallSize
	if !c.Window.Small {
		c.Window.Resize = image.Pt(w.settings.Width, w.settings.Height)
	}
}

// stageAlone shows the stage over one line, which has the behaviours, the count of
// problems and the way back.
func (w *Workbench) stageAlone(c *ui.Context, area ui.Rect) {
	line := area.CutBottom(statusHeight + 2)
	c.Fill(line, ui.Panel)
	line = line.Inset(2)
	play := action.Play.Button()
	if w.studio.Playing() {
		play.Icon = ui.IconPause
	}
	w.actions.Draw(c, line.CutLeft(ui.ControlHeight), action.Play, play)
	w.actions.Icon(c, line.CutRight(ui.ControlHeight), action.OnTop, c.Window.Small)
	if !c.Window.Small {
		w.actions.Icon(c, line.CutRight(ui.ControlHeight), action.StageOnly, true)
	}
	w.problemCounts(c, &line)
	line.CutLeft(ui.Gap)
	w.lists.behaviorChoice(c, line.CutLeft(min(line.W, 180)))
	if line.W > 160 {
		w.frameStatus(c, line.InsetXY(ui.Pad, 0))
	}
	if problem, ok := w.newProblem(); ok {
		w.problemStrip(c, &area, problem)
	}
	w.artFiles.Strip(c, &area)
	w.stage.Draw(c, area, true)
}

// showProblems brings back the whole window, with the problems open.
func (w *Workbench) showProblems(c *ui.Context) {
	if c.Window.Small {
		w.toggleOnTop(c)
	}
	w.stageOnly, w.showPanels = false, true
	w.inspector.open = pets.Some(true)
}

// problemKey tells one problem from another, even if a save has moved its line.
type problemKey struct{ code, file, message string }

func keyOf(p check.Problem) problemKey { return problemKey{p.Code, p.At.File, p.Message} }

// noteProblemsSeen remembers the problems that the whole window has had on show.
func (w *Workbench) noteProblemsSeen() { w.seenProblems = w.inspector.problems.Report() }

// newProblem returns the worst problem that has come up since the whole window was last on show.
func (w *Workbench) newProblem() (check.Problem, bool) {
	seen := make(map[problemKey]bool, len(w.seenProblems))
	for _, problem := range w.seenProblems {
		seen[keyOf(problem)] = true
	}
	for _, problem := range w.inspector.problems.Report() {
		if !seen[keyOf(problem)] {
			return problem, true
		}
	}
	return check.Problem{}, false
}

// problemStrip cuts a notice of a problem off the bottom of *area. It takes at most a third of that.
func (w *Workbench) problemStrip(c *ui.Context, area *ui.Rect, problem check.Problem) {
	const stripe = 3
	line := ui.Small.LineHeight()
	text := c.ParagraphHeight(problem.Message, ui.Small, area.W-stripe-ui.ControlHeight-2*ui.Gap)
	text = min(text, line*max(1, math.Floor(area.H/3/line)-1))
	r := area.CutBottom(line + text + 2*ui.Gap)
	c.Fill(r, ui.Raised)
	c.Fill(r.CutLeft(stripe), ui.Warning)
	if c.IconButton(r.CutRight(ui.ControlHeight).Centered(ui.ControlHeight, ui.ControlHeight),
		ui.IconClose, "Hide this", 0) {
		w.noteProblemsSeen()
	}
	if c.Row(r, "The new problem", false).Clicked {
		w.showProblems(c)
	}
	r = r.Inset(ui.Gap)
	c.Label(r.CutTop(line), "Your last save caused a problem", ui.Style{Font: ui.SmallBold, Color: ui.Warning})
	c.Clip(r, func() { c.Paragraph(r, problem.Message, ui.Style{Font: ui.Small}) })
}
