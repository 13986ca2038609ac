package cli

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"

	"petpreview/assets"
	"petpreview/audio"
	"petpreview/cmd/preview/internal/art"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

type dumpCommand struct {
	fileFlags
	outFlags

	Asset   string `placeholder:"NAME" help:"The asset or cue, such as Data/Pets, Animals/cat or dog_bark. Not needed with one .xnb or one sheet as the path."`
	Variant int    `placeholder:"N" default:"1" help:"Which of a cue's recordings to write, from 1."`

	ArtFrame *int `placeholder:"N" help:"Write this frame of one working file, from 0, at the canvas's size."`
}

// content writes a file's bytes.
type content = func(io.Writer) error

func (c *dumpCommand) Run(con *console) error {
	if _, err := words.OneOf(c.extension(), ".json", ".png", ".wav"); err != nil {
		return fmt.Errorf("--out: %s must end in .json, .png or .wav", c.Out)
	}
	find := c.patched
	switch {
	case c.ArtFrame != nil || c.Asset == "" && c.hasOneSheet():
		find = c.flattened
	case c.Asset == "":
		find = c.unpacked
	}
	fill, err := find(con)
	if err != nil {
		return err
	}
	var inputs atomicfile.Inputs = atomicfile.Files(c.Paths)
	if con.catalog != nil {
		inputs = con.catalog
	}
	if err := c.write(inputs, fill); err != nil {
		return err
	}
	con.say("Wrote %s.", c.Out)
	return nil
}

// hasOneSheet reports whether the paths are one file that can only be a picture.
func (c *dumpCommand) hasOneSheet() bool {
	return len(c.Paths) == 1 && (assets.IsWorkingFile(c.Paths[0]) || pathname.Extension(c.Paths[0]) == ".png")
}

// flattened returns the sheet that a lone file makes, or the frame that --art-frame names.
func (c *dumpCommand) flattened(con *console) (content, error) {
	switch {
	case c.Asset != "" || !c.hasOneSheet():
		return nil, errors.New("--art-frame takes one working file as the path, and no --asset")
	case c.extension() != ".png":
		return nil, fmt.Errorf("%s holds a picture, so --out must end in .png", c.Paths[0])
	}
	art, err := c.openArt(con)
	if err != nil {
		return nil, err
	}
	for _, p := range art.Problems() {
		con.warn("%v", p)
	}
	if c.ArtFrame != nil {
		frame, err := art.Frame(*c.ArtFrame)
		return pngContent(frame), err
	}
	if c.Horse {
		art = art.Filling(image.Pt(pets.HorseSheetWidth, pets.HorseSheetHeight))
	}
	sheet, err := art.Sheet()
	return pngContent(sheet), err
}

// openArt opens the one path, or with --working-files the working file beside it.
func (c *dumpCommand) openArt(con *console) (*assets.Art, error) {
	if !c.WorkingFiles || assets.IsWorkingFile(c.Paths[0]) {
		return assets.OpenArt(c.Paths[0])
	}
	catalog, err := c.open()
	if err != nil {
		return nil, err
	}
	con.catalog = catalog
	if files := catalog.WorkingFiles(); len(files) > 0 {
		return catalog.Art(files[0])
	}
	return assets.OpenArt(c.Paths[0])
}

// unpacked returns what a lone .xnb holds, whatever asset that is.
func (c *dumpCommand) unpacked(*console) (content, error) {
	if len(c.Paths) != 1 || pathname.Extension(c.Paths[0]) != ".xnb" {
		return nil, errors.New("say which asset to write with --asset, such as --asset Data/Pets")
	}
	file, err := assets.Unpack(c.Paths[0])
	switch {
	case err != nil:
		return nil, err
	case file.Image != nil && c.extension() == ".png":
		return pngContent(file.Image), nil
	case file.Image != nil:
		return nil, fmt.Errorf("%s holds a picture, so --out must end in .png", c.Paths[0])
	case c.extension() != ".json":
		return nil, fmt.Errorf("%s holds data, so --out must end in .json", c.Paths[0])
	}
	return bytesContent(file.JSON), nil
}

// patched returns the asset that --asset names, after all patches.
func (c *dumpCommand) patched(con *console) (content, error) {
	catalog, err := c.catalog(con)
	if err != nil {
		return nil, err
	}
	switch c.extension() {
	case ".png":
		picture, err := catalog.DecodeImage(c.Asset)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, c.notFound(catalog, "picture", catalog.AssetNames())
		} else if err != nil {
			return nil, err
		}
		c.sayIfStandIn(con, catalog.Picture(c.Asset).Origin)
		if catalog.Picture(c.Asset).Under == assets.FromStandIn {
			con.warn("What the patches leave of %s is a built-in stand-in, not the game's own.", c.Asset)
		}
		return pngContent(art.AsPainted(picture, catalog.Translucent(c.Asset))), nil
	case ".json":
		data, err := catalog.DataJSON(c.Asset)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, c.notFound(catalog, "data asset", []string{"Data/Pets", "Data/FarmAnimals"})
		}
		return bytesContent(data), err
	default:
		return c.sound(con, catalog)
	}
}

func (c *dumpCommand) sound(con *console, catalog *assets.Catalog) (content, error) {
	cue, ok := catalog.Cue(c.Asset)
	if !ok {
		return nil, c.notFound(catalog, "cue", each(catalog.Cues(), func(c assets.PackCue) string { return c.ID }))
	}
	var waves []pets.Wave
	for _, variant := range cue.Variants {
		waves = append(waves, variant.Waves...)
	}
	if c.Variant < 1 || c.Variant > len(waves) {
		return nil, fmt.Errorf("--variant %d: the cue %s has %s", c.Variant, c.Asset, words.Count(len(waves), "recording"))
	}
	name := waves[c.Variant-1].File
	file, err := catalog.SoundFile(name)
	if err != nil {
		return nil, err
	}
	clip, err := audio.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(waves) > 1 {
		con.warn("This is recording %d of %d; --variant picks another.", c.Variant, len(waves))
	}
	c.sayIfStandIn(con, catalog.CueOrigin(c.Asset))
	return clip.WriteWAV, nil
}

func (c *dumpCommand) sayIfStandIn(con *console, origin assets.Origin) {
	if origin == assets.FromStandIn {
		con.warn("%s is a built-in stand-in, not the game's own.", c.Asset)
	}
}

// notFound explains an asset that is not there, or is of another kind than --out.
func (c *dumpCommand) notFound(catalog *assets.Catalog, noun string, known []string) error {
	picture := catalog.Picture(c.Asset)
	_, dataErr := catalog.DataJSON(c.Asset)
	switch {
	case dataErr == nil:
		return fmt.Errorf("%s is data, so --out must end in .json", c.Asset)
	case picture.Size != image.Point{}:
		return fmt.Errorf("%s is a picture, so --out must end in .png", c.Asset)
	case catalog.CueOrigin(c.Asset) != assets.Missing:
		return fmt.Errorf("%s is a cue, so --out must end in .wav", c.Asset)
	case picture.Origin == assets.FromStandIn:
		return fmt.Errorf("%s has no built-in stand-in; give the game's folder with --game", c.Asset)
	}
	return words.Unknown(noun, c.Asset, known)
}

func pngContent(picture image.Image) content {
	return func(w io.Writer) error { return png.Encode(w, picture) }
}

func bytesContent(data []byte) content {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}
