package day_test

import (
	"testing"

	"petpreview/cmd/preview/internal/gui/panel/day"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

// open shows the panel at its narrowest, and tall enough not to scroll.
func open(t *testing.T, who subject.Subject, paths ...string) (*studio.Studio, *uitest.Driver) {
	s, _ := studiotest.Open(t, paths...)
	s.Choose(who.Nearest(s.Catalog()))
	return s, studiotest.Show(t, s, day.New(s).Draw, 236, 1800)
}

func TestAPetsDayCanBeLivedAndRewound(t *testing.T) {
	s, d := open(t, subject.Pet("Dog", ""))
	s.Seek(10)
	d.Click("Pet")
	d.Click("Full")
	d.Click("Bedtime")
	d.WantText("Tonight it sleeps", "20:00", "28.5%")
	d.Click("Next day")
	d.WantText("Day 2", "06:00", "Yesterday: friendship 18, slept")
	d.Click("Week")
	d.WantText("Day 9", "Friendship 144, slept")
	s.Seek(9)
	d.Frame()
	d.WantText("Day 1", "Each day that ends is listed here.")
}

func TestComingInSaysWhoIsAsleep(t *testing.T) {
	s, d := open(t, subject.Pet("Dog", ""))
	for id := range engine.ID(3) {
		s.Do(engine.Enter{Animal: id + 1, Behavior: pets.Sleep})
	}
	d.Click("Come in")
	d.WantText("The farmer is at the door, and finds 3 animals asleep.")
}

func TestGiftTableFollowsFriendship(t *testing.T) {
	data := packtest.Write(t, t.TempDir(), "Pets.json", `{"Newt": {"Breeds": [{"Id": "0"}], "Behaviors": [], "GiftChance": 1, "Gifts": [
		{"ItemId": "(O)1", "MinStack": 2, "MinimumFriendshipThreshold": 12, "Condition": "SEASON fall"},
		{"ItemId": "(O)2", "Weight": 3, "IsRecipe": true}]}}`)
	s, d := open(t, subject.Pet("Newt", ""), data)
	d.WantText("(O)1 x2", "Not evaluated: SEASON fall", "needs 1000", "IsRecipe true")
	d.Click("Pet")
	d.WantText("It gave you item (O)1 x2 (not evaluated).")
	s.Do(engine.SetFriendship{Animal: 1, Friendship: 988})
	d.Frame()
	d.WantText("25%", "75%")
}

func TestASheepGrowsUpAndIsShorn(t *testing.T) {
	s, d := open(t, subject.FarmAnimal("Sheep", "").At(pets.Baby))
	d.WantText("0 days, adult at 4", "2,400g")
	for range 4 {
		d.Click("Pet")
		d.Click("Hay")
		d.Click("Next day")
	}
	d.WantText("produced item 440")
	for _, want := range []string{"Animals/Sheep", "Animals/ShearedSheep"} {
		if got := s.Cast().Sheet().Asset; got != want {
			t.Errorf("it wears %s, want %s", got, want)
		}
		d.Click("Harvest")
	}
	if cut := d.Shortened(); len(cut) > 0 {
		t.Errorf("these do not fit: %q", cut)
	}
}

func TestSceneControls(t *testing.T) {
	s, d := open(t, subject.FarmAnimal("Duck", ""))
	for _, name := range []string{
		"House", "Weather", "Rain", "Season", "Winter", "Screen", "In a corner", "Mute animal sounds",
		"Run the clock at the game's pace", "Add an animal", "A baby like this",
	} {
		d.Click(name)
	}
	scene := s.Scene()
	if !scene.Place.Indoors() || scene.Weather != engine.Rain || scene.Screen.Empty() || !scene.MuteAnimals || !scene.ClockRuns {
		t.Errorf("the scene is %+v", scene)
	}
	var last *engine.Animal
	for a := range s.World().Animals() {
		last = a
	}
	if got := subject.Of(last.Cast()).String(); got != "Duck, baby" {
		t.Errorf("%s was added", got)
	}
	studiotest.Until(t, s, "packs to see the day", func() bool {
		return s.Library.Options().Season == "winter" && s.Library.Options().Weather == "rain"
	})

	s.Show(studio.Loop)
	d.Frame()
	d.Click("Go to Live")
	d.WantText("Day 1")
}
