package picture

import (
	"bytes"
	"image/color"
	"image/png"
	"slices"
)

// mostTranslucent bounds the colours that are kept of a picture that is no pixel art.
const mostTranslucent = 1 << 16

// Translucent returns the partly clear colours of the recipe's PNG files as they
// were painted, each under what premultiplying has made of it.
func (r *Recipe) Translucent() map[color.RGBA]color.NRGBA {
	painted, layers := map[color.RGBA]color.NRGBA{}, r.Visible()
	for i, l := range layers {
		if !slices.ContainsFunc(layers[i+1:], l.sharesSource) {
			l.Source.addTranslucent(painted)
		}
	}
	return painted
}

func (s *Source) addTranslucent(painted map[color.RGBA]color.NRGBA) {
	decoded, err := png.Decode(bytes.NewReader(s.png))
	if err != nil {
		return // It is no PNG, or a damaged one, which is reported when it is shown.
	}
	for y := range s.Size.Y {
		for x := 0; x < s.Size.X && len(painted) < mostTranslucent; x++ {
			c := decoded.At(x, y)
			if straight := color.NRGBAModel.Convert(c).(color.NRGBA); straight.A != 0 && straight.A != 0xff {
				painted[color.RGBAModel.Convert(c).(color.RGBA)] = straight
			}
		}
	}
}
