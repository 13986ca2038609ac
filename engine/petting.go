package engine

import "petpreview/pets"

// Stroke pets an animal. It does not change a pet's behaviour, nor wake it, but
// it stops a farm animal.
//
// Only the day's first stroke counts toward friendship and gifts, and the game
// ignores the rest. Here the emote and the sound come every time, so that they
// can be checked.
type Stroke struct{ Animal ID }

func (in Stroke) apply(w *World) {
	switch a := w.Animal(in.Animal); {
	case a == nil:
	case a.cast.Farm != nil:
		a.strokeFarm(w)
	default:
		a.strokePet(w)
	}
}

// PetFriendship is what the day's first petting adds to a pet's friendship.
const PetFriendship = 12

func (a *Animal) strokePet(w *World) {
	a.emote.start(heartEmote)
	a.playContent(w)
	if after := a.cast.Pet.RepeatContentSoundAfter; after >= 0 {
		a.pet.repeatSound.start(w, after)
	}
	a.countPetting(w)
}

// What petting adds to a farm animal's friendship. A hand after the auto-petter
// makes up the difference.
const (
	handFriendship = 15
	autoFriendship = 8
)

func (a *Animal) strokeFarm(w *World) {
	l := &a.life
	if a.refusesPetting(w) {
		l.Remark = "It is trying to sleep."
		return
	}
	a.stopForPlayer(w)
	a.speakFarm(w)
	switch {
	case l.Mood == Hungry:
		a.emote.start(angryEmote)
	case l.AutoPetted:
		a.emote.start(smileEmote)
	default:
		a.emote.start(heartEmote)
	}
	a.countPetting(w)
}

// refusesPetting reports whether a farm animal refuses to be petted: from 19:00, unless
// it is on the move.
func (a *Animal) refusesPetting(w *World) bool {
	return a.cast.Farm != nil && w.scene.Time >= dusk && !a.walking && !a.loop.on
}

// countPetting gives the good of a petting by hand, if it is the day's first.
func (a *Animal) countPetting(w *World) {
	l := &a.life
	if l.Petted {
		return
	}
	l.Petted = true
	if a.cast.Pet != nil {
		a.addFriendship(PetFriendship)
		a.offerGift(w)
		return
	}
	if l.AutoPetted {
		a.applyPetting(handFriendship - autoFriendship)
	} else {
		a.applyPetting(handFriendship)
	}
	if w.calendar.keeping.has(a.cast.Farm.ProfessionForHappinessBoost) {
		a.applyPetting(handFriendship)
	}
}

// stopForPlayer stops a farm animal for the player. The game sets the number of a frame
// that faces the player, but neither turns the animal nor refreshes the picture.
func (a *Animal) stopForPlayer(w *World) {
	if t := a.farm.task; a.loop.on || t == eating || t == digging || t == leaping {
		return
	}
	a.stop(w)
	if w.player.present {
		a.sprite.frame = pets.WalkRow(w.player.facing.Opposite())
	}
	a.recordActivity(w, ByRequest)
	a.refresh(w)
}

// applyPetting gives a farm animal the good of one petting.
func (a *Animal) applyPetting(friendship int) {
	animal := a.cast.Farm
	gain := 30 + animal.HappinessDrain
	if animal.Old != nil {
		gain = 40 - animal.HappinessDrain
	}
	a.life.addHappiness(max(5, gain))
	a.addFriendship(friendship)
}
