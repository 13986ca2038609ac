package options

import (
	"cmp"
	"fmt"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/pets"
)

const (
	patchList   = "patches"
	patchHeight = 38.0

	// lowPane is the height below which the page saves a row by dropping its filter.
	lowPane = 220.0
)

// The filters, in the order of their buttons.
const (
	everyPatch = iota
	appliedOnly
	skippedOnly
)

// patches is the page that says what came of each patch that concerns an animal.
type patches struct {
	studio *studio.Studio
	search string
	filter int

	chosen       identity
	detailHeight float64 // that it needed in the last frame

	listed           listKey
	entries          []entry
	applied, skipped int // among those that match the search
}

type listKey struct {
	catalog *assets.Catalog
	query   ui.Query
	filter  int
}

type entry struct {
	pack string
	*assets.Patch
}

func (e entry) outcome() string {
	if e.Applied {
		return "Applied"
	}
	return "Skipped"
}

func (p *patches) list() {
	key := listKey{p.studio.Catalog(), ui.Query(p.search), p.filter}
	if key == p.listed {
		return
	}
	p.listed, p.entries, p.applied, p.skipped = key, nil, 0, 0
	for _, pack := range key.catalog.Packs() {
		for i := range pack.Patches {
			e := entry{packName(pack), &pack.Patches[i]}
			if !key.query.Matches(e.Summary, e.Action, e.Target, e.Reason, e.At.File, e.pack, e.outcome()) {
				continue
			}
			count, filter := &p.skipped, skippedOnly
			if e.Applied {
				count, filter = &p.applied, appliedOnly
			}
			*count++
			if p.filter == everyPatch || p.filter == filter {
				p.entries = append(p.entries, e)
			}
		}
	}
}

func (p *patches) draw(c *ui.Context, r ui.Rect) {
	if p.list(); p.search == "" && p.applied+p.skipped == 0 {
		c.Scroll("no patches", r, p.explainNone)
		return
	}
	low := r.H < lowPane
	changed := searchField(c, cutControl(&r), "search patches", "Search patches", &p.search)
	if low {
		p.filter = everyPatch
	} else {
		filters := ui.Choices("All", fmt.Sprintf("%d applied", p.applied), fmt.Sprintf("%d skipped", p.skipped))
		changed = c.Segmented(cutControl(&r), filters, &p.filter) || changed
	}
	if changed {
		c.ScrollTo(patchList, 0)
	}
	if p.list(); len(p.entries) == 0 {
		c.Paragraph(r.Inset(ui.Pad), "No patch matches.", note())
		return
	}
	r.CutTop(2)
	p.drawDetail(c, &r)
	c.List(r, ui.List{Name: patchList, Count: len(p.entries), RowHeight: patchHeight, Selected: -1},
		func(i int, r ui.Rect) {
			p.drawEntry(c, r, p.entries[i])
		})
}

func (p *patches) explainNone(col *ui.Column) {
	packs := p.studio.Catalog().Packs()
	if len(packs) == 0 {
		col.Paragraph("Open a content pack, and its patches for pets and farm animals show here.", note())
	}
	for _, pack := range packs {
		col.Paragraph(packName(pack), ui.Style{Font: ui.Bold})
		col.Paragraph(cmp.Or(pack.Idle, "It has no patches."), note())
	}
}

func (p *patches) drawEntry(c *ui.Context, r ui.Rect, e entry) {
	if c.Row(r, "patch "+e.Summary, p.chosen == e.identity()).Clicked {
		if p.chosen == e.identity() {
			p.chosen = identity{}
		} else {
			p.chosen = e.identity()
		}
	}
	r = r.InsetXY(ui.Gap, 2)
	icon, color, ink := ui.IconMinus, ui.Faint, ui.Muted
	if e.Applied {
		icon, color, ink = ui.IconCheck, ui.Success, ui.Text
	}
	top := r.CutTop(18)
	c.Icon(top.CutLeft(ui.IconSize), icon, color)
	top.CutLeft(ui.Gap)
	r.CutLeft(ui.IconSize + ui.Gap)
	c.Label(top.CutRight(c.TextWidth(e.Action, ui.Small)+ui.Gap), e.Action,
		ui.Style{Font: ui.Small, Color: ui.Faint, Align: ui.Right})
	c.Label(top, e.Summary, ui.Style{Color: ink})
	c.Label(r, cmp.Or(e.Reason, "Always applies."), ui.Style{Font: ui.Small, Color: ui.Faint})
}

// identity tells a patch from others, also after the options have changed.
type identity struct {
	at     pets.Position
	target string
}

func (e entry) identity() identity { return identity{e.At, e.Target} }

// drawDetail cuts the whole story of the chosen patch off the bottom of *r.
func (p *patches) drawDetail(c *ui.Context, r *ui.Rect) {
	for _, e := range p.entries {
		if p.chosen.target == "" || e.identity() != p.chosen {
			continue
		}
		area := r.CutBottom(min(p.detailHeight, r.H/2))
		c.Fill(area, ui.Background)
		height := c.Scroll("patch", area, func(col *ui.Column) {
			col.Paragraph(e.outcome()+": "+e.Action+" "+e.Target, ui.Style{Font: ui.SmallBold})
			col.Paragraph(cmp.Or(e.Reason, "It has no conditions."), ui.Style{Font: ui.Small})
			at := cmp.Or(e.ReasonAt, e.At)
			col.Paragraph(fmt.Sprintf("%s, %s, line %d", e.pack, at.File, at.Line), note())
		})
		if height != p.detailHeight {
			p.detailHeight = height
			c.KeepAwake()
		}
		return
	}
}
