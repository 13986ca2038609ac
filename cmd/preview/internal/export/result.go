package export

import (
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"petpreview/cmd/preview/internal/timing"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// Result describes a finished file.
type Result struct {
	Path  string      // empty unless it was saved
	Size  image.Point // zero for a sound
	Ticks pets.Ticks  // 1 for a still
	Bytes int64
	Notes []string // sentences on where it falls short, such as a cue with no sound
}

// String returns the file's measures, as in "128 x 128, 52 ticks (0.87 s), 3.1 kB".
func (r Result) String() string {
	var parts []string
	if r.Size != (image.Point{}) {
		parts = append(parts, fmt.Sprintf("%d x %d", r.Size.X, r.Size.Y))
	}
	if r.Ticks > 1 {
		parts = append(parts, fmt.Sprintf("%s (%.2f s)", timing.Ticks(r.Ticks), r.Ticks.Duration().Seconds()))
	}
	return strings.Join(append(parts, words.Bytes(r.Bytes)), ", ")
}

func (r *Result) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(r.Notes, note) {
		r.Notes = append(r.Notes, note)
	}
}

// counter adds up the bytes that pass through it.
type counter struct {
	w     io.Writer
	total *int64
}

func (c *counter) Write(p []byte) (int, error) {
	n, err := c.w.Write(p)
	*c.total += int64(n)
	return n, err
}
