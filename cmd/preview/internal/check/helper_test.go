package check_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

// files is the content of a folder, by path.
type files map[string]string

func (fs files) save(tb testing.TB) (folder string) {
	tb.Helper()
	folder = tb.TempDir()
	for name, content := range fs {
		packtest.Write(tb, folder, name, content)
	}
	return folder
}

// open saves files and opens one of them, or with "" the folder.
func (fs files) open(tb testing.TB, name string) *assets.Catalog {
	tb.Helper()
	catalog, err := assets.Open([]string{filepath.Join(fs.save(tb), name)}, assets.Options{Game: assets.NoGame})
	if err != nil {
		tb.Fatal(err)
	}
	return catalog
}

func judge(tb testing.TB, catalog *assets.Catalog) check.Report {
	tb.Helper()
	report := fullReport(tb, catalog)
	// These tests write a field again to replace a sound one, and their sheets are not art.
	return slices.DeleteFunc(report, func(p check.Problem) bool { return p.Code == "duplicate-field" || p.MeantKeys != nil })
}

// want holds a report to lines of the form "severity code at <value>: message | hint".
func want(t testing.TB, report check.Report, lines ...string) {
	t.Helper()
	var got []string
	for _, p := range report {
		_, marked, _ := p.Excerpt(1000)
		got = append(got, strings.TrimSuffix(fmt.Sprintf("%s %s at <%s>: %s | %s", p.Severity, p.Code, marked, p.Message, p.Hint), " | "))
	}
	if !cmp.Equal(got, lines) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(lines, "\n"))
	}
}

// breed is the fields of a sound breed, apart from its id.
const breed = `Texture: "Animals/dog", IconTexture: "Animals/dog", IconSourceRect: "8, 8, 16, 16"`

// fox returns a pet with those behaviours. Further fields replace its own.
func fox(behaviors, fields string) string {
	return `{Fox: {DisplayName: "Fox", BarkSound: "dog_bark", Breeds: [{Id: "red", ` + breed + `}], Behaviors: [` + behaviors + `], ` + fields + `}}`
}

// walkTo is a Walk that leads to Sniff.
const walkTo = `{Id: "Walk", WalkInDirection: true, Duration: 160, TimeoutBehaviorChanges: [{Behavior: "Sniff"}]},`

// back is the fields by which a behaviour returns to Walk.
const back = `Duration: 1000, TimeoutBehaviorChanges: [{Behavior: "Walk"}]`

// sound is a pair of behaviours with nothing wrong.
const sound = walkTo + `{Id: "Sniff", ` + back + `}`

func checkData(t *testing.T, data string) check.Report {
	t.Helper()
	return judge(t, files{"Pets.json": data}.open(t, "Pets.json"))
}

// checkPack judges a pack with those patches and further files.
func checkPack(t *testing.T, changes string, more files) check.Report {
	t.Helper()
	return judge(t, pack(changes, more).open(t, ""))
}

func pack(changes string, more files) files {
	all := files{
		"manifest.json": `{Name: "Test", Author: "Me", Version: "1.0.0", UniqueID: "Me.Test", ContentPackFor: {UniqueID: "Pathoschild.ContentPatcher"}}`,
		"content.json":  `{Format: "2.0.0", Changes: [` + changes + `]}`,
	}
	for name, content := range more {
		all[name] = content
	}
	return all
}

// sheet returns a PNG that is solid, apart from some areas.
func sheet(width, height int, holes ...image.Rectangle) string {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.Gray{Y: 99}), image.Point{}, draw.Src)
	for _, hole := range holes {
		draw.Draw(picture, hole, image.Transparent, image.Point{}, draw.Src)
	}
	return packtest.PNG(picture)
}
