package ui

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Icon is a small symbol. Zero is none.
type Icon uint8

// The icons.
const (
	IconPlay Icon = iota + 1
	IconPause
	IconFirst
	IconLast
	IconPreviousFrame
	IconNextFrame
	IconPreviousTick
	IconNextTick
	IconLoop
	IconOnion
	IconRestart
	IconDice
	IconFolder
	IconFile
	IconExport
	IconPlus
	IconMinus
	IconClose
	IconCheck
	IconLeft
	IconRight
	IconUp
	IconDown
	IconSearch
	IconSpeaker
	IconMuted
	IconBark
	IconHeart
	IconGrid
	IconLayers
	IconFlip
	IconSwap
	IconPin
	IconFullscreen
	IconHelp
	IconError
	IconWarning
	IconInfo
	IconFit
	IconSidebarLeft
	IconSidebarRight
	IconTimeline
	IconMore
	IconHome
	IconDrive
	IconBox
	IconPaw
	IconClock
	IconRuler
	IconUndo
	IconRedo
	IconSave
	IconCopy
	IconTrash
	IconPencil
	IconHop

	iconCount
)

// drawing returns the icon as shapes on a square of 16, parted by semicolons:
//
//	line X Y X Y ...    shape X Y X Y ... (closed)    solid X Y X Y ...
//	dot X Y RADIUS      arc X Y RADIUS FROM TO (degrees, clockwise from the right)
//	mirror (flips all before it, left to right)
func (i Icon) drawing() string {
	const (
		last     = "solid 3.5 3.5 9.5 8 3.5 12.5; line 12.5 3.5 12.5 12.5"
		frame    = "line 3.5 3.5 3.5 12.5; solid 6.5 3.5 12.5 8 6.5 12.5"
		tick     = "line 4.5 6.5 4.5 9.5; line 8 4.5 11.5 8 8 11.5"
		chevron  = "line 6.5 4.5 10 8 6.5 11.5"
		speaker  = "solid 2.5 6.5 4.5 6.5 7.5 3.5 7.5 12.5 4.5 9.5 2.5 9.5"
		circle   = "arc 8 8 6.2 0 360"
		panel    = "shape 1.5 2.5 14.5 2.5 14.5 13.5 1.5 13.5"
		sidebar  = panel + "; line 5.5 2.5 5.5 13.5"
		undo     = "line 6 3 3 6 6 9; line 3 6 9.5 6; arc 9.5 9.5 3.5 -90 90; line 9.5 13 6 13"
		mirrored = "; mirror"
	)
	return [iconCount]string{
		IconPlay:          "solid 4.5 3 12.8 8 4.5 13",
		IconPause:         "solid 4.5 3.5 5.5 3.5 5.5 12.5 4.5 12.5; solid 10.5 3.5 11.5 3.5 11.5 12.5 10.5 12.5",
		IconFirst:         last + mirrored,
		IconLast:          last,
		IconPreviousFrame: frame + mirrored,
		IconNextFrame:     frame,
		IconPreviousTick:  tick + mirrored,
		IconNextTick:      tick,
		IconLoop: "arc 5.5 7.5 3 180 270; line 5.5 4.5 13 4.5; line 11 2.3 13.2 4.5 11 6.7; " +
			"arc 10.5 8.5 3 0 90; line 10.5 11.5 3 11.5; line 5 9.3 2.8 11.5 5 13.7",
		IconOnion:   "dot 11 8 4; arc 7.7 8 3.6 105 255; arc 4.7 8 3.6 115 245",
		IconRestart: "arc 8 8 5.3 -150 160; line 2.5 2.5 2.5 6.5 6.5 6.5",
		IconDice: "shape 3.5 2.5 12.5 2.5 13.5 3.5 13.5 12.5 12.5 13.5 3.5 13.5 2.5 12.5 2.5 3.5; " +
			"dot 5.5 5.5 1.1; dot 8 8 1.1; dot 10.5 10.5 1.1",
		IconFolder:  "shape 1.5 3.5 6 3.5 7.5 5.5 14.5 5.5 14.5 13.5 1.5 13.5",
		IconFile:    "shape 3.5 1.5 9 1.5 12.5 5 12.5 14.5 3.5 14.5; line 8.5 1.5 8.5 5.5 12.5 5.5",
		IconExport:  "line 8.5 10 8.5 2; line 5.5 5 8.5 2 11.5 5; line 3.5 9.5 3.5 13.5 13.5 13.5 13.5 9.5",
		IconPlus:    "line 8.5 4.5 8.5 12.5; line 4.5 8.5 12.5 8.5",
		IconMinus:   "line 4.5 8.5 12.5 8.5",
		IconClose:   "line 4.5 4.5 11.5 11.5; line 11.5 4.5 4.5 11.5",
		IconCheck:   "line 4 8.5 6.8 11.2 12 5",
		IconLeft:    chevron + mirrored,
		IconRight:   chevron,
		IconUp:      "line 4.5 10 8 6.5 11.5 10",
		IconDown:    "line 4.5 6.5 8 10 11.5 6.5",
		IconSearch:  "arc 7 7 4.2 0 360; line 10.2 10.2 13.5 13.5",
		IconSpeaker: speaker + "; arc 8 8 3 -40 40; arc 8 8 6 -45 45",
		IconMuted:   speaker + "; line 10.5 6 14.5 10; line 14.5 6 10.5 10",
		IconBark: "shape 1.5 2.5 14.5 2.5 14.5 11.5 7.5 11.5 4.5 14.5 4.5 11.5 1.5 11.5; " +
			"line 5.5 6.5 5.5 7.5; line 8 5 8 9; line 10.5 6.5 10.5 7.5",
		IconHeart:  "dot 5.2 6 3.4; dot 10.8 6 3.4; solid 3.3 8 8 6 12.7 8 8 13",
		IconGrid:   "line 5.5 2 5.5 14; line 10.5 2 10.5 14; line 2 5.5 14 5.5; line 2 10.5 14 10.5",
		IconLayers: "shape 8 2 14 5.5 8 9 2 5.5; line 2 9.5 8 13 14 9.5",
		IconFlip:   "solid 6 3.5 6 12.5 1.5 12.5; shape 9.5 3.5 14.5 12.5 9.5 12.5",
		IconSwap:   "line 3 5.5 13 5.5; line 10.5 3 13 5.5 10.5 8; line 13 10.5 3 10.5; line 5.5 8 3 10.5 5.5 13",
		IconPin:    "line 5 2.5 12 2.5; line 6.5 2.5 6.5 6.5 4 9.5 13 9.5 10.5 6.5 10.5 2.5; line 8.5 9.5 8.5 14",
		IconFullscreen: "line 9.5 2.5 13.5 2.5 13.5 6.5; line 13.5 2.5 9.5 6.5; " +
			"line 2.5 9.5 2.5 13.5 6.5 13.5; line 2.5 13.5 6.5 9.5",
		IconHelp:    circle + "; arc 8 6.5 1.8 190 430; line 8.6 8.2 8 9; dot 8 11.3 0.85",
		IconError:   circle + "; line 5.8 5.8 10.2 10.2; line 10.2 5.8 5.8 10.2",
		IconWarning: "shape 8.5 2 15 13.5 2 13.5; line 8.5 6.5 8.5 9; dot 8.5 11.4 0.8",
		IconInfo:    circle + "; line 8 7.5 8 11; dot 8 5 0.9",
		IconFit: "line 2.5 5.5 2.5 2.5 5.5 2.5; line 10.5 2.5 13.5 2.5 13.5 5.5; " +
			"line 13.5 10.5 13.5 13.5 10.5 13.5; line 5.5 13.5 2.5 13.5 2.5 10.5; dot 8 8 2",
		IconSidebarLeft:  sidebar,
		IconSidebarRight: sidebar + mirrored,
		IconTimeline:     panel + "; line 1.5 9.5 14.5 9.5",
		IconMore:         "dot 3.5 8 1.25; dot 8 8 1.25; dot 12.5 8 1.25",
		IconHome:         "shape 2.5 7 8 2 13.5 7 13.5 13.5 9.5 13.5 9.5 9.5 6.5 9.5 6.5 13.5 2.5 13.5",
		IconDrive:        "shape 1.5 8.5 4 3.5 12 3.5 14.5 8.5 14.5 12.5 1.5 12.5; line 1.5 8.5 14.5 8.5; dot 11.5 10.5 0.8",
		IconBox: "shape 1.5 2.5 14.5 2.5 14.5 5.5 1.5 5.5; line 2.5 5.5 2.5 13.5 13.5 13.5 13.5 5.5; " +
			"line 6 8.5 10 8.5",
		IconPaw: "dot 2.8 7.2 1.6; dot 6 4 1.7; dot 10 4 1.7; dot 13.2 7.2 1.6; dot 8 9.8 2.7; " +
			"dot 5.7 11.8 2.1; dot 10.3 11.8 2.1",
		IconClock: circle + "; line 8 4.5 8 8 10.5 9.5",
		IconRuler: "shape 1.5 4.5 14.5 4.5 14.5 11.5 1.5 11.5; line 4.5 4.5 4.5 7; line 8 4.5 8 8.5; " +
			"line 11.5 4.5 11.5 7",
		IconUndo: undo,
		IconRedo: undo + mirrored,
		IconSave: "shape 2.5 2.5 11 2.5 13.5 5 13.5 13.5 2.5 13.5; " +
			"shape 5.5 9.5 10.5 9.5 10.5 13.5 5.5 13.5; line 5.5 5.5 9 5.5",
		IconCopy:   "shape 5.5 5.5 13.5 5.5 13.5 13.5 5.5 13.5; line 2.5 10.5 2.5 2.5 10.5 2.5",
		IconTrash:  "line 2.5 4.5 13.5 4.5; line 6 4.5 6.5 2.5 9.5 2.5 10 4.5; line 4 4.5 4.5 13.5 11.5 13.5 12 4.5",
		IconPencil: "shape 2.5 13.5 3.2 10.2 11 2.5 13.5 5 5.8 12.8; line 9.3 4.3 11.7 6.7",
		IconHop:    "arc 7.5 10 5 180 360; line 10.3 9 12.5 11.5 14.7 9; line 1.5 13.5 14.5 13.5",
	}[i]
}

