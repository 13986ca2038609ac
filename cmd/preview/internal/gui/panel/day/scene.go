package day

import (
	"petpreview/cmd/preview/internal/gui/panel/climate"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

func (f form) scene() {
	f.section("Scene")
	was := f.studio.Scene()
	scene := was
	f.place(&scene)
	f.clock(&scene)
	climate.Choose(f.col, f.studio, scene.Season, scene.Weather)
	ui.Choose(f.col, "Screen", &scene.Screen, []ui.Option[engine.Box]{
		{Name: "No edge"}, {Name: "In the middle", Value: tiles(49, 44, 10, 6)},
		{Name: "In a corner", Value: tiles(0, 0, 5, 3)},
	})
	if !scene.Screen.Empty() {
		f.col.Paragraph("Beyond the edge of the screen, footsteps stop and voices fade.", aside)
	}
	if scene.Place == engine.Ranch() {
		f.check("Coop and barn doors shut", &scene.DoorsShut)
	}
	f.check("Mute animal sounds", &scene.MuteAnimals)
	if f.studio.Cast().Kind() == engine.FarmAnimal {
		f.check("Show both idle cells", &scene.IdleAlternates)
	}
	if scene != was {
		f.studio.SetScene(scene)
	}
	f.col.Space(ui.Gap)
	f.company()
}

func tiles(x, y, width, height pets.Tiles) engine.Box {
	return engine.Box{Min: engine.Tile{X: x, Y: y}.Box().Min, Max: engine.Tile{X: x + width, Y: y + height}.Box().Min}
}

func (f form) place(scene *engine.Scene) {
	places, selected := []func() *engine.Place{engine.Ranch, engine.Farmhouse}, 0
	switch {
	case scene.Place.Indoors() && !scene.Place.Bounds().Empty():
		selected = 1
	case scene.Place != engine.Ranch(): // A problem's run or a script may be in neither, so both can be chosen.
		selected = -1
	}
	if f.c.Segmented(f.col.Labeled("Place"), ui.Choices("Farm", "House"), &selected) {
		scene.Place = places[selected]()
	}
}

func (f form) clock(scene *engine.Scene) {
	const step = 10 // minutes
	minutes := func(t engine.TimeOfDay) float64 { return float64(t/100*60 + t%100) }
	row, now := f.col.Labeled("Clock "+scene.Time.String()), minutes(scene.Time)
	f.c.Toggle(row.CutRight(ui.ControlHeight), ui.IconClock, "Run the clock at the game's pace", 0, &scene.ClockRuns)
	row.CutRight(ui.Gap)
	if f.c.Slider(row, "Clock", &now, ui.Range{Min: minutes(engine.Morning), Max: minutes(engine.Latest), Step: step}) {
		scene.Time = engine.Morning.Add(int(now - minutes(engine.Morning)))
	}
}

// company offers every type of animal, to add to the scene.
func (f form) company() {
	const menu = "company"
	row := f.col.Control()
	if f.c.Button(row, ui.Button{Label: "Add an animal", Icon: ui.IconPlus}) {
		f.c.OpenPopup(menu, row)
	}
	if !f.c.PopupOpen(menu) {
		return
	}
	catalog, chosen := f.studio.Catalog(), f.studio.Subject()
	guests, items := []subject.Subject{chosen}, []ui.Button{{Label: "Another like this"}}
	if chosen.Kind == engine.FarmAnimal {
		relative, label := chosen.At(pets.Baby), "A baby like this"
		if chosen.Age == pets.Baby {
			relative.Age, label = pets.Adult, "An adult like this"
		}
		guests, items = append(guests, relative), append(items, ui.Button{Label: label})
	}
	guests, items = append(guests, subject.Subject{}), append(items, ui.Button{})
	for _, kind := range subject.Types(catalog) {
		guests, items = append(guests, kind), append(items, ui.Button{Label: kind.Cast(catalog).Name()})
	}
	if i, ok := f.c.Menu(menu, items); ok {
		f.studio.Show(studio.Live)
		f.studio.Do(engine.Add{Cast: guests[i].Cast(catalog), Behavior: pets.Walk, Facing: pets.Down})
	}
}
