package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/audio"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/export/encode"
	"petpreview/cmd/preview/internal/export/encodetest"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

func builtIn(t testing.TB) *assets.Catalog {
	t.Helper()
	catalog, err := assets.Open(nil, assets.Options{Game: "none"})
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func setupOf(c *assets.Catalog, who subject.Subject, behavior string) engine.Setup {
	return engine.Setup{Seed: 1, Cast: who.Cast(c), Behavior: behavior, Facing: pets.Right}
}

var cat, dog = subject.Pet("Cat", "0"), subject.Pet("Dog", "0")

func run(setup engine.Setup, ticks pets.Ticks, script ...engine.Timed) []Take {
	return []Take{Cut(engine.NewHistory(setup.World(), script...), 1, timing.Span{To: ticks})}
}

func write(t testing.TB, j Job) ([]byte, Result) {
	t.Helper()
	var file bytes.Buffer
	r, err := j.Write(t.Context(), &file)
	if err != nil || r.Bytes != int64(file.Len()) {
		t.Fatalf("wrote %d bytes, and reported %d and %v", file.Len(), r.Bytes, err)
	}
	return file.Bytes(), r
}

// traced returns what the trace says of each tick, drawn straight from the sheet
// at the game's scale, with the cell at the foot of a picture of the given size.
func traced(c *assets.Catalog, setup engine.Setup, ticks pets.Ticks, size image.Point, behind color.Color) (pictures []*image.RGBA) {
	for w := range engine.NewHistory(setup.World()).Ticks(0, ticks-1) {
		a, picture := w.Animal(1), image.NewRGBA(image.Rectangle{Max: size})
		draw.Draw(picture, picture.Rect, image.NewUniform(behind), image.Point{}, draw.Src)
		sheet := a.Cast().Sheet()
		cell := image.Rect(0, size.Y-4*sheet.Cell.Y, 4*sheet.Cell.X, size.Y).Add(image.Pt(0, int(a.Hop())))
		white := color.RGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
		render.List{{Picture: c.Image(sheet.Asset), Src: sheet.Bounds(a.Frame()), Dst: cell, Mirrored: a.Mirrored(), Tint: white}}.Paint(picture, image.Point{})
		pictures = append(pictures, picture)
	}
	return pictures
}

var green = color.RGBA{R: 0x88, G: 0xcc, B: 0x66, A: 0xff}

func TestGIFMatchesTheTrace(t *testing.T) {
	c := builtIn(t)
	setup := setupOf(c, dog, "Walk")
	file, r := write(t, Job{Assets: c, Takes: run(setup, 100), Format: GIF, Scale: 4, Background: "#88cc66"})
	pass := encodetest.PlayGIF(t, file)
	if r.Size != image.Pt(128, 128) || pass[len(pass)-1].To != 1670 || len(pass) > 12 {
		t.Fatalf("got %v in %d frames that last %d ms", r.Size, len(pass), pass[len(pass)-1].To)
	}
	for tick, want := range traced(c, setup, 100, r.Size, green) {
		middle := (100*tick + 50) / 6
		shown := pass[slices.IndexFunc(pass, func(s encodetest.Shown) bool { return middle < s.To })]
		if d := encodetest.Distance(shown.Picture, want); d != 0 {
			t.Fatalf("tick %d is off by %d", tick, d)
		}
	}
}

func TestAPNGAndStillsMatchTheTraceThroughAHop(t *testing.T) {
	c := builtIn(t)
	setup := setupOf(c, cat, "LeapJump")
	const ticks = 20
	file, r := write(t, Job{Assets: c, Takes: run(setup, ticks), Format: APNG, Scale: 4})
	got, want := encodetest.PlayTicks(t, file, r.Size), traced(c, setup, ticks, r.Size, color.Transparent)
	if r.Size.X != 128 || r.Size.Y <= 128 || len(got) < ticks-1 {
		t.Fatalf("got %d ticks of %v", len(got), r.Size)
	}
	for tick := range min(len(got), ticks) {
		if d := encodetest.Distance(got[tick], want[tick]); d != 0 {
			t.Fatalf("tick %d is off by %d", tick, d)
		}
	}

	late := Cut(engine.NewHistory(setup.World()), 1, timing.Span{From: 7})
	file, r = write(t, Job{Assets: c, Takes: []Take{late}, Format: PNG, Scale: 4})
	still, err := png.Decode(bytes.NewReader(file))
	if err != nil || encodetest.Distance(still, traced(c, setup, 8, r.Size, color.Transparent)[7]) != 0 {
		t.Errorf("the still is not tick 7 (%v)", err)
	}
}

func TestVideoHasEveryTickAndTheSound(t *testing.T) {
	encodetest.NeedFFmpeg(t)
	c := builtIn(t)
	setup := setupOf(c, dog, "Walk")
	for _, format := range []Format{MP4, WebM} {
		takes := run(setup, 45, engine.Timed{Tick: 20, Input: engine.Speak{Animal: 1}})
		file, r := write(t, Job{Assets: c, Takes: takes, Format: format, Scale: 4, Background: "#88cc66"})
		raw := encodetest.FFmpeg(t, file, "-i INPUT -an -fps_mode passthrough -f rawvideo -pix_fmt rgba")
		got, want := slices.Collect(slices.Chunk(raw, 4*128*128)), traced(c, setup, 45, r.Size, green)
		if len(got) != len(want) {
			t.Fatalf("%s has %d frames", format, len(got))
		}
		for tick, picture := range want {
			sum := 0
			for i, v := range picture.Pix {
				sum += max(int(v)-int(got[tick][i]), int(got[tick][i])-int(v))
			}
			if mean := float64(sum) / float64(len(picture.Pix)); mean > 2 {
				t.Errorf("%s: tick %d is off by %.1f on average", format, tick, mean)
			}
		}
		sound := encodetest.FFmpeg(t, file, "-i INPUT -vn -ac 1 -ar 6000 -f u8")
		if bark := slices.IndexFunc(sound, func(s byte) bool { return s > 155 }); bark < 1950 || bark > 2100 { // footsteps are quieter
			t.Errorf("%s: the bark is at tick %.2f, want 20", format, float64(bark)/100)
		}
	}
}

func TestSoundStartsOnItsTick(t *testing.T) {
	c := builtIn(t)
	takes := run(setupOf(c, dog, pets.Sleep), 60, engine.Timed{Tick: 20, Input: engine.Speak{Animal: 1}})
	file, _ := write(t, Job{Assets: c, Takes: takes, Format: WAV, Scale: 1})
	clip, err := audio.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	first := slices.IndexFunc(clip.Samples, func(s float32) bool { return s != 0 })/2 - 20*735
	if len(clip.Samples) != 2*60*735 || first < 0 || first > 20 { // the bark fades in from zero
		t.Errorf("got %d samples, with the bark %d frames late", len(clip.Samples), first)
	}
}

func TestEveryBuiltInLoopCloses(t *testing.T) {
	c := builtIn(t)
	for _, who := range subject.Types(c) {
		for _, take := range Behaviors(setupOf(c, who, "")) {
			var poses []string
			for w := range take.worlds(t.Context(), take.ticks+1) {
				a := w.Animal(1)
				poses = append(poses, fmt.Sprint(a.Frame(), a.Mirrored(), a.Hop()))
			}
			if poses[0] != poses[take.ticks] {
				t.Errorf("%v, %s: starts on %s, and after %d ticks is on %s", who, take.start.Animal(1).Behavior(), poses[0], take.ticks, poses[take.ticks])
			}
		}
	}
	if walk := Loop(setupOf(c, dog, pets.Walk)); walk.ticks != 44 {
		t.Errorf("the walk takes %d ticks", walk.ticks)
	}
}

func TestLayoutsShowWhatTheyShould(t *testing.T) {
	c := builtIn(t)
	sheets := func(j Job) (found []render.Item) {
		j.Assets, j.Scale = c, 2
		shot, err := j.Shot(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for list := range shot.Drawings {
			found = found[:0]
			for _, item := range list {
				if item.Src.Size() == image.Pt(32, 32) && item.Picture.Rect.Dx() == 128 {
					if slices.ContainsFunc(found, func(o render.Item) bool { return o.Dst.Overlaps(item.Dst) }) || !item.Dst.In(image.Rectangle{Max: shot.Size}) {
						t.Fatalf("layout %d: a frame at %v is cut off or covered", j.Layout, item.Dst)
					}
					found = append(found, item)
				}
			}
		}
		return found
	}
	var breeds []Take
	for _, who := range slices.Concat(cat.Looks(c), dog.Looks(c)) {
		breeds = append(breeds, Loop(setupOf(c, who, pets.Walk)))
	}
	for i, item := range sheets(Job{Takes: breeds, Format: GIF, Layout: LineUp}) {
		if !encode.Differences(item.Picture, c.Image(breeds[i].cast().Sheet().Asset), item.Src).Empty() {
			t.Errorf("place %d of the line-up has another's picture", i)
		}
	}
	if got := sheets(Job{Takes: Behaviors(setupOf(c, cat, "")), Format: PNG, Layout: ContactSheet}); len(got) < 32 {
		t.Errorf("the contact sheet has %d frames", len(got))
	}
	runner := setupOf(c, dog, "Sprint")
	runner.Rehearse = true
	if got := sheets(Job{Takes: run(runner, 900), Format: GIF, Layout: Stage}); len(got) != 1 {
		t.Error("the stage lost the dog")
	}
}

func TestEachBreedGetsASafeNameOfItsOwn(t *testing.T) {
	c := builtIn(t)
	pet, job := *c.Pet("Dog"), Job{Assets: c, Format: PNG, Scale: 1}
	breed := pet.Breeds[0]
	pet.Breeds = nil
	for _, breed.ID = range []string{"a", "A", "../up", "é", "e\u0301"} {
		pet.Breeds = append(pet.Breeds, breed)
		cast := engine.CastPet(&pet, breed.ID, func(asset string) image.Point { return c.Picture(asset).Size })
		job.Takes = append(job.Takes, Loop(engine.Setup{Cast: cast, Behavior: pets.Walk}))
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "x.png")
	results, err := job.SaveEach(t.Context(), path, atomicfile.Refuse)
	if files, _ := os.ReadDir(folder); err != nil || len(files) != 5 {
		t.Fatalf("got %v, %v", files, err)
	}
	if !strings.HasSuffix(results[1].Path, "x-Dog-A-2.png") || !strings.HasSuffix(results[4].Path, "-2.png") {
		t.Errorf("got %q", job.Paths(path))
	}
	os.Remove(results[0].Path)
	if results, err := job.SaveEach(t.Context(), path, atomicfile.Refuse); len(results) != 0 || !errors.Is(err, fs.ErrExist) {
		t.Errorf("over old files: got %v, %v", results, err)
	}
}

func TestProgressEndsAtOneAndCancellingLeavesNothing(t *testing.T) {
	c, folder := builtIn(t), t.TempDir()
	t.Setenv("TMPDIR", folder)
	for _, format := range []Format{GIF, APNG, WAV, MP4} {
		if format == MP4 {
			encodetest.NeedFFmpeg(t)
		}
		var shares []float64
		job := Job{Assets: c, Takes: run(setupOf(c, cat, "Walk"), 60), Format: format, Scale: 1, Progress: func(s float64) { shares = append(shares, s) }}
		if write(t, job); !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
			t.Errorf("%s: progress went %v", format, shares)
		}
		ctx, cancel := context.WithCancel(t.Context())
		job.Progress = func(share float64) {
			if share > 0.7 {
				cancel()
			}
		}
		_, err := job.Save(ctx, filepath.Join(folder, "x"+string(format)), atomicfile.Refuse)
		if left, _ := os.ReadDir(folder); !errors.Is(err, context.Canceled) || len(left) > 0 {
			t.Errorf("%s: got %v, and left %v", format, err, left)
		}
		cancel()
	}
}

func TestImpossibleJobsSayWhy(t *testing.T) {
	c := builtIn(t)
	t.Setenv("PATH", "")
	setup := setupOf(c, cat, "Walk")
	cases := map[string]Job{
		"no animal":           {Format: GIF, Scale: 4},
		"must be 1 to 32":     {Takes: run(setup, 1), Format: GIF, Scale: 33},
		"is 0 ticks":          {Takes: run(setup, 0), Format: GIF, Scale: 4},
		"which is an hour":    {Takes: run(setup, MaxTicks+1), Format: WAV, Scale: 4},
		"must end in .png":    {Takes: run(setup, 1), Format: GIF, Scale: 4, Layout: ContactSheet},
		"use a smaller scale": {Takes: slices.Repeat(run(setup, 1), 100), Format: PNG, Scale: 32, Layout: LineUp},
	}
	if runtime.GOOS != "darwin" { // where it is also looked for off the PATH
		cases["need ffmpeg"] = Job{Takes: run(setup, 1), Format: MP4, Scale: 4}
	}
	for want, job := range cases {
		job.Assets = c
		if _, err := job.Write(t.Context(), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAStageHoldsTheLure(t *testing.T) {
	c := builtIn(t)
	lure := engine.Timed{Tick: 1, Input: engine.Lay{Thing: engine.Lure, At: pets.Some(engine.Tile{X: 12})}}
	shot, err := Job{Assets: c, Takes: run(setupOf(c, dog, pets.Sleep), 3, lure), Format: GIF, Layout: Stage, Scale: 1}.Shot(t.Context())
	if want := 13 * int(pets.TileSize/pets.SheetScale); err != nil || shot.Size.X < want {
		t.Errorf("the stage is %v, with error %v; want at least %d wide", shot.Size, err, want)
	}
}

func TestOnlyAStagedRunIsNotedAsOne(t *testing.T) {
	c := builtIn(t)
	for want, input := range []engine.Input{engine.Speak{Animal: 1}, engine.Order{Verb: engine.Sit, Owner: "me", Animal: 1}} {
		takes := run(setupOf(c, dog, pets.Walk), 10, engine.Timed{Tick: 5, Input: input})
		_, r := write(t, Job{Assets: c, Takes: takes, Format: APNG, Scale: 1})
		if got := strings.Count(strings.Join(r.Notes, " "), "staged"); got != want {
			t.Errorf("after %T, the notes are %q", input, r.Notes)
		}
	}
}

func TestEachBreedGoesIntoAFolderThatIsMade(t *testing.T) {
	c, folder := builtIn(t), filepath.Join(t.TempDir(), "gifs")
	job := Job{Assets: c, Takes: run(setupOf(c, dog, pets.Walk), 1), Format: GIF, Scale: 1}
	if _, err := job.SaveEach(t.Context(), filepath.Join(folder, "walk.gif"), atomicfile.Refuse); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(folder, "walk-Dog-0.gif")); err != nil {
		t.Error(err)
	}
}

func TestAnEmoteMakesACellTallerButNeverWider(t *testing.T) {
	c := builtIn(t)
	pet := *c.Pet("Cat")
	pet.EmoteOffset = pets.Point{X: 100, Y: -40}
	setup := setupOf(c, cat, "SitDown")
	setup.Cast.Pet = &pet
	job := Job{Assets: c, Takes: run(setup, 30, engine.Timed{Input: engine.Stroke{Animal: 1}}), Format: APNG, Scale: 1}
	if r, err := job.Write(t.Context(), io.Discard); err != nil || r.Size != image.Pt(32, 46) {
		t.Errorf("got %v, %v; want 32x46", r.Size, err)
	}
}
