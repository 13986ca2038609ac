package check_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/check/machine"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// copies returns the built-in pets or farm animals as an author would paste them.
func copies(tb testing.TB, asset string) files {
	tb.Helper()
	catalog, err := assets.Open(nil, assets.Options{Game: assets.NoGame})
	if err != nil {
		tb.Fatal(err)
	}
	want(tb, judge(tb, catalog))
	data, err := catalog.DataJSON(asset)
	if err != nil {
		tb.Fatal(err)
	}
	return files{"data.json": strings.NewReplacer(`"Cat": {`, `"Lynx": {`, `"Dog": {`, `"Wolf": {`, `"Turtle": {`, `"Snail": {`).Replace(string(data))}
}

func TestCopiedHabitsAreAtMostNotes(t *testing.T) {
	want(t, judge(t, copies(t, "Data/FarmAnimals").open(t, "data.json")))
	report := judge(t, copies(t, "Data/Pets").open(t, "data.json"))
	if len(report) != 1 || report[0].Severity != pets.Note || report[0].Code != "stuck" || report[0].Hint != "The game's own Turtle does the same." {
		t.Errorf("got %+v", report)
	}
}

// manyBreeds returns a pack that adds breeds to the dog, each with a sheet of its own.
func manyBreeds(n int, sheet string) files {
	more := files{}
	var changes strings.Builder
	for i := range n {
		more[fmt.Sprintf("%d.png", i)] = sheet
		fmt.Fprintf(&changes, `{Action: "Load", Target: "Mods/%d", FromFile: "%[1]d.png"},
			{Action: "EditData", Target: "Data/Pets", TargetField: ["Dog", "Breeds"], Entries: {b%[1]d: {Id: "b%[1]d", %[2]s, Texture: "Mods/%[1]d"}}},`, i, breed)
	}
	return pack(changes.String(), more)
}

func TestVeryLargePicturesPastTheLimitAreNamedAndNotDecoded(t *testing.T) {
	var huge bytes.Buffer
	if err := png.Encode(&huge, image.NewGray(image.Rect(0, 0, 4096, 4096))); err != nil {
		t.Fatal(err)
	}
	report := judge(t, manyBreeds(4, huge.String()).open(t, ""))
	want(t, report[len(report)-1:], "note not-evaluated at <\"Mods/2\">: The pixels of 2.png were not checked: the very large pictures "+
		"pass the limit of 33554432 pixels in all. The same goes for 3.png.")
}

func TestTheSearchHasOneLimitForAllPets(t *testing.T) {
	endless := fox(walkTo+`{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}], AnimationMinimumLoops: 999999,
		AnimationMaximumLoops: 999999, AnimationEndBehaviorChanges: [{Behavior: "Walk"}]}`, "")
	cast := subject.Pet("Fox", "").Cast(files{"Pets.json": endless}.open(t, "Pets.json"))
	var explorer machine.Explorer
	for range 10 {
		chart, err := explorer.Explore(t.Context(), cast)
		if err != nil || !chart.Partial || len(chart.Traps) > 0 {
			t.Fatalf("got %+v, %v", chart, err)
		}
		if chart.Visits["Sniff"] == nil {
			return // It no longer gets that far.
		}
	}
	t.Error("the search went on")
}

func TestAFloodOfOneCodeIsCutShort(t *testing.T) {
	var exits strings.Builder
	for i := range 600 {
		fmt.Fprintf(&exits, `{Behavior: "Lost%d"},`, i)
	}
	pet := fox(`{Id: "Walk", Duration: 100, TimeoutBehaviorChanges: [`+exits.String()+`]}`, "")
	report := judge(t, files{"Pets.json": pet}.open(t, "Pets.json"))
	lost := slices.DeleteFunc(slices.Clone(report), func(p check.Problem) bool { return p.Code != "unknown-behavior" })
	if len(lost) != 500 || lost[0].Witness == nil || lost[50].Witness != nil {
		t.Errorf("got %d problems, with the witnesses %v and %v", len(lost), lost[0].Witness, lost[50].Witness)
	}
	want(t, report[len(report)-1:], `note not-evaluated at <"Lost500">: There are more unknown-behavior problems than the limit of 500. `+
		`This is the place of the first that is not listed.`)
}

