package assets

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"

	"petpreview/assets/internal/base"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// store makes each asset from the base and its patches, when it is first asked
// for. It is not safe for concurrent use.
type store struct {
	base    *base.Base
	patches *patcher.Assets
	mods    modSet
	pixels  *picture.Cache

	trees  map[string]*jsontree.Node         // by patcher.Key
	normal map[*jsontree.Node]*jsontree.Node // the normal forms of entries that were edited
	sheets map[string]*sheet                 // by patcher.Key, and by the spellings that callers have used
}

func newStore(b *base.Base, patches *patcher.Assets, mods modSet, pixels *picture.Cache) *store {
	return &store{
		base: b, patches: patches, mods: mods, pixels: pixels,
		trees: map[string]*jsontree.Node{}, sheets: map[string]*sheet{},
		normal: map[*jsontree.Node]*jsontree.Node{},
	}
}

func (st *store) isPicture(asset string) bool {
	for _, p := range st.patches.Of(asset) {
		if p.Action == patcher.EditImage || p.Action == patcher.Load && p.Body().File.Extension() == ".png" {
			return true
		}
	}
	return false
}

// data returns a data asset after its patches, or nil. One of the game's that
// is not at hand starts empty, so that packs can add to it.
func (st *store) data(asset string) *jsontree.Node {
	key := patcher.Key(asset)
	root, made := st.trees[key]
	if !made {
		root, _ = st.base.Data(asset)
		folder, _, _ := strings.Cut(key, "/")
		if root == nil && len(st.patches.Of(asset)) > 0 && (folder == "data" || folder == "strings") {
			root = jsontree.NewObject()
		}
		root = st.patches.Data(asset, root)
		st.trees[key] = root
	}
	return root
}

// entries returns those of a data asset after its patches, each key once.
func (st *store) entries(asset string) []jsontree.Member {
	return jsontree.Distinct(st.data(asset).Pairs(), false)
}

// sheet is a picture with the way to make its pixels.
type sheet struct {
	Picture
	recipe *picture.Recipe // nil if there are no pixels
	key    picture.Key
	order  int // of the first patch that paints it
}

func (s *sheet) decode(asset string, cache *picture.Cache) (*image.RGBA, error) {
	if s.recipe == nil {
		return nil, fmt.Errorf("picture %s: %w", patcher.Name(asset), fs.ErrNotExist)
	}
	pixels, err := cache.Image(s.key, s.recipe)
	if failure, ok := errors.AsType[*picture.DecodeError](err); ok {
		return nil, report.From(failure.Err, failure.File)
	}
	return pixels, err
}

func (st *store) sheet(asset string) *sheet {
	s := st.sheets[asset]
	if s == nil {
		key := patcher.Key(asset)
		s = st.sheets[key]
		if s == nil {
			s = st.makeSheet(patcher.Name(asset))
		}
		st.sheets[key], st.sheets[asset] = s, s
	}
	return s
}

func (st *store) makeSheet(asset string) *sheet {
	source, layer := st.base.Picture(asset)
	origin := Origin(layer)
	if origin == Missing && st.base.MayHave(asset) {
		origin = FromStandIn
	}
	st.loadInternalAsset(asset)
	s := &sheet{Picture: Picture{Origin: origin}}
	s.recipe = st.patches.Picture(asset, patcher.Canvas{Exists: origin != Missing, Source: source})
	for _, p := range slices.Backward(st.patches.Of(asset)) {
		if b := p.Body(); !b.Verdict.Skipped {
			s.order = p.Order
		} else if slices.ContainsFunc(b.Problems, explainsSkip) {
			s.Reported = true
		}
	}
	if s.recipe == nil {
		s.Reported = s.Reported || st.mods.unread.Mentions(asset)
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

func explainsSkip(p pets.Problem) bool { return p.Severity == pets.Error || p.Code == "not-evaluated" }

// loadInternalAsset gives a Load to a name that the token InternalAssetKey made.
func (st *store) loadInternalAsset(asset string) {
	parts := strings.SplitN(asset, "/", 3)
	if len(parts) < 3 || !strings.EqualFold(parts[0], "SMAPI") {
		return
	}
	folder := st.mods.byID[strings.ToLower(parts[1])]
	if folder == nil {
		return
	}
	if file, err := folder.Find(parts[2]); err == nil {
		st.patches.Add(patcher.New(patcher.Load, asset, file.At, &patcher.Body{File: file}))
	}
}
