// Package climate is the choice of season and weather, which two panels offer.
package climate

import (
	"cmp"

	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
)

var (
	seasons = []ui.Option[engine.Season]{
		{Name: "Spring", Value: engine.Spring}, {Name: "Summer", Value: engine.Summer},
		{Name: "Fall", Value: engine.Fall}, {Name: "Winter", Value: engine.Winter},
	}
	weathers = []ui.Option[engine.Weather]{
		{Name: "Sun", Value: engine.Sun}, {Name: "Rain", Value: engine.Rain}, {Name: "Storm", Value: engine.Storm},
		{Name: "Green rain", Value: engine.GreenRain}, {Name: "Snow", Value: engine.Snow}, {Name: "Wind", Value: engine.Wind},
	}
)

// Choose adds a dropdown for each, showing the values given. A change goes to both
// the scene and the packs' conditions, so that they see the same day.
func Choose(col *ui.Column, s *studio.Studio, season engine.Season, weather engine.Weather) {
	season, weather = cmp.Or(season, engine.Spring), cmp.Or(weather, engine.Sun)
	newSeason, newWeather := ui.Choose(col, "Season", &season, seasons), ui.Choose(col, "Weather", &weather, weathers)
	if !newSeason && !newWeather {
		return
	}
	scene, options := s.Scene(), s.Library.Options()
	scene.Season, scene.Weather = season, weather
	options.Season, options.Weather = string(season), string(weather)
	s.SetScene(scene)
	s.Library.SetOptions(options)
}
