package check_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/newpack"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

var dust = color.Alpha{A: 20}

// dogs returns the patches that add a breed of dog for each name, from the PNG of that name.
func dogs(names ...string) (changes string) {
	for _, name := range names {
		changes += fmt.Sprintf(`{Action: "Load", Target: "Me/%[1]s", FromFile: "%[1]s.png"},
{Action: "EditData", Target: "Data/Pets", TargetField: ["Dog", "Breeds"], Entries: {"Me.Test_%[1]s": {
	Id: "Me.Test_%[1]s", Texture: "Me/%[1]s", IconTexture: "Me/%[1]s", IconSourceRect: "8, 8, 16, 16"}}},`, name)
	}
	return changes
}

func fullReport(t testing.TB, catalog *assets.Catalog) check.Report {
	t.Helper()
	report, err := check.Run(t.Context(), catalog)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func wantLines(t *testing.T, report check.Report, describe func(check.Problem) string, want ...string) {
	t.Helper()
	var got []string
	for _, p := range report {
		got = append(got, describe(p))
	}
	if strings.Join(got, "\n") != strings.Join(want, "\n") {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func codeAndMessage(p check.Problem) string { return p.Code + ": " + p.Message }

func TestRecoloursShareOneMessageForEachCause(t *testing.T) {
	husky := packtest.SheetOf(t, "Animals/dog", 32)
	husky.Dot(14, 0, 0, dust)
	husky.Dot(28, 1, 1, dust)
	shiba, corgi := husky.Recoloured(), packtest.SheetOf(t, "Animals/dog1", 32)
	shiba.Dot(33, 30, 0, dust)
	catalog := pack(dogs("Husky", "Shiba", "Corgi"),
		files{"Husky.png": husky.PNG(), "Shiba.png": shiba.PNG(), "Corgi.png": corgi.PNG()}).open(t, "")
	report := fullReport(t, catalog)
	wantLines(t, report, codeAndMessage,
		"art-faint: Nearly clear pixels lie beside Husky and Shiba, in cell 14 (x 64, y 96) and cell 28 (x 1, y 225).",
		"art-faint: Nearly clear pixels lie beside Shiba, in cell 33 (x 62, y 256).")
	wantLines(t, report, func(p check.Problem) string {
		mark, _ := p.MarkOn(`me\shiba`)
		return fmt.Sprintln(p.At.File, p.Cells(), mark.Pixels, len(p.Subjects), p.Behavior, p.Facing.Value)
	}, "Husky.png [14 28] [(64,96) (1,225)] 2 Walk left\n", "Shiba.png [33] [(62,256)] 1 Sprint right\n")

	// Artists' dismissals are stored under these, so they must never change.
	if got, want := report[1].MeantKeys[0], "Me.Test|Shiba.png|art-faint|7b55165c"; got != want {
		t.Errorf("the key is %s, want %s", got, want)
	}
}

func TestOurGuideLeftShowingIsFound(t *testing.T) {
	for _, options := range []newpack.Options{{Kind: newpack.Breed}, {Kind: newpack.Animal}} {
		dir := filepath.Join(t.TempDir(), "pack")
		if _, err := newpack.Create(dir, options); err != nil {
			t.Fatal(err)
		}
		const guideName, sheetName = "guides/sheet.png", "assets/sheet.png"
		guide, drawing := readPNG(t, filepath.Join(dir, guideName)), readPNG(t, filepath.Join(dir, sheetName))
		type layer struct {
			image.Image
			opacity uint8
		}
		for name, layers := range map[string][]layer{
			"on top":       {{drawing, 255}, {guide, 255}},
			"beneath":      {{guide, 255}, {drawing, 255}},
			"faded":        {{drawing, 255}, {guide, 70}},
			"on white too": {{image.White, 255}, {drawing, 255}, {guide, 128}},
		} {
			flat := packtest.Sheet{RGBA: image.NewRGBA(drawing.Bounds())}
			for _, l := range layers {
				mask := image.NewUniform(color.Alpha{A: l.opacity})
				draw.DrawMask(flat, flat.Rect, l, image.Point{}, mask, image.Point{}, draw.Over)
			}
			packtest.Write(t, dir, sheetName, flat.PNG())
			catalog, err := assets.Open([]string{dir}, assets.Options{Game: assets.NoGame})
			if err != nil {
				t.Fatal(err)
			}
			t.Run(string(options.Kind)+" "+name, func(t *testing.T) {
				report := fullReport(t, catalog)
				report = slices.DeleteFunc(report, func(p check.Problem) bool { return p.MeantKeys == nil })
				wantLines(t, report, func(p check.Problem) string { return p.Code + " " + p.At.File },
					"art-guide "+sheetName)
			})
		}
	}
}

func readPNG(t *testing.T, path string) image.Image {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestTwoBreedsWithOneSheet(t *testing.T) {
	dog := packtest.SheetOf(t, "Animals/dog", 32)
	sheets := files{"A.png": dog.PNG(), "B.png": dog.Recoloured().PNG(), "C.png": dog.PNG()}
	wantLines(t, fullReport(t, pack(dogs("A", "B", "C"), sheets).open(t, "")), codeAndMessage,
		"same-sheet: A and C have the same sheet, so they look alike in the game.")
}

func TestARepaintWithTheOldIcon(t *testing.T) {
	const (
		repaint = `{Action: "Load", Target: "Animals/dog, Animals/dog1", FromFile: "a.png"},`
		icon    = `{Action: "EditImage", Target: "LooseSprites/Cursors", FromFile: "i.png", 
			ToArea: {X: %d, Y: 208, Width: 16, Height: 16}},`
	)
	dog := packtest.SheetOf(t, "Animals/dog", 32)
	sheets := files{"a.png": dog.Recoloured().PNG(), "same.png": dog.PNG(), "i.png": sheet(16, 16)}
	for changes, want := range map[string][]string{
		repaint: {
			"old-icon: The pack repaints Dog 0 and Dog 1, but the menus still show the old icon.",
		},
		repaint + fmt.Sprintf(icon, 208):                                {"old-icon: The pack repaints Dog 1, but the menus still show the old icon."},
		repaint + fmt.Sprintf(icon, 208) + fmt.Sprintf(icon, 224):       nil,
		`{Action: "Load", Target: "Animals/dog", FromFile: "same.png"}`: nil,
	} {
		wantLines(t, fullReport(t, pack(changes, sheets).open(t, "")), codeAndMessage, want...)
	}
}

func TestTheHintForAnOldIconNamesTheFileOrThePatch(t *testing.T) {
	const (
		repaint = `{Action: "Load", Target: "Animals/dog", FromFile: "a.png"},`
		area    = `{X: 208, Y: 208, Width: 16, Height: 16}`
		icon    = `{Action: "EditImage", Target: "LooseSprites/Cursors", FromFile: "old.png", FromArea: ` + area + `, ToArea: ` + area + `}`
	)
	sheets := files{
		"a.png":   packtest.SheetOf(t, "Animals/dog", 32).Recoloured().PNG(),
		"old.png": packtest.SheetOf(t, "LooseSprites/Cursors", 0).PNG(),
	}
	for changes, want := range map[string]string{
		repaint + icon: "Repaint old.png too. It still holds the old picture of Dog 0.",
		repaint: `For Dog 0, add an EditImage patch of LooseSprites/Cursors ` +
			`with "ToArea": { "X": 208, "Y": 208, "Width": 16, "Height": 16 }.`,
	} {
		wantLines(t, fullReport(t, pack(changes, sheets).open(t, "")), func(p check.Problem) string { return p.Hint }, want)
	}
}

func TestAnEnlargedSheetIsRecognisedForEveryKind(t *testing.T) {
	for asset, animal := range map[string]string{
		"Animals/cat": "Cat", "Animals/dog": "Dog", "Animals/White Chicken": "White Chicken", "Animals/Duck": "Duck",
		"Animals/White Cow": "White Cow", "Animals/horse": "Horse",
	} {
		for _, times := range []int{2, 3} {
			enlarged := files{"mine.png": packtest.SheetOf(t, asset, 0).Enlarged(times).PNG()}
			inPack := pack(fmt.Sprintf(`{Action: "Load", Target: %q, FromFile: "mine.png"}`, asset), enlarged)
			for _, catalog := range []*assets.Catalog{enlarged.open(t, "mine.png"), inPack.open(t, "")} {
				wantLines(t, fullReport(t, catalog),
					func(p check.Problem) string { return p.Subject.Type + ": " + p.Hint },
					fmt.Sprintf("%s: It looks enlarged %d times. Export it at 100%%.", animal, times))
			}
		}
	}
}

func TestABreedWhoseFileIsMissingOrDamagedIsNamed(t *testing.T) {
	catalog := pack(dogs("Gone", "Cut"), files{"Cut.png": sheet(128, 288)[:60]}).open(t, "")
	wantLines(t, fullReport(t, catalog), func(p check.Problem) string { return fmt.Sprint(p.Subjects) },
		"[Dog, breed Me.Test_Cut]", "[Dog, breed Me.Test_Gone]")
}

func TestAfterASaveOnlyThatSheetIsDecoded(t *testing.T) {
	dir := packtest.Pack(t, t.TempDir(), 5)
	var session check.Session
	decoded := func() (int, check.Report) {
		catalog, err := assets.Open([]string{dir}, assets.Options{Game: assets.NoGame})
		if err != nil {
			t.Fatal(err)
		}
		report, err := session.Run(t.Context(), catalog)
		if err != nil {
			t.Fatal(err)
		}
		return session.Decoded(), report
	}
	first, before := decoded()
	dusty := packtest.SheetOf(t, "Animals/dog", 32)
	dusty.Dot(0, 0, 0, dust)
	packtest.Write(t, dir, "assets/3.png", dusty.PNG())
	second, after := decoded()
	if first != 5 || second != 1 || len(after) != len(before)+1 {
		t.Errorf("decoded %d sheets and then %d, and found %d problems and then %d",
			first, second, len(before), len(after))
	}
}

// BenchmarkArt checks a pack of 342 breeds, decoding included, and gives that as a
// multiple of only decoding its sheets. It also times the check after one is saved.
func BenchmarkArt(b *testing.B) {
	const breeds = 342
	dog, sheets := packtest.SheetOf(b, "Animals/dog", 32), files{}
	var names []string
	for n := range breeds {
		tinted := dog.Copy()
		for i := 0; i < len(tinted.Pix); i += 4 {
			if tinted.Pix[i+3] == 0xff {
				tinted.Pix[i+1] ^= byte(n % 32)
				tinted.Pix[i+2] ^= byte(n / 32)
			}
		}
		names = append(names, fmt.Sprint("Dog", n))
		sheets[names[n]+".png"] = tinted.PNG()
	}
	dir := pack(dogs(names...), sheets).save(b)
	timed := func(work func(*assets.Catalog)) time.Duration {
		catalog, err := assets.Open([]string{dir}, assets.Options{Game: assets.NoGame})
		if err != nil {
			b.Fatal(err)
		}
		start := time.Now()
		work(catalog)
		return time.Since(start)
	}
	var decoding, checking, again time.Duration
	for b.Loop() {
		decoding += timed(func(catalog *assets.Catalog) {
			for _, name := range names {
				catalog.Image("Me/" + name)
			}
		})
		var session check.Session
		run := func(catalog *assets.Catalog) { _, _ = session.Run(b.Context(), catalog) }
		checking += timed(run)
		dog.Dot(0, 0, 0, color.Alpha{A: uint8(checking)})
		packtest.Write(b, dir, "Dog0.png", dog.PNG())
		again += timed(run)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(checking.Seconds()/decoding.Seconds(), "x-decoding")
	b.ReportMetric(checking.Seconds()*1000/float64(b.N), "ms-first")
	b.ReportMetric(again.Seconds()*1000/float64(b.N), "ms-after-save")
}
