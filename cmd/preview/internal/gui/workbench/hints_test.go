package workbench_test

import (
	"testing"
	"time"

	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/pets"
)

func TestAStuckPetSaysHowToFreeIt(t *testing.T) {
	b := open(t)
	b.Click("Turtle")
	for facing, stuck := range map[pets.Direction]bool{pets.Up: true, pets.Down: false, pets.Left: false} {
		b.studio.Play(pets.Walk)
		b.studio.Face(facing)
		b.Driver.Frame()
		expect(t, "a hint while facing "+facing.String(), b.Shows("Stuck in Walk"), stuck)
	}
	b.studio.Face(pets.Up)
	b.Click("SitDown")
	expect(t, "a hint once it is freed", b.Shows("Stuck in"), false)
}

func TestPetsWithAWayOutAreNeverCalledStuck(t *testing.T) {
	b := open(t)
	for _, pet := range []string{"Cat", "Dog"} {
		b.Click(pet)
		for _, id := range b.studio.Cast().Behaviors() {
			b.studio.Play(id)
			b.Advance(time.Second / 20)
			expect(t, pet+" is stuck in "+id, b.Shows("Stuck in"), false)
		}
	}
}

func TestTheStageSaysWhenAFrameIsTheSameInAAndB(t *testing.T) {
	b := open(t, packtest.Write(t, t.TempDir(), "Pets.json", `{"Yak": {"Behaviors": [{"Id": "Walk"}], "Breeds": [
		{"Id": "0", "Texture": "Animals/dog"}, {"Id": "twin", "Texture": "Animals/dog"}, {"Id": "other", "Texture": "Animals/cat"}]}}`))
	b.RightClick("breed twin")
	b.Until("the mark", func() bool { return b.Shows("is the same in both") })
	b.RightClick("breed other")
	b.Advance(time.Second / 10)
	expect(t, "marked against another sheet", b.Shows("is the same in both"), false)
}

func TestAFrameThatCannotBeResizedSaysSo(t *testing.T) {
	b := open(t)
	b.Press(']')
	b.WantText("The game itself picks and times this cell")
	expect(t, "edited", b.studio.Document().Dirty(), false)
}
