package release

import (
	"archive/zip"
	"context"
	"io"
	"os"
	"path/filepath"
	"time"

	"petpreview/cmd/preview/internal/atomicfile"
)

// fileTime is the date of every file in a zip, so that the same pack gives the same bytes.
var fileTime = time.Date(2020, time.January, 1, 12, 0, 0, 0, time.UTC)

// SaveZip writes the download, whole or not at all.
func (p *Plan) SaveZip(ctx context.Context, path string, policy atomicfile.Policy) error {
	return atomicfile.Output(p.Catalog, path, policy, func(w io.Writer) error { return p.writeZip(ctx, w, zip.Deflate) })
}

func (p *Plan) writeZip(ctx context.Context, w io.Writer, method uint16) error {
	archive := zip.NewWriter(w)
	for _, f := range p.Files {
		if err := ctx.Err(); err != nil {
			return err
		}
		header := &zip.FileHeader{Name: p.Folder() + "/" + portable(f.Path), Method: method, Modified: fileTime}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err == nil {
			err = p.copyFile(entry, f)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func (p *Plan) path(f File) string { return filepath.Join(p.Dir, filepath.FromSlash(f.Path)) }

func (p *Plan) copyFile(w io.Writer, f File) error {
	file, err := os.Open(p.path(f))
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(w, file)
	return err
}
