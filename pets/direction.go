package pets

import (
	"fmt"
	"strconv"
	"strings"
)

// Direction is a way to face, numbered as the game numbers them.
type Direction uint8

// The four directions.
const (
	Up Direction = iota
	Right
	Down
	Left
)

var directionNames = [...]string{"up", "right", "down", "left"}

// ParseDirection reads a direction as the game does: a name in any letter case,
// or a number from 0 to 3, which may have a sign, leading zeros or spaces.
func ParseDirection(s string) (Direction, bool) {
	for d, name := range directionNames {
		if strings.EqualFold(s, name) {
			return Direction(d), true
		}
	}
	digits := strings.Trim(s, " \t\n\v\f\r")
	if digits == "" || strings.Trim(digits, "+-0123") != "" {
		return 0, false
	}
	n, err := strconv.Atoi(digits)
	if err != nil || n < 0 || n >= len(directionNames) {
		return 0, false
	}
	return Direction(n), true
}

// String returns "up", "right", "down" or "left".
func (d Direction) String() string { return directionNames[d%4] }

// MarshalText returns the direction's name.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText accepts what [ParseDirection] accepts.
func (d *Direction) UnmarshalText(text []byte) error {
	parsed, ok := ParseDirection(string(text))
	if !ok {
		return fmt.Errorf("%q is not up, right, down or left", text)
	}
	*d = parsed
	return nil
}

// Sideways reports whether d is left or right.
func (d Direction) Sideways() bool { return d%2 == 1 }

// Opposite returns the direction that points the other way.
func (d Direction) Opposite() Direction { return (d + 2) % 4 }

// Step returns the offset of n pixels toward d.
func (d Direction) Step(n Pixels) Point {
	switch d {
	case Up:
		return Point{Y: -n}
	case Right:
		return Point{X: n}
	case Down:
		return Point{Y: n}
	default:
		return Point{X: -n}
	}
}
