package cli

import (
	"fmt"
	"image"
	"strings"

	"petpreview/cmd/preview/internal/export"
	"petpreview/cmd/preview/internal/words"
)

// pageFlags make a picture for a mod's page.
type pageFlags struct {
	AllBehaviors bool `group:"Page" xor:"spread" aliases:"all-behaviours" help:"Show every behaviour side by side."`
	AllFacings   bool `group:"Page" xor:"spread" help:"Show the behaviour in all four facings."`
	AllAges      bool `group:"Page" xor:"spread" help:"Show a farm animal's baby beside its adult."`
	WithOriginal bool `group:"Page" xor:"spread" help:"Show the game's own look beside the repaint."`

	Margin   margin      `group:"Page" placeholder:"N" help:"Leave that many output pixels free on every side."`
	Canvas   canvas      `group:"Page" placeholder:"WxH" help:"Make the picture exactly that size, such as 1920x1080."`
	Columns  columnCount `group:"Page" placeholder:"N" help:"How many animals stand in a row."`
	Title    string      `group:"Page" placeholder:"TEXT" help:"A heading over the picture."`
	Backdrop string      `group:"Page" placeholder:"FILE" help:"A picture of your own to go behind the animals."`
	Labels   labels      `group:"Page" placeholder:"KIND" help:"What stands under each animal: names (the default), ids or none."`
}

func (f *pageFlags) spread() export.Spread {
	switch {
	case f.AllBehaviors:
		return export.AllBehaviors
	case f.AllFacings:
		return export.AllFacings
	case f.AllAges:
		return export.AllAges
	case f.WithOriginal:
		return export.WithOriginal
	}
	return export.Once
}

func (f *pageFlags) page() (page export.Page, err error) {
	page = export.Page{
		Margin: int(f.Margin), Canvas: image.Point(f.Canvas), Columns: int(f.Columns),
		Title: f.Title, Labels: export.Labels(f.Labels),
	}
	if f.Backdrop != "" {
		page.Backdrop, err = export.ReadBackdrop(f.Backdrop)
	}
	return page, err
}

type margin int

func (m *margin) UnmarshalText(text []byte) (err error) {
	*m, err = within[margin](text, 0, export.MaxMargin)
	return err
}

type columnCount int

func (c *columnCount) UnmarshalText(text []byte) (err error) {
	*c, err = within[columnCount](text, 1, export.MaxColumns)
	return err
}

type canvas image.Point

func (c *canvas) UnmarshalText(text []byte) error {
	across, down, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(string(text)), "x")
	width, errX := within[int]([]byte(across), 1, export.MaxSide)
	height, errY := within[int]([]byte(down), 1, export.MaxSide)
	if errX != nil || errY != nil {
		return fmt.Errorf("%q is not a size such as 1920x1080, of up to %s pixels a side", text, words.Number(export.MaxSide))
	}
	*c = canvas{width, height}
	return nil
}

type labels export.Labels

func (l *labels) UnmarshalText(text []byte) error {
	name, err := words.OneOf(string(text), "names", "ids", "none")
	*l = labels(map[string]export.Labels{"names": export.Names, "ids": export.IDs, "none": export.NoLabels}[name])
	return err
}
