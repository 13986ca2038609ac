// Pack builds Pet Preview's downloads. It is a module of its own, so that the
// program does not depend on what only packaging needs.
//
// Usage:
//
//	pack CHECKOUT [TARGET...]
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
)

const (
	product = "Pet Preview"
	summary = "Previewer for Stardew Valley's pets and farm animals"
)

// target is one download.
type target struct {
	name     string
	os, arch string
	layout   func(*release, target) ([]file, error)
	format   format
}

func targets() []target {
	return []target{
		{"linux-amd64", "linux", "amd64", linuxFiles, tarGzip{}},
		{"windows-amd64", "windows", "amd64", windowsFiles, zipFile{}},
		{"macos-intel", "darwin", "amd64", macFiles, zipFile{}},
		{"macos-apple", "darwin", "arm64", macFiles, zipFile{}},
	}
}

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal("pack: ", err)
	}
}

func run(args []string) error {
	if len(args) == 0 {
		return errors.New("usage: pack CHECKOUT [TARGET...]")
	}
	chosen, err := choose(args[1:])
	if err != nil {
		return err
	}
	r, err := openRelease(args[0])
	if err != nil {
		return err
	}
	dist := filepath.Join(r.root, "dist")
	if err := errors.Join(os.RemoveAll(dist), os.Mkdir(dist, 0o755)); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, t := range chosen {
		name, archive, err := r.archive(t)
		if err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
		if err := os.WriteFile(filepath.Join(dist, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		log.Printf("dist/%s (%.1f MB)", name, float64(len(archive))/1e6)
	}
	return os.WriteFile(filepath.Join(dist, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// choose returns the named targets, or all of them if there are no names.
func choose(names []string) ([]target, error) {
	all := targets()
	if len(names) == 0 {
		return all, nil
	}
	var known []string
	for _, t := range all {
		known = append(known, t.name)
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("there is no target %q, only %q", name, known)
		}
	}
	return slices.DeleteFunc(all, func(t target) bool { return !slices.Contains(names, t.name) }), nil
}
