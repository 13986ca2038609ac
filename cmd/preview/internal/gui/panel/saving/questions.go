package saving

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

const (
	dialogWidth = 480.0
	buttonsRoom = ui.ControlHeight + 2 + ui.Pad + ui.Gap

	unanswered, dismissed = -1, -2
)

// question is a dialog of a paragraph, perhaps some more, and buttons.
type question struct {
	title, text string
	buttons     []ui.Button
	extra       float64 // the height that more takes
	more        func(*ui.Column)
}

// ask shows a question, and returns the button that was clicked, or unanswered or dismissed.
func (sv *Saver) ask(c *ui.Context, q question) int {
	if c.Window.Small { // which has no room for the answers
		sv.actions.Run(c, action.OnTop)
	}
	answer := unanswered
	width := min(dialogWidth, c.Bounds().W-2*ui.Pad)
	height := ui.DialogFrame + c.ParagraphHeight(q.text, ui.Body, width-6*ui.Pad) + q.extra + buttonsRoom + 3*ui.Pad
	if c.Dialog(ui.Dialog{Title: q.title, Width: width, Height: height}, func(r ui.Rect) {
		answer = c.DialogButtons(&r, q.buttons...)
		c.Scroll("question", r.InsetXY(-ui.Pad, 0), func(col *ui.Column) {
			col.Paragraph(q.text, ui.Style{})
			if q.more != nil {
				q.more(col)
			}
		})
		if last := len(q.buttons) - 1; q.buttons[last].Primary && c.Pressed(ui.KeyEnter) {
			answer = last
		}
	}) {
		return dismissed
	}
	return answer
}

func fileNames(paths []string) string {
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = filepath.Base(path)
	}
	return words.List(names, "and", 3)
}

func (sv *Saver) askToSave(c *ui.Context) {
	text := "Your changes to " + fileNames(sv.studio.Document().Files()) + " are not saved yet."
	if sv.studio.Document().HasDraft() {
		text = "Your changes are not in a pack yet. Saving makes one."
	}
	switch sv.ask(c, question{
		title: "Save your changes?", text: text,
		buttons: []ui.Button{{Label: "Don't save"}, {Label: "Cancel"}, {Label: "Save", Primary: true}},
	}) {
	case 0:
		sv.leave(c)
	case 1, dismissed:
		sv.leaving, sv.asking = nil, false
	case 2:
		sv.save(c)
	}
}

// clash returns the one to ask about. A file that is only half written can wait until the user saves.
func (sv *Saver) clash() (document.Clash, bool) {
	for _, clash := range sv.studio.Document().Clashes() {
		if !slices.Contains(sv.putOff, clash) && (!clash.Broken || sv.saving) {
			return clash, true
		}
	}
	return document.Clash{}, false
}

func (sv *Saver) askAboutClash(c *ui.Context, clash document.Clash) {
	name := filepath.Base(clash.Path)
	q := question{
		title: name + " was changed elsewhere",
		text: "Another program saved " + name + " with a change in the same place as yours. Which should stay there? " +
			"Undo gives you the other.",
		buttons: []ui.Button{{Label: "Decide later"}, {Label: "Take theirs"}, {Label: "Keep mine"}},
	}
	if clash.Broken {
		q.text = "Another program saved " + name + " with a mistake in it, so your changes cannot be added to it. " +
			"Mend it there, or keep yours. The file that yours replaces goes among the earlier versions."
		q.buttons[1].Disabled = true
	}
	if clash.Mine != clash.Theirs {
		q.extra = 2*ui.ControlHeight + ui.Pad
		q.more = func(col *ui.Column) {
			col.Space(ui.Gap)
			mine, theirs := fromDifference(clash.Mine, clash.Theirs)
			for _, line := range [][2]string{{"Mine", mine}, {"Theirs", theirs}} {
				row := col.Row(ui.ControlHeight)
				c.Label(row.CutLeft(56), line[0], ui.Style{Color: ui.Muted})
				c.Label(row, cmp.Or(line[1], "(removed)"), ui.Style{Font: ui.Mono})
			}
		}
	}
	answer := sv.ask(c, q)
	if answer == unanswered {
		return
	}
	saving := sv.saving
	sv.saving = false
	if answer == 0 || answer == dismissed {
		sv.putOff, sv.leaving = append(sv.putOff, clash), nil
		return
	}
	sv.studio.Resolve(clash.Path, answer == 2)
	if saving {
		sv.save(c)
	}
}

// fromDifference cuts two long lines so that they start shortly before they differ.
func fromDifference(a, b string) (string, string) {
	const lead = 24
	x, y, same := []rune(a), []rune(b), 0
	for same < min(len(x), len(y)) && x[same] == y[same] {
		same++
	}
	if same <= lead {
		return a, b
	}
	return "…" + string(x[same-lead:]), "…" + string(y[same-lead:])
}

func (sv *Saver) askAboutType(c *ui.Context, waiting *studio.Question) {
	const field = "Name of the new type"
	s := sv.studio
	who := s.Subject()
	if !who.SameType(waiting.Type) {
		who = waiting.Type.Nearest(s.Catalog())
	}
	animal, kind := strings.ToLower(who.Type), "pet type"
	if who.Kind == engine.FarmAnimal {
		kind = "farm animal"
	}
	_, look := subject.Nouns(who.Kind)
	suggested := who.Label(s.Catalog())
	if strings.HasPrefix(suggested, who.Type) || who.Look == "" {
		suggested = "My " + animal
	}
	answer := sv.ask(c, question{
		title: "This changes every " + animal,
		text: fmt.Sprintf("All the %ss of %s share this setting, the game's own and those of other mods too. "+
			"To change only %s, make it a %s of its own. It starts as a copy of %[2]s.", look, who.Type,
			who.Label(s.Catalog()), kind),
		buttons: []ui.Button{{Label: "Cancel"}, {Label: "Make it its own type"},
			{Label: "Change every " + animal, Primary: true}},
		extra: ui.ControlHeight + ui.Pad,
		more: func(col *ui.Column) {
			col.Space(ui.Gap)
			c.TextField(col.Labeled(field), ui.Field{Name: field, Placeholder: suggested}, &sv.ownName)
		},
	})
	switch answer {
	case unanswered:
		return
	case 1:
		s.MakeOwnType(cmp.Or(strings.TrimSpace(sv.ownName), suggested))
	case 2:
		s.ChangeAll()
	default:
		s.DropQuestion()
	}
	sv.ownName = ""
}

func (sv *Saver) offerLeftover(c *ui.Context, l document.Leftover) {
	what := "the built-in animals"
	if len(l.Paths) > 0 {
		what = fileNames(l.Paths)
	}
	answer := sv.ask(c, question{
		title: "Bring back your unsaved changes?",
		text: fmt.Sprintf("Pet Preview ended before you had saved your changes to %s. The last was made %s.",
			what, when(l.Time)),
		buttons: []ui.Button{{Label: "Delete them"}, {Label: "Not now"}, {Label: "Bring them back", Primary: true}},
	})
	switch answer {
	case unanswered:
		return
	case 0:
		l.Discard()
	case 2:
		sv.studio.Recover(l)
	}
	sv.leftover.Set, sv.opens = false, sv.studio.Library.Opens()
}
