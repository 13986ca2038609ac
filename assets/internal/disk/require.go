package disk

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// Require is like [Folder.Find] for a path that is written at a place. Its error
// is the problem to report there, and names the real cause.
func (f *Folder) Require(name string, at pets.Position) (File, error) {
	file, err := f.Find(name)
	if err == nil {
		return file, nil
	}
	p := f.explain(name, at, err)
	p.Name = path.Join(Parts(name)...)
	return file, p
}

func (f *Folder) explain(name string, at pets.Position, err error) pets.Problem {
	clean := path.Join(Parts(name)...)
	link, isLink := errors.AsType[*linkError](err)
	switch {
	case isLink && errors.Is(err, ErrOutside):
		return report.Hint(report.Errorf("unsafe-path", at, "%.200q is a link that leads outside the pack.", link.name),
			"Players will not have what it leads to. Put the real file or folder in its place.")
	case isLink:
		return report.Hint(report.Errorf("missing-file", at, "%.200q is a link that leads nowhere.", link.name),
			"Put the real file or folder in its place.")
	case errors.Is(err, ErrOutside):
		return Refusal(name, at)
	case errors.Is(err, fs.ErrPermission):
		return report.Hint(report.Errorf("bad-file", at, "%.200q cannot be read: permission denied.", clean),
			"Give yourself permission to read each folder on its path.")
	case f.mayBeGarbled(name):
		return report.Hint(report.Errorf("missing-file", at,
			"%.200q cannot be found, because the names in the zip are not UTF-8.", clean),
			"Unpack it on the computer that made it, and zip it again with UTF-8 names, as \"preview package\" does.")
	}
	missing := report.Errorf("missing-file", at, "The pack has no file %.200q.", clean)
	return report.Hint(report.Meant(clean, f.suggest(name), missing), report.EscapeHint(name))
}

// mayBeGarbled reports whether a name may be in the folder under another spelling:
// an archive's, which was made in some country's own code page.
func (f *Folder) mayBeGarbled(name string) bool {
	a, isArchive := f.store.(archived)
	return isArchive && a.garbled && strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf })
}

// Refusal returns the problem of a path that leaves its pack.
func Refusal(name string, at pets.Position) pets.Problem {
	return report.Hint(report.Errorf("unsafe-path", at, "The path %.200q is refused: %v.", name, ErrOutside),
		"Keep the file inside the pack, and give its path from the pack's folder.")
}

// suggest returns the path of the file nearest to one that does not exist, or "".
func (f *Folder) suggest(name string) string {
	dir, _, _ := f.walk(name)
	parts := Parts(name)
	depth := len(Parts(dir))
	const mostHints = 100 // each compares a name with a whole folder
	if f.hints++; depth >= len(parts) || f.hints > mostHints {
		return ""
	}
	name = path.Join(parts...)
	// An extension is left off or hidden by the file manager, or the folder is forgotten.
	guesses := []string{name + ".png", name + ".json", name + path.Ext(name)}
	for _, e := range f.List("") {
		if e.Folder {
			guesses = append(guesses, path.Join(e.Name, name))
		}
	}
	for _, guess := range guesses {
		if file, err := f.Find(guess); err == nil {
			return file.Path
		}
	}
	var candidates []string
	for _, e := range f.List(dir) {
		candidates = append(candidates, path.Join(dir, e.Name, path.Join(parts[depth+1:]...)))
	}
	nearest, _ := pets.Nearest(name, candidates)
	return nearest
}
