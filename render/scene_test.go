package render_test

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// blanks gives each asset a blank picture of its own.
type blanks map[string]*image.RGBA

func (b blanks) Image(asset string) *image.RGBA {
	if b[asset] == nil {
		b[asset] = image.NewRGBA(image.Rect(0, 0, 128, 288))
	}
	return b[asset]
}

// posing returns a world in which a pet, at the origin, holds a frame.
func posing(id, breed string, frame int, facing pets.Direction, edit func(*pets.Pet)) *engine.World {
	pet := &pets.Pet{
		ID: id, RepeatContentSoundAfter: -1, Breeds: []pets.Breed{{ID: breed, Texture: pets.Some("sheet")}},
		Behaviors: []pets.Behavior{{
			ID: "A", Duration: -1, MinimumDuration: -1, AnimationMinimumLoops: -1,
			LoopMode: pets.Hold, Animation: []pets.Entry{{Frame: frame}},
		}},
	}
	if edit != nil {
		edit(pet)
	}
	cast := engine.CastPet(pet, breed, func(string) image.Point { return image.Pt(128, 288) })
	return engine.Setup{Seed: 1, Cast: cast, Behavior: "A", Facing: facing}.World()
}

// drawn returns the item that shows an asset, placed in world pixels.
func drawn(t *testing.T, w *engine.World, asset string) render.Item {
	t.Helper()
	item, ok := find(w, asset)
	if !ok {
		t.Fatalf("%s is not drawn", asset)
	}
	return item
}

func find(w *engine.World, asset string) (render.Item, bool) {
	pictures := blanks{}
	canvas := render.Canvas{Pictures: pictures, Hats: true}
	canvas.Reset(render.Camera{Origin: pets.Point{X: -300, Y: -300}, Size: image.Pt(600, 600), Scale: 4})
	canvas.Scene(w)
	i := slices.IndexFunc(canvas.List(), func(it render.Item) bool { return it.Picture == pictures.Image(asset) })
	if i < 0 {
		return render.Item{}, false
	}
	item := canvas.List()[i]
	item.Dst = item.Dst.Sub(image.Pt(300, 300))
	return item, true
}

func TestSpriteAndEmoteRiseWithAHop(t *testing.T) {
	w := posing("Dog", "0", 21, pets.Left, func(p *pets.Pet) {
		p.EmoteOffset, p.Behaviors[0].Animation[0].Jump = pets.Point{X: 3, Y: -16}, true
	})
	w.Apply(engine.Stroke{Animal: 1})
	for range 10 {
		w.Step()
	}
	body, emote := drawn(t, w, "sheet"), drawn(t, w, "TileSheets/emotes")
	if want := image.Rect(0, -80-51, 128, 48-51); body.Dst != want ||
		body.Src != image.Rect(32, 160, 64, 192) || !body.Mirrored {
		t.Errorf("the pet is %v from %v, mirrored %v; want frame 21 mirrored at %v", body.Dst, body.Src, body.Mirrored, want)
	}
	if want := image.Pt(35, -96-16-51); emote.Dst.Min != want || emote.Src.Min != image.Pt(0, 80) {
		t.Errorf("the emote is at %v from %v, want the heart at %v", emote.Dst.Min, emote.Src.Min, want)
	}
}

func TestShakeIsOnePixelAndRepeatable(t *testing.T) {
	w := posing("Dog", "0", 0, pets.Down, func(p *pets.Pet) { p.Behaviors[0].Shake = 9999 })
	offsets := map[image.Point]bool{}
	for range 100 {
		w.Step()
		at := drawn(t, w, "sheet").Dst.Min
		if again := drawn(t, w, "sheet").Dst.Min; again != at || !at.In(image.Rect(-1, -81, 2, -78)) {
			t.Fatalf("tick %d: drawn at %v, then at %v", w.Tick(), at, again)
		}
		offsets[at] = true
	}
	if len(offsets) != 9 {
		t.Errorf("%d offsets were seen, want 9", len(offsets))
	}
}

func TestHatsSitAtTheGamesOffsets(t *testing.T) {
	for _, c := range []struct {
		pet, breed string
		frame      int
		facing     pets.Direction
		at         image.Point
		view       int
	}{
		{"Cat", "0", 5, pets.Right, image.Pt(49, -44), 1},
		{"Cat", "3", 24, pets.Left, image.Pt(-11, -40), 2},
		{"Cat", "0", 28, pets.Right, image.Pt(33, -21), 2},
		{"Dog", "0", 35, pets.Down, image.Pt(26, -88), 0},
		{"Dog", "2", 26, pets.Right, image.Pt(40, -88), 1},
		{"Dog", "3", 32, pets.Left, image.Pt(-4, -72), 2},
	} {
		hat := drawn(t, posing(c.pet, c.breed, c.frame, c.facing, nil), "Preview/hat")
		if hat.Dst.Min != c.at || hat.Src.Min.Y != 20*c.view || hat.Mirrored {
			t.Errorf("%+v: got view %d at %v", c, hat.Src.Min.Y/20, hat.Dst.Min)
		}
	}
}

func TestPaintScalesMirrorsAndBlends(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 2, 1))
	red, shadow, white := color.RGBA{R: 255, A: 255}, color.RGBA{A: 109}, color.RGBA{255, 255, 255, 255}
	picture.SetRGBA(0, 0, red)
	picture.SetRGBA(1, 0, shadow)

	out := image.NewRGBA(image.Rect(0, 0, 4, 1))
	render.List{
		{Dst: out.Rect, Tint: white},
		{Picture: picture, Src: picture.Rect, Dst: image.Rect(-1, 0, 3, 2), Mirrored: true, Tint: white},
	}.Paint(out, image.Point{})
	for x, want := range []color.RGBA{{146, 146, 146, 255}, red, red, white} {
		if got := out.RGBAAt(x, 0); got != want {
			t.Errorf("pixel %d is %v, want %v", x, got, want)
		}
	}
}

func TestBackdropNames(t *testing.T) {
	for text, want := range map[string]render.Backdrop{"Night": render.Night, "#A0b1C2": "#a0b1c2", "#abc": "#abc",
		"#abcd": "", "lawn": ""} {
		var got render.Backdrop
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q and error %v, want %q", text, got, err, want)
		}
	}
}

func TestAColourMayHaveThreeDigits(t *testing.T) {
	if got, _ := render.Backdrop("#369").Color(); got != (color.RGBA{R: 0x33, G: 0x66, B: 0x99, A: 0xff}) {
		t.Errorf("#369 is %v", got)
	}
}
