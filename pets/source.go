package pets

import "fmt"

// Position is a place in one of the user's files. Lines and columns count from
// 1, columns in characters. Both are 0 where only the file is known.
//
// The zero Position belongs to base data: the game's own, or the built-in.
type Position struct {
	Pack   string // the pack's folder or archive; empty for a lone file
	File   string // relative to Pack, with forward slashes; or the lone file's path
	Line   int
	Column int
}

// Known reports whether p lies in one of the user's files.
func (p Position) Known() bool { return p.File != "" }

// String returns "file:line:column", or as much of that as is known.
func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Source records where a record and each of its fields were written. Patches
// mix files, so a record of the base data can have fields of the user's.
type Source struct {
	At     Position
	Fields map[string]Position // the values that were written, by Go field name
}

// Of returns where the named field's value was written, or where the record
// was if it leaves the field out.
func (s Source) Of(field string) Position {
	if at, ok := s.Fields[field]; ok {
		return at
	}
	return s.At
}

// Has reports whether the named field was written, even if as null.
func (s Source) Has(field string) bool {
	_, ok := s.Fields[field]
	return ok
}
