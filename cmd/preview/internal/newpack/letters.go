package newpack

import (
	"image"
	"image/color"
	"slices"
	"unicode"
)

// A guide must label cells of 16 pixels, which no ordinary font is small enough
// for. These letters are 3 pixels by 5.
const (
	letterAdvance = 4
	lineHeight    = 6
	alphabet      = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789↑→↓←"
)

// glyphs has the alphabet's pixels, one octal digit for each row from the top.
var glyphs = [...]uint16{
	0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152,
	0o55655, 0o44447, 0o57755, 0o65555, 0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222,
	0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
	0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
	0o27222, 0o46764, 0o22272, 0o13731,
}

// write draws a line of text in capitals. Anything outside the alphabet is a space.
func write(to *image.NRGBA, at image.Point, text string, ink color.NRGBA) {
	for _, r := range text {
		if i := slices.Index([]rune(alphabet), unicode.ToUpper(r)); i >= 0 {
			for pixel := range 15 {
				if glyphs[i]>>(14-pixel)&1 == 1 {
					to.SetNRGBA(at.X+pixel%3, at.Y+pixel/3, ink)
				}
			}
		}
		at.X += letterAdvance
	}
}
