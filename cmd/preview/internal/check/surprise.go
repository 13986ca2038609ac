package check

import (
	"slices"

	"petpreview/cmd/preview/internal/check/machine"
	"petpreview/pets"
)

// checkSurprises reports where the game does not do what the wiki's words lead
// an author to expect, and a player would notice.
func (bc *behaviorChecker) checkSurprises(b *pets.Behavior, visit *machine.Visit) {
	differs := func(severity pets.Severity, field, format string, args ...any) *finding {
		return bc.report(severity, "differs-from-wiki", b, field, format, args...).sharing(bc.name(b), format)
	}
	least, most, counted := b.Loops()
	ends := b.AnimationEndBehaviorChanges != nil
	switch {
	case len(b.Animation) == 0:
	case b.LoopMode == pets.Hold && ends && counted && least > 0: // It never comes to its list.
	case b.LoopMode == pets.Hold && ends:
		differs(pets.Warning, "LoopMode",
			"%s has Hold with AnimationEndBehaviorChanges, so the game cancels the animation of whatever comes next.",
			bc.name(b)).
			hint("%s", holdHint)
	case b.LoopMode == pets.None && !ends && most <= 0 && visit.Rests && len(visit.Shown) > 0:
		differs(pets.Warning, "LoopMode",
			"%s plays once and then shows a standing cell. LoopMode None does not loop, whatever the wiki says.", bc.name(b)).
			hint(`Use "LoopMode": "Loop" to repeat it, or "Hold" to keep its last cell.`)
	case counted && ends && least == most && most > 0:
		differs(pets.Note, "AnimationMaximumLoops",
			"%s plays %d times: the game plays one pass more than the loop count.", bc.name(b), most+1)
	case counted && ends && least < most:
		differs(pets.Note, "AnimationMaximumLoops",
			"%s plays %d to %d times: the game plays one pass more than the loop count.", bc.name(b), least+1, most+1)
	}
	if i := slices.IndexFunc(b.Animation, func(e pets.Entry) bool { return e.Jump }); i > 0 {
		differs(pets.Warning, "Animation", "%s hops as soon as it starts, not when entry %d is shown.", bc.name(b), i+1).
			hint("Move the entries before the hop into a behaviour of their own.").At = b.Animation[i].Source.Of("Jump")
	} else if i < 0 && len(b.JumpLandBehaviorChanges) > 0 && !visit.Airborne {
		differs(pets.Warning, pets.JumpLand.Field(),
			"%s picks from JumpLandBehaviorChanges at once. The game only asks whether the pet is on the ground, and this "+
				"one never hops.", bc.name(b)).
			hint(`Set "Jump": true on an entry.`)
	}
	if len(b.Animation) > 0 {
		bc.checkFirstSound(b, visit)
	}
}

func (bc *behaviorChecker) checkFirstSound(b *pets.Behavior, visit *machine.Visit) {
	entry := &b.Animation[0]
	field := "Sound"
	if entry.Sound.Value == "" {
		// A lone held entry is played twice, and the second copy has its footstep.
		field = "HitGround"
		if !entry.HitGround || len(b.Animation) == 1 && b.LoopMode == pets.Hold {
			return
		}
	}
	severity, outcome := pets.Warning, "never plays"
	switch _, most, counted := b.Loops(); {
	case b.LoopMode == pets.Loop || b.LoopMode == pets.None && counted && most > 0:
		severity, outcome = pets.Note, "is silent on the first pass"
	case !visit.Shown[0]:
		return // The entry that is never shown is reported.
	}
	bc.add(severity, "differs-from-wiki", entry.Source.Of(field),
		"The %s of the first entry of %s %s: the game sounds that entry only when a loop comes back to it.", field,
		bc.name(b), outcome).
		hint("Use SoundOnStart for a sound as the behaviour starts.").about(bc.who, b.ID).sharing(bc.name(b), "first sound")
}

// checkIdleFields reports values that the game reads, but that come to nothing.
func (bc *behaviorChecker) checkIdleFields(b *pets.Behavior) {
	idle := func(field, format string, args ...any) *finding {
		return bc.report(pets.Warning, "no-effect", b, field, format, args...).sharing(bc.name(b), format)
	}
	if _, ok := pets.ParseDirection(b.Direction.Value); !ok && b.Direction.Value != "" {
		idle("Direction", "The game ignores the Direction %q of %s.", b.Direction.Value, bc.name(b)).
			hint("Write up, right, down or left.")
	}
	if _, _, timed := b.Timer(); !timed && max(b.MinimumDuration, b.MaximumDuration) >= 0 {
		idle(written(b, "MinimumDuration", "MaximumDuration"),
			"%s has no timer: the game needs both MinimumDuration and MaximumDuration.", bc.name(b)).
			hint("Give both, or use Duration.")
	}
	if least, most := b.AnimationMinimumLoops, b.AnimationMaximumLoops; (least < 0) != (most < 0) {
		idle(written(b, "AnimationMinimumLoops", "AnimationMaximumLoops"),
			"%s has no loop count: the game needs both AnimationMinimumLoops and AnimationMaximumLoops.", bc.name(b)).
			hint("Give both.")
	}
	if b.MoveSpeed > 0 && !b.WalkInDirection && b.ID != pets.Walk {
		idle("MoveSpeed", "%s has a MoveSpeed, but does not move.", bc.name(b)).hint(`Set "WalkInDirection": true.`)
	}
	if b.RandomBehaviorChangeChance > 0 && b.RandomBehaviorChanges == nil {
		idle("RandomBehaviorChangeChance", "%s has a RandomBehaviorChangeChance, but nothing to change to.", bc.name(b)).
			hint("Add RandomBehaviorChanges.")
	}
}

// written returns whichever of two fields the data gives.
func written(b *pets.Behavior, field, other string) string {
	if b.Source.Has(field) {
		return field
	}
	return other
}
