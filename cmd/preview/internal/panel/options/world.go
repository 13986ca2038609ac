package options

import (
	"cmp"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/studio"
	"petpreview/cmd/preview/internal/ui"
	"petpreview/engine"
)

// choice is a value with its name.
type choice struct{ value, name string }

// conditions draws the season, weather and language. Packs' conditions see all
// three, and the scene the first two.
func conditions(c *ui.Context, col *ui.Column, s *studio.Studio) {
	now, scene := s.Library.Options(), s.Scene()
	seasons := []choice{{"spring", "Spring"}, {"summer", "Summer"}, {"fall", "Fall"}, {"winter", "Winter"}}
	if season, ok := pick(c, col, "Season", seasons, now.Season); ok {
		scene.Season = engine.Season(season)
		s.SetScene(scene)
		change(s, func(o *assets.Options) { o.Season = season })
	}
	weathers := []choice{
		{"sun", "Sun"}, {"rain", "Rain"}, {"storm", "Storm"}, {"greenrain", "Green rain"}, {"snow", "Snow"}, {"wind", "Wind"},
	}
	if weather, ok := pick(c, col, "Weather", weathers, now.Weather); ok {
		scene.Weather = engine.Weather(weather)
		s.SetScene(scene)
		change(s, func(o *assets.Options) { o.Weather = weather })
	}
	languages := []choice{
		{"en", "English"}, {"zh", "Chinese"}, {"fr", "French"}, {"de", "German"}, {"hu", "Hungarian"}, {"it", "Italian"},
		{"ja", "Japanese"}, {"ko", "Korean"}, {"pt", "Portuguese"}, {"ru", "Russian"}, {"es", "Spanish"}, {"tr", "Turkish"},
	}
	if language, ok := pick(c, col, "Language", languages, now.Language); ok {
		change(s, func(o *assets.Options) { o.Language = language })
	}
}

// pick draws a labelled dropdown whose first choice is the default, and returns
// any new value. A present value that is not among the choices is offered too.
func pick(c *ui.Context, col *ui.Column, label string, choices []choice, value string) (string, bool) {
	value = cmp.Or(value, choices[0].value)
	selected := slices.IndexFunc(choices, func(k choice) bool { return strings.EqualFold(k.value, value) })
	if selected < 0 {
		selected, choices = len(choices), append(choices, choice{value, value})
	}
	names := make([]string, len(choices))
	for i, k := range choices {
		names[i] = k.name
	}
	changed := c.Dropdown(col.Labeled(label), label, names, &selected)
	return choices[selected].value, changed
}
