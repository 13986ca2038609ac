package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// mayImport lists, for each top-level folder, the others that it may import.
var mayImport = map[string][]string{
	"pets":   {},
	"engine": {"pets"},
	"assets": {"pets"},
	"render": {"engine", "pets"},
	"audio":  {"engine", "pets"},
	"cmd":    {"assets", "audio", "engine", "pets", "render"},
}

// hosts are the only packages that may use Ebitengine or its drivers, so that
// everything else runs without a display or a sound device.
var hosts = []string{"cmd/preview/internal/gui/window", "cmd/preview/internal/testkit/perf/empty", "render/gpu", "audio/speaker"}

// breach returns why a package may not import another, or "".
func breach(from, imported string) string {
	top, _, _ := strings.Cut(from, "/")
	allowed, known := mayImport[top]
	own, ours := strings.CutPrefix(imported, "petpreview/")
	ownTop, _, _ := strings.Cut(own, "/")
	ebitengine := strings.HasPrefix(imported, "github.com/hajimehoshi/ebiten/") || strings.HasPrefix(imported, "github.com/ebitengine/")
	switch {
	case !known:
		return "its folder is not one of the project's"
	case ebitengine && !slices.Contains(hosts, from):
		return "only the window, its painter and the speaker use Ebitengine"
	case ours && ownTop != top && !slices.Contains(allowed, ownTop):
		return top + " does not depend on " + ownTop
	case ours && top != "cmd" && slices.Contains(hosts, own) && own != from:
		return "that would bring in Ebitengine"
	}
	return ""
}

func TestImportsKeepToTheLayers(t *testing.T) {
	root, files := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.') {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if why := breach(path.Dir(name), imported); why != "" {
				t.Errorf("%s imports %s, but %s", name, imported, why)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func TestBreachesAreNoticed(t *testing.T) {
	for from, imported := range map[string]string{
		"pets":                     "petpreview/engine",
		"assets/internal/xnb":      "petpreview/audio",
		"render":                   "petpreview/render/gpu",
		"cmd/preview/internal/cli": "github.com/hajimehoshi/ebiten/v2",
		"util":                     "fmt",
	} {
		if breach(from, imported) == "" {
			t.Errorf("%s may import %s", from, imported)
		}
	}
}
