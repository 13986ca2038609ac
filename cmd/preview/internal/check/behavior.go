package check

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check/machine"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// conduct judges one pet's behaviours.
type conduct struct {
	findings

	ctx   context.Context
	pet   *pets.Pet
	who   subject.Subject
	chart *machine.Chart
}

// behaviorFindings returns what is wrong with a pet's state machine, whoever wrote it.
func (c *checker) behaviorFindings(pet *pets.Pet, catalog *assets.Catalog) findings {
	cast := subject.Pet(pet.ID, "").Cast(catalog)
	chart, err := machine.Explore(c.ctx, cast)
	if err != nil {
		return nil // Run reports the context's error.
	}
	j := &conduct{ctx: c.ctx, pet: pet, who: subject.Of(cast), chart: chart}
	judgeIDs(&j.findings, j.who, "behaviour", pet.Behaviors, func(b *pets.Behavior) (string, pets.Source) { return b.ID, b.Source })
	meant := j.judgeTargets()
	if j.judgeWalk() && !chart.Partial {
		j.judgeReach(meant)
	}
	for _, id := range pet.BehaviorIDs() {
		if b, visit := pet.Behavior(id), chart.Visits[id]; b != nil && visit != nil {
			j.judgeVisit(b, visit)
		}
	}
	return j.findings
}

// report adds a finding about a field of a behaviour.
func (j *conduct) report(severity pets.Severity, code string, b *pets.Behavior, field, format string, args ...any) *finding {
	return j.add(severity, code, b.Source.Of(field), format, args...).about(j.who, b.ID)
}

// name returns what to call a behaviour in a message.
func (j *conduct) name(b *pets.Behavior) string { return j.pet.ID + "'s " + b.ID }

// judgeWalk reports whether the pet has a Walk at all.
func (j *conduct) judgeWalk() bool {
	walk := j.pet.Behavior(pets.Walk)
	switch {
	case walk == nil:
		f := j.add(pets.Error, "missing-walk", j.pet.Source.Of("Behaviors"),
			"%s has no behaviour with the Id Walk. The game enters that when the pet wakes, so it stands still all day.", j.pet.ID).
			hint(`Add { "Id": "Walk", "WalkInDirection": true }, with exits to the other behaviours.`).about(j.who, "")
		if b := j.nearest(pets.Walk); b != nil {
			f.At = b.Source.Of("ID")
			f.hint("Did you mean Walk? Ids must match exactly, letter case included.")
		}
	case !walk.WalkInDirection:
		j.report(pets.Error, "missing-walk", walk, "WalkInDirection", "%s does not walk, so the pet stands still when it wakes or is pushed.", j.name(walk)).
			hint(`Set "WalkInDirection": true.`)
	}
	return walk != nil
}

// nearest returns the behaviour that a mistyped id was meant to be, or nil.
func (j *conduct) nearest(id string) *pets.Behavior {
	ids := j.pet.BehaviorIDs()
	hint := pets.DidYouMean(id, ids)
	if i := slices.IndexFunc(ids, func(near string) bool { return hint == "Did you mean "+near+"?" }); i >= 0 {
		return j.pet.Behavior(ids[i])
	}
	return nil
}

// judgeTargets reports exits that lead nowhere, and returns the behaviours that
// they were meant to lead to.
func (j *conduct) judgeTargets() (meant []string) {
	ids := j.pet.BehaviorIDs()
	for exit := range j.pet.Exits() {
		if slices.Contains(ids, exit.To) || exit.To == pets.Walk {
			continue
		}
		at := exit.From.Changes(exit.Trigger)[exit.Option].Source.Of(exit.Field)
		f := j.add(pets.Error, "unknown-behavior", at, "%s has no behaviour %q. When %s leads there, the pet stands frozen until it is pushed or goes to bed.",
			j.pet.ID, exit.To, exit.From.ID).hint("%s", words.Suggest(exit.To, ids)).
			about(j.who, exit.From.ID).sharing(exit.From.ID, j.pet.ID, exit.To)
		if exit.To == "" {
			f.hint(`To carry on as before, write null or leave %s out.`, exit.Field)
		}
		if traps := j.traps(exit.To); traps != nil {
			f.finish = func(f *finding) { f.Witness = j.witness(traps[0]) }
		}
		if b := j.nearest(exit.To); b != nil {
			meant = append(meant, b.ID)
		}
	}
	return meant
}

