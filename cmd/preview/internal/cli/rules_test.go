package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func writeScript(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "script.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryCommandTakesRules(t *testing.T) {
	dir := t.TempDir()
	for _, args := range [][]string{
		{"list"}, {"check"}, {"trace", "--ticks", "1"}, {"stats", "--ticks", "1"}, {"days", "--days", "1"},
		{"dump", "--asset", "Data/Pets", "--out", filepath.Join(dir, "pets.json")},
		{"export", "--out", filepath.Join(dir, "cat.png")}, {"new", filepath.Join(dir, "pack")},
	} {
		preview(t, append(args, "--rules", "wiki")...)
	}
}

func TestRulesFlagOverridesAScript(t *testing.T) {
	path := writeScript(t, `{"Rules": "wiki", "Steps": []}`)
	for flags, want := range map[string]string{"": "wiki rules", "--rules game": "game rules"} {
		got := preview(t, append([]string{"trace", "--ticks", "0", "--script", path}, strings.Fields(flags)...)...)
		if !strings.Contains(string(got), want) {
			t.Errorf("with %q, want %s:\n%s", flags, want, got)
		}
	}
}
