package options

import (
	"cmp"
	"path/filepath"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
)

const (
	settingsList  = "settings"
	searchOptions = "search options"

	// searchKey puts the focus in the search field of the page on show.
	searchKey = ui.Alt | 'F'
)

// settings is the page of conditions and of the packs' own options.
type settings struct {
	studio *studio.Studio
	search string
	opened map[string]bool   // long lists of values that are unfolded, by option key
	drafts map[string]string // text being typed, by option key

	form form
}

// form is the packs' options as a run of lines. It is measured once, so that a
// frame costs only the lines that show.
type form struct {
	formKey
	lines []line
}

type formKey struct {
	catalog      *assets.Catalog
	query        ui.Query
	width, scale float64
}

type line struct {
	height float64
	draw   func(c *ui.Context, r ui.Rect)
}

func (f *form) add(height float64, draw func(*ui.Context, ui.Rect)) {
	f.lines = append(f.lines, line{height, draw})
}

func (f *form) space(height float64) { f.add(height, func(*ui.Context, ui.Rect) {}) }

func (f *form) heading(text string) {
	f.add(ui.ControlHeight+ui.Gap, func(c *ui.Context, r ui.Rect) { c.Heading(r.CutBottom(ui.ControlHeight), text) })
}

func (f *form) paragraph(c *ui.Context, text string, style ui.Style) {
	if text != "" {
		f.add(c.ParagraphHeight(text, style.Font, f.width)+ui.Gap, func(c *ui.Context, r ui.Rect) {
			c.Paragraph(r, text, style)
		})
	}
}

func (s *settings) draw(c *ui.Context, r ui.Rect) {
	catalog := s.studio.Catalog()
	if !slices.ContainsFunc(catalog.Packs(), func(p assets.Pack) bool { return len(keys(p)) > 0 }) {
		s.search = ""
	} else if searchField(c, cutControl(&r), searchOptions, "Search options and values", &s.search) {
		c.ScrollTo(settingsList, 0)
	}
	r.CutTop(2)
	c.Scroll(settingsList, r, func(col *ui.Column) {
		if key := (formKey{catalog, ui.Query(s.search), col.W, c.Scale()}); key != s.form.formKey {
			s.build(c, key)
		}
		if s.form.query.Blank() {
			conditions(col, s.studio)
		}
		for _, l := range s.form.lines {
			if row := col.Row(l.height); c.Visible(row) {
				l.draw(c, row)
			}
		}
	})
}

// searchField draws a page's search field, and reports a change.
func searchField(c *ui.Context, r ui.Rect, name, placeholder string, text *string) bool {
	changed := c.TextField(r, ui.Field{Name: name, Placeholder: placeholder, Search: true}, text).Changed
	if c.Pressed(searchKey) {
		c.Focus(name)
	}
	return changed
}

func (s *settings) build(c *ui.Context, key formKey) {
	s.form = form{formKey: key}
	for _, pack := range animalPacksFirst(key.catalog.Packs()) {
		start := len(s.form.lines)
		s.addTitle(c, pack)
		found := s.addOptions(c, pack)
		if !s.addRandoms(c, pack) && !found && !key.query.Blank() {
			s.form.lines = s.form.lines[:start]
		}
	}
	switch {
	case len(key.catalog.Packs()) == 0:
		s.form.space(ui.Pad)
		s.form.paragraph(c, "Open a content pack, and its options show here.", note())
	case len(s.form.lines) == 0:
		s.form.paragraph(c, "No option or value matches.", note())
	}
}

// animalPacksFirst moves to the end the packs that change no animal, as most in a Mods folder do not.
func animalPacksFirst(packs []assets.Pack) []assets.Pack {
	var concerned, bystanders []assets.Pack
	for _, pack := range packs {
		if pack.Idle != "" && len(pack.Patches) == 0 {
			bystanders = append(bystanders, pack)
		} else {
			concerned = append(concerned, pack)
		}
	}
	return append(concerned, bystanders...)
}

func packName(pack assets.Pack) string { return cmp.Or(pack.Name, filepath.Base(pack.Folder)) }

// addTitle adds a pack's name, and what keeps it from changing anything.
func (s *settings) addTitle(c *ui.Context, pack assets.Pack) {
	f := &s.form
	if f.query.Blank() || len(f.lines) > 0 {
		f.add(ui.Pad+ui.Gap, func(c *ui.Context, r ui.Rect) { c.HLine(r.X, r.Center().Y, r.W, ui.Border) })
	}
	f.add(c.ParagraphHeight(packName(pack), ui.Bold, f.width-ui.ControlHeight)+ui.Pad, func(c *ui.Context, r ui.Rect) {
		corner := r.CutRight(ui.ControlHeight)
		if s.overrides(pack) &&
			c.IconButton(corner.CutTop(ui.ControlHeight), ui.IconRestart, "Go back to the pack's own settings", 0) {
			s.reset(pack)
		}
		c.Paragraph(r.InsetXY(0, ui.Gap), packName(pack), ui.Style{Font: ui.Bold})
	})
	if !f.query.Blank() {
		return
	}
	f.paragraph(c, pack.Idle, ui.Style{Font: ui.Small, Color: ui.Warning})
	f.paragraph(c, switchedOff(pack), ui.Style{Color: ui.Warning})
	if len(pack.Options)+len(pack.Randoms) == 0 && pack.Idle == "" {
		f.paragraph(c, "It has no options.", note())
	}
}

// switchedOff says how many looks a pack's conditions leave out, or "" for none.
func switchedOff(pack assets.Pack) string {
	n, noun := pack.BreedsOff+pack.SkinsOff, "look"
	switch {
	case n == 0:
		return ""
	case pack.SkinsOff == 0:
		noun = "breed"
	case pack.BreedsOff == 0:
		noun = "skin"
	}
	return words.Count(n, noun) + " off"
}

// addOptions adds those of a pack's options that match, and reports whether any did.
func (s *settings) addOptions(c *ui.Context, pack assets.Pack) (found bool) {
	f, section := &s.form, ""
	for _, o := range bySection(pack.Options) {
		values := slices.DeleteFunc(slices.Clone(o.Allowed), func(v string) bool {
			return !f.query.Matches(o.Name, o.Section, v)
		})
		if len(values) == 0 {
			values = o.Allowed
			if !f.query.Matches(o.Name, o.Section, o.Description) {
				continue
			}
		}
		found = true
		if o.Section != section {
			section = o.Section
			f.heading(section)
		}
		s.addOption(c, o, values)
		f.space(ui.Gap)
	}
	return found
}

// bySection groups options under their sections, with those that have none first.
func bySection(options []assets.Option) []assets.Option {
	rank := map[string]int{"": 0}
	for _, o := range options {
		if _, known := rank[o.Section]; !known {
			rank[o.Section] = len(rank)
		}
	}
	return slices.SortedStableFunc(slices.Values(options), func(a, b assets.Option) int {
		return rank[a.Section] - rank[b.Section]
	})
}
