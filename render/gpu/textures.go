package gpu

import (
	"image"
	"image/color"
	"weak"

	"github.com/hajimehoshi/ebiten/v2"

	"petpreview/render"
)

const (
	// maxTexture is a side, in pixels, that every graphics card can hold.
	maxTexture = 4000

	// sweepEvery is how many frames pass between looks for unused textures.
	sweepEvery = 120

	// sweepAfter is how many new textures bring a look forward. Scrolling through
	// a gallery would otherwise grow Ebitengine's atlas, which never shrinks.
	sweepAfter = 100
)

// textures holds on the graphics card the parts of pictures that are drawn. Few
// of a sheet's cells ever are, so a gallery of hundreds of sheets stays small.
type textures struct {
	byPart map[part]*texture
	blank  *ebiten.Image

	frames, made int // since the last sweep
}

// part names an area of a picture, without keeping the picture in memory.
type part struct {
	picture weak.Pointer[image.RGBA]
	area    image.Rectangle
}

func partOf(item render.Item) part { return part{weak.Make(item.Picture), item.Src} }

type texture struct {
	image  *ebiten.Image
	opaque bool
	used   bool // since the last sweep
}

// get returns a texture of just what an item draws.
func (t *textures) get(item render.Item) *texture {
	key := partOf(item)
	entry := t.byPart[key]
	if entry == nil {
		if t.byPart == nil {
			t.byPart = map[part]*texture{}
		}
		shown := item.Picture.SubImage(item.Src).(*image.RGBA)
		entry = &texture{image: ebiten.NewImageFromImage(shown), opaque: shown.Opaque()}
		t.byPart[key] = entry
		t.made++
	}
	entry.used = true
	return entry
}

// white returns a white pixel, which a tint turns into any colour.
func (t *textures) white() *ebiten.Image {
	if t.blank == nil {
		pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
		pixel.Set(0, 0, color.White)
		t.blank = ebiten.NewImageFromImage(pixel)
	}
	return t.blank
}

// evict ends a frame. Now and then it frees the textures that are neither
// showing nor were drawn lately.
func (t *textures) evict(showing render.List) {
	if t.frames++; t.frames < sweepEvery && t.made < sweepAfter {
		return
	}
	t.frames, t.made = 0, 0
	for _, item := range showing {
		if entry := t.byPart[partOf(item)]; entry != nil {
			entry.used = true
		}
	}
	for key, entry := range t.byPart {
		if !entry.used {
			entry.image.Deallocate()
			delete(t.byPart, key)
		}
		entry.used = false
	}
}