// Icon draws an icon in the middle of r.
func (c *Context) Icon(r Rect, icon Icon, color Color) {
	if icon != 0 {
		c.shape(c.square(r.Center(), IconSize), color, command{kind: drawIcon, icon: icon})
	}
}

// mask draws the icon on a square of the given side.
func (i Icon) mask(side int) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, side, side))
	scale := float64(side) / IconSize
	stroke := 1.25 * scale
	for shape := range strings.SplitSeq(i.drawing(), "; ") {
		words := strings.Fields(shape)
		var n []float64
		for _, word := range words[1:] {
			number, _ := strconv.ParseFloat(word, 64)
			n = append(n, number)
		}
		switch words[0] {
		case "line":
			trace(mask, pairs(n, scale), stroke, false)
		case "shape":
			trace(mask, pairs(append(n, n[0], n[1]), scale), stroke, false)
		case "solid":
			trace(mask, pairs(n, scale), stroke, true)
		case "dot":
			trace(mask, pairs([]float64{n[0], n[1], n[0], n[1]}, scale), 2*n[2]*scale, false)
		case "arc":
			trace(mask, pairs(arc(Point{n[0], n[1]}, n[2], n[3], n[4]), scale), stroke, false)
		case "mirror":
			for row := range slices.Chunk(mask.Pix, side) {
				slices.Reverse(row)
			}
		}
	}
	return mask
}

func pairs(numbers []float64, scale float64) (points []Point) {
	for pair := range slices.Chunk(numbers, 2) {
		points = append(points, Point{pair[0], pair[1]}.Mul(scale))
	}
	return points
}

func arc(center Point, radius, from, to float64) (numbers []float64) {
	const curveSteps = 24
	for i := range curveSteps + 1 {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/curveSteps) * math.Pi / 180)
		numbers = append(numbers, center.X+radius*cos, center.Y+radius*sin)
	}
	return numbers
}
