package release

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/newpack"
	"petpreview/pets"
)

// findProblems judges the pack, whose positions have the given name for its folder.
func (p *Plan) findProblems(ctx context.Context, pack string, options assets.Options) error {
	report, err := check.Run(ctx, p.Catalog)
	if err != nil {
		return err
	}
	p.Problems = slices.DeleteFunc(report, func(problem check.Problem) bool {
		return problem.Severity == pets.Note && problem.Code != check.StalePNG
	})
	err = errors.Join(p.checkDownload(ctx, pack, options), p.checkStandIns(pack))
	p.checkManifest(pack)
	p.checkNames(pack)
	slices.SortStableFunc(p.Problems, func(a, b check.Problem) int {
		return slices.Index(check.Severities(), a.Severity) - slices.Index(check.Severities(), b.Severity)
	})
	return err
}

func (p *Plan) warn(code string, at pets.Position, hint, format string, args ...any) {
	p.Problems = append(p.Problems, check.Problem{Problem: pets.Problem{
		Code: code, Severity: pets.Warning, At: at, Message: fmt.Sprintf(format, args...), Hint: hint,
	}})
}

// checkDownload checks the files as players will have them, and adds the errors that
// only they would meet: from a file that the pack uses and that is left out.
func (p *Plan) checkDownload(ctx context.Context, pack string, options assets.Options) error {
	if len(p.Omitted) == 0 || p.Catalog.Err() != nil {
		return nil
	}
	trial, err := os.CreateTemp("", "preview-*.zip")
	if err != nil {
		return err
	}
	defer os.Remove(trial.Name())
	if err := errors.Join(p.writeZip(ctx, trial, zip.Store), trial.Close()); err != nil {
		return err
	}
	download, err := p.Catalog.Reopen([]string{trial.Name()}, options)
	if err != nil {
		return err
	}
	report, err := check.Run(ctx, download)
	for _, problem := range report {
		problem.At.Pack = pack
		known := slices.ContainsFunc(p.Problems, func(q check.Problem) bool {
			return q.Code == problem.Code && q.At == problem.At
		})
		if problem.Severity == pets.Error && !known {
			problem.Message = "Without the files that are left out: " + problem.Message
			problem.Hint = "Move or rename the file that the pack needs, so that it is not left out."
			p.Problems = append(p.Problems, problem)
		}
	}
	return err
}

func (p *Plan) checkStandIns(pack string) error {
	const largest = 1 << 20 // No stand-in comes near it.
	standIns, err := newpack.LoadStandIns()
	if err != nil {
		return err
	}
	for _, f := range p.Files {
		noun := map[string]string{".png": "picture", ".wav": "sound"}[strings.ToLower(path.Ext(f.Path))]
		if noun == "" || f.Bytes > largest {
			continue
		}
		data, err := os.ReadFile(p.path(f))
		if err != nil {
			return err
		}
		if standIns.Holds(data) {
			p.warn("stand-in", pets.Position{Pack: pack, File: f.Path}, "Replace it with your own.",
				"%s is still the built-in stand-in %s.", f.Path, noun)
		}
	}
	return nil
}

func (p *Plan) checkManifest(pack string) {
	m := p.Manifest
	at := func(field string) pets.Position {
		place := m.Source.Of(field)
		return pets.Position{Pack: pack, File: filepath.Base(place.File), Line: place.Line, Column: place.Column}
	}
	if !m.Source.At.Known() {
		return // Check has said why.
	}
	if newpack.IsPlaceholderDescription(m.Description) {
		p.warn("placeholder", at("Description"),
			"Say in a sentence what the mod does. Players see it in their list of mods.",
			"The Description is empty, or still the placeholder.")
	}
	if strings.TrimSpace(m.Author) == "" || strings.EqualFold(m.Author, newpack.NoAuthor) {
		p.warn("placeholder", at("Author"), "Write your own name.", "The Author is empty, or still the placeholder.")
	}
}

// checkNames finds the files that players on Windows or macOS could not unpack.
func (p *Plan) checkNames(pack string) {
	seen := map[string]string{}
	for _, f := range p.Files {
		at, key := pets.Position{Pack: pack, File: f.Path}, strings.ToLower(portable(f.Path))
		if twin := seen[key]; twin != "" {
			p.warn("unportable-name", at, "Remove or rename one.",
				"%s and %s are one file on Windows and macOS.", twin, f.Path)
		}
		if strings.ContainsAny(f.Path, `<>:"\|?*`) {
			p.warn("unportable-name", at, `Leave out < > : " \ | ? and *.`, "Windows cannot unpack a file named %s.", f.Path)
		}
		seen[key] = f.Path
	}
}
