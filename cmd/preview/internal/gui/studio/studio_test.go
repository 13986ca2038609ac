package studio_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/cmd/preview/internal/timing"
	"petpreview/engine"
	"petpreview/pets"
)

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

// play lets real time pass, in frames of uneven length.
func play(s *studio.Studio, span time.Duration) {
	for i := 0; span > 0; i++ {
		frame := min(span, time.Duration(9+i*7%23)*time.Millisecond)
		s.Update(frame)
		span -= frame
	}
}

// fox returns data for a pet whose Nod shows two frames for so long each.
func fox(duration int) string {
	return fmt.Sprintf(`{"Fox": {"BarkSound": "yip",
"Breeds": [{"Id": "red", "Texture": "Animals/dog"}, {"Id": "grey", "Texture": "Animals/dog1", "VoicePitch": 2}],
"Behaviors": [{"Id": "Walk", "WalkInDirection": true},
{"Id": "Nod", "LoopMode": "Loop", "Animation": [{"Frame": 16, "Duration": %d}, {"Frame": 17, "Duration": %[1]d}]}]}}`, duration)
}

func nodLength(cast engine.Cast) pets.Millis { return cast.Pet.Behavior("Nod").Animation[0].Duration }

func TestAnHourHasExactlyItsTicksAtEverySpeed(t *testing.T) {
	s, _ := studiotest.Open(t)
	play(s, time.Hour)
	expect(t, "ticks", s.Tick(), 216_000)
	for _, speed := range studio.Speeds() {
		s.Restart()
		s.SetSpeed(speed)
		play(s, 10*time.Second)
		expect(t, "ticks", s.Tick(), 6*pets.Ticks(speed))
	}
}

func TestRewindReplaysTheFarmer(t *testing.T) {
	s, _ := studiotest.Open(t)
	start := s.World().Player().Position()
	s.Steer(engine.Steer{X: 1})
	play(s, time.Second)
	s.Steer(engine.Steer{})
	play(s, time.Second)
	farmer, pet := s.World().Player().Position(), s.Animal().Position()

	s.Seek(10)
	play(s, 110*time.Second/60)
	expect(t, "farmer", s.World().Player().Position(), farmer)
	expect(t, "pet", s.Animal().Position(), pet)

	s.Seek(10)
	s.Do(engine.Speak{Animal: 1})
	play(s, time.Second)
	expect(t, "farmer, once the recorded walk is cut short", s.World().Player().Position().X, start.X+10*5)
}

func TestFramesStepBothWaysAndSectionsLoop(t *testing.T) {
	s, _ := studiotest.Open(t)
	s.Play("BeginSitDown")
	var ticks []pets.Ticks
	for _, forward := range []bool{true, true, true, false} {
		s.StepFrame(forward)
		ticks = append(ticks, s.Tick())
	}
	expect(t, "ticks", fmt.Sprint(ticks), "[7 14 21 14]")
	expect(t, "playing", s.Playing(), false)

	s.ToggleLoop()
	section, _ := s.Section()
	expect(t, "section", section, timing.Span{To: 28})
	s.SetPlaying(true)
	play(s, time.Second)
	expect(t, "tick", s.Tick(), (14+60)%28)
}

func TestSaveKeepsThePlaceAndABadOneKeepsTheLastGood(t *testing.T) {
	dir := t.TempDir()
	s, _ := studiotest.Open(t, packtest.Write(t, dir, "Pets.json", fox(100)))
	s.Choose(subject.Pet("Fox", "grey"))
	play(s, time.Second)
	s.Play("Nod")
	s.SetPlaying(false)
	position := s.Animal().Position()

	packtest.Write(t, dir, "Pets.json", fox(100)[:200])
	studiotest.Until(t, s, "the problem", func() bool { return s.Library.LoadError().Cause != nil })
	if text := s.Library.LoadError().Cause.Error(); !strings.Contains(text, "Pets.json:") {
		t.Errorf("the problem is %q, want the file and its line", text)
	}
	expect(t, "length while broken", nodLength(s.Animal().Cast()), 100)

	if err := os.Rename(packtest.Write(t, dir, "Pets.tmp", fox(300)), dir+"/Pets.json"); err != nil {
		t.Fatal(err)
	}
	studiotest.Until(t, s, "the new length", func() bool { return nodLength(s.Animal().Cast()) == 300 })
	expect(t, "trouble", s.Library.LoadError().Cause, nil)
	expect(t, "place", fmt.Sprint(s.Subject().Look, s.Behavior(), s.Tick(), s.Playing(), s.Animal().Position()),
		fmt.Sprint("grey", "Nod", 60, false, position))

	s.Compare(studio.Comparison{Kind: studio.LastSave})
	s.Swap()
	expect(t, "length before the save", nodLength(s.Animal().Cast()), 100)
}

