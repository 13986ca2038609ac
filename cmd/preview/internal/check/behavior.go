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

// behaviorChecker judges one pet's behaviours.
type behaviorChecker struct {
	findings

	ctx   context.Context
	pet   *pets.Pet
	who   subject.Subject
	chart *machine.Chart

	typeName string // what to call the pet in a message
}

// behaviorFindings returns what is wrong with a pet's state machine, whoever wrote it.
func (c *checker) behaviorFindings(pet *pets.Pet, catalog *assets.Catalog, explorer *machine.Explorer) findings {
	cast := subject.Pet(pet.ID, "").Cast(catalog)
	chart, err := explorer.Explore(c.ctx, cast)
	if err != nil {
		return nil // Run reports the context's error.
	}
	bc := &behaviorChecker{ctx: c.ctx, pet: pet, who: subject.Of(cast), chart: chart,
		typeName: subject.TypeName(catalog, pet.ID)}
	checkIDs(&bc.findings, bc.who, "behaviour", pet.Behaviors, func(b *pets.Behavior) (string, pets.Source) {
		return b.ID, b.Source
	})
	meant := bc.checkTargets()
	if bc.checkWalk() && !chart.Partial {
		bc.checkReach(meant)
	}
	for _, id := range pet.BehaviorIDs() {
		if b, visit := pet.Behavior(id), chart.Visits[id]; b != nil && visit != nil {
			bc.checkVisit(b, visit)
		}
	}
	return bc.findings
}

// report adds a finding about a field of a behaviour.
func (bc *behaviorChecker) report(
	severity pets.Severity, code string, b *pets.Behavior, field, format string, args ...any,
) *finding {
	return bc.add(severity, code, b.Source.Of(field), format, args...).about(bc.who, b.ID)
}

// name returns what to call a behaviour in a message.
func (bc *behaviorChecker) name(b *pets.Behavior) string { return bc.typeName + "'s " + b.ID }

// checkWalk reports whether the pet has a Walk at all.
func (bc *behaviorChecker) checkWalk() bool {
	walk := bc.pet.Behavior(pets.Walk)
	switch {
	case walk == nil:
		f := bc.add(pets.Error, "missing-walk", bc.pet.Source.Of("Behaviors"),
			"%s has no behaviour with the Id Walk. The game enters that when the pet wakes, so it stands still all day.",
			bc.typeName).
			hint(`Add { "Id": "Walk", "WalkInDirection": true }, with exits to the other behaviours.`).about(bc.who, "")
		if b := bc.nearest(pets.Walk); b != nil {
			f.At = b.Source.Of("ID")
			f.misspelt(b.ID, pets.Walk).hint("Did you mean Walk? Ids must match exactly, letter case included.")
		}
	case !walk.WalkInDirection:
		bc.report(pets.Error, "missing-walk", walk, "WalkInDirection",
			"%s does not walk, so the pet stands still when it wakes or is pushed.", bc.name(walk)).
			hint(`Set "WalkInDirection": true.`)
	}
	return walk != nil
}

// nearest returns the behaviour that a mistyped id was meant to be, or nil.
func (bc *behaviorChecker) nearest(id string) *pets.Behavior {
	near, _ := pets.Nearest(id, bc.pet.BehaviorIDs())
	return bc.pet.Behavior(near)
}

// checkTargets reports exits that lead nowhere, and returns the behaviours that
// they were meant to lead to.
func (bc *behaviorChecker) checkTargets() (meant []string) {
	ids := bc.pet.BehaviorIDs()
	for exit := range bc.pet.Exits() {
		if slices.Contains(ids, exit.To) || exit.To == pets.Walk {
			continue
		}
		at := exit.From.Changes(exit.Trigger)[exit.Option].Source.Of(exit.Field)
		f := bc.add(pets.Error, "unknown-behavior", at,
			"%s has no behaviour %q. When %s leads there, the pet stands frozen until it is pushed or goes to bed.",
			bc.typeName, exit.To, exit.From.ID).hint("%s", words.Suggest(exit.To, ids)).
			about(bc.who, exit.From.ID).sharing(exit.From.ID, bc.pet.ID, exit.To)
		if exit.To == "" {
			f.hint(`To carry on as before, write null or leave %s out.`, exit.Field)
		}
		if traps := bc.traps(exit.To); traps != nil {
			f.finish = func(f *finding) { f.Witness, _ = traps[0].Witness(bc.ctx) }
		}
		if near, ok := pets.Nearest(exit.To, ids); ok {
			f.misspelt(exit.To, near)
		}
		if b := bc.nearest(exit.To); b != nil {
			meant = append(meant, b.ID)
		}
	}
	return meant
}

