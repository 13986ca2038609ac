package disk

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/pets"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantRefusal(t *testing.T, folder *Folder, name, want string) {
	t.Helper()
	if _, err := folder.Require(name, pets.Position{}); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%q: got %v, want %q", name, err, want)
	}
}

// locked is a store with a folder that cannot be listed, even by a test that runs as root.
type locked struct {
	store
	dir string
}

func (l locked) list(dir string) ([]Entry, error) {
	if dir == l.dir {
		return nil, fs.ErrPermission
	}
	return l.store.list(dir)
}

func TestAFolderThatMayNotBeReadIsNotCalledEmpty(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, "art"), 0o755))
	folder := NewReader().Directory(dir)
	folder.store = locked{folder.store, "art"}
	wantRefusal(t, folder, "art/fox.png", `"art/fox.png" cannot be read: permission denied.`)
}

func TestALinkIsNamedAsTheCause(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	if err := os.Symlink(elsewhere, filepath.Join(dir, "art")); err != nil {
		t.Skip(err)
	}
	must(t, os.Symlink(filepath.Join(dir, "gone.png"), filepath.Join(dir, "fox.png")))
	folder := NewReader().Directory(dir)
	wantRefusal(t, folder, "art/fox.png", `"art" is a link that leads outside the pack.`)
	wantRefusal(t, folder, "fox.png", `"fox.png" is a link that leads nowhere.`)
}

func TestAZipInACodePageIsNamedAsTheCause(t *testing.T) {
	var content bytes.Buffer
	w := zip.NewWriter(&content)
	_, err := w.CreateHeader(&zip.FileHeader{Name: "\xc3\xa8.png\xff", NonUTF8: true})
	must(t, err)
	must(t, w.Close())
	path := filepath.Join(t.TempDir(), "a.zip")
	must(t, os.WriteFile(path, content.Bytes(), 0o644))
	folder, _, err := NewReader().Archive(path)
	must(t, err)
	wantRefusal(t, folder, "猫.png", "the names in the zip are not UTF-8")
	wantRefusal(t, folder, "cat.png", `The pack has no file "cat.png".`)
}

func TestABackslashThatBecameAnEscapeGetsAHint(t *testing.T) {
	folder := NewReader().Directory(t.TempDir())
	for name, meant := range map[string]string{"art\tabby.png": "art/tabby.png", "a\\b\fox.png": "a/b/fox.png"} {
		wantRefusal(t, folder, name, `is an escape. Write "`+meant+`".`)
	}
}