func TestAHugeNameLosesItsMiddle(t *testing.T) {
	pet := fox(sound, `BarkSound: "`+strings.Repeat("x", 100_000)+`"`)
	report := judge(t, files{"Pets.json": pet}.open(t, "Pets.json"))
	if len(report) != 1 || len(report[0].Message) > 500 || !strings.Contains(report[0].Message, "x…x") {
		t.Errorf("got %.1000v", report)
	}
}

func TestOneCauseGetsOneMessage(t *testing.T) {
	want(t, judge(t, manyBreeds(100, sheet(128, 256)).open(t, "")),
		`error frame-off-sheet at <"Mods/0">: 0.png is 128x256 and so has no cells 32-34, which Dog needs in Sprint. The game shows cell 0 instead. `+
			`The same goes for 1.png, 2.png, 3.png and 96 others. | Make the sheet 288 high, or use cells that it has.`)
}

func TestEndlessEatingHasAWitness(t *testing.T) {
	report := checkPack(t, `{Action: "Load", Target: "Animals/Goat", FromFile: "a.png"}`, files{"a.png": sheet(128, 128)})
	if len(report) != 1 || report[0].Witness == nil {
		t.Fatalf("got %+v", report)
	}
	w := report[0].Witness.Setup.World()
	for range patience {
		w.Step()
	}
	if got := w.Animal(1).Behavior(); got != engine.Eating {
		t.Errorf("the goat went on to %s", got)
	}
}

func TestRunGivesUpWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := check.Run(ctx, files{"Pets.json": fox(sound, "")}.open(t, "Pets.json")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestExcerpt(t *testing.T) {
	long := strings.Repeat("x", 50)
	for _, c := range []struct {
		line   string
		column int
		want   string
	}{
		{"\t\t\"Id\": \"a \\\" b\", ", 9, `"Id": <"a \" b">,`},
		{`名前: -1.5e3}`, 5, `名前: <-1.5e3>}`},
		{"a: \x1b[2J", 1, "<a>: \ufffd[2J"},
		{long + " here " + long, 52, "…xxxxxxxx <here> xxxxxxxxxxxxxx…"},
		{strings.Repeat("é", 5000) + " here " + long, 5002, "…éééééééé <here> xxxxxxxxxxxxxx…"},
		{`"` + long + `"`, 1, `<"xxxxxxxxxxxxxxxxxxxxxxxxxxxx…>`},
		{"{", 2, "{< >"},
		{"", 0, "<>"},
	} {
		p := check.Problem{Problem: pets.Problem{At: pets.Position{Column: c.column}}, Line: c.line}
		if before, marked, after := p.Excerpt(30); before+"<"+marked+">"+after != c.want {
			t.Errorf("%q: got %s<%s>%s, want %s", c.line, before, marked, after, c.want)
		}
	}
}

// BenchmarkCheck judges files again after a save, as the window does.
func BenchmarkCheck(b *testing.B) {
	for name, catalog := range map[string]*assets.Catalog{
		"three new pets": copies(b, "Data/Pets").open(b, "data.json"),
		"100 breeds":     manyBreeds(100, sheet(128, 288)).open(b, ""),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				judge(b, catalog)
			}
		})
	}
}

func TestFaultsOfAPackAsAWhole(t *testing.T) {
	content := `{Format: "1.30.0", ConfigSchema: {Coat: {AllowValues: "Red", Default: "Red"}}, Changes: [
		{Action: "EditData", Target: "Data/Pets", Entries: {"{{ModId}}": null}},
		{Action: "EditData", Target: "Data/Pets", Entries: {Cat: null}, When: {Coat: "Red"}}]}`
	want(t, judge(t, files{"content.json": content, "config.json": `{Coat: "Blue"}`}.open(t, "")),
		`warning bad-option at <"Blue">: The option Coat cannot be "Blue". | It may be Red.`,
		`warning format-too-old at <"{{ModId}}">: The token ModId needs Format 2.0, and the pack declares 1.30. Content Patcher refuses it; the preview does not. | Raise Format in content.json.`,
		`warning missing-manifest at <>: The pack has no manifest.json, so the game will not load it. | The preview takes the folder's name for its ModId.`)
}

func TestLoadersProblemsKnowTheirAnimal(t *testing.T) {
	report := checkData(t, fox(walkTo+`{Id: "Sniff", Shaek: 1, `+back+`}`, ""))
	if len(report) != 1 || report[0].Subject.Type != "Fox" || report[0].Behavior != "Sniff" {
		t.Errorf("got %+v", report)
	}
}
