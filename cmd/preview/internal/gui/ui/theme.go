package ui

import "image/color"

// Color is 0xRRGGBBAA, not premultiplied. Zero draws nothing, except in a
// [Style], where it stands for [Text].
type Color uint32

// The theme's colours.
const (
	Background Color = 0x17181bff // behind everything; also wells and fields
	Panel      Color = 0x202226ff
	Raised     Color = 0x2b2e33ff // popups and cards
	Control    Color = 0x33363cff // the face of a button
	Border     Color = 0x34373dff
	Strong     Color = 0x4a4e57ff // a line that has to be seen
	Hover      Color = 0xffffff12 // laid over what the pointer is on

	Text  Color = 0xe6e7eaff
	Muted Color = 0xa0a4adff
	Faint Color = 0x7a7f8aff
	White Color = 0xffffffff

	Accent    Color = 0x6ea8feff
	Selection Color = Accent&^0xff | 0x33 // laid over what is selected
	OnAccent  Color = 0x0d1526ff          // text on Accent

	Error   Color = 0xf2777aff
	Warning Color = 0xe9b857ff
	Note    Color = 0x8fb8c9ff
	Success Color = 0x7bc98aff

	shade Color = 0x00000088 // dims what lies behind a dialog
)

// The spacing grid, in logical units.
const (
	Gap           = 4.0  // between related controls
	Pad           = 8.0  // inside a panel, and between groups
	Radius        = 4.0  // of a control's corners
	IconSize      = 16.0 // of an icon's square
	RowHeight     = 22.0 // of a row of a list
	ControlHeight = 24.0 // of a button or a field
	BarHeight     = 32.0 // of a toolbar or a row of tabs
)

// Fade returns c with its opacity multiplied by a share from 0 to 1.
func (c Color) Fade(share float64) Color {
	return c&^0xff | Color(float64(c&0xff)*clamp(share, 0, 1)+0.5)
}

// Premultiplied returns c as pictures and draw lists hold colours.
func (c Color) Premultiplied() color.RGBA {
	a := uint8(c)
	return color.RGBA{R: times(uint8(c>>24), a), G: times(uint8(c>>16), a), B: times(uint8(c>>8), a), A: a}
}

// times multiplies two shares of 255.
func times(a, b uint8) uint8 { return uint8((uint32(a)*uint32(b) + 127) / 255) }
