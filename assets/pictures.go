package assets

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"slices"
	"strings"

	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// keptPictures is how many decoded pictures a catalogue, with those reopened from
// it, holds on to when nobody else does.
const keptPictures = 12

// sheet is a picture with the way to make its pixels.
type sheet struct {
	Picture
	recipe *picture.Recipe // nil if there are no pixels
	key    picture.Key
	order  int // of the first patch that paints it
}

// Picture describes an asset without decoding its pixels. The name may be in any
// letter case and have either slash.
func (c *Catalog) Picture(asset string) Picture {
	p := c.lockedSheet(asset).Picture
	p.Asset = patcher.Name(asset)
	return p
}

// Image returns an asset's pixels, or nil where [Catalog.DecodeImage] fails.
func (c *Catalog) Image(asset string) *image.RGBA {
	s := c.lockedSheet(asset)
	if s.recipe == nil {
		return nil
	}
	pixels, _ := c.pixels.Image(s.key, s.recipe)
	return pixels
}

// DecodeImage returns an asset's pixels, which are decoded on first use. Equal
// pictures give the same pointer, also after [Catalog.Reopen], unless they have
// been dropped to bound memory. The error is [fs.ErrNotExist] if there are no
// pixels, or a [pets.Problem] for a damaged file that [Catalog.Problems] could
// not know of.
func (c *Catalog) DecodeImage(asset string) (*image.RGBA, error) {
	s := c.lockedSheet(asset)
	if s.recipe == nil {
		return nil, fmt.Errorf("picture %s: %w", patcher.Name(asset), fs.ErrNotExist)
	}
	pixels, err := c.pixels.Image(s.key, s.recipe)
	if failure, ok := errors.AsType[*picture.DecodeError](err); ok {
		return nil, report.From(failure.Err, failure.File)
	}
	return pixels, err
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
	names := append(c.base.names(), vanillaSheets()...)
	for _, p := range c.patches.All() {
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
	return c.sheet(asset)
}

func (c *Catalog) sheet(asset string) *sheet {
	s := c.spelt[asset]
	if s == nil {
		key := patcher.Key(asset)
		if s = c.pictures[key]; s == nil {
			s = c.makeSheet(patcher.Name(asset))
		}
		c.pictures[key], c.spelt[asset] = s, s
	}
	return s
}

func (c *Catalog) makeSheet(asset string) *sheet {
	source, origin := c.base.picture(asset)
	if origin == Missing && mayBeVanilla(asset) && !c.base.rulesOut(asset) {
		origin = FromStandIn
	}
	c.loadInternalAsset(asset)
	s := &sheet{Picture: Picture{Origin: origin}}
	s.recipe = c.patches.Picture(asset, patcher.Canvas{Exists: origin != Missing, Source: source})
	for _, p := range slices.Backward(c.patches.Of(asset)) {
		if b := p.Body(); !b.Verdict.Skipped {
			s.order = p.Order
		} else if slices.ContainsFunc(b.Problems, func(p pets.Problem) bool { return p.Severity == pets.Error || p.Code == "not-evaluated" }) {
			s.Reported = true
		}
	}
	if s.recipe == nil {
		s.Reported = s.Reported || c.unread.mentions(asset)
		return s
	}
	s.Size, s.key = s.recipe.Size, s.recipe.Key()
	for _, l := range s.recipe.Layers {
		if l.File.Known() {
			s.Origin, s.Files, s.At = FromPack, append(s.Files, l.File.File), l.File
		}
	}
	if bottom := s.recipe.Visible()[0]; s.Origin == FromPack && !bottom.File.Known() {
		s.Under = origin
	}
	return s
}

// loadInternalAsset gives a Load to a name that the token InternalAssetKey made.
func (c *Catalog) loadInternalAsset(asset string) {
	parts := strings.SplitN(asset, "/", 3)
	if len(parts) < 3 || !strings.EqualFold(parts[0], "SMAPI") {
		return
	}
	folder := c.modFolders[strings.ToLower(parts[1])]
	if folder == nil {
		return
	}
	if file, err := folder.Find(parts[2]); err == nil {
		c.patches.Add(loadOf(asset, &patcher.Body{File: file}))
	}
}

// loadOf returns a patch that supplies an asset from a file, or from an area of it.
func loadOf(asset string, body *patcher.Body) *patcher.Patch {
	prepare := func() *patcher.Body { return body }
	return &patcher.Patch{Action: patcher.Load, Target: asset, At: body.File.At, Prepare: prepare}
}
