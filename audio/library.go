package audio

import (
	"errors"
	"fmt"
	"sync"

	"petpreview/pets"
)

// Sounds finds cues and their files by name. It must be safe for concurrent
// use, and give the same answers for as long as it is used.
type Sounds interface {
	Cue(id string) (*pets.Cue, bool)
	SoundFile(name string) ([]byte, error)
}

// ErrNoCue is wrapped by the error for a cue that nothing defines.
var ErrNoCue = errors.New("no such cue")

// unknownCueSound is what the game plays in place of a cue that it does not know.
const unknownCueSound = "shiny4"

// Library decodes each cue once, when it is first wanted. It is safe for
// concurrent use. When the files change, make a new one.
type Library struct {
	sounds Sounds

	mu   sync.Mutex
	cues map[string]*loadedCue
}

// loadedCue may be read once done is closed.
type loadedCue struct {
	done     chan struct{}
	variants []pets.Variant
	clips    map[string]*Clip // by file; nil for one that cannot be played
	err      error

	peaks []wavePeaks // of the likeliest variant
}

// NewLibrary returns a library that has read nothing yet.
func NewLibrary(sounds Sounds) *Library {
	return &Library{sounds: sounds, cues: map[string]*loadedCue{}}
}

// Load decodes a cue's files, unless that is done already, and returns what is
// wrong with it: [ErrNoCue], or the name and fault of each file that cannot be
// played. The cue's other files still play.
func (l *Library) Load(cue string) error { return l.load(cue).err }

// Preload starts to decode a cue in the background, unless that has begun
// already, and reports whether it has finished. From then on neither
// [Library.Load] nor [Mixer.Play] waits for that cue.
func (l *Library) Preload(cue string) (ready bool) {
	select {
	case <-l.start(cue).done:
		return true
	default:
		return false
	}
}

func (l *Library) load(id string) *loadedCue {
	c := l.start(id)
	<-c.done
	return c
}

func (l *Library) start(id string) *loadedCue {
	l.mu.Lock()
	defer l.mu.Unlock()
	c, ok := l.cues[id]
	if !ok {
		c = &loadedCue{done: make(chan struct{}), clips: map[string]*Clip{}}
		l.cues[id] = c
		go c.read(l.sounds, id)
	}
	return c
}

func (c *loadedCue) read(sounds Sounds, id string) {
	defer close(c.done)
	cue, ok := sounds.Cue(id)
	if !ok {
		c.err = fmt.Errorf("%w: %s", ErrNoCue, id)
		cue, ok = sounds.Cue(unknownCueSound)
		if !ok {
			return
		}
	}
	c.variants = cue.Variants
	for _, variant := range cue.Variants {
		for _, wave := range variant.Waves {
			if _, seen := c.clips[wave.File]; !seen {
				clip, err := readClip(sounds, wave.File)
				c.clips[wave.File] = clip
				c.err = errors.Join(c.err, err)
			}
		}
	}
	c.peaks = measurePeaks(c.variants, c.clips)
	if len(c.clips) == 0 && c.err == nil {
		c.err = fmt.Errorf("the cue %s has no sound files", id)
	}
}

func readClip(sounds Sounds, name string) (*Clip, error) {
	file, err := sounds.SoundFile(name)
	if err != nil {
		return nil, err
	}
	clip, err := Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return clip, nil
}
