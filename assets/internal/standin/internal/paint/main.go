// Paint turns the text sources of the stand-in art into PNG files.
//
//	paint SOURCES OUTPUT
//
// It reads every SOURCES/*.txt, which share one set of names. A file is a list
// of blocks, each a heading in the first column followed by indented lines.
// Blank lines, and lines with # in the first column, are ignored. A name with
// spaces goes in double quotes.
//
//	palette NAME [BASE...]        the colours of its bases, then its own
//		f e8a050                  key f is RRGGBB or RRGGBBAA
//		m f                       m is whatever f ends up as: a hidden marking
//		c .                       c is transparent
//
//	part NAME [symmetric]         a grid of keys, with . for transparent; a
//		.ff.                      symmetric part lists only its left half
//
//	group NAME WIDTH HEIGHT [COLUMNS]
//		NAME X Y [OPTION...]      draws a part or a group over what is there
//		cell N                    with COLUMNS, the group is a grid of cells of
//		                          that size, and later lines draw in cell N
//
//	sheet ASSET WIDTH HEIGHT [PALETTE]
//		NAME X Y [OPTION...]      as a group, but written to OUTPUT/ASSET.png;
//		                          several blocks may add to one sheet
//
// The options are:
//
//	flip, flipv     mirror the picture within its own width or height
//	outline=K       surround it with one pixel of key K
//	crease=K        the same, but only where it lies over something else
//	palette=NAME    draw it in another palette
//	swap=ab,cd      draw key a in b's colour, and c in d's
//
// A part or group called NAME@PALETTE takes the place of NAME in that palette
// and in those based on it, which lets a breed have its own ears or tail.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "paint:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: paint SOURCES OUTPUT")
	}
	sheets, err := paintAll(os.DirFS(args[0]))
	if err != nil {
		return err
	}
	for asset, picture := range sheets {
		if err := save(filepath.Join(args[1], asset+".png"), picture); err != nil {
			return err
		}
	}
	return nil
}

func save(path string, picture image.Image) error {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&data, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path+".tmp", data.Bytes(), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".tmp", path)
}