// checkReach reports behaviours that are never entered. Those that another cause
// explains, a mistyped exit or an earlier one of these, get no message of their own.
func (bc *behaviorChecker) checkReach(meant []string) {
	leadsTo, namedBy := map[string][]string{}, map[string][]pets.Exit{}
	for exit := range bc.pet.Exits() {
		if exit.To != exit.From.ID {
			leadsTo[exit.From.ID], namedBy[exit.To] = append(leadsTo[exit.From.ID], exit.To), append(namedBy[exit.To], exit)
		}
	}
	explained := map[string]bool{}
	explain := func(ids ...string) (fresh []string) {
		for ; len(ids) > 0; ids = ids[1:] {
			if id := ids[0]; !explained[id] && bc.chart.Visits[id] == nil && bc.pet.Behavior(id) != nil {
				explained[id], fresh, ids = true, append(fresh, id), append(ids, leadsTo[id]...)
			}
		}
		return fresh
	}
	explain(meant...)
	for _, trap := range bc.chart.Traps {
		explain(slices.Clone(leadsTo[trap.Behavior])...)
	}
	// The head of a lost chain comes before its links, and a lost ring comes last.
	ids := bc.pet.BehaviorIDs()
	heads := slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		return namedBy[id] != nil && !slices.ContainsFunc(namedBy[id], bc.fromReached)
	})
	for _, id := range append(heads, ids...) {
		if lost := explain(id); lost != nil {
			bc.reportLost(lost, namedBy[id])
		}
	}
}

func (bc *behaviorChecker) fromReached(exit pets.Exit) bool {
	return bc.chart.Visits[exit.From.ID] != nil
}

// reportLost reports the first of some behaviours, through which the rest are lost.
func (bc *behaviorChecker) reportLost(lost []string, exits []pets.Exit) {
	b := bc.pet.Behavior(lost[0])
	why, hint := "no behaviour that the pet can reach leads to it",
		"Name it in another behaviour's list of changes, or remove it."
	if i := slices.IndexFunc(exits, bc.fromReached); i >= 0 {
		exit := exits[i]
		why = fmt.Sprintf("the exit to it in %s's %s is never taken", exit.From.ID, exit.Trigger.Field())
		hint = "Check that the list is ever picked from, and the exit's Weight and facing."
	}
	f := bc.report(pets.Warning, "unreachable-behavior", b, "ID", "%s never plays: %s.", bc.name(b), why).hint("%s", hint)
	if len(lost) > 1 {
		f.Message += fmt.Sprintf(" That also loses %s.", firstFew(lost[1:]))
	}
}

// checkVisit judges a behaviour that can be reached.
func (bc *behaviorChecker) checkVisit(b *pets.Behavior, visit *machine.Visit) {
	traps := bc.traps(b.ID)
	crashes := slices.DeleteFunc(slices.Clone(traps), (*machine.Trap).Stuck)
	for _, trap := range crashes {
		bc.reportCrash(b, trap)
	}
	switch {
	case len(crashes) > 0:
		return // Whatever else it does follows from that.
	case visit.Partial:
		bc.report(pets.Note, "not-evaluated", b, "ID",
			"%s can run in too many ways to try them all, so a crash or a dead end in it or after it may be missed.",
			bc.name(b)).
			hint("A smaller loop count or a shorter Duration keeps it within the limit of the search.")
		return
	case traps != nil:
		bc.reportStuck(b, traps[0])
	case visit.NeedsHelp:
		bc.report(pets.Note, "waits-for-player", b, pets.PlayerNearby.Field(),
			"%s can go on until a player comes within 2 tiles, since nothing else ends it.", bc.name(b)).
			hint("If that is not meant, give it a Duration and TimeoutBehaviorChanges.")
	}
	first := len(bc.findings)
	bc.checkEntries(b, visit)
	bc.checkSurprises(b, visit)
	bc.checkIdleFields(b)
	if traps != nil { // Being stuck is the thing to mend, and often has the same cause.
		for _, f := range bc.findings[first:] {
			f.Severity = pets.Note
		}
	}
}

// checkEntries reports entries of an animation that are never drawn.
func (bc *behaviorChecker) checkEntries(b *pets.Behavior, visit *machine.Visit) {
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
	what := fmt.Sprintf("Entry %s of %s (cell %d) is", unseen[0], bc.name(b), entry.Frame)
	if len(unseen) > 1 {
		what = fmt.Sprintf("Entries %s of %s are", firstFew(unseen), bc.name(b))
	}
	why, hint := "the behaviour always ends first", "Give the behaviour more time, or shorten its entries."
	switch {
	case bc.cancelledBy(b) != nil && len(visit.Shown) == 0:
		return // The Hold that cancels it is reported.
	case first == 0 && visit.Skips:
		why = "the game skips the first entry of a behaviour that starts when another's animation ends"
		hint = "Write the first entry twice."
	}
	bc.add(pets.Warning, "entry-never-shown", entry.Source.Of("Frame"), "%s never shown: %s.", what, why).
		hint("%s", hint).about(bc.who, b.ID)
}

// cancelledBy returns a behaviour whose end enters b with its animation cancelled, or nil.
func (bc *behaviorChecker) cancelledBy(b *pets.Behavior) *pets.Behavior {
	for exit := range bc.pet.Exits() {
		if exit.To == b.ID && exit.Trigger == pets.AnimationEnd && exit.From.LoopMode == pets.Hold && bc.fromReached(exit) {
			return exit.From
		}
	}
	return nil
}
