package check

import (
	"fmt"
	"slices"
	"strings"

	"petpreview/cmd/preview/internal/check/machine"
	"petpreview/pets"
)

// traps returns those of one behaviour.
func (bc *behaviorChecker) traps(behavior string) (traps []*machine.Trap) {
	for _, trap := range bc.chart.Traps {
		if trap.Behavior == behavior {
			traps = append(traps, trap)
		}
	}
	return traps
}

// describeTrap puts a sentence about a trap into a finding, once that is going to be shown.
func (bc *behaviorChecker) describeTrap(f *finding, trap *machine.Trap, preposition, why string) {
	f.sharing(bc.pet.ID, trap.Behavior, why).finish = func(f *finding) {
		var when string
		witness, sought := trap.Witness(bc.ctx)
		if witness != nil {
			when = fmt.Sprintf(" %s tick %d", preposition, witness.Tick)
		} else if sought {
			when = ", seldom or after a long time"
		}
		f.Witness = witness
		f.Message += fmt.Sprintf(" In %s%s: %s.", trap.Behavior, when, why)
	}
}

func (bc *behaviorChecker) reportCrash(b *pets.Behavior, trap *machine.Trap) {
	field, hint := trap.Fault.Field, "Swap the two, or make them equal."
	switch field {
	case pets.Timeout.Field():
		field, hint = "MaximumDuration", "Add TimeoutBehaviorChanges, or remove the duration."
		if b.Duration >= 0 {
			field = "Duration"
		}
	case pets.AnimationEnd.Field():
		field, hint = "AnimationMaximumLoops", "Add AnimationEndBehaviorChanges, or remove the loop count."
	case "LoopMode":
		hint = holdHint
	}
	f := bc.report(pets.Error, "game-crash", b, field, "%s crashes the game.", bc.typeName).hint("%s", hint)
	bc.describeTrap(f, trap, "at", trap.Fault.Why)
}

const holdHint = `Use "LoopMode": "None", or keep Hold and leave by Duration and TimeoutBehaviorChanges.`

// blockage is why a list of changes does not lead out.
type blockage struct {
	at   pets.Position
	why  string // follows the words for the exit
	hint string
}

func (bc *behaviorChecker) reportStuck(b *pets.Behavior, trap *machine.Trap) {
	var triggers []pets.Trigger
	options := 0
	for _, trigger := range pets.Triggers() {
		if n := len(b.Changes(trigger)); n > 0 {
			triggers, options = append(triggers, trigger), options+n
		}
	}
	first := blockage{b.Source.Of("ID"), "", "Add a way out, such as a Duration with TimeoutBehaviorChanges."}
	var reasons []string
	for i, trigger := range triggers {
		exit := "its " + trigger.Field()
		if options == 1 {
			exit = "its only exit"
		}
		block := bc.blockage(b, trigger, trap)
		reasons = append(reasons, exit+" "+block.why)
		if i == 0 {
			first = block
		}
	}
	if reasons == nil {
		reasons = []string{"it has no exits"}
	}
	f := bc.add(pets.Warning, "stuck", first.at, "%s can get stuck.", bc.typeName).
		hint("%s", first.hint).about(bc.who, b.ID)
	bc.describeTrap(f, trap, "since", strings.Join(reasons, "; "))
}

