package check

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"image"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// Mark is where a problem lies on one sheet.
type Mark struct {
	Asset  string
	File   string        // that the artist would open
	Cells  []int         // rising
	Pixels []image.Point // of the sheet; none where whole cells are meant
}

// MarkOn returns where the problem lies on a sheet, if it does.
func (p *Problem) MarkOn(asset string) (Mark, bool) {
	i := slices.IndexFunc(p.Marks, func(m Mark) bool { return sameAsset(m.Asset, asset) })
	if i < 0 {
		return Mark{}, false
	}
	return p.Marks[i], true
}

// Cells returns the cells that the problem is about, on the first of its sheets.
func (p *Problem) Cells() []int {
	if len(p.Marks) == 0 {
		return nil
	}
	return p.Marks[0].Cells
}

// wornSheet is a pack's picture as one breed or skin wears it.
type wornSheet struct {
	picture
	cut    pets.Sheet
	uses   []engine.Use
	faults []art.Fault
	digest uint64

	// catalog has the look with this sheet. It is nil for one that only other options put in its place.
	catalog  *assets.Catalog
	settings string // the options that show it, if the present ones do not
}

// checkArt proofreads a sheet of the right width. What it finds is reported by
// [checker.reportArt], once all the sheets are known. It returns whether the
// guide layer is showing, which leaves something in every cell.
func (c *checker) checkArt(p picture, pixels *pixels, cut pets.Sheet, uses []engine.Use) (guided bool) {
	if pixels == nil || p.Origin != assets.FromPack {
		return false
	}
	faults := pixels.proofread(art.LayoutOf(p.who.Kind, cut, uses))
	c.worn = append(c.worn, &wornSheet{
		picture: p, cut: cut, uses: uses, faults: faults, digest: pixels.digest(image.Rectangle{Max: p.Size}),
		catalog: c.catalog,
	})
	return len(faults) > 0 && faults[0].Code == art.Guide
}

// sighting is a fault on one sheet.
type sighting struct {
	sheet *wornSheet
	fault art.Fault
}

// causeOf returns what is the same in a fault that recolours share. Dismissals
// are stored under it, so it must not change.
func causeOf(f art.Fault) string {
	if f.Code == art.Guide || f.Code == art.Background || f.Code == art.OffGrid {
		return fmt.Sprint(f.Alpha, f.Shift)
	}
	return fmt.Sprint(f.Cells, f.Pixels, f.Shift)
}

// groupBy divides items by a key, keeping their order.
func groupBy[T any, K comparable](items []T, key func(T) K) (groups [][]T) {
	places := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, seen := places[k]; !seen {
			places[k] = len(groups)
			groups = append(groups, nil)
		}
		groups[places[k]] = append(groups[places[k]], item)
	}
	return groups
}

// reportArt reports what is wrong with the sheets. A fault that recolours share is
// one problem, and so are the faults of one kind that the very same sheets have.
func (c *checker) reportArt() {
	var sightings []sighting
	for _, s := range c.worn {
		for _, fault := range s.faults {
			sightings = append(sightings, sighting{s, fault})
		}
	}
	type key struct {
		pack string
		code art.Code
		same string
	}
	causes := groupBy(sightings, func(s sighting) key { return key{s.sheet.At.Pack, s.fault.Code, causeOf(s.fault)} })
	for _, group := range groupBy(causes, func(cause []sighting) key {
		var sheets strings.Builder
		for _, s := range cause {
			fmt.Fprintln(&sheets, s.sheet.who, s.sheet.digest)
		}
		return key{cause[0].sheet.At.Pack, cause[0].fault.Code, sheets.String()}
	}) {
		c.reportFaults(group)
	}
	c.reportSameSheets()
	c.reportOldIcons()
}

