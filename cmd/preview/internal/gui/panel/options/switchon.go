package options

import (
	"context"
	"math"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/ui"
)

// Which values switch a breed on cannot be read from a pack's schema: an option may
// list what to leave out, or work through other tokens. So they are found by trying.

// mostTries bounds how often the files are resolved in one search.
const mostTries = 300

// switched is the outcome of a search.
type switched struct {
	from    *assets.Catalog
	options assets.Options
	off     int // how many looks are still off
}

// search looks for the options that leave the fewest of a pack's looks off.
type search struct {
	switched
	pack  assets.Pack
	tries int
}

func (s *settings) switchOn(c *ui.Context, pack assets.Pack) {
	catalog, options := s.studio.Catalog(), s.studio.Library.Options()
	s.switching.Start(c.Wake, func(context.Context) switched { return allOn(catalog, options, pack) })
}

// finishSwitchingOn applies the outcome of a search, unless it has been overtaken.
func (s *settings) finishSwitchingOn(c *ui.Context) {
	found, done := s.switching.Poll()
	if !done || found.from != s.studio.Catalog() || s.studio.Library.Loading() {
		return
	}
	s.studio.Library.SetOptions(found.options)
	if found.off > 0 {
		c.Toast("The pack's options cannot switch them all on at once. Patches has the conditions.", ui.Note)
	}
}

func allOn(catalog *assets.Catalog, options assets.Options, pack assets.Pack) switched {
	s := search{switched: switched{catalog, options, pack.BreedsOff + pack.SkinsOff}, pack: pack}
	s.tryEverything()
	for _, o := range pack.Options {
		for _, values := range alternatives(o) {
			if s.off > 0 {
				s.try(with(s.options, o, values...), s.off-1)
			}
		}
	}
	return s.switched
}

// tryEverything turns every option up at once, since a look may need several, and
// then puts back those that made no difference.
func (s *search) tryEverything() {
	everything := s.options
	var raised []assets.Option
	for _, o := range s.pack.Options {
		switch {
		case isSwitch(o) && !has(o.Value, "true"):
			everything, raised = with(everything, o, "true"), append(raised, o)
		case o.Multiple && len(o.Value) < len(o.Allowed):
			everything, raised = with(everything, o, o.Allowed...), append(raised, o)
		}
	}
	if s.try(everything, s.off-1) && len(raised) > 1 {
		for _, o := range raised {
			s.try(with(s.options, o, o.Value...), s.off)
		}
	}
}

func alternatives(o assets.Option) (all [][]string) {
	if o.Multiple {
		all = append(all, o.Allowed)
	} else {
		all = slices.Collect(slices.Chunk(o.Allowed, 1))
	}
	if o.Blank {
		all = append(all, nil)
	}
	return all
}

// try adopts options if they leave no more than so many looks off.
func (s *search) try(options assets.Options, most int) bool {
	off := s.offWith(options)
	if off <= most {
		s.options, s.off = options, off
	}
	return off <= most
}

func (s *search) offWith(options assets.Options) int {
	s.tries++
	if s.tries > mostTries {
		return math.MaxInt
	}
	if catalog, err := s.from.Reopen(s.from.Paths(), options); err == nil {
		for _, pack := range catalog.Packs() {
			if pack.Folder == s.pack.Folder && pack.ID == s.pack.ID {
				return pack.BreedsOff + pack.SkinsOff
			}
		}
	}
	return math.MaxInt
}
