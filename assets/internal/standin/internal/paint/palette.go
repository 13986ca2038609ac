package main

import (
	"encoding/hex"
	"image/color"
	"maps"
	"slices"
	"strings"
)

// maxDepth bounds chains of bases, aliases and groups, so that a circle is an error.
const maxDepth = 32

// A palette gives each key its colour.
type palette struct {
	lineage []string // its name and its bases', the strongest first
	colours map[string]color.NRGBA
}

// palette builds the named palette, which the line at asks for.
func (lib *library) palette(name string, at line) (palette, error) {
	lineage, err := lib.lineage(name, at, 0)
	if err != nil {
		return palette{}, err
	}
	entries := map[string]line{}
	for _, name := range slices.Backward(lineage) {
		for _, entry := range lib.palettes[name].body {
			if len(entry.words) < 2 {
				return palette{}, entry.errorf("want a key and a colour")
			}
			entries[entry.words[0]] = entry
		}
	}
	p := palette{lineage, map[string]color.NRGBA{".": {}}}
	for key, entry := range entries {
		p.colours[key], err = resolve(entry, entries)
		if err != nil {
			return palette{}, err
		}
	}
	return p, nil
}

func (lib *library) lineage(name string, at line, depth int) ([]string, error) {
	b, ok := lib.palettes[name]
	if !ok {
		return nil, at.errorf("there is no palette %q", name)
	}
	if depth > maxDepth {
		return nil, at.errorf("palette %q is based on itself", name)
	}
	names := []string{name}
	for _, base := range slices.Backward(b.words[2:]) {
		more, err := lib.lineage(base, b.line, depth+1)
		if err != nil {
			return nil, err
		}
		names = append(names, more...)
	}
	return names, nil
}

// resolve follows an entry through any aliases to its colour.
func resolve(entry line, entries map[string]line) (color.NRGBA, error) {
	for range maxDepth {
		value := entry.words[1]
		if value == "." {
			return color.NRGBA{}, nil
		}
		if next, ok := entries[value]; ok {
			entry = next
			continue
		}
		rgba, err := hex.DecodeString(value + "ff")
		if err != nil || len(rgba) < 4 || len(rgba) > 5 {
			return color.NRGBA{}, entry.errorf("%q is neither a colour nor a key", value)
		}
		return color.NRGBA{R: rgba[0], G: rgba[1], B: rgba[2], A: rgba[3]}, nil
	}
	return color.NRGBA{}, entry.errorf("key %q stands for itself", entry.words[0])
}

func (p palette) colour(key string, at line) (color.NRGBA, error) {
	c, ok := p.colours[key]
	if !ok {
		return c, at.errorf("key %q is not in the palette %v", key, p.lineage)
	}
	return c, nil
}

// swapped returns the palette with pairs such as "ab,cd" applied all at once.
func (p palette) swapped(pairs string, at line) (palette, error) {
	swapped := palette{p.lineage, maps.Clone(p.colours)}
	for pair := range strings.SplitSeq(pairs, ",") {
		keys := strings.Split(pair, "")
		if len(keys) != 2 {
			return palette{}, at.errorf("%q is not a pair of keys", pair)
		}
		c, err := p.colour(keys[1], at)
		if err != nil {
			return palette{}, err
		}
		swapped.colours[keys[0]] = c
	}
	return swapped, nil
}
