package engine

import (
	"cmp"
	"slices"
	"sync"

	"petpreview/engine/internal/chance"
)

// diaryLength is how many reports a world keeps: a year's, for one animal.
const diaryLength = 112

// The places between which pets move every day. Each is surveyed only once.
var sharedFarm, sharedHouse = sync.OnceValue(Farm), sync.OnceValue(Farmhouse)

// calendar is what a world knows of the passing of days.
type calendar struct {
	nights  int
	keeping Keeping
	diary   []DayReport
	pasture pasture
	farm    *Place // the last one that the scene has left, or nil
}

func (c calendar) clone() calendar {
	c.diary = slices.Clone(c.diary)
	return c
}

// farm returns the farm that the scene is on, or will go back to in the morning.
func (w *World) farm() *Place {
	if w.scene.Place.isFarm() {
		return w.scene.Place
	}
	return cmp.Or(w.calendar.farm, sharedFarm())
}

// DayReport is how one day, and the night after it, went for one animal.
type DayReport struct {
	Day    int
	Animal ID
	Life   Life // on the morning after

	// These are a pet's.
	Gift            Item
	SleptAt, WokeAt SleepSpot

	// These are a farm animal's.
	Produce   Item // made in the night, whether dropped or held
	Baby      bool
	SellPrice int
}

// Day returns the number of the present day. The first is 1.
func (w *World) Day() int { return w.calendar.nights + 1 }

// Diary returns the reports of recent days, the oldest first. They must not be
// changed, and stay valid until the next day begins.
func (w *World) Diary() []DayReport { return w.calendar.diary }

// dailyRoll is something that is rolled for once a day.
type dailyRoll uint64

const (
	giftRoll dailyRoll = iota + 1
	nightRoll
	morningRoll
	dailyRolls
)

// dailyChance returns the chance for one of today's rolls. It follows from the seed,
// the animal and the day, so that a day turns out the same however long it is
// watched.
func (w *World) dailyChance(b *body, roll dailyRoll) *chance.Source {
	d := chance.New(w.seed, (uint64(w.calendar.nights)*uint64(dailyRolls)+uint64(roll))<<32|w.chanceStream(b.id))
	return &d
}

// SetFriendship sets an animal's friendship, within its limits.
type SetFriendship struct {
	Animal     ID
	Friendship int
}

func (in SetFriendship) apply(w *World) {
	if a := w.Animal(in.Animal); a != nil {
		a.life.Friendship = 0
		a.mind().addFriendship(&a.body, in.Friendship)
	}
}

// Tend does the player's daily chores for every animal that they apply to.
type Tend struct {
	Pet     bool // counts as a [Stroke] does, without the emote and the sound
	Water   bool // fills each pet's bowl, if it has one
	Feed    bool // see [Feed]
	Harvest bool // see [Harvest]
}

func (in Tend) apply(w *World) {
	for a := range w.Animals() {
		a.mind().tend(&a.body, w, in)
	}
}

// NextDay runs the night, and begins the next day at 06:00 with the scene's
// weather. Pets are put to bed first, as by [GoToBed], and the scene moves to
// wherever they wake. Each animal gets a report in [World.Diary].
type NextDay struct {
	Festival bool // farm animals wake fed
}

func (in NextDay) apply(w *World) {
	tonight := night{festival: in.Festival}
	GoToBed{}.apply(w)

	morning := w.scene
	morning.Time, morning.Place, w.clock = Morning, w.morningPlace(), 0
	SetScene{morning}.apply(w)

	c := &w.calendar
	for a := range w.Animals() {
		report := DayReport{Day: w.Day(), Animal: a.id}
		a.life.Remark = ""
		a.mind().passNight(&a.body, w, &report, tonight)
		report.Life = a.life
		c.diary = append(c.diary, report)
	}
	c.diary = c.diary[max(0, len(c.diary)-max(diaryLength, len(w.animals))):]
	c.pasture.regrow()
	c.nights++
}

// night is what an animal's night depends on, apart from the world.
type night struct {
	festival bool // the next day is one
}
