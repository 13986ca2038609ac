package picture

import (
	"image/color"
	"slices"
)

// mostTranslucent bounds the colours that are kept of a picture that is no pixel art.
const mostTranslucent = 1 << 16

// Translucent returns the partly clear colours of the recipe's files as they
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
	if s.painted == nil {
		return
	}
	decoded, err := s.painted()
	if err != nil {
		return // A damaged file is reported when it is shown.
	}
	for pixel := range slices.Chunk(decoded.Pix, 4) {
		if pixel[3] != 0 && pixel[3] != 0xff && len(painted) < mostTranslucent {
			straight := color.NRGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]}
			painted[color.RGBAModel.Convert(straight).(color.RGBA)] = straight
		}
	}
}
