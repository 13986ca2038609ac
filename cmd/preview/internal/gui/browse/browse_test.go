package browse_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
)

// visit is a dialog on a home folder of its own, which starts in its Mods folder.
type visit struct {
	*uitest.Driver
	t      *testing.T
	home   string
	paths  []string
	closed bool
}

func start(t *testing.T, options browse.Options) *visit {
	t.Helper()
	v := &visit{t: t, home: t.TempDir()}
	t.Setenv("HOME", v.home)
	t.Setenv("USERPROFILE", v.home)
	for _, file := range []string{
		"Downloads/dog.zip", "Mods/[CP] Chat noir é/manifest.json", "Mods/[CP] Chat noir é/cat.png", "Mods/art/old.gif",
		"Mods/cat10.zip", "Mods/Cat2.ZIP", "Mods/notes.txt", "Mods/.hidden.zip", "Mods/walk.gif",
	} {
		path := filepath.Join(v.home, file)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, nil, 0o600) != nil {
			t.Fatal("cannot write", path)
		}
	}
	options.Title, options.Start = "Files", filepath.Join(v.home, "Mods", "gone", "too")
	options.Recent = []string{filepath.Join(v.home, "Downloads", "dog.zip"), filepath.Join(v.home, "deleted")}
	dialog := browse.New(options)
	v.Driver = uitest.New(t, uitest.Func(func(c *ui.Context) {
		c.Rest()
		if !v.closed {
			v.paths, v.closed = dialog.Frame(c)
		}
	}), 640, 480)
	v.wait()
	return v
}

func open(t *testing.T) *visit {
	t.Helper()
	return start(t, browse.Options{Mode: browse.Open, Extensions: []string{".zip", ".png"}})
}

func save(t *testing.T) *visit {
	t.Helper()
	return start(t, browse.Options{Mode: browse.Save, Name: "sit.gif", Extensions: []string{".gif"}})
}

func (v *visit) wait() { v.Until("the disk", func() bool { return v.Output.AtRest }) }

func (v *visit) enter(text string) {
	v.Type(text)
	v.Press(ui.KeyEnter)
	v.wait()
}

func (v *visit) wantChosen(paths ...string) {
	v.t.Helper()
	v.wait()
	for i := range paths {
		paths[i] = filepath.Join(v.home, paths[i])
	}
	if !v.closed || !slices.Equal(v.paths, paths) {
		v.t.Errorf("closed = %v with %q, want %q; it shows %q", v.closed, v.paths, paths, v.Texts())
	}
}

func TestListing(t *testing.T) {
	v := open(t)
	texts := v.Texts()
	want := []string{"pack", "[CP] Chat noir é", "art", "Cat2.ZIP", "cat10.zip"}
	if got := texts[len(texts)-len(want):]; !slices.Equal(got, want) {
		t.Errorf("the list is %q, want %q", got, want)
	}
}

func TestOpen(t *testing.T) {
	const pack = "[CP] Chat noir é"
	for name, test := range map[string]struct {
		act  func(v *visit)
		want []string
	}{
		"escape":                 {func(v *visit) { v.Press(ui.KeyEscape) }, nil},
		"cancel":                 {func(v *visit) { v.Click("art"); v.Click("Cancel") }, nil},
		"this folder":            {func(v *visit) { v.Click("Open this folder") }, []string{"Mods"}},
		"a picked folder":        {func(v *visit) { v.Click("art"); v.Click("Open") }, []string{"Mods/art"}},
		"double-click on a pack": {func(v *visit) { v.DoubleClick(pack) }, []string{"Mods/" + pack}},
		"recent":                 {func(v *visit) { v.Click("dog.zip") }, []string{"Downloads/dog.zip"}},
		"keys":                   {func(v *visit) { v.Press(ui.KeyDown, ui.KeyDown, ui.KeyDown, ui.KeyEnter) }, []string{"Mods/Cat2.ZIP"}},
		"typed from home":        {func(v *visit) { v.enter(` "~/Downloads/dog.zip" `) }, []string{"Downloads/dog.zip"}},
		"typed pack":             {func(v *visit) { v.enter(filepath.Join(v.home, "Mods", pack)) }, []string{"Mods/" + pack}},
		"typed, then the button": {func(v *visit) { v.Type("../Downloads"); v.Click("Open") }, []string{"Downloads"}},
		"inside a pack": {func(v *visit) {
			v.Click("Look inside " + pack)
			v.wait()
			v.DoubleClick("cat.png")
		}, []string{"Mods/" + pack + "/cat.png"}},
		"up picks the folder that was left": {func(v *visit) {
			v.Click("Up one folder")
			v.wait()
			v.Click("Open")
		}, []string{"Mods"}},
		"a place": {func(v *visit) {
			v.Click("Downloads")
			v.wait()
			v.Press(ui.KeyEnter)
		}, []string{"Downloads"}},
		"several": {func(v *visit) {
			v.Input.Modifiers = ui.Ctrl
			for _, name := range []string{pack, "art", "cat10.zip", "art", "Open"} {
				v.Click(name)
			}
		}, []string{"Mods/" + pack, "Mods/cat10.zip"}},
	} {
		t.Run(name, func(t *testing.T) {
			v := open(t)
			test.act(v)
			v.wantChosen(test.want...)
		})
	}
}

func TestMissingPathsAreExplained(t *testing.T) {
	v := open(t)
	v.enter("nowhere")
	v.WantText("“nowhere” is not in "+filepath.Join(v.home, "Mods"), "cat10.zip")
	v.Click("deleted")
	v.wait()
	v.WantText("“deleted” is not in")
}

func TestChooseANewFolder(t *testing.T) {
	v := start(t, browse.Options{Mode: browse.Folder})
	if v.Shows("cat10.zip") {
		t.Error("files are listed")
	}
	v.enter("notes.txt")
	v.WantText("“notes.txt” is not a folder.")
	v.Click("New folder")
	v.enter("GIFs")
	v.Click("Choose this folder")
	v.wantChosen("Mods/GIFs")
	if _, err := os.ReadDir(v.paths[0]); err != nil {
		t.Error(err)
	}
}

func TestSave(t *testing.T) {
	for typed, want := range map[string]string{"": "Mods/sit.gif", "run": "Mods/run.gif", "v1.2": "Mods/v1.2.gif", "art/a.GIF": "Mods/art/a.GIF"} {
		v := save(t)
		v.enter(typed)
		v.wantChosen(want)
	}
}

func TestSaveRefusals(t *testing.T) {
	for typed, want := range map[string]string{
		" ": "Type a name", "what?": "cannot be a name", "gone/a": "“gone” is not a folder", "art": "old.gif",
		strings.Repeat("n", 300): "nnn.gif”: ",
	} {
		v := save(t)
		v.enter(typed)
		v.WantText(want, "Save as")
	}
}

func TestSaveAsksBeforeReplacing(t *testing.T) {
	v := save(t)
	v.enter("walk")
	v.Press(ui.KeyEnter)
	v.WantText("“walk.gif” is already in this folder")
	v.Press(ui.KeyEscape)
	if v.closed || v.Shows("Replace") {
		t.Fatalf("Escape left closed = %v and %q", v.closed, v.Texts())
	}
	v.enter("")
	v.Click("Replace")
	v.wantChosen("Mods/walk.gif")
}
