package script

import (
	"strings"

	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

// ParseSeason returns the season that a file or a flag names.
func ParseSeason(name string) (engine.Season, error) {
	if strings.EqualFold(name, "autumn") {
		return engine.Fall, nil
	}
	return words.OneOf(name, engine.Spring, engine.Summer, engine.Fall, engine.Winter)
}

// ParseWeather returns the weather that a file or a flag names.
func ParseWeather(name string) (engine.Weather, error) {
	if strings.ContainsAny(name, "._") { // a mod's own, whose id starts with the mod's
		return engine.Weather(strings.ToLower(name)), nil
	}
	return words.OneOf(name, engine.Sun, engine.Rain, engine.Storm, engine.GreenRain, engine.Snow, engine.Wind,
		"festival", "wedding")
}
