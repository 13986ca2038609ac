package studio

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/subject"
)

// editing is the unsaved work on the open files.
type editing struct {
	store document.Store
	doc   *document.Document
	opens int // the library's count of openings when doc was made

	beneath   *assets.Catalog // the last step's, while a preview is on show
	gesture   string          // the label of the last step, while the key or button that made it may still be held
	repeating bool
	question  *Question
	agreed    []subject.Subject // the game's types that the user has agreed to change
	notices   []Notice

	manifest   document.Manifest
	manifestOf manifestKey

	wanted subject.Subject // to choose once the pack that was just made is open
}

type manifestKey struct {
	catalog *assets.Catalog
	pack    string
}

// Notice is something to tell the user about an edit.
type Notice struct {
	Text   string
	Failed bool
}

// TakeNotices returns the notices since it was last called.
func (s *Studio) TakeNotices() []Notice {
	notices := s.editing.notices
	s.editing.notices = nil
	return notices
}

func (s *Studio) tell(format string, args ...any) {
	s.editing.notices = append(s.editing.notices, Notice{Text: fmt.Sprintf(format, args...)})
}

func (s *Studio) refuse(what string, cause error) {
	text := what + ": " + strings.TrimRight(cause.Error(), ".")
	if !strings.HasSuffix(text, "?") {
		text += "."
	}
	s.editing.notices = append(s.editing.notices, Notice{Text: text, Failed: true})
}

// Document returns the unsaved work, to look at. The studio's methods change it.
func (s *Studio) Document() *document.Document { return s.editing.doc }

// Close ends the studio's background work. What is unsaved will be offered back next time.
func (s *Studio) Close() { s.editing.doc.Close() }

// startDocument begins afresh once other paths are open. The user has been asked about what was unsaved.
func (s *Studio) startDocument() {
	e := &s.editing
	if e.doc != nil && e.opens == s.Library.Opens() {
		return
	}
	if e.doc != nil {
		e.doc.Discard()
	}
	*e = editing{
		store: e.store, doc: document.New(e.store, s.Library.Paths()), opens: s.Library.Opens(),
		notices: e.notices, wanted: e.wanted,
	}
}

// pack returns the folder of the pack that edits of the chosen animal go to, or "" for the draft.
func (s *Studio) pack() string { return document.Home(s.Catalog(), s.subject.Cast(s.Catalog())) }

// PackID returns the UniqueID of the pack that edits go to.
func (s *Studio) PackID() string {
	folder := cmp.Or(s.pack(), document.DraftFolder())
	for _, p := range s.Catalog().Packs() {
		if p.Folder == folder {
			return p.ID
		}
	}
	return document.DraftID
}

// Manifest returns that of the pack that edits go to.
func (s *Studio) Manifest() document.Manifest {
	if e, key := &s.editing, (manifestKey{s.Catalog(), s.pack()}); key != e.manifestOf {
		e.manifest, e.manifestOf = e.doc.Manifest(key.pack), key
	}
	return s.editing.manifest
}

// FreePath returns a path like the one wished for, at which that pack has no file yet.
func (s *Studio) FreePath(wish string) string { return document.FreePath(s.Catalog(), s.pack(), wish) }

// PathInPack returns a file's path from that pack's folder, if it lies there.
func (s *Studio) PathInPack(file string) (string, bool) { return document.PathInPack(s.pack(), file) }

// lastStep returns the catalogue of the document's present text.
func (s *Studio) lastStep() *assets.Catalog {
	s.take(s.Library.Settle())
	s.Library.Saved() // which is cheap while nothing is unsaved
	return cmp.Or(s.editing.beneath, s.Catalog())
}

// Edit makes some edits as one undo step, and shows the result at once. It reports
// false if they were refused, or wait for the answer to a [Question].
func (s *Studio) Edit(label string, edits ...document.Edit) bool {
	opens := s.editing.opens
	from := s.lastStep()
	if s.editing.opens != opens { // The edits were meant for what was open before.
		return false
	}
	about := document.About(edits)
	edits = document.Translated(from, edits)
	result, err := document.ApplyOrDraft(from, s.pack(), edits...)
	if err != nil || len(result.Changes) == 0 {
		s.EndPreview()
		if err != nil {
			s.refuse("Nothing was changed", cmp.Or(s.Library.LoadError().Cause, err))
		}
		return err == nil
	}
	if who, ok := document.Shared(from, edits); ok && s.mustAsk(from, who) {
		s.EndPreview()
		s.editing.question = &Question{Type: who, label: label, edits: edits, then: func() {}}
		return false
	}
	step := document.Step{Label: label, About: about, Changes: result.Changes}
	if s.editing.repeating && s.editing.gesture == label && label != "" {
		s.editing.doc.Extend(step)
	} else {
		s.editing.doc.Do(step)
	}
	s.editing.beneath, s.editing.gesture = nil, label
	s.Library.Show(result.Catalog, s.editing.doc.Unsaved())
	s.reloaded()
	return true
}

