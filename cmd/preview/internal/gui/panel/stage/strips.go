package stage

import (
	"fmt"
	"reflect"

	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/pets"
)

// fastestSpeed is the highest MoveSpeed that the strip offers.
const fastestSpeed = 64

// strips cuts off the bottom of *r the rows that say what is being tried, where they apply.
func (st *Stage) strips(c *ui.Context, r *ui.Rect) {
	switch view := st.studio.View(); {
	case st.Sheet.Busy():
		st.Sheet.DrawStrip(c, strip(c, r))
	case view == studio.Treadmill || view == studio.Loop && st.studio.Animal().Speed() > 0:
		st.paceStrip(c, strip(c, r))
	}
	if st.studio.OnEndlessGround() {
		st.fieldStrip(c, strip(c, r))
	}
}

// fieldStrip leads back from the endless field on which a problem is shown.
func (st *Stage) fieldStrip(c *ui.Context, row ui.Rect) {
	back := ui.Button{Label: "Back to the farm", Key: action.Back.Key(), Primary: true}
	st.actions.Draw(c, row.CutRight(c.ButtonWidth(back)), action.Back, back)
	row = row.InsetXY(ui.Gap, 0)
	c.Label(row, fitting(c, row.W, "This run has open ground, with nothing in the way.", "On open ground"),
		ui.Style{Color: ui.Muted})
}

func strip(c *ui.Context, r *ui.Rect) ui.Rect {
	row := r.CutBottom(ui.BarHeight)
	c.HLine(row.X, row.Y, row.W, ui.Border)
	return row.Inset(ui.Gap)
}

// paceStrip has the speed, the slip tool, and the ground that a frame covers.
func (st *Stage) paceStrip(c *ui.Context, row ui.Rect) {
	s := st.studio
	st.actions.Icon(c, row.CutLeft(ui.ControlHeight), action.MeasureSlip, st.measuring())
	row.CutLeft(ui.Gap)
	if b, ok := st.walkingBehavior(); ok {
		if row.W > 420 {
			c.Label(row.CutLeft(c.TextWidth("Speed", ui.Body)+ui.Gap), "Speed", ui.Style{Color: ui.Muted})
		}
		st.actions.Icon(c, row.CutLeft(row.H), action.SlowDown, false)
		st.speedField(c, row.CutLeft(32), b)
		st.actions.Icon(c, row.CutLeft(row.H), action.SpeedUp, false)
		row.CutLeft(ui.Gap)
	}
	track := st.tracker.Around(s)
	frame := track.Frames[track.FrameAt(s.Tick())]
	ground := track.Ground(frame)
	if ground == 0 {
		c.Label(row, fitting(c, row.W, fmt.Sprintf("It stands still during cell %d", frame.Pose.SheetCell), "Standing still"),
			ui.Style{Color: ui.Muted})
		return
	}
	c.Label(row, fitting(c, row.W,
		fmt.Sprintf("Cell %d covers %g sheet pixels of ground in %s", frame.Pose.SheetCell, ground,
			timing.Ticks(frame.Length())),
		fmt.Sprintf("Cell %d covers %g pixels", frame.Pose.SheetCell, ground),
		fmt.Sprintf("%g pixels", ground),
	), ui.Style{})
}

func (st *Stage) speedField(c *ui.Context, r ui.Rect, b edits.Behavior) {
	field := form.Of(reflect.TypeFor[pets.Behavior]()).Field("MoveSpeed")
	value := ui.Value{Name: "Speed of the behaviour", Text: fmt.Sprint(st.studio.Animal().Speed()), Tip: field.Help}
	c.ValueField(r, value, func(text string) {
		if speed, err := field.Parse(text); !fields.Refuse(c, err) {
			st.setSpeed(b, pets.Pixels(speed.Int()))
		}
	})
}

// fitting returns the first text that fits a width, or else the last.
func fitting(c *ui.Context, width float64, texts ...string) (text string) {
	for _, text = range texts {
		if c.TextWidth(text, ui.Body) <= width {
			break
		}
	}
	return text
}

// walkingBehavior returns the data of the behaviour in focus, if it has a speed to change.
func (st *Stage) walkingBehavior() (edits.Behavior, bool) {
	b, ok := edits.Find(st.studio.Cast().Pet, st.studio.Behavior())
	return b, ok && b.WalkInDirection && st.studio.Sketch() == nil
}

func (st *Stage) setSpeed(b edits.Behavior, speed pets.Pixels) {
	st.studio.Edit("Change the speed of "+b.ID, b.SetSpeed(min(max(speed, 0), fastestSpeed)))
}

// changeSpeed makes the behaviour in focus so much faster, if it has a speed to change.
func (st *Stage) changeSpeed(by pets.Pixels) {
	if b, ok := st.walkingBehavior(); ok {
		st.setSpeed(b, st.studio.Animal().Speed()+by)
	}
}
