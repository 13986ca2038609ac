package cli_test

import (
	"image/color"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/gui/studio/studiotest"
)

func TestANamedTypeWearsTheLoneSheet(t *testing.T) {
	dir := t.TempDir()
	data := studiotest.Write(t, dir, "Pets.json", `{"Fox": {"Breeds": [{"Id": "red", "Texture": "Animals/dog"}], "Behaviors": []}}`)
	sheet := studiotest.Write(t, dir, "arctic.png", studiotest.Painted(t, studiotest.BuiltIn(t, "Animals/dog"), color.RGBA{A: 0xff}))
	for flags, want := range map[string]string{"": "red", "--pet Fox": "arctic", "--pet Fox --breed red": "red"} {
		got, _, _ := strings.Cut(string(preview(t, append([]string{"trace", data, sheet, "--ticks", "0"}, strings.Fields(flags)...)...)), ":")
		if got != "Fox, breed "+want {
			t.Errorf("%q chose %s, want the breed %s", flags, got, want)
		}
	}
}