// reportFaults adds one finding for some causes, each seen on the same sheets.
func (c *checker) reportFaults(causes [][]sighting) {
	var sheets []*wornSheet
	var marks []Mark
	var keys []string
	for i, first := range causes[0] {
		mark := Mark{Asset: first.sheet.Asset, File: first.sheet.At.File}
		if first.sheet.catalog == nil {
			mark.Asset = "" // The asset shows another file now.
		}
		for _, cause := range causes {
			fault := cause[i].fault
			mark.Cells, mark.Pixels = append(mark.Cells, fault.Cells...), append(mark.Pixels, fault.Pixels...)
			keys = append(keys, c.meantKey(first.sheet.At, string(fault.Code), causeOf(fault)))
		}
		slices.Sort(mark.Cells)
		mark.Cells = slices.Compact(mark.Cells)
		sheets, marks = append(sheets, first.sheet), append(marks, mark)
	}
	var faults []art.Fault
	for _, cause := range causes {
		faults = append(faults, cause[0].fault)
	}
	severity, message, hint := describeFaults(faults, namesOf(sheets), sheets[0].cut)
	f := c.addAboutSheets(severity, string(faults[0].Code), sheets, message).hint("%s", hint)
	f.Marks, f.MeantKeys = marks, keys
	f.showing(sheets[0].uses, sheets[0].cut.Bounds(marks[0].Cells[0]))
}

// addAboutSheets adds a finding that already names all that share its cause. Its
// place is the first one's picture.
func (c *checker) addAboutSheets(severity pets.Severity, code string, sheets []*wornSheet, message string) *finding {
	first := sheets[0]
	f := c.add(severity, code, first.At, "%s", message).about(first.who, "").sharing("", first.who, message)
	f.settings = first.settings
	for _, s := range sheets[1:] {
		f.otherSubjects = append(f.otherSubjects, s.who)
	}
	return f
}

// showing picks the behaviour and the facing in which an area is best seen.
func (f *finding) showing(uses []engine.Use, area image.Rectangle) {
	rank := func(u engine.Use) int {
		switch {
		case !u.Src.Overlaps(area) || u.Seen == engine.Never:
			return 3
		case u.Seen != engine.Often:
			return 2
		case u.Mirrored:
			return 1
		}
		return 0
	}
	best := slices.MinFunc(uses, func(a, b engine.Use) int { return cmp.Compare(rank(a), rank(b)) })
	if rank(best) < 3 {
		f.Behavior, f.Facing = best.Behavior, pets.Some(best.Facing)
	}
}

// meantKey returns the name under which a dismissal is stored. It goes by the
// pack's id, so it outlives a move of the pack.
func (c *checker) meantKey(file pets.Position, code, cause string) string {
	owner := file.Pack
	for _, pack := range c.catalog.Packs() {
		if pack.Folder == file.Pack && pack.ID != "" {
			owner = pack.ID
		}
	}
	if file.Pack == "" {
		file.File = pathname.Absolute(file.File)
	}
	return fmt.Sprintf("%s|%s|%s|%08x", owner, file.File, code, crc32.ChecksumIEEE([]byte(cause)))
}

// label returns the name of the sheet's look, or of its file if the look has others.
func (s *wornSheet) label() string {
	if s.catalog == nil {
		return s.At.File
	}
	return nameOf(s.who, s.catalog)
}

// nameOf returns what the lists call a look, with its type and age where they are needed.
func nameOf(who subject.Subject, catalog *assets.Catalog) string {
	name := who.Label(catalog)
	if who.Look == "" && !subject.IsNamedCoat(who.Cast(catalog)) {
		name = who.Cast(catalog).Name()
	}
	if who.Age != "" && who.Age != pets.Adult {
		name += " (" + string(who.Age) + ")"
	}
	return name
}

func namesOf(sheets []*wornSheet) string {
	type wearer struct {
		who  subject.Subject
		file pets.Position
	}
	var names []string
	// A coat is the same coat under each of its saddles.
	for _, same := range groupBy(sheets, func(s *wornSheet) wearer { return wearer{s.who, s.At} }) {
		names = append(names, same[0].label())
	}
	return firstFew(names)
}
