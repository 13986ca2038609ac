package assets

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/format"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/picture"
	"petpreview/pets"
)

// An artist saves the same sheet again and again. As long as it keeps its size, nothing
// that was worked out from the files changes but that sheet's pixels. So such a save
// loads nothing: its catalogue shares all with the one before, and differs only in the
// pictures that it lays over those of the store.

// resavedFile is a picture file as it was saved after the store was made.
type resavedFile struct {
	data   []byte
	source *picture.Source

	// Of a working file:
	art   *format.Art
	saved time.Time
}

// afterSaves returns c as it is after changes to some files, given by their full paths,
// or nil if they take more than new pixels.
func (c *Catalog) afterSaves(paths []string) *Catalog {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.reader.IsHolding() {
		return nil
	}
	next := *c
	next.trail = c.trail.Restamped(paths)
	next.resaved, next.resavedSheets = map[pets.Position]resavedFile{}, map[*sheet]*sheet{}
	maps.Copy(next.resaved, c.resaved)
	for _, path := range paths {
		if _, used := c.trail.Stamps[path]; !used {
			if disk.StampOf(path) != (disk.Stamp{}) {
				return nil
			}
			continue // A temporary file has come and gone.
		}
		if IsWorkingFile(path) {
			if !next.takeWorkingSave(path) {
				return nil
			}
			continue
		}
		file, size, ok := c.store.patches.PlainPicture(path)
		if !ok {
			return nil
		}
		data, err := file.Fetch()
		if err != nil {
			return nil
		}
		source, err := format.GamePicture(data)
		if err != nil || source.Size != size {
			return nil
		}
		next.resaved[file.At] = resavedFile{data: data, source: source}
		next.trail.Reread(file, data)
	}
	return &next
}

// takeWorkingSave lays a new save of a working file over the last. It reports false
// unless that file was on show in place of its PNG, and only its pixels have changed.
func (c *Catalog) takeWorkingSave(path string) bool {
	files := slices.DeleteFunc(slices.Clone(c.store.patches.Working()), func(w *patcher.Working) bool {
		return w.File.OnDisk() != path
	})
	if len(files) != 1 {
		return false
	}
	w, saved := files[0], c.trail.Stamps[path].Modified()
	if !w.Shown || !w.Newer || saved.Before(w.File.Modified()) {
		return false
	}
	data, err := w.File.Fetch()
	if err != nil {
		return false
	}
	art, source, ok := w.Repainted(data)
	if ok {
		c.resaved[w.File.At] = resavedFile{data, source, art, saved}
		c.trail.Reread(w.File, data)
	}
	return ok
}

// withResaved returns one of the store's sheets with the pixels that have been saved since.
func (c *Catalog) withResaved(s *sheet) *sheet {
	isResaved := func(l picture.Layer) bool { return c.resaved[l.File].source != nil }
	if len(c.resaved) == 0 || s.recipe == nil || !slices.ContainsFunc(s.recipe.Layers, isResaved) {
		return s
	}
	if c.resavedSheets[s] == nil {
		fresh, recipe := *s, *s.recipe
		recipe.Layers = slices.Clone(recipe.Layers)
		for i, l := range recipe.Layers {
			recipe.Layers[i].Source = cmp.Or(c.resaved[l.File].source, l.Source)
		}
		fresh.recipe, fresh.key = &recipe, recipe.Key()
		c.resavedSheets[s] = &fresh
	}
	return c.resavedSheets[s]
}

// contents returns the bytes of a file that c was made from.
func (c *Catalog) contents(file pets.Position) ([]byte, bool) {
	if resaved, ok := c.resaved[file]; ok {
		return resaved.data, true
	}
	return c.reader.Contents(file)
}
