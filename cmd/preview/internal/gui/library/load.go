package library

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

	"petpreview/assets"
	"petpreview/pets"
)

// start replaces the background work, and whatever it has not yet handed over.
func (l *Library) start(work func(ctx context.Context, deliver func(loadResult))) {
	l.stop()
	ctx, stop := context.WithCancel(context.Background())
	results := make(chan loadResult, 1)
	l.stop, l.results = stop, results
	go work(ctx, func(a loadResult) {
		select {
		case results <- a:
			l.changed()
		case <-ctx.Done():
		}
	})
}

// load opens paths at the user's request.
func (l *Library) load(paths []string, options assets.Options, news Event, replaced bool) {
	good, before := l.current, l.settled
	l.options, l.loading = options, true
	l.start(func(_ context.Context, deliver func(loadResult)) {
		catalog, err := good.Catalog.Reopen(paths, options)
		a := loadResult{news: news, options: options, replaced: replaced}
		switch {
		case news == Reloaded:
			a.version, a.loadError, _ = l.nextVersion(good, catalog, err)
		case err != nil:
			a.loadError = LoadError{Summary: "That could not be opened", Cause: err}
		default:
			a.version, a.loadError = l.newVersion(catalog), unreadable(catalog)
		}
		if a.version == nil {
			a.options = before
		}
		deliver(a)
	})
}

// returnTime is how long a file may be gone before that shows. Some editors save by
// removing the file and writing it anew.
const returnTime = time.Second

// watch follows the saves of the current version's files.
func (l *Library) watch() { l.watchAfter(0) }

// quietTime is how long after an edit the watching starts again, since more edits may follow.
// No save is missed meanwhile.
const quietTime = 100 * time.Millisecond

func (l *Library) watchAfter(delay time.Duration) {
	good, options := l.current, l.options
	l.settled = options
	l.start(func(ctx context.Context, deliver func(loadResult)) {
		select {
		case <-time.After(delay):
		case <-ctx.Done():
			return
		}
		reloads := good.Catalog.Watch(ctx)
		var latest loadResult
		var overdue <-chan time.Time // set while the latest waits for a file to come back
		for {
			select {
			case reload, open := <-reloads:
				if !open {
					return
				}
				var lacking bool
				latest = loadResult{news: Reloaded, options: options, saved: true}
				latest.version, latest.loadError, lacking = l.nextVersion(good, reload.Catalog, reload.Err)
				if lacking {
					if overdue == nil {
						overdue = time.After(returnTime)
					}
					continue
				}
			case <-overdue:
			}
			good, overdue = cmp.Or(latest.version, good), nil
			deliver(latest)
		}
	})
}

// nextVersion returns a new reading of the same paths, with the pictures in use already
// decoded. A file that has broken, as when it is half written, keeps what the good version
// had of it, and the error says so. The version is nil if that leaves nothing new to show.
// It is lacking if a file that the good version had is gone.
func (l *Library) nextVersion(good *Version, catalog *assets.Catalog, err error) (
	next *Version, _ LoadError, lacking bool,
) {
	const keeping = "Still showing the last good version"
	var shown *assets.Catalog
	var damaged, held []pets.Problem
	for err == nil {
		shown, held, err = catalog.HoldBack(good.Catalog, damaged...)
		if err != nil || shown == good.Catalog {
			next = nil
			break
		}
		if shown.Err() != nil && len(shown.Paths()) == 1 && len(shown.BrokenSince(good.Catalog)) > 0 {
			err = shown.Err() // The one path as a whole is lost, so there is nothing else to show.
			break
		}
		next = l.newVersion(shown)
		found := slices.DeleteFunc(next.decodeNow(good.inUse()), func(p pets.Problem) bool {
			return slices.Contains(damaged, p)
		})
		if len(found) == 0 {
			break
		}
		damaged = append(damaged, found...)
	}
	if err != nil {
		return nil, LoadError{Summary: keeping, Cause: err}, false
	}
	loadError := unreadable(shown)
	if len(held) > 0 {
		loadError = LoadError{
			Summary: keeping + " of " + filepath.Base(held[0].At.File), Cause: held[0], Line: catalog.SourceLine(held[0].At),
		}
	}
	return next, loadError, next != nil && len(shown.BrokenSince(good.Catalog)) > 0
}

func unreadable(catalog *assets.Catalog) LoadError {
	return LoadError{Summary: "This could not be read. Mend it and save, and it will show.", Cause: catalog.Err()}
}
