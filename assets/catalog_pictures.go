package assets

import (
	"image"
	"image/color"
	"slices"

	"petpreview/assets/internal/patcher"
	"petpreview/pets"
)

// keptPictures is how many decoded pictures a catalogue, with those reopened from
// it, holds on to when nobody else does.
const keptPictures = 12

// Picture describes an asset without decoding its pixels. The name may be in any
// letter case and have either slash.
func (c *Catalog) Picture(asset string) Picture {
	p := c.lockedSheet(asset).Picture
	p.Asset = patcher.Name(asset)
	return p
}

// PictureIn is like [Catalog.Picture] for one area, such as an icon on a sheet that holds
// much else. Only the files that paint some of the area count. An empty area stands for the whole.
func (c *Catalog) PictureIn(asset string, area pets.Rectangle) Picture {
	p, recipe := c.Picture(asset), c.lockedSheet(asset).recipe
	if p.Under == "" || area.Bounds().Empty() {
		return p
	}
	p.Files, p.At = nil, pets.Position{}
	for _, l := range recipe.Layers {
		if l.File.Known() && l.From.Sub(l.From.Min).Add(l.To).Overlaps(area.Bounds()) {
			p.Files, p.At = append(p.Files, l.File.File), l.File
		}
	}
	if p.Files == nil {
		p.Origin, p.Under = p.Under, ""
	}
	return p
}

// PictureStamp returns a value that is equal only for pictures with equal pixels,
// in this or any other catalogue, without decoding anything. A picture keeps its
// stamp for as long as its files and patches stay the same. One with no pixels has the zero stamp.
func (c *Catalog) PictureStamp(asset string) [32]byte { return c.lockedSheet(asset).key }

// Image returns an asset's pixels, or nil where [Catalog.DecodeImage] fails.
func (c *Catalog) Image(asset string) *image.RGBA {
	s := c.lockedSheet(asset)
	if s.recipe == nil {
		return nil
	}
	pixels, _ := c.store.pixels.Image(s.key, s.recipe)
	return pixels
}

// DecodeImage returns an asset's pixels, which are decoded on first use. Equal
// pictures give the same pointer, also after [Catalog.Reopen], unless they have
// been dropped to bound memory. The error is [fs.ErrNotExist] if there are no
// pixels, or a [pets.Problem] for a damaged file that [Catalog.Problems] could
// not know of.
func (c *Catalog) DecodeImage(asset string) (*image.RGBA, error) {
	return c.lockedSheet(asset).decode(asset, c.store.pixels)
}

// Translucent returns the partly clear colours of a picture as the artist painted
// them, each under its premultiplied colour, from which it cannot be worked out exactly.
func (c *Catalog) Translucent(asset string) map[color.RGBA]color.NRGBA {
	if s := c.lockedSheet(asset); s.recipe != nil {
		return s.recipe.Translucent()
	}
	return nil
}

// AssetNames returns the pictures that exist, sorted: the game's that are known,
// and those that packs load.
func (c *Catalog) AssetNames() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	names := c.base.Names()
	for _, p := range c.store.patches.All() {
		if p.Action == patcher.Load && !p.Body().Verdict.Skipped && p.Body().File.Extension() != ".json" {
			names = append(names, p.Target)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c *Catalog) lockedSheet(asset string) *sheet {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.withResaved(c.store.sheet(asset))
}
