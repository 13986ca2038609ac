package pets

import "time"

// Ticks counts the game's updates, of which there are [TicksPerSecond].
type Ticks int

// Millis is a duration as it is written in the data.
type Millis int

// Pixels is a distance in the world. Y grows downward.
type Pixels int

// Tiles is a distance in whole map tiles.
type Tiles int

const (
	// TicksPerSecond is the game's fixed update rate.
	TicksPerSecond = 60

	// MillisPerTick is what a tick takes off the game's data timers. It is less
	// than a tick really lasts, so everything in the data runs about 4% slow.
	MillisPerTick Millis = 16

	// TileSize is the width and height of a map tile.
	TileSize Pixels = 64

	// SheetScale is how many world pixels one pixel of a sheet covers.
	SheetScale Pixels = 4
)

// Ticks returns how long a timer of m lasts in the game: remainders round up,
// and nothing takes less than one tick.
func (m Millis) Ticks() Ticks {
	return Ticks(max(1, (m+MillisPerTick-1)/MillisPerTick))
}

// Duration returns the real time that t ticks take.
func (t Ticks) Duration() time.Duration {
	whole, rest := time.Duration(t/TicksPerSecond), time.Duration(t%TicksPerSecond)
	return whole*time.Second + rest*time.Second/TicksPerSecond
}

// Millis returns the real time that t ticks take, to the nearest millisecond.
func (t Ticks) Millis() Millis {
	return Millis(t.Duration().Round(time.Millisecond).Milliseconds())
}

// Pixels returns the length of t tiles.
func (t Tiles) Pixels() Pixels { return Pixels(t) * TileSize }

// Tiles returns the number of the tile in which the coordinate p lies.
func (p Pixels) Tiles() Tiles {
	if p < 0 {
		p -= TileSize - 1
	}
	return Tiles(p / TileSize)
}
