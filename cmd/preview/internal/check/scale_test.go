package check_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// manyBehaviors returns a pet with so many behaviours besides Walk. In a star Walk leads
// to each of them, and in a chain each leads to the next.
func manyBehaviors(n int, star bool) files {
	var exits, behaviors []string
	for i := range n {
		next := fmt.Sprint("Pose", i+1)
		if star || i == n-1 {
			next = "Walk"
		}
		if star || i == 0 {
			exits = append(exits, fmt.Sprintf(`{Behavior: "Pose%d"}`, i))
		}
		behaviors = append(behaviors, fmt.Sprintf(`{Id: "Pose%d", Duration: 1000, LoopMode: "Loop",
			Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}],
			TimeoutBehaviorChanges: [{Behavior: %q}]}`, i, next))
	}
	return files{"data.json": fox(fmt.Sprintf(`{Id: "Walk", WalkInDirection: true, RandomizeDirection: true,
		RandomBehaviorChangeChance: 0.01, RandomBehaviorChanges: [%s]}, %s`,
		strings.Join(exits, ", "), strings.Join(behaviors, ", ")), "")}
}

// BenchmarkManyBehaviors opens and checks 1,000 behaviours that Walk can all reach, and
// reports how many times as long that takes as 100.
func BenchmarkManyBehaviors(b *testing.B) {
	for _, shape := range []string{"star", "chain"} {
		b.Run(shape, func(b *testing.B) {
			var took [2]time.Duration
			sizes := [2]files{manyBehaviors(100, shape == "star"), manyBehaviors(1000, shape == "star")}
			for b.Loop() {
				for i, pack := range sizes {
					start := time.Now()
					if report := judge(b, pack.open(b, "data.json")); len(report) > 0 {
						b.Fatal(report)
					}
					took[i] += time.Since(start)
				}
			}
			b.ReportMetric(float64(took[1])/float64(took[0]), "x-100-behaviours")
		})
	}
}

func TestAThousandBehaviorsAreCheckedInFull(t *testing.T) {
	want(t, judge(t, manyBehaviors(1000, true).open(t, "data.json")))
}
