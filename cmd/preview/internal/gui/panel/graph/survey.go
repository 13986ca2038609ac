package graph

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"petpreview/engine"
	"petpreview/pets"
)

// surveyMinutes is for how long a farm animal is watched.
const surveyMinutes = 20

// survey is what a farm animal was seen to do in each of its states. Its data has
// no exits, so they are found by watching it alone by day, a minute at a time and
// from each state in turn.
type survey map[string]*stays

type stays struct {
	ticks pets.Ticks
	left  int
	next  map[string]int
}

// watch surveys an animal. It stops early once ctx is done.
func watch(ctx context.Context, cast engine.Cast, scene engine.Scene) survey {
	seen := survey{}
	in := func(id string) *stays {
		if seen[id] == nil {
			seen[id] = &stays{next: map[string]int{}}
		}
		return seen[id]
	}
	starts := slices.DeleteFunc(cast.Behaviors(), func(id string) bool { return id == pets.Sleep })
	for minute := 0; minute < surveyMinutes && ctx.Err() == nil; minute++ {
		w := engine.Setup{Scene: scene, Seed: uint64(minute), Cast: cast, Behavior: starts[minute%len(starts)]}.World()
		var since pets.Ticks
		for range 60 * pets.TicksPerSecond {
			for _, change := range w.Step().Changes {
				if change.From != change.To {
					s := in(change.From)
					s.ticks, s.left, since = s.ticks+change.Tick-since, s.left+1, change.Tick
					s.next[change.To]++
				}
			}
		}
	}
	return seen
}

// targets returns the states that followed one, the commonest first.
func (s survey) targets(id string) []string {
	if s[id] == nil {
		return nil
	}
	next := s[id].next
	commonestFirst := func(a, b string) int { return cmp.Or(next[b]-next[a], cmp.Compare(a, b)) }
	return slices.SortedFunc(maps.Keys(next), commonestFirst)
}

func (s survey) groups(id string) []group {
	if id == pets.Sleep {
		waking := exit{option: -1, to: engine.Standing, share: 1}
		return []group{{title: "Waking", when: "in the morning", exits: []exit{waking}}}
	}
	if s == nil {
		return []group{{title: "By chance", when: "working out the odds…"}}
	}
	if s[id] == nil {
		return []group{{title: "By chance", when: "it was never seen to leave"}}
	}
	left := float64(s[id].left)
	g := group{title: "By chance", when: fmt.Sprintf("after about %s", seconds(float64(s[id].ticks)/left))}
	for _, to := range s.targets(id) {
		g.exits = append(g.exits, exit{option: -1, to: to, share: float64(s[id].next[to]) / left})
	}
	return []group{g}
}
