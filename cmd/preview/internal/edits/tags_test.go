package edits_test

import (
	"fmt"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/edits"
	"petpreview/pets"
)

var tags = []assets.Tag{
	{Name: "tail wag", Cells: []int{24, 25, 26, 25}, Durations: []int{80, 120, 200, 120}, Loops: true},
	{Name: "#{{yawn}}", Cells: []int{20, 21}, Durations: []int{300, 150}},
	{Name: "SETTLE", Cells: []int{16, 17, 18}, Durations: []int{50, 60, 70}, Loops: true},
	{Name: "tail_wag", Cells: []int{27}, Durations: []int{100}, Loops: true},
	{Name: "walk_down", Cells: []int{0, 1, 2, 3}, Durations: []int{200, 200, 200, 200}, Loops: true},
}

func describeEntries(b edits.Behavior) (text string) {
	for _, e := range b.Animation {
		text += fmt.Sprintf("%d:%d%s ", e.Frame, e.Duration, e.Sound.Value)
	}
	return text
}

func TestTagsBecomeBehaviours(t *testing.T) {
	fox := foxWith(t, sitter)
	fox = fox.after(fox.behavior("Settle").SetSound([]int{1}, "cat"))
	named := edits.NameTags(fox.pet(), tags)
	if !named[2].Exists || named[0].Exists || !named[4].BuiltIn || named[0].BuiltIn {
		t.Errorf("the tags are %+v", named)
	}
	fox = fox.after(edits.TakeTags(fox.pet(), named[:4]))
	fox.wantNoProblem()
	for id, want := range map[string]string{
		"TailWag": "24:80 25:120 26:200 25:120 ", "Yawn": "20:300 21:150 ", "Settle": "16:50 17:60cat 18:70 ",
		"TailWag2": "27:100 ",
	} {
		if got := describeEntries(fox.behavior(id)); got != want {
			t.Errorf("%s has %s, want %s", id, got, want)
		}
	}
	if fox.behavior("TailWag").LoopMode != pets.Loop || fox.behavior("Yawn").LoopMode != pets.None {
		t.Error("a tag's repeat is not followed")
	}
	fox.wantExits("Walk random Settle", "Walk random TailWag", "Walk random Yawn", "Walk random TailWag2",
		"Settle animation end Sit", "Sit timeout Call", "Sit timeout Stand", "Call timeout Sit", "Stand timeout Walk",
		"Stand timeout Sit", "TailWag timeout Walk", "Yawn animation end Walk", "TailWag2 timeout Walk")

	again := fox.after(edits.TakeTags(fox.pet(), edits.NameTags(fox.pet(), tags)[:4]))
	if len(again.pet().Behaviors) != len(fox.pet().Behaviors) {
		t.Errorf("taking the tags again gives %q", again.pet().BehaviorIDs())
	}
}

func TestTagsGiveAPetWithoutAWalkOne(t *testing.T) {
	fox := foxWith(t, "")
	fox = fox.after(edits.TakeTags(fox.pet(), edits.NameTags(fox.pet(), tags[:2])))
	fox.wantNoProblem()
	fox.wantExits("Walk random TailWag", "Walk random Yawn", "TailWag timeout Walk", "Yawn animation end Walk")
}
