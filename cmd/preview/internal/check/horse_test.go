package check_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

var horsePieces = engine.CastHorse(new(pets.Horse), "", nil).Pieces()

// horseSheet returns the stand-in's sheet with some areas rubbed out, and a dot at some pixels.
func horseSheet(t *testing.T, blank []engine.Piece, dots ...image.Point) string {
	standIn := packtest.BuiltIn(t, pets.HorseAsset)
	picture := image.NewRGBA(standIn.Rect)
	copy(picture.Pix, standIn.Pix)
	for _, piece := range blank {
		draw.Draw(picture, piece.Src, image.Transparent, image.Point{}, draw.Src)
	}
	for _, dot := range dots {
		picture.Set(dot.X, dot.Y, color.White)
	}
	return packtest.PNG(picture)
}

func horseSummary(p check.Problem) string {
	return fmt.Sprint(p.Severity, " ", p.Code, " ", p.At.File, " ", p.Behavior, " ", p.Cells())
}

func TestTheHorsesSheet(t *testing.T) {
	pieces := horsePieces
	for name, test := range map[string]struct {
		sheet string
		want  []string
	}{
		"whole":             {horseSheet(t, nil), nil},
		"dots among pieces": {horseSheet(t, nil, image.Pt(220, 124), image.Pt(162, 120)), nil},
		"a dot in a cell":   {horseSheet(t, nil, image.Pt(2, 2)), []string{"warning art-stray horse.png Stand [0]"}},
		"no head":           {horseSheet(t, pieces[:1]), []string{"note no-head-piece horse.png Ride [26]"}},
		"no chew pieces":    {horseSheet(t, pieces[1:]), []string{"note no-chew-pieces horse.png Eat [26 27]"}},
		"an icon in a chew piece": {
			horseSheet(t, pieces[1:], image.Pt(200, 100)), []string{"warning stray-chew-piece horse.png Eat [27]"},
		},
		"too wide":  {sheet(256, 128), []string{"error sheet-size horse.png Gallop []"}},
		"too short": {sheet(224, 96), []string{"error sheet-size horse.png Idle []"}},
	} {
		t.Run(name, func(t *testing.T) {
			const load = `{"Action": "Load", "Target": "Animals/Horse", "FromFile": "horse.png"}`
			catalog := pack(load, files{"horse.png": test.sheet}).open(t, "")
			wantLines(t, fullReport(t, catalog), horseSummary, test.want...)
		})
	}
}

func TestEveryCoatIsCheckedOnceUnderItsOwnFile(t *testing.T) {
	chews, saddle := horsePieces[1:], sheet(18, 21, image.Rect(0, 0, 18, 20), image.Rect(0, 20, 15, 21))
	coats := pack("", files{
		"bay.png": horseSheet(t, nil, image.Pt(2, 2)), "dun.png": horseSheet(t, chews), "roan.png": horseSheet(t, chews, image.Pt(220, 124)),
		"plain.png": sheet(1, 1, image.Rect(0, 0, 1, 1)), "fancy.png": saddle,
	})
	coats["content.json"] = `{"Format": "2.0.0", "ConfigSchema": {
		"Coat": {"AllowValues": "bay, dun, roan", "Default": "bay"},
		"Saddle": {"AllowValues": "plain, fancy", "Default": "plain"}}, "Changes": [
		{"Action": "Load", "Target": "Animals/horse", "FromFile": "{{Coat}}.png"},
		{"Action": "EditImage", "Target": "Animals/horse", "FromFile": "{{Saddle}}.png", "PatchMode": "Overlay"}]}`
	describe := func(p check.Problem) string { return fmt.Sprint(p.Code, " ", p.At.File, " ", p.Subjects) }
	report := fullReport(t, coats.open(t, ""))
	wantLines(t, report, describe, "art-stray bay.png [Horse]", "no-chew-pieces dun.png [Horse, coat dun Horse, coat roan]")
	wantLines(t, report[:1], codeAndMessage, "art-stray: A speck floats beside bay, in cell 0 (x 2, y 2).")
}
