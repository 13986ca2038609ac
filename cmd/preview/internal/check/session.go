package check

import (
	"context"
	"errors"
	"image"
	"maps"
	"sync"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/art"
	"petpreview/pets"
)

// Session checks the same files again and again, as they are saved. It remembers
// what it has learnt of each picture, so only one that has changed is decoded
// again. The zero value is ready to use, and is safe for concurrent use.
type Session struct {
	mu       sync.Mutex
	pictures map[[32]byte]*pictureFacts
	runs     int
}

// Run is the package's [Run].
func (s *Session) Run(ctx context.Context, catalog *assets.Catalog) (Report, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.pictures == nil {
		s.pictures = map[[32]byte]*pictureFacts{}
	}
	s.runs++
	report, err := run(ctx, catalog, s)
	if err == nil {
		maps.DeleteFunc(s.pictures, func(_ [32]byte, f *pictureFacts) bool { return f.lastRun != s.runs })
	}
	return report, err
}

// pictureFacts is the answers that one picture has given so far.
type pictureFacts struct {
	blank   map[image.Rectangle]bool
	digests map[image.Rectangle]uint64
	faults  map[art.Layout][]art.Fault
	blocks  pets.Optional[int]

	lastRun, lastDecoded int // the runs in which it was last asked about, and last decoded
}

// pixels answers questions about a picture, and decodes it only for a new one.
type pixels struct {
	*pictureFacts
	image func() *image.RGBA
}

// pixelsOf returns the pixels of a catalogue's picture, or why it has none.
func (s *Session) pixelsOf(catalog *assets.Catalog, asset string) (*pixels, error) {
	decode := sync.OnceValues(func() (*image.RGBA, error) { return catalog.DecodeImage(asset) })
	stamp := catalog.PictureStamp(asset)
	if s.pictures[stamp] == nil {
		if _, err := decode(); err != nil {
			return nil, err
		}
		s.pictures[stamp] = &pictureFacts{
			blank: map[image.Rectangle]bool{}, digests: map[image.Rectangle]uint64{},
			faults: map[art.Layout][]art.Fault{},
		}
	}
	facts := s.pictures[stamp]
	facts.lastRun = s.runs
	return &pixels{facts, func() *image.RGBA {
		facts.lastDecoded = s.runs
		decoded, _ := decode() // The same bytes have been decoded before.
		return decoded
	}}, nil
}

func remember[K comparable, V any](answers map[K]V, p *pixels, question K, ask func(*image.RGBA, K) V) V {
	answer, known := answers[question]
	if !known {
		answer = ask(p.image(), question)
		answers[question] = answer
	}
	return answer
}

func (p *pixels) isBlank(area image.Rectangle) bool { return remember(p.blank, p, area, art.Blank) }

func (p *pixels) digest(area image.Rectangle) uint64 { return remember(p.digests, p, area, art.Digest) }

func (p *pixels) proofread(layout art.Layout) []art.Fault {
	return remember(p.faults, p, layout, art.Check)
}

func (p *pixels) enlargement() int {
	if !p.blocks.Set {
		p.blocks = pets.Some(art.Enlargement(p.image()))
	}
	return p.blocks.Value
}

// A picture far larger than any of the game's is slow to decode however small its file, so
// only so many pixels of such pictures are looked at.
const (
	hugePicture    = 1 << 21
	mostHugePixels = 1 << 25
)

// affords reports whether a picture is within that limit, and notes one that is not.
func (c *checker) affords(p picture) bool {
	size := p.Size.X * p.Size.Y
	if size <= hugePicture || c.huge[p.Asset] {
		return true
	}
	if c.hugePixels+size > mostHugePixels {
		c.add(pets.Note, "not-evaluated", p.at(),
			"The pixels of %s were not checked: the very large pictures pass the limit of %d pixels in all.",
			p.name(), mostHugePixels).sharing(p.name(), "huge")
		return false
	}
	c.huge[p.Asset] = true
	c.hugePixels += size
	return true
}

// pixels returns a picture's pixels, and reports one that is damaged. It returns
// nil for that, and for one that the game would not show.
func (c *checker) pixels(p picture) *pixels {
	if c.ctx.Err() != nil || !c.affords(p) {
		return nil
	}
	found, err := c.session.pixelsOf(c.catalog, p.Asset)
	if problem, ok := errors.AsType[pets.Problem](err); ok {
		c.add(problem.Severity, problem.Code, problem.At, "%s", problem.Message).hint("%s", problem.Hint).
			about(p.who, "").sharing("", problem.At)
	}
	if !p.isGamesPicture() {
		return nil
	}
	return found
}
