package library

import (
	"petpreview/assets"
	"petpreview/cmd/preview/internal/document"
)

// Settle waits for what the user last asked for, if that is still being read.
func (l *Library) Settle() Event {
	if !l.loading {
		return Nothing
	}
	return l.accept(<-l.results)
}

// Show puts a catalogue of the same paths on show at once. It was read with some
// unsaved files, which every later reading has too.
func (l *Library) Show(catalog *assets.Catalog, unsaved map[string][]byte) {
	l.setUnsaved(unsaved)
	l.replace(catalog, nil)
	l.watchAfter(quietTime)
}

// ShowBriefly is like [Library.Show] for a moment of a drag. The files are not
// watched until the next call of Show.
func (l *Library) ShowBriefly(catalog *assets.Catalog) {
	l.stop()
	l.results = nil
	l.replace(catalog, nil)
}

// Reread reads the paths again at once, with other unsaved files.
func (l *Library) Reread(unsaved map[string][]byte) {
	l.setUnsaved(unsaved)
	l.replace(l.current.Catalog.Reopen(l.Paths(), l.options))
	l.watchAfter(quietTime)
}

func (l *Library) setUnsaved(unsaved map[string][]byte) {
	l.options.Unsaved, l.options.Draft = unsaved, document.DraftFolder()
}

func (l *Library) replace(catalog *assets.Catalog, err error) {
	var next *Version
	next, l.loadError, _ = l.nextVersion(l.current, catalog, err)
	if next != nil {
		l.current = next
	}
}

// Saved returns the files as they are on disk, without what is unsaved.
func (l *Library) Saved() *Version {
	if l.saved == nil && len(l.options.Unsaved) > 0 {
		options := l.options
		options.Unsaved = nil
		if catalog, err := l.current.Catalog.Reopen(l.Paths(), options); err == nil {
			l.saved = l.newVersion(catalog)
		}
	}
	if l.saved == nil {
		l.saved = l.current
	}
	return l.saved
}

// MarkSaved says that the unsaved files have been written. Before is what [Library.Saved] gave until then.
func (l *Library) MarkSaved(before *Version) {
	l.Reread(nil)
	l.previous, l.saved = before, l.current
}
