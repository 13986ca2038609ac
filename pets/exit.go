package pets

import "iter"

// Exit is one field of one option that names a behaviour to go to.
type Exit struct {
	From    *Behavior
	Trigger Trigger
	Option  int    // its index in the trigger's list
	Field   string // "Behavior", "UpBehavior" and so on
	To      string
}

// Exits yields every target that some facing can reach, in data order.
func (p *Pet) Exits() iter.Seq[Exit] {
	return func(yield func(Exit) bool) {
		for i := range p.Behaviors {
			b := &p.Behaviors[i]
			for _, trigger := range Triggers() {
				for option := range b.Changes(trigger) {
					if !b.yieldExits(trigger, option, yield) {
						return
					}
				}
			}
		}
	}
}

func (b *Behavior) yieldExits(trigger Trigger, option int, yield func(Exit) bool) bool {
	sharedDone := false
	for facing := range Direction(4) {
		to, field := b.Changes(trigger)[option].Target(facing)
		shared := field == "Behavior"
		if !to.Set || shared && sharedDone {
			continue
		}
		sharedDone = sharedDone || shared
		if !yield(Exit{From: b, Trigger: trigger, Option: option, Field: field, To: to.Value}) {
			return false
		}
	}
	return true
}