// judgeReach reports behaviours that are never entered. Those that another cause
// explains, a mistyped exit or an earlier one of these, get no message of their own.
func (j *conduct) judgeReach(meant []string) {
	leadsTo, namedBy := map[string][]string{}, map[string][]pets.Exit{}
	for exit := range j.pet.Exits() {
		if exit.To != exit.From.ID {
			leadsTo[exit.From.ID], namedBy[exit.To] = append(leadsTo[exit.From.ID], exit.To), append(namedBy[exit.To], exit)
		}
	}
	explained := map[string]bool{}
	explain := func(ids ...string) (fresh []string) {
		for ; len(ids) > 0; ids = ids[1:] {
			if id := ids[0]; !explained[id] && j.chart.Visits[id] == nil && j.pet.Behavior(id) != nil {
				explained[id], fresh, ids = true, append(fresh, id), append(ids, leadsTo[id]...)
			}
		}
		return fresh
	}
	explain(meant...)
	for _, trap := range j.chart.Traps {
		explain(slices.Clone(leadsTo[trap.Behavior])...)
	}
	// The head of a lost chain comes before its links, and a lost ring comes last.
	ids := j.pet.BehaviorIDs()
	heads := slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		return namedBy[id] != nil && !slices.ContainsFunc(namedBy[id], j.fromReached)
	})
	for _, id := range append(heads, ids...) {
		if lost := explain(id); lost != nil {
			j.reportLost(lost, namedBy[id])
		}
	}
}

func (j *conduct) fromReached(exit pets.Exit) bool { return j.chart.Visits[exit.From.ID] != nil }

// reportLost reports the first of some behaviours, through which the rest are lost.
func (j *conduct) reportLost(lost []string, exits []pets.Exit) {
	b := j.pet.Behavior(lost[0])
	why, hint := "no behaviour that the pet can reach leads to it", "Name it in another behaviour's list of changes, or remove it."
	if i := slices.IndexFunc(exits, j.fromReached); i >= 0 {
		exit := exits[i]
		why = fmt.Sprintf("the exit to it in %s's %s is never taken", exit.From.ID, exit.Trigger.Field())
		hint = "Check that the list is ever picked from, and the option's Weight and facing."
	}
	f := j.report(pets.Warning, "unreachable-behavior", b, "ID", "%s never plays: %s.", j.name(b), why).hint("%s", hint)
	if len(lost) > 1 {
		f.Message += fmt.Sprintf(" That also loses %s.", some(lost[1:]))
	}
}

// judgeVisit judges a behaviour that can be reached.
func (j *conduct) judgeVisit(b *pets.Behavior, visit *machine.Visit) {
	traps := j.traps(b.ID)
	crashes := slices.DeleteFunc(slices.Clone(traps), (*machine.Trap).Stuck)
	for _, trap := range crashes {
		j.reportCrash(b, trap)
	}
	switch {
	case len(crashes) > 0:
		return // Whatever else it does follows from that.
	case visit.Partial:
		j.report(pets.Note, "not-evaluated", b, "ID", "%s can run in too many ways to try them all, so a crash or a dead end in it or after it may be missed.", j.name(b)).
			hint("A smaller loop count or a shorter Duration can be checked in full.")
		return
	case traps != nil:
		j.reportStuck(b, traps[0])
	case visit.NeedsHelp:
		j.report(pets.Note, "waits-for-player", b, pets.PlayerNearby.Field(), "%s can go on until a player comes within 2 tiles, since nothing else ends it.", j.name(b)).
			hint("If that is not meant, give it a Duration and TimeoutBehaviorChanges.")
	}
	first := len(j.findings)
	j.judgeEntries(b, visit)
	j.judgeSurprises(b, visit)
	j.judgeIdleFields(b)
	if traps != nil { // Being stuck is the thing to mend, and often has the same cause.
		for _, f := range j.findings[first:] {
			f.Severity = pets.Note
		}
	}
}

// judgeEntries reports entries of an animation that are never drawn.
func (j *conduct) judgeEntries(b *pets.Behavior, visit *machine.Visit) {
	var unseen []string
	first := -1
	for i := range slices.Backward(b.Animation) {
		if !visit.Shown[i] {
			unseen, first = append(unseen, strconv.Itoa(i+1)), i
		}
	}
	if unseen == nil {
		return
	}
	slices.Reverse(unseen)
	entry := &b.Animation[first]
	what := fmt.Sprintf("Entry %s of %s (frame %d) is", unseen[0], j.name(b), entry.Frame)
	if len(unseen) > 1 {
		what = fmt.Sprintf("Entries %s of %s are", some(unseen), j.name(b))
	}
	why, hint := "the behaviour always ends first", "Give the behaviour more time, or shorten its entries."
	switch {
	case j.cancelledBy(b) != nil && len(visit.Shown) == 0:
		return // The Hold that cancels it is reported.
	case first == 0 && visit.Skips:
		why = "the game skips the first entry of a behaviour that starts when another's animation ends"
		hint = "Write the first entry twice."
	}
	j.add(pets.Warning, "entry-never-shown", entry.Source.Of("Frame"), "%s never shown: %s.", what, why).hint("%s", hint).about(j.who, b.ID)
}

// cancelledBy returns a behaviour whose end enters b with its animation cancelled, or nil.
func (j *conduct) cancelledBy(b *pets.Behavior) *pets.Behavior {
	for exit := range j.pet.Exits() {
		if exit.To == b.ID && exit.Trigger == pets.AnimationEnd && exit.From.LoopMode == pets.Hold && j.fromReached(exit) {
			return exit.From
		}
	}
	return nil
}
