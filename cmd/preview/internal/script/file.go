package script

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/engine"
	"petpreview/pets"
)

// version is that of both formats.
const version = 1

// header is what scripts and scenes begin with.
type header struct {
	Source pets.Source `json:"-"`

	Version int
	Seed    *uint64
	Rules   *string
	Scene   *setting
}

func headerOf(r Recipe) header {
	return header{Version: version, Seed: &r.Seed, Rules: new(r.Rules.String()), Scene: settingOf(r.Scene)}
}

func (h header) head() header { return h }

func (h header) climate() (engine.Season, engine.Weather) {
	scene := h.Scene.over(&codec{}, engine.Scene{})
	return scene.Season, scene.Weather
}

// over returns base with whatever the header names.
func (h header) over(c *codec, base Run) Run {
	if h.Seed != nil {
		base.Seed = *h.Seed
	}
	if h.Rules != nil {
		if err := base.Rules.UnmarshalText([]byte(strings.ToLower(*h.Rules))); err != nil {
			c.fail(h.Source.Of("Rules"), "Rules is wrong: %v.", err)
		}
	}
	base.Scene = h.Scene.over(c, base.Scene)
	c.scene = base.Scene
	return base
}

func problem(at pets.Position, format string, args ...any) pets.Problem {
	return pets.Problem{Code: "bad-script", Severity: pets.Error, At: at, Message: fmt.Sprintf(format, args...)}
}

// read parses a file of this version, and returns its lesser problems.
func read[T interface{ head() header }](path, noun string) (file T, warnings []pets.Problem, err error) {
	file, problems, err := assets.ReadJSON[T](path)
	if err != nil {
		return file, nil, err
	}
	switch h := file.head(); {
	case h.Version > version:
		return file, nil, problem(h.Source.Of("Version"),
			"This %s is of version %d, and needs a newer Pet Preview. This one reads version %d.", noun, h.Version, version)
	case h.Version < 1 && h.Source.Has("Version"):
		return file, nil, problem(h.Source.Of("Version"), "Version must be %d.", version)
	}
	for _, p := range problems {
		if p.Severity == pets.Error {
			return file, nil, p
		}
		if p.Code == "unknown-field" {
			p.Message = fmt.Sprintf("Pet Preview ignores the field %q.", p.Name)
		}
		warnings = append(warnings, p)
	}
	return file, warnings, nil
}

// document is a JSON object with one item of a list to a line, so that it reads
// and compares well.
type document struct {
	parts [][]byte
	err   error
}

func (d *document) marshal(value any) []byte {
	data, err := json.Marshal(value)
	d.err = cmp.Or(d.err, err)
	return data
}

// members adds those of a struct.
func (d *document) members(value any) {
	data := d.marshal(value)
	d.parts = append(d.parts, bytes.TrimSuffix(bytes.TrimPrefix(data, []byte("{")), []byte("}")))
}

func list[T any](d *document, name string, items []T) {
	lines := make([][]byte, len(items))
	for i, item := range items {
		lines[i] = append([]byte("\n  "), d.marshal(item)...)
	}
	d.parts = append(d.parts, fmt.Appendf(nil, "%q:[%s]", name, bytes.Join(lines, []byte(","))))
}

// save writes the document. A file that is already there is replaced only if
// readable finds nothing wrong, so that a newer or damaged one is never lost.
func (d *document) save(path string, readable func() error) error {
	if d.err != nil {
		return d.err
	}
	policy := atomicfile.Refuse
	if info, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		if err := readable(); err != nil && (info == nil || info.Size() > 0) {
			return fmt.Errorf("the file that is there was left as it is: %w", err)
		}
		policy = atomicfile.Replace
	}
	return atomicfile.Write(path, fmt.Appendf(nil, "{%s}\n", bytes.Join(d.parts, []byte(",\n "))), policy)
}
