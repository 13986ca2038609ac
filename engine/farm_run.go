package engine

import "petpreview/pets"

func (*farmMind) fastestGait(*body, *World) (string, pets.Pixels) { return pets.Walk, walkSpeed }

func (*farmMind) canFace(*body, string, pets.Direction) bool { return true }

func (*farmMind) canTurn(b *body) bool { return b.hop.offset == 0 }

func (f *farmMind) keepRunning(b *body, w *World, d pets.Direction) {
	b.facing = d
	if b.change.To != pets.Walk {
		f.enter(b, w, Change{To: pets.Walk, Cause: ByOrder})
	}
	f.heading = toward(d)
	b.mirror()
}

func (f *farmMind) stepRunning(b *body, w *World, blocked bool) {
	b.hop = hop{}
	if !blocked && b.move(w, b.facing.Step(b.speed)) {
		f.stepWalkCycle(b, w)
	}
	b.mirror()
}

// nap gives a farm animal, which has no chance of waking in the game, a pet's.
func (f *farmMind) nap(b *body, w *World) {
	switch task := b.orders.task; {
	case task == keptAsleep:
		f.dozing = true
	case task == napping && w.scene.Time < Bedtime && b.chance.Roll(wakeChance):
		f.enter(b, w, Change{To: Standing, Cause: ByWaking})
	}
}
