package atomicfile_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/atomicfile"
)

// wantOnly checks that path holds content and that its folder holds nothing else.
func wantOnly(t *testing.T, path, content string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != content {
		t.Errorf("content = %q, %v; want %q", got, err, content)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func existing(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "cat.gif")
	if err := atomicfile.Write(path, []byte("old"), atomicfile.Refuse); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReplace(t *testing.T) {
	path := existing(t)
	if err := atomicfile.Write(path, []byte("new"), atomicfile.Replace); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new")
}

func TestReplaceOutlastsAReader(t *testing.T) {
	path := existing(t)
	reader, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(50*time.Millisecond, func() { reader.Close() })
	if err := atomicfile.Write(path, []byte("new"), atomicfile.Replace); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new")
}

func TestReplaceFollowsALink(t *testing.T) {
	path, link := existing(t), filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(path, link); err != nil {
		t.Skip(err)
	}
	if err := atomicfile.Write(link, []byte("new"), atomicfile.Replace); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new")
}

func TestRefuse(t *testing.T) {
	path := existing(t)
	if err := atomicfile.Write(path, []byte("new"), atomicfile.Refuse); !errors.Is(err, fs.ErrExist) {
		t.Errorf("error = %v", err)
	}
	wantOnly(t, path, "old")
}

func TestRefuseAFileThatAppearsMeanwhile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cat.gif")
	err := atomicfile.Stream(path, atomicfile.Refuse, func(io.Writer) error {
		return os.WriteFile(path, []byte("theirs"), 0o600)
	})
	if !errors.Is(err, fs.ErrExist) {
		t.Errorf("error = %v", err)
	}
	wantOnly(t, path, "theirs")
}

func TestFailureLeavesTheOldFile(t *testing.T) {
	path, failure := existing(t), errors.New("cancelled")
	err := atomicfile.Stream(path, atomicfile.Replace, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<20))
		return errors.Join(err, failure)
	})
	if !errors.Is(err, failure) {
		t.Errorf("error = %v", err)
	}
	wantOnly(t, path, "old")
}

func TestErrorsNameTheTarget(t *testing.T) {
	dir := t.TempDir()
	for _, path := range []string{dir, filepath.Join(dir, "missing", "cat.gif")} {
		err := atomicfile.Write(path, nil, atomicfile.Replace)
		if err == nil || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("%s: error = %v", path, err)
		}
	}
}

func TestSafeName(t *testing.T) {
	for id, want := range map[string]string{
		"Elle.Dog 2": "Elle.Dog 2", "三毛猫": "三毛猫", "../a/b": "_a_b", `C:\x?`: "C__x_", "": "_", "..": "_",
		"nul": "_nul", "COM1.gif": "_COM1.gif", "console": "console", "tail. ": "tail", "-o": "_-o", "a\n\xff": "a__",
		"a" + strings.Repeat("猫", 99): "a" + strings.Repeat("猫", 39),
	} {
		if got := atomicfile.SafeName(id); got != want {
			t.Errorf("SafeName(%q) = %q, want %q", id, got, want)
		}
	}
}
