package script

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"

	"petpreview/engine"
	"petpreview/pets"
)

// step is one input as a file has it: an Order, or else something to Do. Which of
// the other members count is up to its entry in [kinds].
type step struct {
	Source pets.Source `json:"-"`

	Tick  *pets.Ticks `json:",omitempty"`
	Order string      `json:",omitempty"`
	Do    string      `json:",omitempty"`

	Owner   *string   `json:",omitempty"`
	Animal  *animalID `json:",omitempty"`
	Target  *target   `json:",omitempty"`
	Seconds *seconds  `json:",omitempty"`
	Tame    *tameness `json:",omitempty"`

	Pet        string `json:",omitempty"`
	Breed      string `json:",omitempty"`
	FarmAnimal string `json:",omitempty"`
	Horse      bool   `json:",omitempty"`
	Skin       string `json:",omitempty"`
	Age        string `json:",omitempty"`

	Behavior *string         `json:",omitempty"`
	Facing   *pets.Direction `json:",omitempty"`
	At       *engine.Tile    `json:",omitempty"`
	Position *pets.Point     `json:",omitempty"`
	SaveID   *string         `json:"SaveId,omitempty"`
	Wild     *bool           `json:",omitempty"`
	Rehearse *bool           `json:",omitempty"`
	Stop     *bool           `json:",omitempty"`

	Way     *string  `json:",omitempty"`
	Thing   *string  `json:",omitempty"`
	State   *string  `json:",omitempty"`
	Trigger *string  `json:",omitempty"`
	Option  *int     `json:",omitempty"`
	Scene   *setting `json:",omitempty"`
	Choices []choice `json:",omitempty"`

	Friendship *int  `json:",omitempty"`
	Happiness  *int  `json:",omitempty"`
	Fullness   *int  `json:",omitempty"`
	Petting    *bool `json:",omitempty"`
	Water      *bool `json:",omitempty"`
	Feed       *bool `json:",omitempty"`
	Harvest    *bool `json:",omitempty"`
	Festival   *bool `json:",omitempty"`

	Shelter    *string  `json:",omitempty"`
	Skilled    *bool    `json:",omitempty"`
	AutoPetter *bool    `json:",omitempty"`
	Heater     *bool    `json:",omitempty"`
	BlueGrass  *bool    `json:",omitempty"`
	DailyLuck  *float64 `json:",omitempty"`
	LuckLevel  *int     `json:",omitempty"`
}

func (s step) tick() pets.Ticks {
	if s.Tick == nil {
		return 0
	}
	return *s.Tick
}

// An order with a bad value is refused in the run, and does not spoil the file.
// So the types of its values read anything, and make of nonsense something that
// the engine refuses.

func bare(data []byte) string { return strings.ToLower(strings.Trim(string(data), "\" \t")) }

type animalID engine.ID

func (a *animalID) UnmarshalJSON(data []byte) error {
	*a = 0
	if n, err := strconv.ParseFloat(bare(data), 64); err == nil && n > 0 && n <= math.MaxInt32 && n == math.Trunc(n) {
		*a = animalID(n)
	}
	return nil
}

type target engine.Target

func (t *target) UnmarshalJSON(data []byte) (err error) {
	switch bare(data) {
	case "player", "farmer":
		*t = target(engine.ThePlayer)
	case "toy":
		*t = target(engine.TheToy)
	default:
		err = (*animalID)(t).UnmarshalJSON(data)
	}
	return err
}

func (t target) MarshalJSON() ([]byte, error) {
	switch engine.Target(t) {
	case engine.ThePlayer:
		return json.Marshal("player")
	case engine.TheToy:
		return json.Marshal("toy")
	}
	return json.Marshal(int(t))
}

type seconds float64

func (s *seconds) UnmarshalJSON(data []byte) error {
	*s = 0
	if n, err := strconv.ParseFloat(bare(data), 64); err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) {
		*s = seconds(n)
	}
	return nil
}

type tameness pets.Optional[bool]

func (t *tameness) UnmarshalJSON(data []byte) error {
	tame, err := strconv.ParseBool(bare(data))
	*t = tameness{Value: tame, Set: err == nil}
	return nil
}

func (t tameness) MarshalJSON() ([]byte, error) { return json.Marshal(t.Value) }
