package library

import (
	"context"
	"errors"
	"io/fs"

	"petpreview/assets"
)

// start replaces the background work, and whatever it has not yet handed over.
func (l *Library) start(work func(ctx context.Context, deliver func(loadResult))) {
	l.stop()
	ctx, stop := context.WithCancel(context.Background())
	results := make(chan loadResult, 1)
	l.stop, l.results = stop, results
	l.working.Go(func() {
		work(ctx, func(a loadResult) {
			select {
			case results <- a:
				l.changed()
			case <-ctx.Done():
			}
		})
	})
}

// load opens paths at the user's request.
func (l *Library) load(paths []string, options assets.Options, news Event) {
	good, before := l.current, l.settled
	l.options, l.loading = options, true
	l.start(func(_ context.Context, deliver func(loadResult)) {
		catalog, err := good.Catalog.Reopen(paths, options)
		a := loadResult{news: news, options: options}
		switch {
		case news == Reloaded:
			a.version, a.loadError = l.nextVersion(good, catalog, err)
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

// watch follows the saves of the current version's files.
func (l *Library) watch() {
	good, options := l.current, l.options
	l.settled = options
	l.start(func(ctx context.Context, deliver func(loadResult)) {
		for reload := range good.Catalog.Watch(ctx) {
			a := loadResult{news: Reloaded, options: options, saved: true}
			a.version, a.loadError = l.nextVersion(good, reload.Catalog, reload.Err)
			if a.version != nil {
				good = a.version
			}
			deliver(a)
		}
	})
}

// nextVersion returns a new reading of the same paths, with the pictures in use
// already decoded. If it has lost anything that the good version has, as when a
// file is half written, it returns nil and why.
func (l *Library) nextVersion(good *Version, catalog *assets.Catalog, err error) (*Version, LoadError) {
	const keeping = "Still showing the last good version"
	if err != nil {
		return nil, LoadError{Summary: keeping, Cause: err}
	}
	if broken := catalog.BrokenSince(good.Catalog); len(broken) > 0 {
		return nil, LoadError{Summary: keeping, Cause: broken[0], Line: catalog.SourceLine(broken[0].At)}
	}
	next := l.newVersion(catalog)
	for _, asset := range good.inUse() {
		if err := next.decodeNow(asset); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, LoadError{Summary: keeping, Cause: err}
		}
	}
	return next, unreadable(catalog)
}

func unreadable(catalog *assets.Catalog) LoadError {
	return LoadError{Summary: "This could not be read. Mend it and save, and it will show.", Cause: catalog.Err()}
}
