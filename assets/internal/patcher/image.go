package patcher

import (
	"errors"
	"image"
	"path/filepath"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/format"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// Canvas is what the game has of a picture before any patch.
type Canvas struct {
	Exists bool            // whether the game has such an asset
	Source *picture.Source // its pixels, if they are at hand
}

// Picture returns the recipe of a picture after its patches, or nil if there is
// none. Layers from the canvas have no file. Each asset may be made once.
func (a *Assets) Picture(asset string, canvas Canvas) *picture.Recipe {
	recipe := new(picture.Recipe)
	if canvas.Source != nil {
		*recipe = picture.Whole(canvas.Source, pets.Position{})
	}
	if b := a.load(asset); b != nil {
		if loaded, err := a.loaded(b); err != nil {
			b.FailFile(b.File.At, err)
		} else {
			recipe, canvas.Exists = loaded, true
		}
	}
	unbounded := recipe.Size == image.Point{}
	for _, p := range a.active(asset, EditImage) {
		if !canvas.Exists {
			p.body.Fail(noAsset(p))
			continue
		}
		a.editImage(recipe, p, unbounded)
	}
	a.refuse(asset, EditData, "a picture")
	if len(recipe.Layers) == 0 {
		return nil
	}
	return recipe
}

// Source returns the picture in a patch's file, which is read once.
func (a *Assets) Source(b *Body) (*picture.Source, error) {
	read, ok := a.sources[b.File.At]
	if !ok {
		working := len(a.working)
		read = a.readSource(b)
		if read.err == nil && !b.Direct && len(a.working) == working {
			read.plain = b.File
		}
		a.sources[b.File.At] = read
	}
	return read.source, read.err
}

// PlainPicture returns the file at a path on disk, with its picture's size, if a pack's patches
// have read it well and by one name, and no working file lies beside it.
func (a *Assets) PlainPicture(path string) (file disk.File, size image.Point, ok bool) {
	name, readings := filepath.Base(path), 0
	for at, read := range a.sources {
		switch {
		case !strings.HasSuffix(at.File, name):
		case !read.plain.Found():
			return file, size, false
		case read.plain.OnDisk() == path:
			file, size = read.plain, read.source.Size
			readings++
		}
	}
	return file, size, readings == 1
}

// ReadPicture returns the picture in the patch's file.
func (b *Body) ReadPicture() (*picture.Source, error) {
	data, err := b.File.Bytes()
	switch {
	case err != nil || b.picture != nil:
	case b.Direct:
		b.art, err = format.Open(data, b.File.Path)
		if err == nil {
			b.picture, err = b.art.Sheet(b.like)
		}
	default:
		b.picture, err = format.GamePicture(data)
		if extension := b.File.Extension(); err == nil && extension != ".png" && extension != ".xnb" {
			b.picture, err = nil, errors.New("the game loads a picture only from a file whose name ends in .png")
		}
	}
	return b.picture, err
}

func (a *Assets) loaded(b *Body) (*picture.Recipe, error) {
	source, err := a.Source(b)
	if err != nil {
		return nil, err
	}
	from := area(b.FromArea, source.Size)
	from.Max.X = source.Size.X // A stack of variations is cut across the whole picture.
	recipe := &picture.Recipe{Size: from.Size()}
	if !from.In(image.Rectangle{Max: source.Size}) {
		return nil, report.Hint(report.Errorf("sheet-size", b.File.At,
			"The picture is %dx%d, too small for the variations that its texture.json describes.",
			source.Size.X, source.Size.Y), "Stack them from top to bottom, each as tall as TextureHeight.")
	}
	return recipe, recipe.Add(picture.Layer{Source: source, From: from, File: a.sources[b.File.At].from})
}

// area keeps a negative size negative, so that it can be refused.
func area(r pets.Optional[pets.Rectangle], otherwise image.Point) image.Rectangle {
	if !r.Set {
		return image.Rectangle{Max: otherwise}
	}
	corner := image.Pt(r.Value.X, r.Value.Y)
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(r.Value.Width, r.Value.Height))}
}

func (a *Assets) editImage(recipe *picture.Recipe, p *Patch, unbounded bool) {
	b := p.body
	source, err := a.Source(b)
	if err != nil {
		b.FailFile(b.File.At, err)
		return
	}
	from := area(b.FromArea, source.Size)
	to := area(b.ToArea, from.Size())
	edited := *recipe
	if unbounded {
		edited.Size.X = max(edited.Size.X, to.Max.X)
	}
	err = edited.Add(picture.Layer{Source: source, From: from, To: to.Min, Mode: b.Mode, File: a.sources[b.File.At].from})
	if to.Size() != from.Size() {
		err = errors.New("ToArea is not the size of the area that is copied")
	}
	if err != nil {
		b.Fail(report.Errorf("patch-failed", p.At, "The game skips this EditImage: %v.", err))
		return
	}
	*recipe = edited
}
