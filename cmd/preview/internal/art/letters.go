package art

import (
	"image"
	"iter"
	"slices"
	"unicode"
)

// A guide must label cells of 16 pixels, which no ordinary font is small enough
// for. These letters are 3 pixels by 5. The digits must stay as they are, since
// [Check] knows a guide by them.
const (
	LetterAdvance = 4
	LineHeight    = 6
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

// Letters yields the pixels of a line of a guide's text, in capitals, from a
// top-left corner. Anything outside the alphabet is a space.
func Letters(text string, corner image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for n, r := range []rune(text) {
			i := slices.Index([]rune(alphabet), unicode.ToUpper(r))
			for pixel := range 15 {
				inked := i >= 0 && glyphs[i]>>(14-pixel)&1 == 1
				if inked && !yield(corner.Add(image.Pt(n*LetterAdvance+pixel%3, pixel/3))) {
					return
				}
			}
		}
	}
}
