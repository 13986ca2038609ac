package day

import (
	"fmt"

	"petpreview/engine"
)

// watchDay starts the next day on the farm, with the doors open and the clock running.
func (f form) watchDay() {
	scene := f.studio.Scene()
	scene.Place, scene.DoorsShut, scene.ClockRuns = engine.Ranch(), false, true
	f.studio.Do(engine.SetScene{Scene: scene}, engine.NextDay{})

	// Pets may have kept the scene in the farmhouse.
	scene.Time = engine.Morning
	f.studio.Do(engine.SetScene{Scene: scene})
	f.studio.SetPlaying(true)
}

// location says where the farm animal in focus is, and what it is waiting for.
func (f form) location() {
	w, a := f.studio.World(), f.studio.Animal()
	home, inside, ok := w.Home(a)
	if !ok {
		return
	}
	building := "barn"
	if home.Kind == engine.Coop {
		building = "coop"
	}
	_, grazing := a.Tuft()
	switch {
	case inside:
		f.col.KeyValue("Where", "in the "+building)
	case a.GoingHome():
		f.col.KeyValue("Where", "going home")
	case grazing:
		f.col.KeyValue("Where", "going to eat")
	default:
		f.col.KeyValue("Where", "outside")
	}
	f.col.Paragraph(doorRule(w.Scene(), inside), aside)

	left, all := 0, 0
	for _, blades := range w.Grass() {
		left, all = left+blades, all+engine.TuftBlades
	}
	f.col.KeyValue("Grass", fmt.Sprintf("%d of %d blades", left, all))
}

func doorRule(scene engine.Scene, inside bool) string {
	switch {
	case scene.DoorsShut:
		return "Its door is shut."
	case !inside:
		return "It goes home from 17:00."
	case scene.Weather.Wet():
		return "It stays in while it rains."
	case scene.Season == engine.Winter:
		return "It stays in all winter."
	default:
		return "It comes out between 06:00 and 16:30."
	}
}
