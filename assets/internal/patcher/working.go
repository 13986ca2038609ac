package patcher

import (
	"image"
	"slices"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/format"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

var workingExtensions = format.WorkingExtensions()

// Working is an editor's file that was opened as a sheet, or lies beside a PNG that was.
type Working struct {
	File     disk.File
	PNG      disk.File       // not found if the working file itself was opened
	Exported *picture.Source // the PNG's picture
	Like     image.Point     // the size of sheet that the file's cells fill, if one is known
	Newer    bool            // than the PNG
	Shown    bool

	art  *format.Art
	size image.Point // of its sheet, if that stands in for the PNG
	err  error       // why it could not be read
}

// Read returns the working file's content, which is read once.
func (w *Working) Read() (*format.Art, error) {
	if w.art == nil && w.err == nil {
		data, err := w.File.Bytes()
		if err == nil {
			w.art, err = format.Open(data, w.File.Path)
		}
		w.fail(err)
	}
	return w.art, w.err
}

func (w *Working) fail(err error) {
	if err != nil {
		w.art, w.err = nil, report.From(err, w.File.At)
	}
}

func (w *Working) sheet() (*picture.Source, error) {
	art, err := w.Read()
	if err != nil {
		return nil, err
	}
	source, err := art.Sheet(w.Like)
	if err != nil {
		w.fail(err)
		return nil, w.err
	}
	w.size = source.Size
	return source, nil
}

// Repainted reads a later save of a file that is on show. It reports false if that is
// damaged, or makes a sheet of another size or with other problems.
func (w *Working) Repainted(data []byte) (*format.Art, *picture.Source, bool) {
	art, err := format.Open(data, w.File.Path)
	if err != nil {
		return nil, nil, false
	}
	source, err := art.Sheet(w.Like)
	same := err == nil && source.Size == w.size && slices.Equal(art.Problems(w.File.At), w.art.Problems(w.File.At))
	return art, source, same
}

// IsCells reports whether the patch's file has been read, and holds one cell a frame.
func (b *Body) IsCells() bool {
	if b.art == nil {
		return false
	}
	_, cells := b.art.Cells(b.like)
	return cells
}

// Fill has a file of one cell a frame laid out to fill a sheet of some size.
func (b *Body) Fill(sheet image.Point) {
	if b.IsCells() {
		b.like, b.picture = sheet, nil
	}
}

// Rule says when a working file is read in place of the PNG beside it.
type Rule int

// The rules.
const (
	Never Rule = iota
	IfNewer
	Always
)

// readSource reads a patch's file, or the working file that stands in for it.
func (a *Assets) readSource(b *Body) pictureFile {
	read := pictureFile{from: b.File.At}
	read.source, read.err = b.ReadPicture()
	switch {
	case read.err != nil:
		return read
	case b.art != nil && b.art.IsWorking():
		a.working = append(a.working, &Working{File: b.File, Shown: true, Like: b.like, art: b.art})
		return read
	case b.File.Extension() != ".png" || b.Direct && a.WorkingFiles != Always:
		return read // A PNG that was opened by itself is the one that the user wants to see.
	}
	w := &Working{File: b.File.Beside(workingExtensions), PNG: b.File, Exported: read.source, Like: read.source.Size}
	if !w.File.Found() {
		return read
	}
	w.Newer = w.File.Modified().After(w.PNG.Modified())
	a.working = append(a.working, w)
	if a.WorkingFiles == Always || a.WorkingFiles == IfNewer && w.Newer {
		source, err := w.sheet()
		w.Shown = err == nil
		if w.Shown || a.WorkingFiles == Always {
			return pictureFile{source: source, from: w.File.At, err: err}
		}
	}
	return read
}

// Working returns the working files of the pictures that have been read.
func (a *Assets) Working() []*Working { return a.working }

// ReportWorking logs what is wrong with the working files that were to be shown. One
// that cannot be read counts as failed, so that a half-written save is not taken up.
func (a *Assets) ReportWorking(log *report.Log) {
	for _, w := range a.working {
		switch {
		case w.Shown:
			log.Add(w.art.Problems(w.File.At)...)
			log.Needed = append(log.Needed, w.File.At)
		case w.err != nil && a.WorkingFiles == IfNewer:
			p := report.From(w.err, w.File.At)
			p.Code, p.Severity = "working-file-unread", pets.Warning // The game does not need it.
			log.Add(p)
			log.Failed = append(log.Failed, report.FailedFile{File: w.File.At, Problem: p})
		}
	}
}
