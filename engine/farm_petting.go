package engine

import "petpreview/pets"

// What petting adds to a farm animal's friendship. A hand after the auto-petter
// makes up the difference.
const (
	handFriendship = 15
	autoFriendship = 8
)

func (f *farmMind) stroke(b *body, w *World) {
	l := &b.life
	if f.refusesPetting(b, w) {
		l.Remark = "It is trying to sleep."
		return
	}
	f.stopForPlayer(b, w)
	f.speak(b, w)
	switch {
	case l.Mood == Hungry:
		b.emote.start(angryEmote)
	case l.AutoPetted:
		b.emote.start(smileEmote)
	default:
		b.emote.start(heartEmote)
	}
	f.countPetting(b, w)
}

// refusesPetting is true from 19:00, unless the animal is on the move.
func (f *farmMind) refusesPetting(b *body, w *World) bool {
	return w.scene.Time >= dusk && !f.moving() && !b.loop.on
}

// countPetting gives the good of a petting by hand, if it is the day's first.
func (f *farmMind) countPetting(b *body, w *World) {
	if b.life.Petted {
		return
	}
	b.life.Petted = true
	if b.life.AutoPetted {
		f.applyPetting(b, handFriendship-autoFriendship)
	} else {
		f.applyPetting(b, handFriendship)
	}
	if w.calendar.keeping.has(b.cast.Farm.ProfessionForHappinessBoost) {
		f.applyPetting(b, handFriendship)
	}
}

// stopForPlayer stops a farm animal for the player. The game sets the number of a frame
// that faces the player, but neither turns the animal nor refreshes the picture.
func (f *farmMind) stopForPlayer(b *body, w *World) {
	if b.loop.on || f.act == eating || f.act == leaping {
		return
	}
	if f.act == digging {
		f.endDig(b, w)
	}
	f.stop(b, w)
	if w.player.present {
		b.sprite.frame = pets.WalkRow(w.player.facing.Opposite())
	}
	f.recordActivity(b, w, ByRequest)
	f.refresh(b, w)
}

// applyPetting gives a farm animal the good of one petting.
func (f *farmMind) applyPetting(b *body, friendship int) {
	animal := b.cast.Farm
	gain := 30 + animal.HappinessDrain
	if animal.Old != nil {
		gain = 40 - animal.HappinessDrain
	}
	b.life.gainHappiness(max(5, gain))
	f.addFriendship(b, friendship)
}
