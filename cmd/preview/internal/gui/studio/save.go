package studio

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/subject"
)

// SaveEdits writes what is unsaved into the pack, and reports whether nothing is unsaved
// afterwards. It cannot while the document needs a pack, or has a clash.
func (s *Studio) SaveEdits() bool {
	s.lastStep()
	doc, before := s.editing.doc, s.Library.Saved()
	if !doc.Dirty() {
		s.tell("There is nothing to save.")
		return true
	}
	var names []string
	for _, path := range doc.Files() {
		names = append(names, document.ShortName(s.Catalog(), path))
	}
	if !s.wasSaved(doc.Save()) {
		s.reread() // Saving takes in what other programs have saved, even if it then fails.
		return false
	}
	s.editing.beneath = nil
	s.Library.MarkSaved(before)
	s.reloaded()
	s.tell("Saved %s.", strings.Join(names, ", "))
	return true
}

// wasSaved reports whether the files were written, and tells the user of any trouble.
func (s *Studio) wasSaved(err error) bool {
	const refusal = "Nothing was saved, and your changes are still here"
	notKept, saved := errors.AsType[*document.NotKeptError](err)
	switch failed, ok := errors.AsType[*fs.PathError](err); {
	case saved:
		s.refuse("Take care", notKept)
	case err == nil:
		return true
	case ok:
		s.refuse(refusal+". "+filepath.Base(failed.Path)+" cannot be written", failed.Err)
	case errors.Is(err, document.ErrNoPack):
		s.refuse("Click Save in the toolbar first", err)
	case !errors.Is(err, document.ErrClash): // which the window asks about
		s.refuse(refusal, err)
	}
	return saved
}

// MakePack saves edits that have no folder into a new one within a parent, and opens that.
func (s *Studio) MakePack(parent string, pack document.NewPack) bool {
	paths, err := s.editing.doc.MakePack(s.lastStep(), s.Library.Options(), parent, pack)
	if !s.wasSaved(err) {
		return false
	}
	s.editing.wanted = s.subject
	s.editing.wanted.Type = strings.ReplaceAll(s.subject.Type, document.DraftID, pack.ID)
	s.editing.wanted.Look = strings.ReplaceAll(s.subject.Look, document.DraftID, pack.ID)
	s.Library.Open(paths)
	s.take(s.Library.Settle())
	s.tell("Saved in %s. From now on, paint and edit the files there.", paths[len(paths)-1])
	return true
}

// Resolve ends a file's clash with what another program has saved.
func (s *Studio) Resolve(path string, keepMine bool) {
	s.lastStep()
	s.editing.doc.Resolve(path, keepMine)
	s.reread()
}

// Discard goes back to the files on disk, as a step that can be undone.
func (s *Studio) Discard() {
	s.lastStep()
	s.editing.doc.Revert()
	s.reread()
}

// Restore brings back an earlier version of a file, unsaved.
func (s *Studio) Restore(v document.Version) {
	s.lastStep()
	if err := s.editing.doc.Restore(v); err != nil {
		s.refuse("That version cannot be restored", err)
		return
	}
	s.reread()
	s.tell("The earlier %s is back. Save to keep it.", filepath.Base(v.Path))
}

// Leftover returns unsaved work that an earlier window left for the open files. With
// no files open, it may be for any.
func (s *Studio) Leftover() (document.Leftover, bool) {
	for _, l := range s.editing.store.Leftovers() {
		if l.Fits(s.Catalog()) || len(s.Library.Paths()) == 0 {
			return l, true
		}
	}
	return document.Leftover{}, false
}

// Recover brings left-over work back, unsaved. It opens the files that it belongs to.
func (s *Studio) Recover(l document.Leftover) {
	if !l.Fits(s.lastStep()) {
		s.Library.Open(l.Paths)
	}
	if !l.Fits(s.lastStep()) {
		s.refuse("The changes are kept for later", errors.New("the files that they belong to cannot be opened"))
		return
	}
	s.editing.doc.Recover(l)
	s.reread()
	if changed := s.Catalog().Changed(); len(s.Library.Paths()) == 0 && len(changed) > 0 {
		s.ChooseType(subject.Default(s.Catalog()))
	}
}

// takeOutsideChanges merges into the unsaved files what other programs have saved.
func (s *Studio) takeOutsideChanges() {
	s.editing.beneath = nil // A reading that was asked for has replaced any preview.
	if s.editing.doc.Sync() {
		s.editing.gesture = ""
		s.Library.Reread(s.editing.doc.Unsaved())
		s.tell("Another program changed a file that you are editing. Both sets of changes are kept.")
	}
}
