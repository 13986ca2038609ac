// Package browse is a file dialog drawn with the widget kit.
//
//	dialog := browse.New(browse.Options{Mode: browse.Open, Title: "Open a pack"})
//	...
//	if paths, closed := dialog.Frame(c); closed {
//		dialog = nil
//		open(paths) // none, if it was cancelled
//	}
//
// It touches the disk only on other goroutines, so a slow drive never stalls a frame.
package browse

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/cmd/preview/internal/atomicfile"

	"petpreview/cmd/preview/internal/gui/job"
)

// Mode is what a dialog asks for.
type Mode int

// The modes.
const (
	Open   Mode = iota // files or folders that exist; Ctrl+click picks several
	Folder             // one folder that exists
	Save               // the name of a file, which exists only if the user agreed to replace it
)

// Options describes a dialog.
type Options struct {
	Mode  Mode
	Title string

	// Start is the folder to show first. Failing that, it is the nearest one
	// above it, or the home folder if Start is empty.
	Start string

	// Name is the file name that [Save] suggests.
	Name string

	// Extensions, such as ".zip", limit the files that are listed. [Save] adds
	// the first to a name that has none of them.
	Extensions []string

	// Inputs are the files that [Save] refuses to name, whatever the user would agree to.
	Inputs atomicfile.Inputs

	// Recent paths are offered beside the usual places.
	Recent []string
}

// Dialog is an open file dialog.
type Dialog struct {
	options Options
	shown   bool

	places  []place
	listing listing
	picked  []int // entries of the listing; the last is the one that the keys move from
	rewind  bool  // the list is new, and must scroll to its top

	path, name, newFolder string // the text fields
	problem               string
	replacing             string // the file that the user is being asked about

	placing job.Latest[[]place]
	pending job.Latest[func()] // gives the effect of the latest work

	chosen []string
	closed bool
}

// New opens a dialog.
func New(options Options) *Dialog {
	d := &Dialog{options: options, name: options.Name}
	d.placing.Start(func() {}, func(context.Context) []place { return findPlaces() })
	d.start(func() func() { return d.enter(nearestFolder(options.Start), "") })
	return d
}

// start does work in the background, in place of any that is running. The work
// may read only the options; it returns its effect, for a frame to apply.
func (d *Dialog) start(work func() (effect func())) {
	d.problem = ""
	d.pending.Start(func() {}, func(context.Context) func() { return work() })
}

// collect applies what has been finished in the background.
func (d *Dialog) collect() {
	if effect, done := d.pending.Poll(); done {
		effect()
	}
	if places, done := d.placing.Poll(); done {
		d.places = places
	}
}

// goTo shows a folder, with the entry of the given name picked if there is one.
func (d *Dialog) goTo(dir, pick string) { d.start(func() func() { return d.enter(dir, pick) }) }

func (d *Dialog) goUp() {
	if dir := d.listing.dir; dir != "" {
		d.goTo(filepath.Dir(dir), filepath.Base(dir))
	}
}

// enter is the job of reading a folder.
func (d *Dialog) enter(dir, pick string) (effect func()) {
	l, err := list(dir, d.options)
	if err != nil {
		return d.fail(dir, err)
	}
	return func() {
		// What the user has begun to type outlasts the reading of the first folder.
		if d.listing.dir != "" || d.path == "" {
			d.path = dir
		}
		d.listing, d.picked, d.rewind = l, nil, true
		if i := slices.IndexFunc(l.entries, func(e entry) bool { return e.name == pick }); i >= 0 {
			d.picked = []int{i}
		}
	}
}

func (d *Dialog) fail(path string, err error) (effect func()) {
	return func() { d.problem = explain(path, err) }
}

func (d *Dialog) finish(paths ...string) { d.chosen, d.closed = paths, true }

// cursor returns the entry that was picked last, or -1.
func (d *Dialog) cursor() int {
	if len(d.picked) == 0 {
		return -1
	}
	return d.picked[len(d.picked)-1]
}

// pick selects an entry, alone or by adding it to or taking it from the others.
func (d *Dialog) pick(i int, several bool) {
	switch at := slices.Index(d.picked, i); {
	case !several || d.options.Mode != Open:
		d.picked = []int{i}
	case at >= 0:
		d.picked = slices.Delete(d.picked, at, at+1)
	default:
		d.picked = append(d.picked, i)
	}
	d.path, d.problem = d.listing.dir, ""
	if e := d.listing.entries[i]; !e.folder {
		d.name = e.name
	}
}

// accepts reports whether a file's name has one of the extensions.
func (o Options) accepts(name string) bool {
	return len(o.Extensions) == 0 || slices.ContainsFunc(o.Extensions, func(extension string) bool {
		return strings.EqualFold(filepath.Ext(name), extension)
	})
}
