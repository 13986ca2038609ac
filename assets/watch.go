package assets

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"

	"petpreview/assets/internal/disk"
)

const (
	// settleTime is how long the files must be quiet before they are read, so
	// that a save in several steps counts once.
	settleTime = 15 * time.Millisecond
	// longestWait bounds the wait for quiet in a folder that never is.
	longestWait = 250 * time.Millisecond
	// pollTime is how often the files are looked at without an event, which
	// covers network drives, too many watches, and a folder that comes back.
	pollTime = 500 * time.Millisecond
)

// Reload is the result of opening a catalogue's paths again: what
// [Catalog.Reopen] returned.
type Reload struct {
	Catalog *Catalog
	Err     error
}

// Watch opens c's paths again, with the same options and in the background,
// whenever a file that bears on them is saved, renamed, added or removed. That
// includes any change since c was opened. The channel is closed once ctx is done.
func (c *Catalog) Watch(ctx context.Context) <-chan Reload {
	reloads := make(chan Reload)
	w := &watcher{latest: c, trail: c.trail, stirred: make(chan struct{}, 1), touched: map[string]bool{}}
	go w.run(ctx, reloads)
	return reloads
}

// watcher follows folders, not files, since a watch on a file ends with the
// first save that renames another over it.
type watcher struct {
	latest  *Catalog
	trail   disk.Trail
	failure string            // of the last reload
	notify  *fsnotify.Watcher // nil if the system has none to spare

	followed atomic.Pointer[disk.Trail] // the trail, for the goroutine that takes the events
	stirred  chan struct{}              // holds a signal if an event has mattered since it was last read

	mu      sync.Mutex
	touched map[string]bool // the paths of those events
}

func (w *watcher) run(ctx context.Context, reloads chan<- Reload) {
	defer close(reloads)
	if notify, err := fsnotify.NewWatcher(); err == nil {
		w.notify = notify
		defer notify.Close()
		go w.listen()
	}
	for loaded := true; ; {
		stale := false
		if loaded {
			w.follow()
			stale = w.failure == "" && w.trail.Stale()
		}
		var touched []string
		if !stale {
			var ok bool
			touched, ok = w.wait(ctx)
			if !ok {
				return
			}
		}
		r, changed := w.takeSaves(touched)
		loaded = r.Catalog == nil
		if loaded {
			r, changed = w.reload()
		}
		if changed {
			select {
			case reloads <- r:
			case <-ctx.Done():
			}
		}
		if ctx.Err() != nil {
			return
		}
	}
}

// listen takes the system's events until the watcher is closed. It has a goroutine of
// its own and never waits, because on Windows adding or removing a watch does not
// return until the events before it have been taken.
func (w *watcher) listen() {
	for {
		select {
		case event, open := <-w.notify.Events:
			if !open {
				return
			}
			if matters(event, w.followed.Load()) {
				w.mu.Lock()
				w.touched[event.Name] = true
				w.mu.Unlock()
				select {
				case w.stirred <- struct{}{}:
				default:
				}
			}
		case <-w.notify.Errors: // events were dropped, which polling makes up for
		}
	}
}

// follow watches the folders on the trail and no others. Polling stands in for
// a watch that cannot be had.
func (w *watcher) follow() {
	if w.notify == nil {
		return
	}
	w.followed.Store(new(w.trail))
	wanted := map[string]bool{}
	for path, stamp := range w.trail.Stamps {
		if !stamp.Folder {
			path = filepath.Dir(path)
		}
		wanted[path] = true
	}
	for _, path := range w.notify.WatchList() {
		if !wanted[path] {
			_ = w.notify.Remove(path)
		}
	}
	for path := range wanted {
		_ = w.notify.Add(path)
	}
}

// wait returns when something may have changed, with the paths if events have named
// them. It returns false once ctx is done.
func (w *watcher) wait(ctx context.Context) (touched []string, ok bool) {
	poll := time.NewTicker(pollTime)
	defer poll.Stop()
	var settled, overdue <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return nil, false
		case <-settled:
			return w.takeTouched(), true
		case <-overdue:
			return w.takeTouched(), true
		case <-poll.C:
			if settled == nil && len(w.stirred) == 0 && (w.failure != "" || w.trail.Stale() || w.latest.variantsAreStale()) {
				return nil, true
			}
		case <-w.stirred:
			settled = time.After(settleTime)
			if overdue == nil {
				overdue = time.After(longestWait)
			}
		}
	}
}

func (w *watcher) takeTouched() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	defer clear(w.touched)
	return slices.Collect(maps.Keys(w.touched))
}

// matters reports whether an event is about a file in use, or changes what a
// folder in use holds.
func matters(event fsnotify.Event, trail *disk.Trail) bool {
	if _, used := trail.Stamps[event.Name]; used {
		return true
	}
	return trail.Stamps[filepath.Dir(event.Name)].Folder &&
		slices.ContainsFunc([]fsnotify.Op{fsnotify.Create, fsnotify.Remove, fsnotify.Rename}, event.Has)
}

// takeSaves is like reload for changes to some paths, without loading anything. It
// gives no catalogue unless those are sheets that have only been repainted.
func (w *watcher) takeSaves(paths []string) (Reload, bool) {
	followsMore := len(w.trail.Stamps) > len(w.latest.trail.Stamps) // what a broken file led to
	if len(paths) == 0 || w.failure != "" || followsMore {
		return Reload{}, false
	}
	next := w.latest.afterSaves(paths)
	if next == nil {
		return Reload{}, false
	}
	trail := next.trail
	if len(next.log.Failed) > 0 {
		trail = trail.Including(w.trail.Restamped(paths)) // as in reload
	}
	changed := !trail.SameAt(w.trail, paths)
	w.latest, w.trail = next, trail
	return Reload{Catalog: next}, changed
}

// reload opens the paths again, and reports whether the result is news.
func (w *watcher) reload() (Reload, bool) {
	next, err := w.latest.Reopen(w.latest.paths, w.latest.options)
	if err != nil {
		changed := err.Error() != w.failure
		w.failure = err.Error()
		return Reload{Err: err}, changed
	}
	trail := next.trail
	if len(next.log.Failed) > 0 {
		// A broken content.json leads to no sheet, yet a save of one must still be seen.
		trail = trail.Including(w.trail)
	}
	changed := w.failure != "" || !trail.SameFiles(w.trail) || w.latest.variantsAreStale()
	if !changed {
		next.variantFiles = w.latest.variantFiles // Nobody will see next, and ask for its own.
	}
	w.latest, w.trail, w.failure = next, trail, ""
	return Reload{Catalog: next}, changed
}
