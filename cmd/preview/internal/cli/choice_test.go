package cli_test

import (
	"image/color"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/testkit/packtest"
)

func TestANamedTypeWearsTheLoneSheet(t *testing.T) {
	dir := t.TempDir()
	data := packtest.Write(t, dir, "Pets.json", `{"Fox": {"Breeds": [{"Id": "red", "Texture": "Animals/dog"}], "Behaviors": []}}`)
	sheet := packtest.Write(t, dir, "arctic.png", packtest.Painted(t, packtest.BuiltIn(t, "Animals/dog"), color.RGBA{A: 0xff}))
	for flags, want := range map[string]string{"": "red", "--pet Fox": "arctic", "--pet Fox --breed red": "red"} {
		got, _, _ := strings.Cut(string(preview(t, append([]string{"trace", data, sheet, "--ticks", "0"}, strings.Fields(flags)...)...)), ":")
		if got != "Fox, breed "+want {
			t.Errorf("%q chose %s, want the breed %s", flags, got, want)
		}
	}
}
