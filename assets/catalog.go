package assets

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"petpreview/assets/internal/base"
	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// Catalog is what a list of paths resolves to at one moment. It never changes,
// and is safe for concurrent use. Callers must not change what its methods
// return. It holds the bytes of the pictures that its animals use, so later
// saves do not show in it.
type Catalog struct {
	paths   []string
	options Options
	config  map[string]string // that of the options, with what AllOptions adds
	base    *base.Base
	trail   disk.Trail

	animals  animalSet
	cues     cueSet
	changed  []Subject
	packs    []Pack
	problems []pets.Problem
	log      report.Log

	resaved map[pets.Position]resavedFile
	// variantFiles has the files that only other options read, once [Catalog.Variants] has found them.
	variantFiles *atomic.Pointer[disk.Trail]

	mu            *sync.Mutex       // guards what is made on demand, for all the catalogues that share the store
	resavedSheets map[*sheet]*sheet // by the store's own
	reader        *disk.Reader
	store         *store
	lines         map[pets.Position]lines
}

// Paths returns the paths that were opened.
func (c *Catalog) Paths() []string { return slices.Clone(c.paths) }

// Pets returns every pet, in data order.
func (c *Catalog) Pets() []*pets.Pet { return c.animals.pets }

// Pet returns the pet with exactly that id, or nil.
func (c *Catalog) Pet(id string) *pets.Pet { return c.animals.pet(id) }

// Animals returns every farm animal, in data order.
func (c *Catalog) Animals() []*pets.FarmAnimal { return c.animals.farm }

// Animal returns the farm animal with exactly that id, or nil.
func (c *Catalog) Animal(id string) *pets.FarmAnimal { return c.animals.animal(id) }

// Horse returns the horse, which every catalogue has.
func (c *Catalog) Horse() *pets.Horse { return c.animals.horse }

// Subjects returns what the paths add, change or repaint, in the order in which
// they do so. An added breed or skin comes before its type, so the first subject
// is the one to show.
func (c *Catalog) Subjects() []Subject { return c.changed }

// Changed is [Catalog.Subjects] without the horse, so that each is a pet or a farm animal.
func (c *Catalog) Changed() []Subject {
	return slices.DeleteFunc(slices.Clone(c.changed), func(s Subject) bool { return s.Horse })
}

// Packs returns the mods among the paths, in the order in which they apply.
func (c *Catalog) Packs() []Pack { return c.packs }

// Problems returns what went wrong in reading and patching, as far as it
// concerns pets and farm animals. It does not judge the resulting definitions.
func (c *Catalog) Problems() []pets.Problem { return c.problems }

// Err returns the problem of the first path that could not be read at all, such
// as a cut-off sheet or a pack whose content.json has a syntax error, or nil.
// It is also among the [Catalog.Problems].
func (c *Catalog) Err() error { return c.log.Err }

// BrokenSince returns a problem for each file that an earlier catalogue's
// animals were made from, and that c could not read. If there is any, a save is
// half written or wrong, and the earlier catalogue is the last good version of
// that file; see [Catalog.HoldBack].
func (c *Catalog) BrokenSince(earlier *Catalog) []pets.Problem {
	var broken report.List
	for _, failed := range c.failedSince(earlier) {
		broken.Add(failed.Problem)
	}
	return broken.Merged()
}

func (c *Catalog) failedSince(earlier *Catalog) []report.FailedFile {
	if earlier == nil || len(c.log.Failed) == 0 {
		return nil
	}
	needed := map[pets.Position]bool{}
	for _, file := range earlier.log.Needed {
		needed[anySpelling(file)] = true
	}
	return slices.DeleteFunc(slices.Clone(c.log.Failed), func(f report.FailedFile) bool {
		return !needed[anySpelling(f.File)]
	})
}

func fileOf(at pets.Position) pets.Position { return pets.Position{Pack: at.Pack, File: at.File} }

// anySpelling names a file so that it can be recognised once it is gone.
func anySpelling(at pets.Position) pets.Position {
	return pets.Position{Pack: at.Pack, File: patcher.Key(at.File)}
}

// lines is a text, with where each of its lines starts.
type lines struct {
	text   string
	starts []int32
}

func linesOf(text string) lines {
	starts := make([]int32, 1, 1+strings.Count(text, "\n"))
	for i := range len(text) {
		if text[i] == '\n' {
			starts = append(starts, int32(i+1))
		}
	}
	return lines{text, starts}
}

// SourceLine returns the line of a JSON file in which a position lies, as it was
// read and without its line end, or "".
func (c *Catalog) SourceLine(at pets.Position) string {
	if at.Line < 1 {
		return ""
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	file, ok := c.lines[fileOf(at)]
	if !ok {
		file = linesOf(jsontree.Text(c.reader.Text(at)))
		c.lines[fileOf(at)] = file
	}
	if at.Line > len(file.starts) {
		return ""
	}
	line, _, _ := strings.Cut(file.text[file.starts[at.Line-1]:], "\n")
	return line
}

// HasFile reports whether the pack in which a position lies has a file of that
// path, in any letter case.
func (c *Catalog) HasFile(at pets.Position, path string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	folder := c.store.mods.byFolder[at.Pack]
	if folder == nil {
		return false
	}
	_, err := folder.Find(path)
	return err == nil
}
