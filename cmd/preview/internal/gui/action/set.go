package action

import "petpreview/cmd/preview/internal/gui/ui"

// Set says what each action does. Its zero value does nothing.
type Set struct{ run [count]func(*ui.Context) }

// Bind gives an action its effect.
func (s *Set) Bind(a Action, run func()) { s.run[a] = func(*ui.Context) { run() } }

// BindUI is [Set.Bind] for an effect on the window itself, such as opening a menu.
func (s *Set) BindUI(a Action, run func(*ui.Context)) { s.run[a] = run }

// Switch makes an action turn something on and off.
func (s *Set) Switch(a Action, on *bool) { s.Bind(a, func() { *on = !*on }) }

// Run carries out an action.
func (s *Set) Run(c *ui.Context, a Action) {
	if run := s.run[a]; run != nil {
		run(c)
	}
}

// Keys carries out the actions whose keys were pressed.
func (s *Set) Keys(c *ui.Context) {
	if len(c.Input().Strokes) == 0 {
		return
	}
	for a, spec := range specs {
		fired := c.Pressed
		if spec.repeats {
			fired = c.Repeated
		}
		for fired(spec.key) || spec.also != 0 && fired(spec.also) {
			s.Run(c, Action(a))
		}
	}
}

// Draw draws a button that carries out an action.
func (s *Set) Draw(c *ui.Context, r ui.Rect, a Action, b ui.Button) {
	if c.Button(r, b) {
		s.Run(c, a)
	}
}

// Icon draws an action's own toolbar button, lit if on.
func (s *Set) Icon(c *ui.Context, r ui.Rect, a Action, on bool) {
	b := a.Button()
	b.On = on
	s.Draw(c, r, a, b)
}
