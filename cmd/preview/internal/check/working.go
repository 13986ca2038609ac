package check

import (
	"fmt"
	"path"

	"petpreview/assets"
	"petpreview/pets"
)

// StalePNG is the code of a PNG that its working file has left behind.
const StalePNG = "stale-png"

// stalePNGs notes each PNG that is older than its working file and differs from it.
func stalePNGs(catalog *assets.Catalog) (report Report) {
	for _, file := range catalog.WorkingFiles() {
		if !file.Newer {
			continue
		}
		p := pets.Problem{Code: StalePNG, Severity: pets.Note, At: file.PNG, Name: file.At.File}
		name := path.Base(file.At.File)
		art, err := catalog.Art(file)
		differs := false
		if err == nil {
			differs, err = art.Differs()
		}
		switch {
		case err != nil:
			p.Code, p.Hint = "working-file-unread", err.Error()
			p.Message = fmt.Sprintf("This PNG is older than %s, and could not be compared with it.", name)
			if hasProblemAt(catalog, file.At) {
				continue
			}
		case !differs:
			continue
		case len(art.Problems()) > 0:
			p.Message = fmt.Sprintf("This PNG is older than %s, and may differ from it: Pet Preview cannot draw the "+
				"layer %q as the editor exports it.", name, art.Problems()[0].Name)
			p.Hint = "If you have painted since, export the PNG again from your editor."
		default:
			p.Message = fmt.Sprintf("This PNG is older than %s and differs from it. The game loads only the PNG.", name)
			p.Hint = "Export it again from your editor, or with Export PNG in the window."
		}
		report = append(report, Problem{Problem: p})
	}
	return report
}

func hasProblemAt(catalog *assets.Catalog, file pets.Position) bool {
	for _, p := range catalog.Problems() {
		if p.At == file {
			return true
		}
	}
	return false
}
