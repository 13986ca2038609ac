package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

// openFontLicence covers several of bitmapfont's fonts, whose module only names it.
//
//go:embed files/OFL-1.1.txt
var openFontLicence []byte

// component is a piece of other people's work in the program.
type component struct{ name, dir string }

// thirdPartyLicences gathers the licences of all that is linked into a target.
func (r *release) thirdPartyLicences(t target) ([]byte, error) {
	components, err := r.components(t)
	if err != nil {
		return nil, err
	}
	var all bytes.Buffer
	fmt.Fprintf(&all, "%s contains the following work, under the following terms.\n", product)
	for _, c := range components {
		terms, err := c.terms()
		if err != nil {
			return nil, err
		}
		rule := strings.Repeat("=", 78)
		fmt.Fprintf(&all, "\n%s\n%s\n%s\n\n%s\n", rule, c.name, rule, bytes.TrimSpace(terms))
	}
	return all.Bytes(), nil
}

// components returns Go itself and the modules that the program imports on a target.
func (r *release) components(t target) ([]component, error) {
	goroot, err := r.goTool(t, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	const template = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listed, err := r.goTool(t, "list", "-deps", "-f", template, mainPackage)
	if err != nil {
		return nil, err
	}
	components := []component{{"The Go runtime and standard library", goroot}}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		if name, dir, ok := strings.Cut(line, "\t"); ok {
			components = append(components, component{name, dir})
		}
	}
	return components, nil
}

// terms returns the component's licence and notices. Having none is an error.
func (c component) terms() ([]byte, error) {
	entries, err := os.ReadDir(c.dir)
	if err != nil {
		return nil, err
	}
	legal := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)
	var terms []byte
	for _, entry := range entries {
		if entry.IsDir() || !legal.MatchString(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(c.dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		terms = append(append(terms, text...), '\n')
	}
	if len(terms) == 0 {
		return nil, fmt.Errorf("%s has no licence file", c.name)
	}
	fonts, err := c.fontTerms()
	return append(terms, fonts...), err
}

// fontTerms returns the terms of the component's fonts, which are not those of its code.
func (c component) fontTerms() ([]byte, error) {
	switch module, _, _ := strings.Cut(c.name, " "); module {
	case "golang.org/x/image":
		return os.ReadFile(filepath.Join(c.dir, "font/gofont/ttfs/README"))
	case "github.com/hajimehoshi/bitmapfont/v4":
		return bitmapFontTerms(c.dir)
	}
	return nil, nil
}

// bitmapFontTerms joins the list of sources in the module's README, the copyright
// lines in its font files, and the licence that the list refers to.
func bitmapFontTerms(dir string) ([]byte, error) {
	readme, err := os.ReadFile(filepath.Join(dir, "README.md"))
	if err != nil {
		return nil, err
	}
	_, sources, found := bytes.Cut(readme, []byte("## Sources"))
	if !found {
		return nil, fmt.Errorf("%s: README.md no longer lists the fonts' sources", dir)
	}
	fonts, err := filepath.Glob(filepath.Join(dir, "internal/*/*.[bt][dt]f"))
	if err != nil {
		return nil, err
	}
	terms := fmt.Appendf(nil, "## Fonts%s\n## Copyright in the font files\n\n", sources)
	for _, font := range fonts {
		content, err := os.ReadFile(font)
		if err != nil {
			return nil, err
		}
		if notice := copyright(content); notice != "" {
			terms = fmt.Appendf(terms, "%s: %s\n", filepath.Base(font), notice)
		}
	}
	return fmt.Appendf(terms, "\n%s", openFontLicence), nil
}

// copyright returns the notice in a TrueType or BDF font, if it has one.
func copyright(font []byte) string {
	if parsed, err := sfnt.Parse(font); err == nil {
		notice, _ := parsed.Name(nil, sfnt.NameIDCopyright)
		return notice
	}
	if line := regexp.MustCompile(`(?m)^COPYRIGHT "(.*)"`).FindSubmatch(font); line != nil {
		return string(line[1])
	}
	return ""
}
