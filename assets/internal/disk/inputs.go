package disk

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
)

// Holds reports whether a file is on the trail, under any of its names.
func (t Trail) Holds(file fs.FileInfo) bool {
	for name, stamp := range t.Stamps {
		if stamp.Folder {
			continue
		}
		if info, err := os.Stat(name); err == nil && os.SameFile(info, file) {
			return true
		}
	}
	return false
}

// MayUse reports whether the mod in a folder may use a file with any options, in any
// season and language. It goes by what the mod's JSON files name, and errs toward yes.
func MayUse(dir, file string) bool {
	within, err := filepath.Rel(dir, file)
	if err != nil || !filepath.IsLocal(within) {
		return false
	}
	name, folder := fold(filepath.ToSlash(within)), NewReader().Directory(dir)
	has := func(name string) bool {
		_, err := folder.Find(name)
		return err == nil
	}
	switch {
	case !slices.Contains([]string{".json", ".png", ".xnb", ".wav", ".ogg"}, path.Ext(name)):
		return false
	case has("manifest.json") && !has("content.json"): // Other frameworks find their files by custom.
		return true
	case slices.Contains([]string{"manifest.json", "content.json", "config.json"}, name),
		strings.HasPrefix(name, "i18n/"):
		return true
	}
	return folder.names("", name)
}

// names reports whether any JSON file in or below a folder may name a file.
func (f *Folder) names(dir, name string) bool {
	return slices.ContainsFunc(f.List(dir), func(e Entry) bool {
		if e.Folder {
			return !e.Link && f.names(path.Join(dir, e.Name), name)
		}
		file, err := f.Find(path.Join(dir, e.Name))
		if err != nil || file.Extension() != ".json" {
			return false
		}
		root, err := file.JSON()
		return err != nil || mentions(root, false, name) // A broken file may name anything.
	})
}

func mentions(n *jsontree.Node, isPath bool, name string) bool {
	return n.Is(jsontree.String) && mayName(fold(n.Text), isPath, name) ||
		slices.ContainsFunc(n.Items, func(item *jsontree.Node) bool { return mentions(item, false, name) }) ||
		slices.ContainsFunc(n.Members, func(m jsontree.Member) bool {
			return mentions(m.Value, strings.EqualFold(m.Key, "FromFile"), name)
		})
}

var (
	innermostToken = regexp.MustCompile(`\{\{[^{}]*\}\}`)
	pathToken      = regexp.MustCompile(`\{\{\s*(?:absolutefilepath|internalassetkey)\s*:`)
)

// mayName reports whether a text lists a file's name, or has a path that tokens could make into the file's.
func mayName(text string, isPath bool, name string) bool {
	if !isPath && !strings.Contains(text, path.Ext(name)) {
		return false
	}
	const anything = "\x00"
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(`/\,:{}|`, r) }) {
		if strings.TrimSpace(word) == path.Base(name) {
			return true
		}
	}
	for text = pathToken.ReplaceAllString(text, ""); innermostToken.MatchString(text); {
		text = innermostToken.ReplaceAllString(text, anything)
	}
	for written := range strings.SplitSeq(strings.ReplaceAll(text, "}}", ""), ",") {
		written = path.Join(Parts(written)...)
		if !strings.Contains(written, anything) || strings.Trim(written, anything) == "" {
			continue
		}
		pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(written), anything, ".*") + "$"
		if matches, _ := regexp.MatchString(pattern, name); matches {
			return true
		}
	}
	return false
}
