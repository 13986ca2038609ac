package encode

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"petpreview/cmd/preview/internal/export/encodetest"
	"petpreview/pets"
)

func reelOf(pictures ...*image.RGBA) Animation {
	return func(show func(Frame) error) error {
		for i, p := range pictures {
			f := Frame{Tick: pets.Ticks(i), Picture: p, Changed: p.Rect}
			if i > 0 {
				f.Changed = Differences(pictures[i-1], p, p.Rect)
			}
			if err := show(f); err != nil {
				return err
			}
		}
		return nil
	}
}

var testSize = image.Pt(23, 17)

// scribbles returns pictures in which rectangles come and go, for one tick or several.
func scribbles(seed uint64, changes int, paint func(*rand.Rand) color.Color) (pictures []*image.RGBA) {
	r, last := rand.New(rand.NewPCG(seed, 0)), image.NewRGBA(image.Rectangle{Max: testSize})
	for range changes {
		next := *last
		next.Pix = slices.Clone(last.Pix)
		for range 1 + r.IntN(3) {
			area := image.Rect(r.IntN(24), r.IntN(18), r.IntN(24), r.IntN(18))
			draw.Draw(&next, area, image.NewUniform(paint(r)), image.Point{}, draw.Src)
		}
		last = &next
		pictures = append(pictures, slices.Repeat([]*image.RGBA{last}, max(1, r.IntN(8)-3))...)
	}
	return pictures
}

func solidOrClear(r *rand.Rand) color.Color {
	if r.IntN(3) == 0 {
		return color.Transparent
	}
	return color.RGBA{R: byte(r.Uint32()), G: byte(r.Uint32()), B: byte(r.Uint32()), A: 0xff}
}

func anyColor(r *rand.Rand) color.Color {
	return color.NRGBA{R: byte(r.Uint32()), G: byte(r.Uint32()), B: byte(r.Uint32()), A: byte(r.Uint32())}
}

func writeGIF(t *testing.T, wantExact bool, pictures ...*image.RGBA) []byte {
	t.Helper()
	var file bytes.Buffer
	if exact, err := reelOf(pictures...).WriteGIF(&file); err != nil || exact != wantExact {
		t.Fatalf("exact is %v, with error %v", exact, err)
	}
	return file.Bytes()
}

func TestGIFShowsEachPictureExactlyAndOnTime(t *testing.T) {
	for seed := range uint64(60) {
		pictures := scribbles(seed, 1+int(seed*seed/10), solidOrClear) // the longest overflow one palette
		pass := encodetest.PlayGIF(t, writeGIF(t, true, pictures...))
		if off := 3*pass[len(pass)-1].To - 50*len(pictures); off <= -30 || off >= 30 {
			t.Errorf("seed %d: the whole is off by %d ms", seed, off/3)
		}
		for _, shown := range pass {
			tick := (3*shown.From + 25) / 50
			onTime := func(tick int) bool {
				off := 3*shown.From - 50*tick
				return -30 <= off && off <= 30 && tick < len(pictures) && encodetest.Distance(shown.Picture, pictures[tick]) == 0
			}
			if shown.To-shown.From < 20 || !slices.ContainsFunc([]int{tick - 1, tick, tick + 1}, onTime) {
				t.Fatalf("seed %d: the frame from %d to %d ms is too short, or not the picture of its time", seed, shown.From, shown.To)
			}
		}
	}
}

func TestScheduleCarriesRounding(t *testing.T) {
	for _, c := range []struct {
		changes []pets.Ticks
		length  pets.Ticks
		want    []cut
	}{
		{[]pets.Ticks{0}, 1, []cut{{0, 2}}},
		{[]pets.Ticks{0, 13, 26, 39}, 52, []cut{{0, 22}, {13, 21}, {26, 22}, {39, 22}}},
		{[]pets.Ticks{0, 1, 2, 3, 4, 5}, 6, []cut{{0, 2}, {1, 2}, {2, 2}, {4, 2}, {5, 2}}},
		{[]pets.Ticks{0, 10, 11}, 30, []cut{{0, 17}, {10, 2}, {11, 31}}},
	} {
		if got := schedule(c.changes, c.length); !slices.Equal(got, c.want) {
			t.Errorf("%v of %d: got %v, want %v", c.changes, c.length, got, c.want)
		}
	}
}

func TestLongStillnessFitsTheDelay(t *testing.T) {
	still := slices.Repeat([]*image.RGBA{image.NewRGBA(image.Rect(0, 0, 2, 2))}, 72_000)
	if pass := encodetest.PlayGIF(t, writeGIF(t, true, still...)); len(pass) != 3 || pass[2].To != 1_200_000 {
		t.Errorf("got %d frames, to %d ms", len(pass), pass[len(pass)-1].To)
	}
}

func TestGIFShadowCoversAsMuchAsItsAlpha(t *testing.T) {
	for alpha, want := range map[byte]int{0: 0, 0x40: 4, 0x80: 8, 0xc0: 12, 0xfe: 16} {
		shadow := image.NewRGBA(image.Rect(0, 0, 4, 4))
		draw.Draw(shadow, shadow.Rect, image.NewUniform(color.RGBA{B: alpha, A: alpha}), image.Point{}, draw.Src)
		got := encodetest.PlayGIF(t, writeGIF(t, true, shadow))[0].Picture
		if n := bytes.Count(got.Pix, []byte{0, 0, 0xff, 0xff}); n != want {
			t.Errorf("alpha %#x covers %d of 16, want %d", alpha, n, want)
		}
	}
}

func TestGIFWithTooManyColoursStaysClose(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 64, 64))
	for i := range 64 * 64 {
		picture.SetRGBA(i%64, i/64, color.RGBA{R: byte(i % 64 * 4), G: byte(i / 64 * 4), A: 0xff})
	}
	if d := encodetest.Distance(encodetest.PlayGIF(t, writeGIF(t, false, picture))[0].Picture, picture); d > 32 {
		t.Errorf("a colour is off by %d", d)
	}
}

func TestPNGKeepsEveryTickAndAlpha(t *testing.T) {
	for _, changes := range []int{20, 300} { // with a palette, and without
		pictures := scribbles(1, changes, anyColor)
		var file bytes.Buffer
		if err := reelOf(pictures...).WriteAPNG(&file, nil); err != nil {
			t.Fatal(err)
		}
		if first, err := png.Decode(bytes.NewReader(file.Bytes())); err != nil || encodetest.Distance(first, pictures[0]) != 0 {
			t.Errorf("a viewer of stills does not see the first frame (%v)", err)
		}
		got := encodetest.PlayTicks(t, file.Bytes(), testSize)
		// ffmpeg does not keep the last frame for its own length.
		last := slices.Index(pictures, pictures[len(pictures)-1])
		if len(got) <= last {
			t.Fatalf("got %d ticks of %d", len(got), len(pictures))
		}
		for tick, want := range pictures[:last+1] {
			if d := encodetest.Distance(got[tick], want); d != 0 {
				t.Fatalf("%d changes: tick %d is off by %d", changes, tick, d)
			}
		}
	}
}
