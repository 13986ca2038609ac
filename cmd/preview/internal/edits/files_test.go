package edits_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/pets"
)

func (p *pack) builtInSound(cue string) string {
	p.t.Helper()
	found, _ := p.catalog.Cue(cue)
	wav, err := p.catalog.SoundFile(found.Variants[0].Waves[0].File)
	if err != nil {
		p.t.Fatal(err)
	}
	return string(wav)
}

func TestADroppedSoundBecomesACueOnce(t *testing.T) {
	fox := foxWith(t, sitter)
	path := packtest.Write(t, t.TempDir(), "{{my}} yip, ü.OGG", fox.builtInSound("pig"))
	cue, all, err := edits.AddSound(fox, path)
	if err != nil || cue != "Ada.Fox_my_yip_ü" {
		t.Fatalf("the cue is %q: %v", cue, err)
	}
	fox = fox.after(append(all, fox.behavior("Settle").SetSound([]int{1}, cue)...))
	fox.wantNoProblem()
	if files := fox.catalog.Cues()[0].Files; len(files) != 1 || !strings.HasSuffix(files[0], "my_yip_ü.wav") {
		t.Errorf("a WAV that was called an Ogg is kept as %q", files)
	}
	if again, all, _ := edits.AddSound(fox, path); again != cue || len(all) > 0 {
		t.Errorf("the same file again gives the cue %q, and %d edits", again, len(all))
	}
}

func TestAFileThatIsNoSoundIsRefused(t *testing.T) {
	_, _, err := edits.AddSound(foxWith(t, sitter), packtest.Write(t, t.TempDir(), "yip.wav", "ID3 an MP3"))
	if err == nil || !strings.HasPrefix(err.Error(), "yip.wav cannot be played") {
		t.Errorf("the error is %v", err)
	}
}

func TestADroppedSheetBecomesABreedOrASkin(t *testing.T) {
	fox, red := foxWith(t, sitter), color.RGBA{R: 200, A: 255}
	sheetOf := func(asset string) string {
		return packtest.Write(t, t.TempDir(), "red.png", packtest.Painted(t, packtest.BuiltIn(t, asset), red))
	}
	look, all, err := edits.AddLook(fox, fox.cast(), sheetOf("Animals/dog"))
	if err != nil {
		t.Fatal(err)
	}
	cast := look.Cast(fox.after(all).catalog)
	if cast.Breed.ID != "Ada.Fox_red" || cast.Sheet().Asset != "Mods/Ada.Fox/red" ||
		cast.Breed.IconSourceRect.Width != 16 {
		t.Errorf("the breed is %+v", *cast.Breed)
	}
	fox.after(all).wantNoProblem()

	hen := subject.FarmAnimal("White Chicken", "").Cast(fox.catalog)
	if _, _, err := edits.AddLook(fox, hen, sheetOf("Animals/dog")); err == nil ||
		!strings.Contains(err.Error(), "64 wide") {
		t.Errorf("for a dog's sheet on a hen the error is %v", err)
	}
	look, all, err = edits.AddLook(fox, hen, sheetOf("Animals/White Chicken"))
	if err != nil {
		t.Fatal(err)
	}
	if got := look.Cast(fox.after(all).catalog).Sheet().Asset; got != "Mods/Ada.Fox/red" {
		t.Errorf("the skin wears %s", got)
	}
}

func TestAnIconIsASquareOfTheBreedsSheet(t *testing.T) {
	fox := foxWith(t, sitter)
	breed := fox.after(edits.SetIcon(fox.cast(), image.Pt(40, 3))).cast().Breed
	if breed.IconSourceRect != (pets.Rectangle{X: 40, Y: 3, Width: 16, Height: 16}) || breed.IconTexture != breed.Texture {
		t.Errorf("the breed is %+v", *breed)
	}
}

func TestAVersionThatTheGameWouldRefuseIsRefused(t *testing.T) {
	for version, fine := range map[string]bool{"1.0.2": true, "2.1": true, "1.0.0-beta.2": true, "1": false,
		"v1.0": false, "0.0.0": false} {
		if _, err := edits.SetManifest("Version", version); (err == nil) != fine {
			t.Errorf("%s: %v", version, err)
		}
	}
}
