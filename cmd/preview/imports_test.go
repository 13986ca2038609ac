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

// inner is where the packages of the commands and the window are.
const inner = "cmd/preview/internal/"

// mayImportInner lists the packages that the lowest of the inner ones may import.
var mayImportInner = map[string][]string{
	"engine/internal/chance": {},
	inner + "subject":        {"assets", "engine", "pets"},
	inner + "words":          {"engine", "pets"},
	inner + "pathname":       {},
	inner + "atomicfile":     {inner + "pathname"},
	inner + "art":            {"engine", "pets"},
}

// breach returns why a file may not import a package, or "".
func breach(file, imported string) string {
	from := path.Dir(file)
	top, _, _ := strings.Cut(from, "/")
	allowed, known := mayImport[top]
	own, ours := strings.CutPrefix(imported, "petpreview/")
	ownTop, _, _ := strings.Cut(own, "/")
	ebitengine := strings.HasPrefix(imported, "github.com/hajimehoshi/ebiten/") ||
		strings.HasPrefix(imported, "github.com/ebitengine/")
	switch {
	case !known:
		return "its folder is not one of the project's"
	case ebitengine && !slices.Contains(hosts, from):
		return "only the window, its painter and the speaker use Ebitengine"
	case ours && ownTop != top && !slices.Contains(allowed, ownTop):
		return top + " does not depend on " + ownTop
	case ours && top != "cmd" && slices.Contains(hosts, own) && own != from:
		return "that would bring in Ebitengine"
	case ours && !strings.HasSuffix(file, "_test.go"):
		return innerBreach(file, own)
	}
	return ""
}

// innerBreach is [breach] for the layers within a top-level folder, which tests may cross.
func innerBreach(file, own string) string {
	from := path.Dir(file)
	forTests := strings.HasPrefix(from, inner+"testkit/") || strings.HasSuffix(from, "test")
	windowed := strings.HasPrefix(from, inner+"gui/") || file == inner+"cli/window.go"
	allowed, low := mayImportInner[from]
	switch {
	case low && !slices.Contains(allowed, own):
		return path.Base(from) + " lies below it"
	case strings.HasPrefix(own, inner+"testkit/") && !forTests:
		return "only tests use the test kit"
	case strings.HasPrefix(own, inner+"gui/") && !windowed && !forTests:
		return "nothing without a window imports the window's packages"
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
			if why := breach(name, imported); why != "" {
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
		inner + "script":           "petpreview/" + inner + "gui/studio",
		inner + "gui/studio":       "petpreview/" + inner + "testkit/packtest",
		inner + "words":            "petpreview/" + inner + "check",
		"util":                     "fmt",
	} {
		if breach(from+"/any.go", imported) == "" {
			t.Errorf("%s may import %s", from, imported)
		}
	}
}
