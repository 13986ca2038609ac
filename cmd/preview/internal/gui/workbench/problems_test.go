package workbench_test

import (
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

// sniffer is a pet that gets stuck indoors, and asks for a frame that it lacks.
const sniffer = `{"Fox": {"DisplayName": "Fox", "BarkSound": "dog_bark",
  "Breeds": [{"Id": "red", "Texture": "Animals/dog", "IconTexture": "Animals/dog", "IconSourceRect": "8, 8, 16, 16"}],
  "Behaviors": [
    {"Id": "Walk", "WalkInDirection": true, "Duration": 3200, "TimeoutBehaviorChanges": [{"Behavior": "Sniff"}]},
    {"Id": "Sniff", "LoopMode": "Hold", "Duration": 500,
      "Animation": [{"Frame": 99, "Duration": 100}],
      "TimeoutBehaviorChanges": [{"Behavior": "Walk", "OutsideOnly": true}]}]}}`

func (b bench) waitFor(text string) { b.Until(text, func() bool { return b.Shows(text) }) }

func TestClickingAProblemShowsIt(t *testing.T) {
	b := open(t, packtest.Write(t, t.TempDir(), "Pets.json", sniffer))
	b.Resize(1280, 1000, 1)
	b.waitFor("In Sniff since tick 200: its only exit is outside-only and the pet is indoors.")
	b.WantText("Pets.json:6:31", `"Frame": 99`, "Add an exit that also works indoors, or turn off OutsideOnly.")

	b.Click("problem frame-off-sheet")
	expect(t, "view", b.studio.View(), studio.Loop)
	expect(t, "behaviour", b.studio.Behavior(), "Sniff")

	b.Click("problem stuck")
	expect(t, "view of the witness", b.studio.View(), studio.Live)
	expect(t, "indoors", b.studio.Scene().Place.Indoors(), true)
	expect(t, "tick", b.studio.Tick(), 140)
	expect(t, "before", b.studio.Behavior(), "Walk")
	b.studio.StepTicks(600)
	expect(t, "stuck since", b.studio.Animal().LastChange().Tick, 200)
}

func TestAWitnessLeadsBackToTheFarm(t *testing.T) {
	for place, leave := range map[string]func(bench){
		"ranch by its button":      func(b bench) { b.Click("Back to the farm") },
		"ranch by Escape":          func(b bench) { b.Press(ui.KeyEscape) },
		"farmhouse by the Day tab": func(b bench) { b.Click("Day"); b.Click("House") },
	} {
		b := open(t, packtest.Write(t, t.TempDir(), "Pets.json", sniffer))
		b.Resize(1280, 1200, 1)
		b.waitFor("In Sniff since tick 200")
		b.Click("problem stuck")
		leave(b)
		expect(t, place, b.studio.Scene().Place.Name(), strings.Fields(place)[0])
		expect(t, "the way back still shows", b.Shows("Back to the farm"), false)
	}
}

func TestProblemsFollowEachSave(t *testing.T) {
	path := packtest.Write(t, t.TempDir(), "Pets.json", sniffer)
	save := func(content string) { packtest.Write(t, filepath.Dir(path), "Pets.json", content) }
	b := open(t, path)
	b.Resize(640, 480, 1)
	b.Until("the counts", func() bool { _, found := b.Lookup("Show the problems"); return found })
	b.Click("Show the problems")
	b.WantText("has no cell 99")

	save(strings.Replace(sniffer, `"BarkSound":`, `"BarkSound"`, 1))
	b.waitFor("Pets.json:1:44")
	b.WantText(`"dog_bark"`)

	save(strings.NewReplacer("99", "16", `"OutsideOnly": true`, "").Replace(sniffer))
	b.waitFor("No problems found.")
	b.Click("Problems")
	expect(t, "open after collapsing", b.Shows("No problems found."), false)
}

func TestStatsFollowTheChoice(t *testing.T) {
	b := open(t)
	b.Resize(1280, 1200, 1)
	b.Click("Dog")
	b.Click("Stats")
	b.waitFor("Cells not shown in this run")
	b.WantText("dog_bark", "28-30, 35", "grassyStep")
	b.Click("Indoors")
	b.waitFor("28-30, 32-35") // The dog sprints only outdoors.

	b.Press(ui.KeyEnter)
	b.Click("total of SitSideBark")
	expect(t, "behaviour", b.studio.Behavior(), "SitSideBark")
}

func TestAmongManyPacksTheRightOneIsNamedAndComesFirst(t *testing.T) {
	mods := t.TempDir()
	for name, patch := range map[string]string{
		"Anvils": `"Action": "EditData", "Target": "Data/Objects", "Entries": {}`,
		"Zebras": `"Action": "Load", "Target": "Animals/dog", "FromFile": "lost.png"`,
	} {
		packtest.Write(t, mods, name+" folder/content.json", `{"Format": "2.0.0", "Changes": [{`+patch+`}]}`)
		packtest.Write(t, mods, name+" folder/manifest.json", `{"Name": "`+name+` pack", "UniqueID": "Test.`+name+`", "Version": "1.0.0",
			"ContentPackFor": {"UniqueID": "Pathoschild.ContentPatcher"}}`)
	}
	b := open(t, mods)
	b.Resize(1280, 1200, 1)
	b.waitFor("Zebras folder")
	b.Click("Options")
	expect(t, "the pack for animals is above the other", b.Find("Zebras pack").Y < b.Find("Anvils pack").Y, true)
}

func TestAFindingInTheArtIsShownAndCanBeDismissed(t *testing.T) {
	dog := packtest.SheetOf(t, "Animals/dog", 32)
	speck := dog.Dot(13, 0, 0, color.Black)
	path := packtest.Write(t, t.TempDir(), "spotty.png", dog.PNG())
	settingsPath := filepath.Join(t.TempDir(), "settings.json")
	start := func() bench {
		b := open(t, path)
		meant, err := settings.LoadMeant(settingsPath)
		expect(t, "error", err, nil)
		b.RememberDismissals(meant)
		b.Resize(1280, 1000, 1)
		return b
	}
	const message = "A speck floats beside spotty, in cell 13 (x 32, y 96)."
	marks := func(b bench) string { return fmt.Sprint(b.SheetMarks(b.studio.Cast().Sheet().Asset)) }

	b := start()
	b.waitFor(message)
	b.Click("Graph")
	b.Click("problem art-stray")
	expect(t, "playing", fmt.Sprint(b.studio.View() == studio.Loop, b.studio.Behavior(), b.studio.Facing()), "trueWalkleft")
	b.Find("cell 13")
	expect(t, "marks", marks(b), fmt.Sprint([]int{13}, []image.Point{speck}))

	b.Click("I meant that")
	expect(t, "the message shows", b.Shows(message), false)
	expect(t, "marks", marks(b), "[] []")

	b = start()
	b.Until("the check", func() bool {
		_, counted := b.Lookup("Show the problems")
		return counted
	})
	b.Click("Show the problems")
	b.waitFor("1 dismissed as meant")
	b.Click("Dismissed")
	b.Click("Bring back")
	start().waitFor(message)
}
