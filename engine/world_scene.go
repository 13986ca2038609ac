package engine

import (
	"cmp"
	"fmt"

	"petpreview/pets"
)

// Scene is everything about a world except who is in it. The zero value is an
// endless field at noon on a sunny spring day.
type Scene struct {
	Place     *Place
	Time      TimeOfDay
	ClockRuns bool // at the game's pace; otherwise the time stands still
	Season    Season
	Weather   Weather

	// Screen is the part of the world that the game would be showing, which
	// decides what is heard. If it is empty, everything counts as on screen.
	Screen Box

	DoorsShut bool // those of the coop and the barn, on the [Ranch]

	MuteAnimals bool // the game's option of that name, which silences voices

	// IdleAlternates shows both frames of a farm animal's idling on land, as the
	// game seems meant to. It only ever shows the first.
	IdleAlternates bool

	// Solitary makes each animal behave as if it were the only one, and gives
	// all of them the same luck, so that they can be compared in lockstep.
	Solitary bool
}

func (s Scene) withDefaults() Scene {
	if s.Place == nil {
		s.Place = Field()
	}
	s.Time = cmp.Or(s.Time, Noon)
	s.Season = cmp.Or(s.Season, Spring)
	s.Weather = cmp.Or(s.Weather, Sun)
	return s
}

// Season is a season, by its name in lower case.
type Season string

// The seasons.
const (
	Spring Season = "spring"
	Summer Season = "summer"
	Fall   Season = "fall"
	Winter Season = "winter"
)

// Weather is a kind of weather, by its name in lower case. A name that is not
// listed here counts as dry.
type Weather string

// The game's own kinds of weather.
const (
	Sun       Weather = "sun"
	Rain      Weather = "rain"
	Storm     Weather = "storm"
	GreenRain Weather = "greenrain"
	Snow      Weather = "snow"
	Wind      Weather = "wind"
)

// Wet reports whether it is raining.
func (w Weather) Wet() bool { return w == Rain || w == Storm || w == GreenRain }

// TimeOfDay is the game's clock, written HHMM. It runs on past midnight.
type TimeOfDay int

// Times that matter to animals.
const (
	Morning TimeOfDay = 600
	Noon    TimeOfDay = 1200
	Bedtime TimeOfDay = 2000
	Latest  TimeOfDay = 2600
)

// tenMinutes is how long the game's clock takes to move on once.
const tenMinutes pets.Millis = 7000

// Add returns the time so many minutes later, or earlier, within the day.
func (t TimeOfDay) Add(minutes int) TimeOfDay {
	minutes += int(t/100*60 + t%100)
	return min(max(TimeOfDay(minutes/60*100+minutes%60), Morning), Latest)
}

// String returns the time as a 24-hour clock shows it.
func (t TimeOfDay) String() string { return fmt.Sprintf("%02d:%02d", t/100%24, t%100) }

func (w *World) runClock() {
	w.clock++
	if w.clock >= tenMinutes.Ticks() {
		w.clock = 0
		w.scene.Time = w.scene.Time.Add(10)
		w.passTenMinutes()
	}
}

// SetScene changes the scene. If the place changes, everyone is moved to where
// they start in the new one.
type SetScene struct{ Scene Scene }

func (in SetScene) apply(w *World) {
	from := w.scene.Place
	w.scene = in.Scene.withDefaults()
	if w.scene.Place.name != from.name {
		if from.isFarm() {
			w.calendar.farm = from
		}
		w.moveEveryoneIn()
		w.endPlaceOrders(from)
	}
}

// moveEveryoneIn puts everyone on free ground in the scene's place.
func (w *World) moveEveryoneIn() {
	place := w.scene.Place
	w.player.position = place.door.Box().Min
	for i := range w.animals {
		a := &w.animals[i]
		a.velocity, a.dropped, a.onBed = pets.Point{}, Drop{}, false
		a.mind().leavePlace(&a.body, w)
		a.position = w.nearestFreeSpot(&a.body, place.start, w.animals[:i])
	}
}