// EditThen is like [Studio.Edit], and calls then once the edits are made: at once, or after their [Question].
func (s *Studio) EditThen(label string, edits []document.Edit, then func()) {
	waiting := s.editing.question
	if s.Edit(label, edits...) {
		then()
	} else if q := s.editing.question; q != waiting {
		q.then = then
	}
}

// NoteInput says whether a key or button has just been pressed, and whether one is
// held. The edits that one repeats while it is held are a single undo step.
func (s *Studio) NoteInput(pressed, held bool) {
	s.editing.repeating = held
	if pressed {
		s.editing.gesture = ""
	}
}

// mustAsk reports false for a type that the open files already change as a whole.
func (s *Studio) mustAsk(c *assets.Catalog, who subject.Subject) bool {
	return !slices.Contains(s.editing.agreed, who) && !slices.ContainsFunc(c.Changed(), func(change assets.Subject) bool {
		return change.Change == assets.Edited && change.Breed+change.Skin == "" && subject.FromIDs(change).SameType(who)
	})
}

// Preview shows some edits on top of the last step, in place of any earlier
// preview. It makes no undo step. [Studio.Edit] or [Studio.EndPreview] ends it.
func (s *Studio) Preview(edits ...document.Edit) {
	from := s.lastStep()
	if result, err := document.ApplyOrDraft(from, s.pack(), edits...); err == nil && result.Catalog != s.Catalog() {
		s.editing.beneath = from
		s.Library.ShowBriefly(result.Catalog)
		s.reloaded()
	}
}

// EndPreview goes back to the last step.
func (s *Studio) EndPreview() {
	if from := s.editing.beneath; from != nil {
		s.editing.beneath = nil
		s.Library.Show(from, s.editing.doc.Unsaved())
		s.reloaded()
	}
}

// Question is an edit that waits, because it would change every animal of one of the game's types.
type Question struct {
	Type subject.Subject

	label string
	edits []document.Edit
	then  func()
}

// Question returns the edit that waits for an answer, or nil.
func (s *Studio) Question() *Question { return s.editing.question }

// DropQuestion forgets the edit that waits.
func (s *Studio) DropQuestion() { s.editing.question = nil }

// ChangeAll makes the edit that waits, and asks no more about its type.
func (s *Studio) ChangeAll() {
	q := s.editing.question
	s.editing.question, s.editing.agreed = nil, append(s.editing.agreed, q.Type)
	s.EditThen(q.label, q.edits, q.then)
}

// MakeOwnType makes the chosen breed or skin a type of its own, and the edit that waits goes there.
func (s *Studio) MakeOwnType(name string) {
	q, who, behavior := s.editing.question, s.subject, s.Picked()
	s.editing.question = nil
	if !who.SameType(q.Type) {
		who = q.Type.Nearest(s.Catalog())
	}
	edits, own := document.OwnType(s.lastStep(), who, s.PackID(), name, q.edits)
	if s.Edit("Make "+name+" a type of its own", edits...) {
		s.Choose(own.Nearest(s.Catalog()))
		s.Play(behavior)
		q.then()
	}
}

// Undo takes back the last step, and shows what that changed.
func (s *Studio) Undo() {
	if step, ok := s.editing.doc.Last(); ok {
		s.travel(step, "Undone", "That cannot be undone", s.editing.doc.Undo)
	} else {
		s.tell("There is nothing to undo.")
	}
}

// Redo makes the last step that was undone again, and shows what that changed.
func (s *Studio) Redo() {
	if step, ok := s.editing.doc.Next(); ok {
		s.travel(step, "Redone", "That cannot be redone", s.editing.doc.Redo)
	} else {
		s.tell("There is nothing to redo.")
	}
}

func (s *Studio) travel(step document.Step, done, refusal string, move func() error) {
	before := s.lastStep()
	if err := move(); err != nil {
		s.refuse(refusal, err)
		return
	}
	s.reread()
	difference := document.Compare(before, s.Catalog(), step.About)
	if who, ok := step.About.Type(); ok && who.Nearest(s.Catalog()).SameType(who) {
		who.Look = difference.Look
		if who.Look != "" {
			s.Choose(who.At(s.subject.Age).Nearest(s.Catalog()))
		} else if !who.SameType(s.subject) {
			s.ChooseType(who.Nearest(s.Catalog()))
		}
		if b := difference.Behavior; b != s.behavior && slices.Contains(s.Cast().Behaviors(), b) {
			s.Play(b)
		}
	}
	s.tell("%s", strings.TrimSpace(done+": "+step.Label+". "+difference.Text))
}

// reread shows the document's present text.
func (s *Studio) reread() {
	s.editing.beneath, s.editing.gesture = nil, ""
	s.Library.Reread(s.editing.doc.Unsaved())
	s.reloaded()
}
