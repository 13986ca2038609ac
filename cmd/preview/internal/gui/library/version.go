package library

import (
	"errors"
	"image"
	"maps"
	"sync"
	"time"

	"petpreview/assets"
	"petpreview/audio"
	"petpreview/pets"
)

const (
	// patience is how long one frame waits, in all, for pictures to be decoded.
	// Those that take longer appear in a later frame.
	patience = 4 * time.Millisecond

	// keepFrames is for how many frames a picture is held after it was last drawn.
	keepFrames = 120

	// mostIdle is how many pictures may be held without being drawn. Scrolling
	// through a gallery leaves them behind much faster than they expire.
	mostIdle = 12

	// decoders is how many pictures are decoded at once.
	decoders = 2
)

// Version is the open files as they were at one moment.
type Version struct {
	Catalog *assets.Catalog
	Sounds  *audio.Library

	changed func()
	slots   chan struct{}

	mu       sync.Mutex
	pictures map[string]*picture
	frame    int
	waited   time.Duration
}

type picture struct {
	ready chan struct{} // closed once image is set
	image *image.RGBA
	used  int
}

func (l *Library) newVersion(catalog *assets.Catalog) *Version {
	return &Version{
		Catalog: catalog, Sounds: audio.NewLibrary(catalog),
		changed: l.changed, slots: make(chan struct{}, decoders), pictures: map[string]*picture{},
	}
}

// Image returns a picture, or nil if there is none or it is still being decoded.
func (v *Version) Image(asset string) *image.RGBA {
	p := v.request(asset)
	select {
	case <-p.ready:
		return p.image
	default:
	}
	start := time.Now()
	defer func() { v.waited += time.Since(start) }()
	select {
	case <-p.ready:
		return p.image
	case <-time.After(patience - v.waited):
		return nil
	}
}

func (v *Version) request(asset string) *picture {
	v.mu.Lock()
	defer v.mu.Unlock()
	p := v.pictures[asset]
	if p == nil {
		p = &picture{ready: make(chan struct{})}
		v.pictures[asset] = p
		go func() {
			v.slots <- struct{}{}
			if v.wants(asset, p) {
				p.image = v.Catalog.Image(asset)
			}
			<-v.slots
			close(p.ready)
			v.changed()
		}()
	}
	p.used = v.frame
	return p
}

// wants reports false for a picture that was scrolled past while it waited its turn.
func (v *Version) wants(asset string, p *picture) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.pictures[asset] == p
}

// decodeNow makes pictures ready before the version is first drawn, and returns the damage that it finds.
func (v *Version) decodeNow(names []string) (damage []pets.Problem) {
	for _, asset := range names {
		decoded, err := v.Catalog.DecodeImage(asset)
		if problem, ok := errors.AsType[pets.Problem](err); ok {
			damage = append(damage, problem)
		}
		p := &picture{ready: make(chan struct{}), image: decoded}
		close(p.ready)
		v.pictures[asset] = p
	}
	return damage
}

// inUse returns the pictures that have been drawn lately.
func (v *Version) inUse() (names []string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	for asset, p := range v.pictures {
		select {
		case <-p.ready:
			if p.image != nil {
				names = append(names, asset)
			}
		default:
		}
	}
	return names
}

// newFrame renews the patience, and lets go of the pictures no longer drawn.
func (v *Version) newFrame() {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.frame++
	v.waited = 0
	keep, idle := keepFrames, 0
	for _, p := range v.pictures {
		if v.frame-p.used > 1 {
			idle++
		}
	}
	if idle > mostIdle {
		keep = 1
	}
	maps.DeleteFunc(v.pictures, func(_ string, p *picture) bool { return v.frame-p.used > keep })
}
