package ui

import (
	"math"
	"strconv"
	"strings"
)

// Range is the values that a slider or a stepper allows.
type Range struct {
	Min, Max float64
	Step     float64 // zero is smooth for a slider, and one for a stepper
	Unit     string  // shown after a stepper's number, such as " ms"
}

// set stores v in *value, within the limits, and reports whether that changed it.
func (g Range) set(value *float64, v float64) bool {
	const precision = 1e6 // hides the errors of adding fractions
	if math.Abs(v) < precision {
		v = math.Round(v*precision) / precision
	}
	old := *value
	*value = clamp(v, g.Min, g.Max)
	return *value != old
}

// Slider draws a knob on a track, and reports a change of *value.
func (c *Context) Slider(r Rect, name string, value *float64, limits Range) (changed bool) {
	const knob, nudges = 6.0, 50
	hit := c.hit(c.add(Target{Name: name, Rect: r, pointer: true, slides: true}))
	track, span := r.InsetXY(knob, 0), limits.Max-limits.Min
	if track.Empty() || span <= 0 {
		return false
	}
	if nudged := hit.Hovered && c.roamer.nudge != 0; hit.Held || nudged {
		offset := (hit.Pos.X - track.X) / track.W * span
		if nudged {
			offset = *value - limits.Min + float64(c.roamer.nudge)*max(limits.Step, span/nudges)
		}
		if limits.Step > 0 {
			offset = math.Round(offset/limits.Step) * limits.Step
		}
		changed = limits.set(value, limits.Min+offset)
	}
	share := clamp((*value-limits.Min)/span, 0, 1)
	c.Meter(track, share, Accent)
	c.Circle(Point{track.X + share*track.W, track.Center().Y}, knob, pick(hit.Hovered || hit.Held, White, Text))
	return changed
}

// Stepper draws a number that can be typed, between buttons that lower and
// raise it, and reports a change of *value. Up and Down step it while it has the focus.
func (c *Context) Stepper(r Rect, name string, value *float64, limits Range) (changed bool) {
	step := pick(limits.Step > 0, limits.Step, 1)
	editing := c.Focused(name)
	c.well(r, editing)
	lower := Button{Icon: IconMinus, Tip: "Lower " + name, Flat: true, Disabled: *value <= limits.Min}
	if c.Button(r.CutLeft(ControlHeight-2).Inset(1), lower) || editing && c.Intercept(KeyDown) {
		changed = limits.set(value, *value-step)
	}
	raise := Button{Icon: IconPlus, Tip: "Raise " + name, Flat: true, Disabled: *value >= limits.Max}
	if c.Button(r.CutRight(ControlHeight-2).Inset(1), raise) || editing && c.Intercept(KeyUp) {
		changed = limits.set(value, *value+step)
	}

	text := strconv.FormatFloat(*value, 'f', -1, 64)
	if !editing {
		hit := c.Region(name, r)
		c.Label(r, text+limits.Unit, Style{Align: Center})
		if hit.Clicked {
			c.Focus(name)
			c.edit.draft = text
		}
		return changed
	}
	if changed {
		c.edit.draft = text
	}
	draft := c.edit.draft
	edit := c.textLine(r, r, name, &draft)
	c.edit.draft = draft
	if typed, ok := parseNumber(draft); ok && edit.Changed {
		changed = limits.set(value, typed) || changed
	}
	if edit.Submitted {
		c.Blur()
	}
	return changed
}

// parseNumber reads a number as people type it, with a point or a comma.
func parseNumber(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	return n, err == nil && !math.IsNaN(n)
}

// IntStepper is [Context.Stepper] for a whole number.
func (c *Context) IntStepper(r Rect, name string, value *int, limits Range) bool {
	number := float64(*value)
	return c.Stepper(r, name, &number, limits) && choose(value, int(math.Round(number)))
}