// blockage puts into words why a list fails in a trap. That it does is already known.
func (bc *behaviorChecker) blockage(b *pets.Behavior, trigger pets.Trigger, trap *machine.Trap) blockage {
	if why, hint := neverPicked(b, trigger); why != "" {
		return blockage{b.Source.Of(trigger.Field()), why, hint}
	}
	if block, ok := leadsNowhere(b, trigger, trap); ok {
		return block
	}
	from := bc.pet.Behavior(trap.Entered.From)
	afterAnimation := from != nil && trap.Entered.Trigger == pets.AnimationEnd
	switch loops, _, _ := b.Loops(); {
	case trigger == pets.AnimationEnd && afterAnimation && from.LoopMode == pets.Hold:
		return blockage{
			b.Source.Of(trigger.Field()), "waits for an animation that " + from.ID + "'s Hold has cancelled",
			"In " + from.ID + `, use "LoopMode": "None".`,
		}
	case trigger == pets.AnimationEnd && afterAnimation && len(b.Animation) == 1 && b.LoopMode == pets.None && loops <= 0:
		return blockage{b.Source.Of("Animation"), "waits for the end of its one entry, which the game skips when " + from.ID +
			"'s animation leads here", "Write the entry twice."}
	case trigger == pets.AnimationEnd && b.LoopMode == pets.Hold:
		return blockage{b.Source.Of("LoopMode"),
			"is lost to LoopMode Hold, which stops the animation after one pass", holdHint}
	case trigger == pets.AnimationEnd || trigger == pets.Timeout:
		return blockage{b.Source.Of(trigger.Field()), "is picked from only once, and the pick changed nothing",
			"Give every exit of that list another behaviour to go to."}
	}
	return blockage{b.Source.Of("RandomBehaviorChangeChance"),
		"never has its turn, since the random change fires on every tick", "Make RandomBehaviorChangeChance less than 1."}
}

// neverPicked returns why a behaviour lacks what would fire a trigger, or "".
func neverPicked(b *pets.Behavior, trigger pets.Trigger) (why, hint string) {
	switch _, _, timed := b.Timer(); {
	case trigger == pets.AnimationEnd && len(b.Animation) == 0:
		return "waits for the end of an animation, and it has none",
			"Add an Animation, or leave by Duration and TimeoutBehaviorChanges."
	case trigger == pets.Timeout && !timed:
		return "waits for a timer, and it has none", "Add Duration, or both MinimumDuration and MaximumDuration."
	case trigger == pets.Random && b.RandomBehaviorChangeChance <= 0:
		return "waits for a random change, and the chance of one is 0", "Add RandomBehaviorChangeChance, such as 0.01."
	}
	return "", ""
}

// leadsNowhere narrows a list down to the options that lead out, and says which
// step left none.
func leadsNowhere(b *pets.Behavior, trigger pets.Trigger, trap *machine.Trap) (blockage, bool) {
	options := slices.Clone(b.Changes(trigger))
	var last pets.Source // of an option that the latest step looked at
	without := func(drop func(pets.Change) bool) bool {
		last = options[0].Source
		options = slices.DeleteFunc(options, drop)
		return len(options) == 0
	}
	target := func(o pets.Change) pets.Text {
		id, _ := o.Target(trap.Facing)
		return id
	}
	// Where no option has any weight, the first wins.
	firstWins := target(options[0]).Set && !slices.ContainsFunc(options, func(o pets.Change) bool { return o.Weight > 0 })
	block := blockage{at: b.Source.Of(trigger.Field())}
	switch {
	case without(func(o pets.Change) bool { return !target(o).Set }):
		block.why = "names no behaviour for a pet facing " + trap.Facing.String()
		block.hint = `Add "Behavior" to an exit; it stands for every facing that has no field of its own.`
	case without(func(o pets.Change) bool { return target(o).Value == b.ID }):
		block.why = fmt.Sprintf("leads back to %s for a pet facing %v, and the game ignores a change to the active behaviour",
			b.ID, trap.Facing)
		block.hint = "Go by way of another behaviour."
	case without(func(o pets.Change) bool { return o.OutsideOnly && trap.Indoors }):
		block.why = "is outside-only and the pet is indoors"
		block.hint = "Add an exit that also works indoors, or turn off OutsideOnly."
		block.at = last.Of("OutsideOnly")
	case without(func(o pets.Change) bool { return o.Weight <= 0 && !firstWins }):
		block.why, block.hint = "leads out only by exits of no weight", "Give one a Weight above 0."
		block.at = last.Of("Weight")
	}
	return block, block.why != ""
}
