package main

import (
	"fmt"
	"io/fs"
	"strconv"
	"strings"
)

// A line is the words of one source line, and where they were written.
type line struct {
	place string
	words []string
}

// words splits text at spaces, except for those between double quotes.
func words(text string) []string {
	var words []string
	for i, span := range strings.Split(text, `"`) {
		if quoted := i%2 == 1; quoted {
			words = append(words, span)
		} else {
			words = append(words, strings.Fields(span)...)
		}
	}
	return words
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %s", l.place, fmt.Sprintf(format, args...))
}

// numbers reads count whole numbers, starting at word first.
func (l line) numbers(first, count int) ([]int, error) {
	if len(l.words) < first+count {
		return nil, l.errorf("want %d numbers after %q", count, l.words[first-1])
	}
	numbers := make([]int, count)
	for i, word := range l.words[first : first+count] {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil, l.errorf("%q is not a whole number", word)
		}
		numbers[i] = n
	}
	return numbers, nil
}

// A block is a heading and the indented lines under it.
type block struct {
	line
	body []line
}

func (b *block) kind() string { return b.words[0] }
func (b *block) name() string { return b.words[1] }

// A library holds the blocks of all the source files.
type library struct {
	palettes map[string]*block
	shapes   map[string]*block // parts and groups
	sheets   []*block
}

func readLibrary(sources fs.FS) (*library, error) {
	files, err := fs.Glob(sources, "*.txt")
	if err != nil {
		return nil, err
	}
	lib := &library{palettes: map[string]*block{}, shapes: map[string]*block{}}
	for _, file := range files {
		text, err := fs.ReadFile(sources, file)
		if err != nil {
			return nil, err
		}
		if err := lib.parse(file, string(text)); err != nil {
			return nil, err
		}
	}
	return lib, nil
}

func (lib *library) parse(file, text string) error {
	var current *block
	for i, raw := range strings.Split(text, "\n") {
		l := line{fmt.Sprintf("%s:%d", file, i+1), words(raw)}
		switch {
		case len(l.words) == 0 || raw[0] == '#':
		case raw[0] != ' ' && raw[0] != '\t':
			current = &block{line: l}
			if err := lib.add(current); err != nil {
				return err
			}
		case current == nil:
			return l.errorf("an indented line needs a heading above it")
		default:
			current.body = append(current.body, l)
		}
	}
	return nil
}

func (lib *library) add(b *block) error {
	if len(b.words) < 2 {
		return b.errorf("a heading needs a kind and a name")
	}
	names := lib.shapes
	switch b.kind() {
	case "sheet":
		lib.sheets = append(lib.sheets, b)
		return nil
	case "palette":
		names = lib.palettes
	case "part", "group":
	default:
		return b.errorf("%q is not palette, part, group or sheet", b.kind())
	}
	if first, ok := names[b.name()]; ok {
		return b.errorf("%q is already defined at %s", b.name(), first.place)
	}
	names[b.name()] = b
	return nil
}
