package script

import (
	"cmp"

	"petpreview/engine"
	"petpreview/pets"
)

// setting is an [engine.Scene] as a file has it.
type setting struct {
	Source pets.Source `json:"-"`

	// These stay as they were if they are left out.
	Place   string           `json:",omitempty"`
	Time    engine.TimeOfDay `json:",omitempty"`
	Season  string           `json:",omitempty"`
	Weather string           `json:",omitempty"`

	ClockRuns      bool       `json:",omitempty"`
	DoorsShut      bool       `json:",omitempty"`
	MuteAnimals    bool       `json:",omitempty"`
	IdleAlternates bool       `json:",omitempty"`
	Solitary       bool       `json:",omitempty"`
	Screen         engine.Box `json:",omitzero"`
}

func settingOf(scene engine.Scene) *setting {
	s := engine.New(scene, engine.Game, 0).Scene() // with its defaults
	return &setting{
		Place: s.Place.Name(), Time: s.Time, Season: string(s.Season), Weather: string(s.Weather),
		ClockRuns: s.ClockRuns, MuteAnimals: s.MuteAnimals, IdleAlternates: s.IdleAlternates,
		DoorsShut: s.DoorsShut, Solitary: s.Solitary, Screen: s.Screen,
	}
}

// over returns the scene that the setting, which may be nil, makes of another.
func (s *setting) over(c *codec, was engine.Scene) engine.Scene {
	if s == nil {
		return was
	}
	scene := engine.Scene{
		Place: was.Place, Time: cmp.Or(s.Time, was.Time), Season: was.Season, Weather: was.Weather,
		ClockRuns: s.ClockRuns, MuteAnimals: s.MuteAnimals, IdleAlternates: s.IdleAlternates,
		DoorsShut: s.DoorsShut, Solitary: s.Solitary, Screen: s.Screen,
	}
	if s.Place != "" {
		places := []func() *engine.Place{engine.Field, engine.Floor, engine.Farm, engine.Ranch, engine.Farmhouse}
		scene.Place = places[c.oneOf(s.Source, "Place", s.Place, "field", "floor", "farm", "ranch", "farmhouse")]()
	}
	if s.Season != "" {
		scene.Season = parsed(c, s.Source, "Season", s.Season, ParseSeason)
	}
	if s.Weather != "" {
		scene.Weather = parsed(c, s.Source, "Weather", s.Weather, ParseWeather)
	}
	if s.Time != 0 && (s.Time < engine.Morning || s.Time > engine.Latest || s.Time%100 >= 60) {
		c.fail(s.Source.Of("Time"), "Time must be from 600 to 2600, with no leading zero.")
	}
	return scene
}
