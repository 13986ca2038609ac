package endurance

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/ui"
)

// desk is a window, as the monkey sees and works it.
type desk interface {
	look() (bounds ui.Rect, targets []ui.Target)
	press(key ui.Key)
	hold(key ui.Key)
	write(text string)
	drag(from, to ui.Point)
	click(at ui.Point, button ui.Buttons, times int)
	wheel(at ui.Point, notches int)
	resize(width, height int, scale float64)
	drop(paths ...string)
	wait()
}

// monkey does at random what a user can.
type monkey struct {
	*rand.Rand
	desk    desk
	folder  *folder
	bounds  ui.Rect
	targets []ui.Target
	done    []string // the last few steps
}

// newMonkey returns a monkey that tells its last steps if the test fails.
func newMonkey(t *testing.T, seed uint64, d desk, f *folder) *monkey {
	m := &monkey{Rand: rand.New(rand.NewPCG(seed, 0)), desk: d, folder: f}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the last steps of seed %d:\n%s", seed, strings.Join(m.done, "\n"))
		}
	})
	return m
}

func pick[T any](m *monkey, from ...T) T { return from[m.IntN(len(from))] }

func (m *monkey) note(format string, args ...any) {
	m.done = append(m.done[max(0, len(m.done)-30):], fmt.Sprintf(format, args...))
}

func (m *monkey) step() {
	m.bounds, m.targets = m.desk.look()
	if slices.ContainsFunc(m.targets, func(t ui.Target) bool { return t.Tip == "Up one folder" }) {
		m.answerFileDialog()
		return
	}
	pick(m,
		m.shortcut, m.shortcut, m.shortcut, m.shortcut, m.otherKey, m.escape, m.escape, m.walk, m.write,
		m.click, m.click, m.click, m.click, m.click, m.click, m.drag, m.drag, m.wheel,
		m.desk.wait, m.desk.wait, m.save, m.seldom, m.edit, m.undo,
	)()
}

func (m *monkey) seldom() { pick(m, m.resize, m.drop, m.restoreView)() }

// answerFileDialog never browses, so nothing outside the test's folder is read or written.
func (m *monkey) answerFileDialog() {
	if m.IntN(2) == 0 {
		m.escape()
		return
	}
	path := pick(m, m.folder.pack, m.folder.path("saved"), m.folder.path("saved.json"))
	m.note("answer the file dialog with %s", path)
	m.desk.press(ui.Ctrl | 'A')
	m.desk.write(path)
	m.desk.press(ui.KeyEnter)
}

func (m *monkey) press(key ui.Key) {
	m.note("press %v", key)
	m.desk.press(key)
}

func (m *monkey) shortcut() {
	var all []action.Action
	for _, group := range action.Groups() {
		all = append(all, group.Actions...)
	}
	if key := pick(m, all...).Key(); key != 0 {
		m.press(key)
	}
}

// edit changes some timings, and agrees if it is asked whether to change every animal of the type.
func (m *monkey) edit() {
	m.escape()
	m.press(action.NextBehavior.Key())
	for range 1 + m.IntN(3) {
		m.press(pick(m, action.Shorten, action.Lengthen, action.SlowDown, action.SpeedUp).Key())
		_, targets := m.desk.look()
		if slices.ContainsFunc(targets, func(t ui.Target) bool { return strings.HasPrefix(t.Name, "Change every") }) {
			m.press(ui.KeyEnter)
		}
	}
}

// undo goes back and forth through the edits, and sometimes saves.
func (m *monkey) undo() {
	m.escape()
	for range 1 + m.IntN(4) {
		m.press(pick(m, action.Undo, action.Undo, action.Undo, action.Redo, action.Redo, action.Save).Key())
	}
}

func (m *monkey) otherKey() {
	m.press(pick(m, '1', '2', '3', '6', ui.KeySpace, ui.KeyBackspace, ui.KeyDelete, ui.KeyPageUp, ui.KeyPageDown, ui.KeyEnter))
}

func (m *monkey) escape() { m.press(ui.KeyEscape) }

// restoreView brings back the panels, so that most steps have them to work on.
func (m *monkey) restoreView() {
	for _, t := range m.targets {
		if t.Tip == action.StageOnly.Name() {
			m.press(action.StageOnly.Key())
			return
		}
	}
	m.press(action.NextPanel.Key())
}

func (m *monkey) walk() {
	key := pick[ui.Key](m, 'W', 'A', 'S', 'D')
	m.note("hold %v", key)
	m.desk.hold(key)
}

func (m *monkey) write() {
	text := pick(m, "0", "7", "-1", "0.5", "99999999999999999999", "NaN", "sit", "Painted", "%s", "\"", "Кот", "猫", " ")
	m.note("type %q", text)
	m.desk.write(text)
}

// point picks a place, most often on a widget, and otherwise anywhere.
func (m *monkey) point() (p ui.Point, name string) {
	on := ui.Target{Name: "the window", Rect: m.bounds}
	topmost := m.targets[max(0, len(m.targets)-16):] // a menu or a dialog, if one is open
	panels := slices.DeleteFunc(slices.Clone(m.targets), func(t ui.Target) bool { return t.Rect.X < m.bounds.W*0.7 })
	if among := pick(m, nil, m.targets, m.targets, topmost, panels, panels); len(among) > 0 {
		on = pick(m, among...)
	}
	return ui.Point{X: on.Rect.X + m.Float64()*on.Rect.W, Y: on.Rect.Y + m.Float64()*on.Rect.H}, on.Name + " " + on.Tip
}

func (m *monkey) click() {
	at, name := m.point()
	button, times := pick(m, ui.MouseLeft, ui.MouseLeft, ui.MouseLeft, ui.MouseLeft, ui.MouseRight), pick(m, 1, 1, 1, 1, 2)
	m.note("click %q at %.0f with button %d, %d times", name, at, button, times)
	m.desk.click(at, button, times)
}

func (m *monkey) drag() {
	from, name := m.point()
	to, _ := m.point()
	m.note("drag %q from %.0f to %.0f", name, from, to)
	m.desk.drag(from, to)
}

func (m *monkey) wheel() {
	at, name := m.point()
	notches := pick(m, -3, -1, 1, 3)
	m.note("wheel %d over %q", notches, name)
	m.desk.wheel(at, notches)
}

func (m *monkey) resize() {
	width, height, scale := pick(m, 640, 1280, 640+m.IntN(640)), pick(m, 480, 800, 480+m.IntN(320)), pick(m, 1, 1, 1, 1.25, 2)
	m.note("resize to %dx%d at %gx", width, height, scale)
	m.desk.resize(width, height, scale)
}

func (m *monkey) drop() {
	paths := []string{pick(m, m.folder.droppable()...)}
	if m.IntN(4) == 0 {
		paths = append(paths, pick(m, m.folder.droppable()...))
	}
	m.note("drop %q", paths)
	m.desk.drop(paths...)
}
