package graph

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"

	"petpreview/cmd/preview/internal/form"
	"petpreview/engine"
	"petpreview/pets"
)

// wakeChance is how likely a sleeping pet is to wake on a tick before bedtime.
const wakeChance = 0.001

// situation is all that the exits of a pet depend on.
type situation struct {
	pet      *pets.Pet
	behavior string
	facing   pets.Direction
	indoors  bool
	late     bool
	rules    engine.Rules
}

// group is the exits that one trigger picks from.
type group struct {
	title, when string
	broken      bool // the trigger never fires, or is an error
	exits       []exit
}

// exit is one option of a list, as it stands for the present facing and place.
type exit struct {
	trigger pets.Trigger
	option  int // -1 for an exit that is built into the game
	to      string
	stays   bool // it changes nothing
	unknown bool
	note    string
	share   float64
	perTick float64 // its chance on any one tick, if that is constant
}

// groups returns the ways out of the active behaviour, in the order in which a
// tick tests them.
func (s situation) groups() (groups []group) {
	if s.behavior == pets.Sleep {
		groups = append(groups, s.waking())
	}
	b := s.pet.Behavior(s.behavior)
	if b == nil {
		return groups
	}
	_, _, timed := b.Timer()
	for _, trigger := range pets.Triggers() {
		switch {
		case len(b.Changes(trigger)) > 0:
			groups = append(groups, s.group(b, trigger))
		case trigger == pets.Timeout && timed && b.Changes(trigger) == nil && s.rules&engine.QuietTimeout == 0:
			groups = append(groups,
				group{title: title(trigger), when: "the game crashes, since there is no exit", broken: true})
		}
	}
	return groups
}

func (s situation) waking() group {
	g := group{title: "Waking", when: "not before morning"}
	g.exits = []exit{{option: -1, to: pets.Walk, note: "built in"}}
	if !s.late {
		g.when, g.exits[0].share, g.exits[0].perTick = rate(wakeChance), 1, wakeChance
	}
	return g
}

func (s situation) group(b *pets.Behavior, trigger pets.Trigger) group {
	g := group{title: title(trigger)}
	g.when, g.broken = when(b, trigger, s.rules)
	options := b.Changes(trigger)
	for i, share := range shares(options, s.indoors) {
		target, field := options[i].Target(s.facing)
		e := exit{trigger: trigger, option: i, to: target.Value, share: share}
		e.stays = !target.Set || target.Value == b.ID
		e.unknown = !e.stays && e.to != pets.Sleep && s.pet.Behavior(e.to) == nil
		if trigger == pets.Random {
			e.perTick = share * min(max(float64(b.RandomBehaviorChangeChance), 0), 1)
		}
		switch {
		case e.unknown:
			e.note = "not in the data"
		case options[i].OutsideOnly:
			e.note = "only outdoors"
		case field != "Behavior" || dependsOnFacing(&options[i]):
			e.note = "facing " + s.facing.String()
		}
		g.exits = append(g.exits, e)
	}
	return g
}

func dependsOnFacing(c *pets.Change) bool {
	return c.UpBehavior.Set || c.DownBehavior.Set || c.LeftBehavior.Set || c.RightBehavior.Set
}

// shares returns how often each option of a list wins. The game draws a number up
// to the total weight, and takes the first option whose running total reaches it.
// So a negative weight eats into those after it, and if all are 0 the first wins.
func shares(options []pets.Change, indoors bool) []float64 {
	sums, total := make([]float64, len(options)), 0.0
	for i, o := range options {
		sums[i] = math.Inf(-1)
		if !indoors || !o.OutsideOnly {
			total += float64(o.Weight)
			sums[i] = total
		}
	}
	won := make([]float64, len(options))
	if total == 0 {
		if first := slices.IndexFunc(sums, func(sum float64) bool { return sum >= 0 }); first >= 0 {
			won[first] = 1
		}
		return won
	}
	covered := min(0, total)
	for i, sum := range sums {
		reach := max(covered, min(sum, max(0, total)))
		won[i], covered = (reach-covered)/math.Abs(total), reach
	}
	return won
}

// title returns a trigger as the forms name it.
func title(t pets.Trigger) string {
	return form.Of(reflect.TypeFor[pets.Behavior]()).Field(t.Field()).Label
}

// when says when a trigger fires, and reports if that is never.
func when(b *pets.Behavior, trigger pets.Trigger, rules engine.Rules) (text string, never bool) {
	switch trigger {
	case pets.AnimationEnd:
		if len(b.Animation) == 0 {
			return "never, since it has no animation", true
		}
		return passes(b, rules), false
	case pets.Timeout:
		least, most, ok := b.Timer()
		if !ok {
			return "never, since it has no timer", true
		}
		return "after " + between(seconds(float64(rules.Ticks(least))), seconds(float64(rules.Ticks(most)))), false
	case pets.Random:
		if b.RandomBehaviorChangeChance <= 0 {
			return "never, since the chance is 0", true
		}
		return rate(b.RandomBehaviorChangeChance), false
	case pets.PlayerNearby:
		return fmt.Sprintf("within %d tiles", engine.NearbyTiles), false
	default:
		if rules&engine.RealLanding != 0 {
			return "as a hop lands", false
		}
		return "whenever it is on the ground", false
	}
}

// passes says how often an animation plays before its end counts. In the game, a
// loop count of N plays N more passes after the first.
func passes(b *pets.Behavior, rules engine.Rules) string {
	least, most, ok := b.Loops()
	if rules&engine.ExactLoops == 0 {
		least, most = least+1, most+1
	}
	if !ok || most <= 1 {
		return "after one pass"
	}
	return "after " + between(strconv.Itoa(max(1, least)), strconv.Itoa(most)) + " passes"
}

func between(least, most string) string {
	if least == most {
		return least
	}
	return least + " to " + most
}

// rate puts a chance on each tick into words.
func rate(chance float32) string {
	if chance >= 1 {
		return "every tick"
	}
	return "about every " + seconds(1/float64(chance))
}

// seconds returns the real time that a number of ticks take, to a useful precision.
func seconds(ticks float64) string {
	switch s := ticks / pets.TicksPerSecond; {
	case s < 0.995:
		return fmt.Sprintf("%.2f s", s)
	case s < 9.95:
		return fmt.Sprintf("%.1f s", s)
	case s < 120:
		return fmt.Sprintf("%.0f s", s)
	default:
		return fmt.Sprintf("%.0f min", s/60)
	}
}

// percent never rounds a share to nothing or to certainty.
func percent(share float64) string {
	switch {
	case share > 0 && share < 0.005:
		return "<1%"
	case share >= 0.995 && share < 1-1e-9:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}
