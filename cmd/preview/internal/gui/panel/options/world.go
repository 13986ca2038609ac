package options

import (
	"cmp"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/panel/climate"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
)

var languages = []ui.Option[string]{
	{Name: "English", Value: "en"}, {Name: "Chinese", Value: "zh"}, {Name: "French", Value: "fr"},
	{Name: "German", Value: "de"}, {Name: "Hungarian", Value: "hu"}, {Name: "Italian", Value: "it"},
	{Name: "Japanese", Value: "ja"}, {Name: "Korean", Value: "ko"}, {Name: "Portuguese", Value: "pt"},
	{Name: "Russian", Value: "ru"}, {Name: "Spanish", Value: "es"}, {Name: "Turkish", Value: "tr"},
}

// conditions draws the season, weather and language, which packs' conditions see.
func conditions(col *ui.Column, s *studio.Studio) {
	now := s.Library.Options()
	climate.Choose(col, s, engine.Season(now.Season), engine.Weather(now.Weather))
	if language := cmp.Or(now.Language, "en"); ui.Choose(col, "Language", &language, languages) {
		change(s, func(o *assets.Options) { o.Language = language })
	}
}
