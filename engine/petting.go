package engine

// Stroke pets an animal. It does not change a pet's behaviour, nor wake it.
//
// The game lets a player do this once a day. Here the heart and the sound come
// every time, so that they can be checked.
type Stroke struct{ Animal ID }

func (in Stroke) apply(w *World) {
	a := w.Animal(in.Animal)
	if a == nil {
		return
	}
	a.emote.start(heartEmote)
	a.playContent(w)
	if after := a.cast.Pet.RepeatContentSoundAfter; after >= 0 {
		a.pet.echo.start(w, after)
	}
}
