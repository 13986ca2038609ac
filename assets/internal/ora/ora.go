// Package ora reads and writes OpenRaster files.
//
// A file's own merged picture is used, unless it has none or the guide layer shows
// in it. Then the layers are flattened here, in the Normal mode.
package ora

import (
	"encoding/xml"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"petpreview/assets/internal/layered"
)

const (
	mediaType = "image/openraster"
	stackName = "stack.xml"
	normal    = "svg:src-over"

	maxUnpacked = 256 << 20 // bytes of the layers' PNGs, which may all be one padded entry
)

// Is reports whether data starts as an OpenRaster file does.
func Is(data []byte) bool { return layered.IsArchive(data, mediaType, stackName, layered.MergedName) }

// document is a file's stack.xml.
type document struct {
	XMLName xml.Name `xml:"image"`
	Version string   `xml:"version,attr"`
	Width   int      `xml:"w,attr"`
	Height  int      `xml:"h,attr"`
	Stack   node     `xml:"stack"`
}

// node is a layer or a stack of nodes.
type node struct {
	XMLName    xml.Name
	Name       string   `xml:"name,attr,omitempty"`
	Source     string   `xml:"src,attr,omitempty"`
	X          int32    `xml:"x,attr"`
	Y          int32    `xml:"y,attr"`
	Opacity    *float64 `xml:"opacity,attr"`
	Visibility string   `xml:"visibility,attr,omitempty"`
	Mode       string   `xml:"composite-op,attr,omitempty"`
	Locked     bool     `xml:"edit-locked,attr,omitempty"`
	Children   []node   `xml:",any"` // top first
}

func (n node) isLayer() bool { return n.XMLName.Local == "layer" }

func (n node) hidden() bool { return n.Visibility == "hidden" }

func (n node) drawn() bool { return !n.hidden() && !layered.IsGuide(n.Name) }

func (n node) showsGuide() bool {
	return !n.hidden() && (layered.IsGuide(n.Name) || slices.ContainsFunc(n.Children, node.showsGuide))
}

func (n node) opacity() int {
	if n.Opacity == nil || !(*n.Opacity < 1) {
		return 255
	}
	return int(math.Round(255 * max(0, *n.Opacity)))
}

// Read describes an OpenRaster file. The result keeps data.
func Read(data []byte) (*layered.File, error) {
	archive, err := layered.OpenArchive(data)
	if err != nil {
		return nil, layered.Damaged("OpenRaster", err)
	}
	var doc document
	err = archive.XML(stackName, &doc)
	if archive.Has(layered.MergedName) && !doc.Stack.showsGuide() {
		return archive.Merged()
	}
	if err != nil {
		return nil, err
	}
	r := &reader{archive: archive, size: image.Pt(doc.Width, doc.Height)}
	if err := layered.CheckCanvas(r.size); err != nil {
		return nil, err
	}
	if err := r.survey(doc.Stack); err != nil {
		return nil, err
	}
	flatten := func(int) (*image.NRGBA, error) { return r.flatten(doc.Stack) }
	return &layered.File{Size: r.size, Flatten: flatten, Undrawn: r.undrawn}, nil
}

type reader struct {
	archive  layered.Archive
	size     image.Point
	layers   int
	unpacked uint64
	budget   layered.Budget
	undrawn  []layered.Undrawn
}

// survey holds a stack to the limits, and notes what will not be drawn of it.
func (r *reader) survey(stack node) error {
	r.layers += len(stack.Children)
	if err := layered.CheckCount(r.layers); err != nil {
		return err
	}
	for _, n := range stack.Children {
		if !n.drawn() {
			continue
		}
		if n.Mode != "" && n.Mode != normal {
			r.undrawn = append(r.undrawn, layered.AsNormal(n.Name, strings.TrimPrefix(n.Mode, "svg:")))
		}
		size, err := r.size, error(nil)
		if n.isLayer() {
			size, err = r.archive.Size(n.Source)
			r.unpacked += r.archive.Length(n.Source)
		}
		if err == nil && r.unpacked > maxUnpacked {
			err = fmt.Errorf("its visible layers unpack to more than the limit of %d MiB", maxUnpacked>>20)
		}
		if err == nil {
			err = r.budget.Take(n.Name, size)
		}
		if err == nil {
			err = r.survey(n)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) flatten(n node) (*image.NRGBA, error) {
	if n.isLayer() {
		pixels, err := r.archive.Picture(n.Source)
		if err == nil {
			pixels.Rect = pixels.Rect.Add(image.Pt(int(n.X), int(n.Y)))
		}
		return pixels, err
	}
	canvas := image.NewNRGBA(image.Rectangle{Max: r.size})
	for _, child := range slices.Backward(n.Children) {
		if !child.drawn() {
			continue
		}
		pixels, err := r.flatten(child)
		if err != nil {
			return nil, err
		}
		layered.Draw(canvas, pixels, child.opacity(), layered.Over)
	}
	return canvas, nil
}