func TestOpeningWhatIsMissingChangesNothing(t *testing.T) {
	s, _ := studiotest.Open(t, packtest.Write(t, t.TempDir(), "Pets.json", fox(100)))
	s.Library.Open([]string{"nowhere.png"})
	studiotest.Until(t, s, "the problem", func() bool { return s.Library.LoadError().Cause != nil })
	expect(t, "pet", s.Subject().Type, "Fox")
}

func TestTwoBreedsStayInStepAndOnlyTheFrontIsHeard(t *testing.T) {
	s, heard := studiotest.Open(t, packtest.Write(t, t.TempDir(), "Pets.json", fox(100)))
	s.Compare(studio.Comparison{Kind: studio.TwoBreeds, With: subject.Pet("Fox", "grey")})
	s.Do(engine.Speak{Animal: 1})
	s.Swap()
	s.Do(engine.Speak{Animal: 1})
	expect(t, "heard", strings.Join(heard.Played, ", "), "yip, yip x2")

	play(s, time.Second)
	a, b := s.Playbacks()[0].History.World().Animal(1), s.Playbacks()[1].History.World().Animal(1)
	expect(t, "breeds", a.Cast().Breed.ID+" "+b.Cast().Breed.ID, "red grey")
	expect(t, "position", b.Position(), a.Position())
}

func TestBothRulesRunSideBySide(t *testing.T) {
	s, _ := studiotest.Open(t)
	s.Compare(studio.Comparison{Kind: studio.BothRules})
	s.Play("BeginSitDown")
	s.StepTicks(6)
	expect(t, "the game's frame", s.Animal().Frame(), 16)
	s.Swap()
	expect(t, "the wiki's frame", s.Animal().Frame(), 17)
}

func TestAnEditOfADataFileShowsAtOnceAndIsSavedThere(t *testing.T) {
	data := packtest.Write(t, t.TempDir(), "Pets.json", fox(100))
	s, _ := studiotest.Open(t, data)
	behaviors := document.Pet("Fox").In("Behaviors")
	s.Edit("Retime", document.Set(behaviors.In("Nod", "Animation", "#0", "Duration"), 160),
		document.Set(behaviors.In(pets.Walk, "MoveSpeed"), 5))
	expect(t, "speed", s.Animal().Speed(), 5)
	expect(t, "the file's length", nodLength(s.Subject().Cast(s.Library.Saved().Catalog)), 100)

	expect(t, "saved", s.SaveEdits(), true)
	again, _ := studiotest.Open(t, data)
	expect(t, "saved length", nodLength(again.Cast()), 160)

	s.Undo()
	expect(t, "length again", nodLength(s.Cast()), 100)
}

func TestLiveWaitsWhileAnotherViewShows(t *testing.T) {
	s, _ := studiotest.Open(t)
	play(s, time.Second)
	s.Show(studio.Gallery)
	s.ChooseType(subject.Pet("Dog", "0"))
	play(s, time.Second)
	expect(t, "cells", len(s.Front().Cells), 17)

	s.ShowByBreed(true)
	expect(t, "breeds", len(s.Front().Cells), 5)
	expect(t, "players", len(slices.Collect(s.World().Animals())), 2)

	s.Show(studio.Live)
	expect(t, "tick", s.Tick(), 60)
	expect(t, "the dog already there", s.Focus(), 2)
}

func TestTheOptionsOfLiveHoldInEveryView(t *testing.T) {
	s, _ := studiotest.Open(t)
	scene := s.Scene()
	scene.IdleAlternates, scene.MuteAnimals, scene.Time = true, true, engine.Bedtime
	s.SetScene(scene)
	for _, view := range []studio.View{studio.Loop, studio.Treadmill, studio.Gallery} {
		s.Show(view)
		shown := s.World().Scene()
		expect(t, "options and time", fmt.Sprint(shown.IdleAlternates, shown.MuteAnimals, shown.Time),
			fmt.Sprint(true, true, engine.Noon))
	}
}
