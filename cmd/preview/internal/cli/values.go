package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"petpreview/cmd/preview/internal/script"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

// These are the types of the flags' values. Names may be in any letter case, and
// numbers are always decimal, so that 0600 is six o'clock.

type season engine.Season

func (s *season) UnmarshalText(text []byte) error {
	parsed, err := script.ParseSeason(string(text))
	*s = season(parsed)
	return err
}

type weather engine.Weather

func (w *weather) UnmarshalText(text []byte) error {
	parsed, err := script.ParseWeather(string(text))
	*w = weather(parsed)
	return err
}

// ground is 0 where the place's own is wanted.
type ground engine.Ground

func (g *ground) UnmarshalText(text []byte) error {
	names := []string{"grass", "dirt", "stone", "wood"}
	i := slices.Index(names, strings.ToLower(string(text)))
	if i < 0 {
		return words.Unknown("ground", string(text), names)
	}
	*g = ground([...]engine.Ground{engine.Grass, engine.Dirt, engine.Stone, engine.Deck}[i])
	return nil
}

type language string

var languageCode = regexp.MustCompile(`^[a-z]{2,3}([-_][a-z0-9]+)*$`)

func (l *language) UnmarshalText(text []byte) error {
	*l = language(strings.ToLower(strings.TrimSpace(string(text))))
	if !languageCode.MatchString(string(*l)) {
		return fmt.Errorf("%q is not a language code such as en or zh", text)
	}
	return nil
}

type age pets.Age

func (a *age) UnmarshalText(text []byte) (err error) {
	*a, err = words.OneOf[age](string(text), "baby", "adult", "harvested")
	return err
}

// facing is unset if the flag is left out.
type facing pets.Optional[pets.Direction]

func (f *facing) UnmarshalText(text []byte) error {
	f.Set = true
	return f.Value.UnmarshalText(text)
}

func (f facing) or(usual pets.Direction) pets.Direction {
	return pets.Optional[pets.Direction](f).Or(pets.Some(usual)).Value
}

// rules is unset, and so the game's, if the flag is left out.
type rules pets.Optional[engine.Rules]

func (r *rules) UnmarshalText(text []byte) error {
	name, err := words.OneOf(string(text), "game", "wiki")
	if err != nil {
		return err
	}
	r.Set = true
	return r.Value.UnmarshalText([]byte(name))
}

// setting is a pack's option with its value, which may be empty.
type setting struct{ name, value string }

func (s *setting) UnmarshalText(text []byte) error {
	name, value, ok := strings.Cut(string(text), "=")
	*s = (setting{strings.TrimSpace(name), value})
	if !ok || s.name == "" {
		return fmt.Errorf("%q is not NAME=VALUE", text)
	}
	return nil
}

type timeOfDay engine.TimeOfDay

func (t *timeOfDay) UnmarshalText(text []byte) error {
	const midnight = 2400
	n, err := strconv.ParseUint(strings.Replace(string(text), ":", "", 1), 10, 16)
	if len(text) >= 4 && engine.TimeOfDay(n)+midnight <= engine.Latest {
		n += midnight // The game's clock runs on, so 0100 is 2500.
	}
	if at := engine.TimeOfDay(n); err != nil || n%100 >= 60 || at < engine.Morning || at > engine.Latest {
		return fmt.Errorf("%q is not a time from 0600 to 2600", text)
	}
	*t = timeOfDay(n)
	return nil
}

// offset is a distance in tiles.
type offset pets.Optional[engine.Tile]

func (o *offset) UnmarshalText(text []byte) error {
	const farthest = 1_000_000
	before, after, _ := strings.Cut(string(text), ",")
	x, errX := strconv.ParseInt(strings.TrimSpace(before), 10, 32)
	y, errY := strconv.ParseInt(strings.TrimSpace(after), 10, 32)
	if errX != nil || errY != nil || max(x, -x, y, -y) > farthest {
		return fmt.Errorf("%q is not two whole numbers of tiles, such as -2,3, within %s", text, words.Number(farthest))
	}
	*o = offset(pets.Some(engine.Tile{X: pets.Tiles(x), Y: pets.Tiles(y)}))
	return nil
}

// seed is unset if the flag is left out.
type seed pets.Optional[uint64]

func (s *seed) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a whole number from 0 up", text)
	}
	*s = seed(pets.Some(n))
	return nil
}

// mostTicks is over six months of play, and takes about a minute to run.
const mostTicks = 1_000_000_000

type ticks pets.Ticks

func (t *ticks) UnmarshalText(text []byte) (err error) {
	*t, err = within[ticks](text, 0, mostTicks)
	return err
}

// within returns the whole number that a text is.
func within[N ~int](text []byte, least, most int) (N, error) {
	n, err := strconv.Atoi(string(text))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%q is not a whole number from %d to %s", text, least, words.Number(most))
	}
	return N(n), nil
}
