package gpu

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"petpreview/render"
)

const (
	// maxTexture is a side, in pixels, that every graphics card can hold.
	maxTexture = 4000

	// sweepEvery is how many frames pass between looks for unused textures.
	sweepEvery = 120
)

// textures holds pictures on the graphics card.
type textures struct {
	byPicture map[*image.RGBA]*texture
	blank     *ebiten.Image
	frames    int
}

type texture struct {
	image *ebiten.Image
	used  bool // since the last sweep
}

func (t *textures) get(picture *image.RGBA) *ebiten.Image {
	entry := t.byPicture[picture]
	if entry == nil {
		if t.byPicture == nil {
			t.byPicture = map[*image.RGBA]*texture{}
		}
		entry = &texture{image: ebiten.NewImageFromImage(picture)}
		t.byPicture[picture] = entry
	}
	entry.used = true
	return entry.image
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
	if t.frames++; t.frames%sweepEvery != 0 {
		return
	}
	for _, item := range showing {
		if entry := t.byPicture[item.Picture]; entry != nil {
			entry.used = true
		}
	}
	for picture, entry := range t.byPicture {
		if !entry.used {
			entry.image.Deallocate()
			delete(t.byPicture, picture)
		}
		entry.used = false
	}
}
