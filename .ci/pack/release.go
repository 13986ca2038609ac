package main

import (
	"bytes"
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"
)

const mainPackage = "./cmd/preview"

// release is what all the downloads of one commit share.
type release struct {
	root    string
	version string    // as the program's --version prints it
	date    time.Time // of the commit, so that building it again gives the same bytes
	icon    icon
}

// openRelease reads the version from a build of the program, into which the Go
// tool stamps the commit's tag.
func openRelease(root string) (*release, error) {
	r := &release{root: root}
	program, err := r.build(target{os: runtime.GOOS, arch: runtime.GOARCH})
	if err != nil {
		return nil, err
	}
	info, err := buildinfo.Read(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	r.version = info.Main.Version
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			r.date, err = time.Parse(time.RFC3339, setting.Value)
		}
	}
	if err != nil || r.date.IsZero() {
		return nil, fmt.Errorf("%s has no version: build from a git checkout", root)
	}
	r.icon, err = readIcon(filepath.Join(root, "assets/internal/standin/content/Preview/icon.png"))
	return r, err
}

// number returns the version as three numbers, which is all that Windows and macOS take.
func (r *release) number() string {
	return regexp.MustCompile(`\d+\.\d+\.\d+`).FindString(r.version)
}

// archive builds a download, and returns its file name and content.
func (r *release) archive(t target) (name string, content []byte, err error) {
	files, err := t.layout(r, t)
	if err != nil {
		return "", nil, err
	}
	licence, err := os.ReadFile(filepath.Join(r.root, "LICENSE"))
	if err != nil {
		return "", nil, err
	}
	others, err := r.thirdPartyLicences(t)
	if err != nil {
		return "", nil, err
	}
	files = append(files, plain("LICENSE.txt", licence), plain("THIRD-PARTY-LICENSES.txt", others))

	folder := "pet-preview-" + r.version + "-" + t.name
	var archive bytes.Buffer
	err = t.format.write(&archive, tree(folder, files, r.date))
	return folder + t.format.extension(), archive.Bytes(), err
}

// build compiles the program.
func (r *release) build(t target, linkerFlags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "pack")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "program")
	ldflags := "-ldflags=-s -w " + strings.Join(linkerFlags, " ")
	if _, err := r.goTool(t, "build", "-buildvcs=true", "-trimpath", ldflags, "-o", program, mainPackage); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// goTool runs the go command in the checkout, and returns what it prints.
func (r *release) goTool(t target, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = r.root, os.Stderr
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch)
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
