package edit_test

import (
	"slices"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/gui/panel/edit"
	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

const newt = `{"Newt": {"DisplayName": "Great newt", "BarkSound": "cat", "ContentSound": "dog_pant", "Behaviors": [],
	"AdoptionEventId": "42", "EventOffset": {"X": -7, "Y": 9}, "CustomFields": {"Gills": "yes"},
	"SummitPerfectionEvent": {"SourceRect": {"X": 0, "Y": 32, "Width": 32, "Height": 32}, "AnimationLength": 4, "Motion": "4, 0"},
	"Breeds": [{"Id": "plain", "Texture": "Animals/cat", "AdoptionPrice": 1500},
		{"Id": "shrill", "Texture": "Animals/cat", "BarkOverride": "dog_bark", "VoicePitch": 2, "CanBeAdoptedFromMarnie": false}]}}`

func show(t *testing.T, s *studio.Studio, width, height int) *uitest.Driver {
	window := edit.Window{Reveal: func() {}, PickIcon: func() {}, Made: s.Play}
	return studiotest.Show(t, s, edit.New(s, fields.New(s, nil), window).Draw, width, height)
}

func TestAPetsFieldsAreShownAndHeard(t *testing.T) {
	s, heard := studiotest.Open(t, packtest.Write(t, t.TempDir(), "Pets.json", newt))
	d := show(t, s, 236, 3000)
	for _, fold := range []string{"Rarely needed", "Summit slideshow", "Adoption", "Petting and emotes"} {
		d.Click(fold)
	}
	d.WantText("42", "-7, 9", "Gills", "It never comes into view.", "hats only on")
	d.Click("Start over, with sound")

	d.Click("Breed")
	d.Click("all breeds")
	d.WantText("Great newt, 1,500g", "Great newt, not sold")

	d.Click("Bark of shrill: dog_bark at 2 times the rate")
	d.Click("Content sound of plain: dog_pant")
	d.Click("pick shrill")
	d.Click("Pet")
	d.Click("Hear its voice")
	if want := []string{"cat", "dog_bark x2", "dog_pant", "dog_bark x2"}; !slices.Equal(heard.Played, want) {
		t.Errorf("heard %q, want %q", heard.Played, want)
	}
}

func TestTheSlideshowPlaysAndTheHatGoesOn(t *testing.T) {
	s, _ := studiotest.Open(t)
	d := show(t, s, 300, 1400)
	d.Click("Summit slideshow")
	d.Click("Petting and emotes")
	across := func() int {
		d.Advance(time.Second / 2)
		sky := d.Output.Stages[0].List
		return sky[len(sky)-1].Dst.Min.X
	}
	if first, second := across(), across(); second-first > -58 || second-first < -62 {
		t.Errorf("in 30 ticks at half size the cat went from %d to %d, want 60 to the left", first, second)
	}
	if d.Click("Wear a stand-in hat"); !s.Hats {
		t.Error("it has no hat")
	}
}

func TestFarmAnimalsOldAndNew(t *testing.T) {
	old := `{"Yak": "2/5/184/186/cow/36/64/64/64/36/64/64/64/1/false/Barn/32/32/32/32/15/5/Milk Pail/639/1500/Yak/Barn"}`
	s, heard := studiotest.Open(t, packtest.Write(t, t.TempDir(), "FarmAnimals.json", old))
	d := show(t, s, 300, 3000)
	for _, fold := range []string{"Sheets", "Produce", "old entry"} {
		d.Click(fold)
	}
	d.WantText("Game 1.6 rejects this entry", "[22] harvest tool", "5 rows of four cells, each 32 by 32", "With a tool")
	d.Fill("SellPrice", "900")
	if yak := s.Cast().Farm; yak.Old != nil || yak.SellPrice != 900 || yak.HarvestTool.Value != "Milk Pail" {
		t.Errorf("once edited, the yak is %+v %v", *yak, s.TakeNotices())
	}
	d.Click("Hear adult")
	if !slices.Equal(heard.Played, []string{"cow"}) {
		t.Errorf("heard %q", heard.Played)
	}

	s.Choose(subject.FarmAnimal("Duck", "").Nearest(s.Catalog()))
	d.Frame()
	d.Click("Marnie's shop")
	d.Click("Deluxe produce")
	d.WantText("Duck, 1,200g", "Rarity", "4750")
	if d.Shows("rejects") {
		t.Error("an entry of 1.6 is said to be rejected")
	}
}
