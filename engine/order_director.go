package engine

import "petpreview/pets"

// Director gives orders in the name of one owner. Each method applies an [Order]
// at once and returns its outcome; a refused order changes nothing.
//
// Every order but Clear is refused for an animal that is not in the scene or is
// rehearsing, and while a scene is being loaded or saved. All but
// SleepPermanently, SetTame and Clear are refused for an animal that is being
// kept asleep. [World.Animals] lists the animals.
type Director struct {
	owner string
	apply func(Input) *Events
}

// Director returns an owner's way of giving orders. The error is that of [CheckOwner].
func (w *World) Director(owner string) (*Director, error) {
	return newDirector(owner, func(in Input) *Events { return w.Apply(in) })
}

// Director is like [World.Director], and the orders are remembered for rewinding.
func (h *History) Director(owner string) (*Director, error) { return newDirector(owner, h.Apply) }

func newDirector(owner string, apply func(Input) *Events) (*Director, error) {
	if err := CheckOwner(owner); err != nil {
		return nil, err
	}
	return &Director{owner: owner, apply: apply}, nil
}

func (d *Director) give(o Order) Outcome {
	o.Owner = d.owner
	outcomes := d.apply(o).Orders
	return outcomes[len(outcomes)-1]
}

// Sit takes a pet to its sit by the shortest way through its own behaviours. It
// waits for no chance or timer, but plays each lead-in animation. The pet then
// gets up by its own rules.
//
// The sit is the behaviour that the pet's CustomFields name under [SitField], or
// else the nearer of SitDown and SitSide. Farm animals have none.
func (d *Director) Sit(animal ID) Outcome { return d.give(Order{Verb: Sit, Animal: animal}) }

// Sleep puts an animal to sleep at once. It wakes by the game's own chance.
func (d *Director) Sleep(animal ID) Outcome { return d.give(Order{Verb: Sleep, Animal: animal}) }

// SleepPermanently puts an animal to sleep at once, and suspends its chance of
// waking until every owner who holds it has called Clear, or the place changes.
// Whatever else wakes it, such as a push or a [Startle], ends the holds too.
func (d *Director) SleepPermanently(animal ID) Outcome {
	return d.give(Order{Verb: SleepPermanently, Animal: animal})
}

// Hunt makes an animal chase a target until it reaches it, loses it, or tires
// after a minute. A wild animal that reaches the player nips.
func (d *Director) Hunt(animal ID, target Target) Outcome {
	return d.give(Order{Verb: Hunt, Animal: animal, Target: target})
}

// StopHunt ends an animal's hunt, whoever began it, and sends it walking. The
// animal need not be hunting.
func (d *Director) StopHunt(animal ID) Outcome { return d.give(Order{Verb: StopHunt, Animal: animal}) }

// Run keeps an animal in its fastest moving behaviour for a time, or in the one
// that a pet's CustomFields name under [RunField].
func (d *Director) Run(animal ID, seconds float64) Outcome {
	return d.give(Order{Verb: Run, Animal: animal, Seconds: seconds})
}

// SetTame makes an animal tame or wild, and keeps that as a [TameChoice]. A wild
// animal flees from a player within 1.5 tiles, and no longer follows.
func (d *Director) SetTame(animal ID, tame bool) Outcome {
	return d.give(Order{Verb: SetTame, Animal: animal, Tame: pets.Some(tame)})
}

// Clear lets go of the owner's hunts and permanent sleeps, and forgets its tame
// choices without undoing them. It is refused if there was nothing to let go of,
// and while a scene is being loaded or saved if the owner has tame choices.
func (d *Director) Clear() Outcome { return d.give(Order{Verb: Clear}) }
