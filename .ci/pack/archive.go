package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"testing/fstest"
	"time"
)

// file is one file of a download.
type file struct {
	name    string
	mode    fs.FileMode
	content []byte
}

func plain(name string, content []byte) file      { return file{name, 0o644, content} }
func executable(name string, content []byte) file { return file{name, 0o755, content} }

// tree puts files in a folder.
func tree(folder string, files []file, date time.Time) fs.FS {
	all := fstest.MapFS{}
	for _, f := range files {
		name := path.Join(folder, f.name)
		all[name] = &fstest.MapFile{Data: f.content, Mode: f.mode, ModTime: date}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			all[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: date}
		}
	}
	return all
}

// format is a kind of archive.
type format interface {
	extension() string
	write(w io.Writer, files fs.FS) error
}

type zipFile struct{}

func (zipFile) extension() string { return ".zip" }

func (zipFile) write(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

type tarGzip struct{}

func (tarGzip) extension() string { return ".tar.gz" }

func (tarGzip) write(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}
