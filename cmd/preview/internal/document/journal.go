package document

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/pathname"
)

// journalVersion is the format of a journal.
const journalVersion = 1

// journalFile is a document's unsaved files, as the store keeps them.
type journalFile struct {
	Version int
	Time    time.Time
	Paths   []string // that were open
	Files   []assets.FileChange
}

// journal keeps a copy of what is unsaved, so that it outlives a crash. It writes
// in the background. Its lock tells other windows that the owner is still running.
type journal struct {
	path    string
	lock    *flock.Flock
	pending chan journalFile // holds the latest only
	writing sync.WaitGroup

	mu  sync.Mutex
	err error
}

func lockOf(path string) *flock.Flock { return flock.New(strings.TrimSuffix(path, ".json") + ".lock") }

func startJournal(path string) *journal {
	j := &journal{path: path, lock: lockOf(path), pending: make(chan journalFile, 1)}
	j.writing.Go(func() {
		for content := range j.pending {
			err := j.write(content)
			j.mu.Lock()
			j.err = err
			j.mu.Unlock()
		}
	})
	return j
}

func (j *journal) write(content journalFile) error {
	data, err := json.Marshal(content)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(j.path), 0o777)
	}
	if err != nil {
		return err
	}
	_, _ = j.lock.TryLock() // Without locks, another window may offer these edits too.
	return atomicfile.Write(j.path, data, atomicfile.Replace)
}

// stop waits for the last write, and leaves the journal for the next window to find.
func (j *journal) stop() {
	close(j.pending)
	j.writing.Wait()
	_ = j.lock.Unlock()
}

func removeJournal(path string) {
	_ = os.Remove(path)
	_ = os.Remove(lockOf(path).Path())
}

// record brings the journal up to date.
func (d *Document) record() {
	if d.store.Dir == "" {
		return
	}
	if !d.Dirty() {
		if j := d.journal; j != nil {
			d.Close()
			removeJournal(j.path)
		}
		return
	}
	if d.journal == nil {
		d.journal = startJournal(filepath.Join(d.store.Dir, "unsaved", rand.Text()+".json"))
	}
	content := journalFile{Version: journalVersion, Time: time.Now(), Paths: d.paths}
	for _, path := range d.Files() {
		content.Files = append(content.Files,
			assets.FileChange{Path: path, Before: d.files[path].saved, After: d.files[path].text})
	}
	select {
	case <-d.journal.pending:
	default:
	}
	d.journal.pending <- content
}

// JournalError returns why the unsaved edits would not outlive a crash, or nil.
func (d *Document) JournalError() error {
	if d.journal == nil {
		return nil
	}
	d.journal.mu.Lock()
	defer d.journal.mu.Unlock()
	return d.journal.err
}

// Close ends the background work. What is still unsaved will be offered back.
func (d *Document) Close() {
	if d.journal != nil {
		d.journal.stop()
		d.journal = nil
	}
}

// Leftover is the unsaved work of a window that is no longer running.
type Leftover struct {
	Time  time.Time
	Paths []string // that were open

	files   []assets.FileChange
	journal string
}

// Leftovers returns the work that was never saved nor discarded, the newest first.
func (s Store) Leftovers() (all []Leftover) {
	if s.Dir == "" {
		return nil
	}
	dir := filepath.Join(s.Dir, "unsaved")
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		path := filepath.Join(dir, e.Name())
		if filepath.Ext(path) != ".json" || inUse(path) {
			continue
		}
		var content journalFile
		data, err := os.ReadFile(path)
		if errors.Join(err, json.Unmarshal(data, &content)) == nil && content.Version == journalVersion {
			all = append(all, Leftover{Time: content.Time, Paths: content.Paths, files: content.Files, journal: path})
		}
	}
	slices.SortFunc(all, func(a, b Leftover) int { return b.Time.Compare(a.Time) })
	return all
}

func inUse(journal string) bool {
	lock := lockOf(journal)
	free, err := lock.TryLock()
	_ = lock.Unlock()
	return err == nil && !free
}

// Fits reports whether the work belongs to what a catalogue has open.
func (l Leftover) Fits(c *assets.Catalog) bool {
	open := places(c)
	return slices.Equal(l.Paths, allAbsolute(c.Paths())) || !slices.ContainsFunc(l.files, func(f assets.FileChange) bool {
		return !slices.ContainsFunc(open, func(place string) bool { return pathname.Within(place, f.Path) })
	})
}

// Discard deletes the work.
func (l Leftover) Discard() { removeJournal(l.journal) }

// Recover takes the work into a document that has nothing unsaved, as one step.
func (d *Document) Recover(l Leftover) {
	d.Close()
	d.journal = startJournal(l.journal)
	d.Do(Step{Label: "Bring back unsaved changes", Changes: l.files})
	d.Sync()
}
