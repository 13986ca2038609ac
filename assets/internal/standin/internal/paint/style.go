package main

import (
	"image/color"
	"strings"
)

// A style is what the options of one line ask for.
type style struct {
	palette     palette
	flip, flipV bool
	outline     color.NRGBA // transparent for none
	crease      color.NRGBA // transparent for none
}

// style reads a line's options from left to right, starting in palette p.
func (lib *library) style(l line, p palette) (style, error) {
	s := style{palette: p}
	for _, option := range l.words[3:] {
		var err error
		switch name, value, _ := strings.Cut(option, "="); name {
		case "flip":
			s.flip = true
		case "flipv":
			s.flipV = true
		case "outline":
			s.outline, err = s.palette.colour(value, l)
		case "crease":
			s.crease, err = s.palette.colour(value, l)
		case "palette":
			s.palette, err = lib.palette(value, l)
		case "swap":
			s.palette, err = s.palette.swapped(value, l)
		default:
			err = l.errorf("there is no option %q", name)
		}
		if err != nil {
			return style{}, err
		}
	}
	return s, nil
}
