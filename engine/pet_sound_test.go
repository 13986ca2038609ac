package engine_test

import (
	"fmt"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

func TestWhySoundsAreHeardOrNot(t *testing.T) {
	// The pet's tile has its corner at (64, 0).
	screenFrom := func(x pets.Pixels) engine.Box {
		return engine.Box{Min: pets.Point{X: x, Y: -100}, Max: pets.Point{X: x + 1000, Y: 100}}
	}
	for _, c := range []struct {
		name         string
		near, border pets.Tiles
		pitch        float32
		scene        engine.Scene
		want         string
	}{
		{name: "player at the edge of the range", near: 3, want: "1"},
		{name: "player beyond the range", near: 2, want: "out of range"},
		{name: "range overrides border", near: 3, border: 1, scene: engine.Scene{Screen: screenFrom(900)}, want: "1"},
		{name: "just inside the border", border: 2, scene: engine.Scene{Screen: screenFrom(191)}, want: "1"},
		{name: "on the border", border: 2, scene: engine.Scene{Screen: screenFrom(192)}, want: "too far off screen"},
		{name: "unpitched never fades", scene: engine.Scene{Screen: screenFrom(5000)}, want: "1"},
		{name: "pitched fades", pitch: 1, scene: engine.Scene{Screen: screenFrom(64 + 6*64)}, want: "0.5"},
		{name: "pitched fades out", pitch: 1, scene: engine.Scene{Screen: screenFrom(64 + 12*64)},
			want: "too far off screen"},
		{name: "muted", scene: engine.Scene{MuteAnimals: true}, want: "animal sounds are muted"},
	} {
		pet := petOf(behavior("A", func(b *pets.Behavior) {
			b.SoundOnStart, b.SoundIsVoice, b.SoundRange, b.SoundRangeFromBorder = pets.Some("s"), true, c.near, c.border
		}))
		pet.Breeds[0].VoicePitch += c.pitch
		setup := setupOf(pet)
		setup.Scene, setup.Player = c.scene, pets.Some(engine.Tile{X: 3, Y: -3})

		var got string
		events := setup.World().Events()
		for _, s := range events.Sounds {
			got += fmt.Sprint(s.Gain)
		}
		for _, u := range events.Unheard {
			got += string(u.Why)
		}
		expect(t, c.name, got, c.want)
	}
}

func TestSkippedFirstEntryIsReported(t *testing.T) {
	pet := petOf(behavior("A", plays(pets.None, 16, 16), endsIn("B")), behavior("B", plays(pets.Loop, 100, 20, 21)))
	pet.Behaviors[1].Animation[0].Sound = pets.Some("s")
	events := setupOf(pet).World().Step()
	expect(t, "skip", events.Skips[0].Entry.Frame, 20)
	expect(t, "unheard", events.Unheard[0], engine.Unheard{Animal: 1, Cue: "s", Why: engine.FirstPass})
}

func TestStrokeRepeatsTheContentSoundAtTheBreedsPitch(t *testing.T) {
	pet := petOf(behavior("A"))
	pet.RepeatContentSoundAfter, pet.Breeds[0].VoicePitch = 400, 2
	w := setupOf(pet).World()
	w.Apply(engine.Stroke{Animal: 1})
	expect(t, "first petting", watch(w, 99, playedCues), "0:pantx2 25:pantx2")
	w.Step(engine.Stroke{Animal: 1}, engine.Speak{Animal: 1})
	expect(t, "second petting, and a bark", watch(w, 99, playedCues), "100:pantx2+woofx2 125:pantx2")
	expect(t, "behaviour", w.Animal(1).Behavior(), "A")
}

func TestEmoteOpensPlaysAndCloses(t *testing.T) {
	w := setupOf(petOf(behavior("A"))).World()
	w.Apply(engine.Stroke{Animal: 1})
	cells := changesOf(func(a *engine.Animal) string {
		if cell, ok := a.Emote(); ok {
			return fmt.Sprint(cell)
		}
		return "gone"
	})
	expect(t, "opening", watch(w, 30, cells), "0:0 2:1 4:2 6:3 8:20 24:21")
	w.Apply(engine.Stroke{Animal: 1})
	expect(t, "closing, unmoved by another", watch(w, 60, cells), "40:22 56:23 72:3 74:2 76:1 78:0 80:gone")
}
