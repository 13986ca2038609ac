package browse

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/pathname"
)

var (
	errNotFolder = errors.New("is not a folder")
	errBadName   = errors.New(`cannot be a name: leave out < > : " | ? and *`)
)

// confirm does what the main button says.
func (d *Dialog) confirm() {
	switch {
	case d.options.Mode == Save:
		d.saveAs(d.resolve(d.path), d.name)
	case d.path != d.listing.dir:
		d.follow(d.resolve(d.path), true)
	case len(d.picked) > 0:
		var paths []string
		for _, i := range d.picked {
			paths = append(paths, d.listing.path(i))
		}
		d.finish(paths...)
	case d.listing.dir != "":
		d.finish(d.listing.dir)
	}
}

// submit does what Enter should: it follows a typed path or a picked entry, or else confirms.
func (d *Dialog) submit() {
	switch {
	case d.path != d.listing.dir:
		d.follow(d.resolve(d.path), false)
	case len(d.picked) == 1 && (d.options.Mode != Save || d.listing.entries[d.cursor()].folder):
		d.activate(d.cursor())
	default:
		d.confirm()
	}
}

// activate opens an entry, as a double click does.
func (d *Dialog) activate(i int) { d.follow(d.listing.path(i), false) }

// follow chooses a file or a pack, and shows any other folder unless that is to be chosen too.
func (d *Dialog) follow(path string, chooseFolder bool) {
	mode := d.options.Mode
	d.start(func() func() {
		info, err := os.Stat(path)
		switch {
		case mode == Save && (err != nil || !info.IsDir()):
			return d.save(path)
		case err != nil:
			return d.fail(path, err)
		case !info.IsDir() && mode == Folder:
			return d.fail(path, errNotFolder)
		case !info.IsDir() || chooseFolder || mode == Open && isPack(path):
			return func() { d.finish(path) }
		}
		return d.enter(path, "")
	})
}

// saveAs chooses a name in a folder. If it names a folder, that is shown instead.
func (d *Dialog) saveAs(dir, name string) {
	if strings.TrimSpace(name) == "" {
		d.problem = "Type a name for the file."
		return
	}
	path := resolve(dir, name)
	d.start(func() func() {
		if !pathname.IsFolder(path) {
			return d.save(path)
		}
		show := d.enter(path, "")
		return func() {
			show()
			d.name = d.options.Name
		}
	})
}

// save is the job of checking that a file can be written at path.
func (d *Dialog) save(path string) (effect func()) {
	if !d.options.accepts(path) {
		path += d.options.Extensions[0]
	}
	switch _, err := os.Lstat(path); {
	case !validName(filepath.Base(path)):
		return d.fail(path, errBadName)
	case !pathname.IsFolder(filepath.Dir(path)):
		return d.fail(filepath.Dir(path), errNotFolder)
	case errors.Is(err, fs.ErrNotExist):
		return func() { d.finish(path) }
	case err != nil:
		return d.fail(path, err)
	case pathname.IsFolder(path):
		return d.enter(path, "")
	case d.options.Inputs != nil:
		if err := atomicfile.Guard(d.options.Inputs, path); err != nil {
			return d.fail(path, err)
		}
	}
	return func() { d.replacing = path }
}

// makeFolder makes a folder in the one that shows, and goes into it.
func (d *Dialog) makeFolder(name string) {
	path := d.resolve(name)
	d.start(func() func() {
		if !validName(filepath.Base(path)) {
			return d.fail(path, errBadName)
		}
		if err := os.MkdirAll(path, 0o777); err != nil {
			return d.fail(path, err)
		}
		return d.enter(path, "")
	})
}

// validName refuses what Windows would, since mods are shared between systems.
func validName(name string) bool { return !strings.ContainsAny(name, `<>:"|?*`) }

func (d *Dialog) resolve(typed string) string { return resolve(d.listing.dir, typed) }

// resolve reads a path as people type it: perhaps in quotes, from ~, or from dir.
func resolve(dir, typed string) string {
	path := strings.TrimSpace(typed)
	if n := len(path); n >= 2 && path[0] == path[n-1] && strings.ContainsAny(path[:1], `"'`) {
		path = path[1 : n-1]
	}
	switch {
	case path == "~" || len(path) > 1 && path[0] == '~' && os.IsPathSeparator(path[1]):
		return filepath.Join(home(), path[1:])
	case path != "" && path == filepath.VolumeName(path):
		return path + string(filepath.Separator)
	case filepath.IsAbs(path):
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// explain words a failure for the user.
func explain(path string, err error) string {
	name := "“" + filepath.Base(path) + "”"
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return name + " is not in " + filepath.Dir(path) + "."
	case errors.Is(err, errNotFolder) || errors.Is(err, errBadName):
		return name + " " + err.Error() + "."
	}
	return name + ": " + err.Error() + "."
}
