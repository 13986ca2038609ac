package stage

import (
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
)

// clickOn returns what the farmer's click does to an animal, as in the game.
func clickOn(a *engine.Animal) engine.Input {
	switch a.Cast().Kind() {
	case engine.Horse:
		return engine.Mount{Animal: a.ID()}
	case engine.Pet, engine.FarmAnimal:
	}
	return engine.Stroke{Animal: a.ID()}
}

// speakOrEat makes the animal in focus use its voice. A horse has none, and is given a carrot.
func (st *Stage) speakOrEat() {
	switch s := st.studio; s.Cast().Kind() {
	case engine.Horse:
		s.Play(engine.Eating)
	case engine.Pet, engine.FarmAnimal:
		s.Do(engine.Speak{Animal: s.Focus()})
	}
}

// touchButtons adds the controls for what the farmer can do to the animal in focus.
func (st *Stage) touchButtons(c *ui.Context, flow *ui.Flow) {
	switch st.studio.Cast().Kind() {
	case engine.Horse:
		if st.studio.View() == studio.Live { // Elsewhere, Ride and Eat are behaviours to choose.
			st.horseButtons(c, flow)
		}
	case engine.Pet, engine.FarmAnimal:
		stroke, bark := action.Stroke.Button(), action.Bark.Button()
		stroke.Tip, bark.Tip = "Pet it", "Bark"
		st.actions.Draw(c, flow.Next(ui.ControlHeight), action.Stroke, stroke)
		st.actions.Draw(c, flow.Next(ui.ControlHeight), action.Bark, bark)
	}
}

func (st *Stage) horseButtons(c *ui.Context, flow *ui.Flow) {
	horse := st.studio.Animal()
	getOff := ui.Button{Label: "Get off", Tip: "Get off the horse", Key: action.Stroke.Key(), Flat: true}
	mount := getOff
	if _, ridden := horse.Rider(); !ridden {
		mount.Label, mount.Tip, mount.Disabled = "Get on", "Get on the horse", horse.Behavior() == engine.Eating
	}
	st.actions.Draw(c, flow.Next(c.ButtonWidth(getOff)), action.Stroke, mount)
	carrot := ui.Button{Label: "Carrot", Tip: "Give the horse a carrot", Key: action.Bark.Key(), Flat: true}
	st.actions.Draw(c, flow.Next(c.ButtonWidth(carrot)), action.Bark, carrot)
}

// horseHint says how to ride, or why a horse is not doing what was asked. It is "" for other animals.
func (st *Stage) horseHint() string {
	s := st.studio
	if s.Cast().Kind() != engine.Horse || s.AllFacings() && s.View() == studio.Loop {
		return ""
	}
	switch behavior, live := s.Behavior(), s.View() == studio.Live; {
	case behavior == engine.Idling && s.Facing() == pets.Down:
		return "Facing down, the horse never grazes"
	case behavior == engine.Eating && s.Facing() == pets.Up:
		return "From behind, the game draws no carrot"
	case live && (behavior == engine.Riding || behavior == engine.Galloping):
		return "Ride with W, A, S and D"
	case live && behavior != engine.Eating:
		return "Click the horse to get on"
	}
	return ""
}
