package check

import (
	"cmp"
	"image"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// picture is an asset as one field of the data names it.
type picture struct {
	assets.Picture

	who   subject.Subject
	field string
	named pets.Position // unknown if the base data names it
}

// at returns where to report a fault of the picture itself.
func (p picture) at() pets.Position { return firstKnown(p.named, p.At) }

// name returns the file that the artist would open, or else the asset.
func (p picture) name() string {
	if len(p.Files) == 1 {
		return p.Files[0]
	}
	return p.Asset
}

// isGamesPicture reports whether the pixels are those that the game would show.
func (p picture) isGamesPicture() bool {
	return p.Origin != assets.FromStandIn && p.Under != assets.FromStandIn
}

func sameAsset(a, b string) bool {
	return strings.EqualFold(strings.ReplaceAll(a, `\`, "/"), strings.ReplaceAll(b, `\`, "/"))
}

// find returns the picture that a field names, and whether it has pixels to
// judge. It reports one that does not exist.
func (c *checker) find(asset string, who subject.Subject, source pets.Source, field string) (picture, bool) {
	p := picture{c.catalog.Picture(asset), who, field, source.Of(field)}
	if key := strings.ToLower(p.Asset); p.Reported {
		c.wearers[key] = append(c.wearers[key], who)
	}
	if p.Origin == assets.Missing && !p.Reported && p.named.Known() {
		c.reportMissing(p)
	}
	return p, p.Size != image.Point{}
}

// mostSearches bounds the work for a pack in which thousands of pictures are missing.
const mostSearches = 100

// nearestAsset returns the asset which a missing one may be a slip for, or "".
func (c *checker) nearestAsset(asset string) string {
	c.searches++
	if c.searches > mostSearches {
		return ""
	}
	names := c.catalog.AssetNames()
	folder, name := path.Split(asset)
	var siblings []string // The folder is the same, and must not make unlike names seem near.
	for _, known := range names {
		if dir, sibling := path.Split(known); sameAsset(dir, folder) {
			siblings = append(siblings, sibling)
		}
	}
	switch {
	case siblings == nil:
		return nearest(asset, names)
	case utf8.RuneCountInString(strings.TrimPrefix(name, "Baby")) <= 3:
		return "" // Hog is no slip for dog.
	case nearest(name, siblings) == "":
		return ""
	default:
		return folder + nearest(name, siblings)
	}
}

// skippedLoads returns why each Load that does not apply is skipped, by its target
// in lower case.
func skippedLoads(catalog *assets.Catalog) map[string]string {
	reasons := map[string]string{}
	for _, pack := range catalog.Packs() {
		for _, patch := range pack.Patches {
			if patch.Action == "Load" && !patch.Applied {
				reasons[strings.ToLower(patch.Target)] = patch.Reason
			}
		}
	}
	return reasons
}

func (c *checker) reportMissing(p picture) {
	owner := p.who
	owner.Age = "" // The field says it.
	f := c.add(pets.Error, "missing-texture", p.named, "Nothing provides %s, the %s of %s, so the game cannot draw it.",
		p.Asset, p.field, owner.Describe(c.catalog)).about(p.who, "")
	near := c.nearestAsset(p.Asset)
	bare := strings.TrimSuffix(p.Asset, path.Ext(p.Asset))
	switch off := c.skippedLoads[strings.ToLower(p.Asset)]; {
	case off != "":
		f.hint("Its Load is switched off. %s", off).sharing(p.Asset, "off")
	case strings.HasPrefix(p.Asset, "SMAPI/"):
		f.hint("The pack has no file at the path that InternalAssetKey is given.").sharing(p.Asset, "no file")
	case strings.ContainsFunc(p.Asset, unicode.IsControl):
		f.hint("In JSON a single backslash before t, r, n, b or f is an escape. Write / instead.").sharing(p.Asset, "escape")
	case strings.ContainsAny(p.Asset, "{}"):
		f.hint("A token needs two braces on each side, as in {{ModId}}.").sharing(p.Asset, "braces")
	case isFileName(p.Asset) && c.catalog.Picture(bare).Origin != assets.Missing:
		f.misspelt(p.Asset, bare).hint("An asset's name has no extension. Did you mean %s?", bare).
			sharing(p.Asset, "extension")
	case isFileName(p.Asset) || c.catalog.HasFile(p.named, p.Asset+".png"):
		f.hint(`This is a file's path, not an asset's name. `+
			`Load the file into an asset and name that, or write "{{InternalAssetKey: %s.png}}".`,
			strings.TrimSuffix(p.Asset, ".png")).sharing(p.Asset, "path")
	case near != "":
		f.misspelt(p.Asset, near).sharing(p.Asset, strings.ToLower(p.Asset))
	default:
		f.hint(`Add a Load patch with "Target": "%s".`, p.Asset).sharing(p.Asset, "no load")
	}
}

// misuse is the uses of a sheet that have one fault.
type misuse struct {
	frames    []int           // rising
	area      image.Rectangle // of the first
	behaviors []string
	at        pets.Position // of the first entry of the user's among them
}

func misuses(uses []engine.Use, faulty func(engine.Use) bool) (m misuse, found bool) {
	for _, use := range uses {
		if use.Seen == engine.Never || !faulty(use) {
			continue
		}
		m.frames = append(m.frames, use.Frame)
		m.area = cmp.Or(m.area, use.Src)
		if !slices.Contains(m.behaviors, use.Behavior) {
			m.behaviors = append(m.behaviors, use.Behavior)
		}
		if use.Entry != nil {
			m.at = firstKnown(m.at, use.Entry.Source.Of("Frame"))
		}
	}
	slices.Sort(m.frames)
	m.frames = slices.Compact(m.frames)
	return m, m.frames != nil
}

func (p picture) holds(area image.Rectangle) bool { return area.In(image.Rectangle{Max: p.Size}) }

// checkBlanks reports frames that the game shows, in which nothing is drawn.
func (c *checker) checkBlanks(p picture, pixels *pixels, uses []engine.Use) {
	if m, ok := misuses(uses, func(u engine.Use) bool {
		return u.Frame >= 0 && p.holds(u.Src) && pixels.isBlank(u.Src)
	}); ok {
		f := c.add(pets.Warning, "empty-frame", firstKnown(m.at, p.at()),
			"Nothing is drawn in %s of %s, so %s vanishes in %s.",
			cellList(m.frames), p.name(), nameOf(p.who, c.catalog), firstFew(m.behaviors)).
			hint("Cells count from 0, along the rows.").about(p.who, m.behaviors[0]).sharing(nameOf(p.who, c.catalog), m.frames)
		f.Marks = []Mark{{Asset: p.Asset, File: p.At.File, Cells: m.frames}}
		f.showing(uses, m.area)
	}
}

// checkIcon reports an area that does not lie on its picture, or shows nothing.
func (c *checker) checkIcon(p picture, rect pets.Rectangle, source pets.Source, field string) {
	at := firstKnown(source.Of(field), p.at())
	if !at.Known() {
		return
	}
	switch pixels := c.pixels(p); {
	case pixels == nil: // A stand-in holds only the part of the game's picture that it needs.
	case !p.holds(rect.Bounds()):
		c.add(pets.Error, "icon-off-sheet", at, "The %s of %v (%d, %d, %dx%d) does not fit on %s, which is %dx%d.",
			field, p.who.Describe(c.catalog), rect.X, rect.Y, rect.Width, rect.Height, p.name(), p.Size.X, p.Size.Y).
			hint("X and Y are the icon's top-left corner, in pixels.").about(p.who, "").
			sharing(nameOf(p.who, c.catalog), field, p.Size)
	case source.Has(field) && pixels.isBlank(rect.Bounds()):
		c.add(pets.Warning, "empty-frame", at, "Nothing is drawn in the %s of %v (%d, %d of %s).", field,
			p.who.Describe(c.catalog), rect.X, rect.Y, p.name()).
			hint("X and Y are the icon's top-left corner, in pixels.").about(p.who, "").sharing(nameOf(p.who, c.catalog), field)
	}
}
