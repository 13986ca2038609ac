package settings_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"petpreview/cmd/preview/internal/gui/settings"
)

func TestTwoWindowsKeepEachOthersDismissals(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "settings.json")
	write(t, filepath.Join(dir, "meant.json"), `{"version": 1, "meant": ["old", "back"]}`)
	first, _ := settings.LoadMeant(path)
	second, _ := settings.LoadMeant(path)
	if err := errors.Join(first.Set([]string{"a"}, true), second.Set([]string{"back"}, false)); err != nil {
		t.Fatal(err)
	}
	later, err := settings.LoadMeant(path)
	if err != nil || !later.Has([]string{"old", "a"}) || later.Has([]string{"old", "back"}) || later.Has(nil) {
		t.Errorf("loaded %+v, %v", later, err)
	}
}

func TestDismissalsThatCannotBeReadAreSetAside(t *testing.T) {
	for _, content := range []string{`{"version": 1, "mea`, `{"version": 2}`} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, "meant.json"), content)
		meant, err := settings.LoadMeant(filepath.Join(dir, "settings.json"))
		if err == nil || meant.Set([]string{"a"}, true) != nil {
			t.Errorf("for %s the error is %v", content, err)
		}
		if kept, _ := os.ReadFile(filepath.Join(dir, "meant.json.1.bak")); string(kept) != content {
			t.Errorf("kept %q of %q", kept, content)
		}
	}
}
