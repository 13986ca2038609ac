package disk

import (
	"path"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// The limits of what is read. A zip archive counts as one pack, whatever it holds.
const (
	MaxFile       = 64 << 20  // bytes of one file
	MaxPack       = 192 << 20 // bytes of a pack's JSON, pictures and sounds that are open
	MaxPackValues = 300_000   // in a pack's JSON files
	MaxTotal      = 1 << 30   // bytes of all that is open
	jsonWeight    = 4         // how many times a JSON file's bytes count in those: it is also kept as text, and as lines
	valueSize     = 256       // what a parsed JSON value counts for in that, in bytes
)

// quota is how much more may be read of one pack.
type quota struct {
	bytes, values int
	total         *int // the bytes left for all packs
	archive       bool // the folders within share it
}

func newQuota(total *int) *quota { return &quota{bytes: MaxPack, values: MaxPackValues, total: total} }

// takeFile makes room for a file, or returns the limit that it would pass.
func (q *quota) takeFile(size uint64, at pets.Position) error {
	if size > MaxFile {
		return report.Limitf(at, "The file is larger than the limit of %d MiB.", MaxFile>>20)
	}
	cost := int(size)
	// One that is too large to be parsed is refused for that.
	if strings.EqualFold(path.Ext(at.File), ".json") && size <= jsontree.MaxBytes {
		cost *= jsonWeight
	}
	switch {
	case cost > q.bytes:
		return report.Limitf(at, "The pack's open files come to more than the limit of %d MiB, "+
			"in which JSON counts %d times.", MaxPack>>20, jsonWeight)
	case cost > *q.total:
		return noRoom(at)
	}
	q.bytes -= cost
	*q.total -= cost
	return nil
}

// takeValues counts the values of a JSON file, and returns the limit that has been passed, if any.
func (q *quota) takeValues(values int, at pets.Position) error {
	q.values -= values
	*q.total -= valueSize * values
	switch {
	case q.values < 0:
		return report.Limitf(at, "The pack's JSON files have more than the limit of %d values.", MaxPackValues)
	case *q.total < 0:
		return noRoom(at)
	}
	return nil
}

func noRoom(at pets.Position) error {
	return report.Limitf(at, "The open files come to more than the limit of %d MiB.", MaxTotal>>20)
}
