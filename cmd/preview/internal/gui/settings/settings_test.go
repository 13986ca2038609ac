package settings_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"petpreview/cmd/preview/internal/gui/settings"
)

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func wantLoaded(t *testing.T, path string, want settings.Settings) {
	t.Helper()
	got, err := settings.Load(path)
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("error %v; -want +got:\n%s", err, diff)
	}
}

func TestSaveThenLoad(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "settings.json")
	wantLoaded(t, path, settings.Default())
	want := settings.Settings{Width: 900, Height: 700, Zoom: 5, Muted: true, Recent: []string{`/[CP] "猫"`}, Game: `C:\Games`}
	want.SoundOffset = -120
	if err := want.Save(path); err != nil {
		t.Fatal(err)
	}
	wantLoaded(t, path, want)
}

func TestSettingsOfVersion1OpenWhole(t *testing.T) {
	saved, err := os.ReadFile("../../../../../testdata/saved/settings-1.json")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "settings.json") // since Load moves a file that it cannot use
	write(t, path, string(saved))
	wantLoaded(t, path, settings.Settings{
		Width: 900, Height: 700, Zoom: 5, Volume: 0.5, Muted: true, Recent: []string{"/mods/[CP] 猫", "/art/husky.png"}, Game: "/games/Stardew Valley",
	})
}

func TestValuesAreTamed(t *testing.T) {
	const text = `{"version": 1, "width": -4, "height": 9999999, "zoom": 70, "volume": 3, "recent": ["a", "", "b", "a"], "later": 1}`
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, content := range []string{text, "\ufeff" + text + "\r\n", utf16} {
		path := filepath.Join(t.TempDir(), "settings.json")
		write(t, path, content)
		wantLoaded(t, path, settings.Settings{Width: 640, Height: 16384, Zoom: 32, Volume: 1, Recent: []string{"a", "b"}})
	}
}

func TestUnusableFilesAreSetAside(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.json")
	for i, test := range []struct{ content, cause string }{
		{"", "damaged"},
		{`{"version": 1, "wid`, "damaged"},
		{`{"version": 1, "zoom": 2, "volume": "loud"}`, "damaged"},
		{"null", "no version"},
		{`{"version": 2, "zoom": {"x": 1}}`, "newer version"},
		{`{"version": 1}` + strings.Repeat(" ", 1<<20), "larger than"},
	} {
		write(t, path, test.content)
		got, err := settings.Load(path)
		aside := fmt.Sprintf("%s.%d.bak", path, i+1)
		if err == nil || !strings.Contains(err.Error(), test.cause) || !strings.Contains(err.Error(), filepath.Base(aside)) {
			t.Errorf("%.30q: error = %v", test.content, err)
		}
		if kept, _ := os.ReadFile(aside); string(kept) != test.content || !cmp.Equal(got, settings.Default()) {
			t.Errorf("%.30q: kept %.30q, and loaded %+v", test.content, kept, got)
		}
		wantLoaded(t, path, settings.Default())
	}
}

func TestSaveKeepsWhatANewerVersionWroteMeanwhile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.json")
	write(t, path, `{"version": 2}`)
	if err := settings.Default().Save(path); err != nil {
		t.Fatal(err)
	}
	if kept, err := os.ReadFile(path + ".1.bak"); string(kept) != `{"version": 2}` {
		t.Errorf("kept %q, %v", kept, err)
	}
}

func TestRemember(t *testing.T) {
	var s settings.Settings
	for i := range 20 {
		s.Remember(fmt.Sprint("pack", i))
	}
	s.Remember("./pack15/")
	dir, _ := os.Getwd()
	want := []string{filepath.Join(dir, "pack15"), filepath.Join(dir, "pack19")}
	if len(s.Recent) != 12 || !cmp.Equal(s.Recent[:2], want) || filepath.Base(s.Recent[11]) != "pack8" {
		t.Errorf("recent = %q", s.Recent)
	}
}
