package main

import (
	"bytes"
	"errors"
	"image"
	"os"
	"path/filepath"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

// windowsFiles links the program twice. Windows gives a console program a console
// window when it is double-clicked, and a terminal neither waits for a windowed
// program nor shows what it prints, so no single file can serve both uses.
func windowsFiles(r *release, t target) ([]file, error) {
	resources, err := r.resources()
	if err != nil {
		return nil, err
	}
	var object bytes.Buffer
	if err := resources.WriteObject(&object, winres.Arch(t.arch)); err != nil {
		return nil, err
	}
	// The linker takes in any .syso file in the package. Git ignores this one.
	syso := filepath.Join(r.root, mainPackage, "resources_windows_"+t.arch+".syso")
	if err := os.WriteFile(syso, object.Bytes(), 0o644); err != nil {
		return nil, err
	}
	defer os.Remove(syso)

	console, err := r.build(t)
	if err != nil {
		return nil, err
	}
	windowed, err := r.build(t, "-H=windowsgui")
	return []file{executable(product+".exe", windowed), executable("preview.exe", console)}, err
}

// resources returns the icon, version and manifest that Windows reads from a program.
func (r *release) resources() (*winres.ResourceSet, error) {
	var sizes []image.Image
	for _, size := range []int{16, 24, 32, 48, 64, 128, 256} {
		sizes = append(sizes, r.icon.at(size))
	}
	picture, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return nil, err
	}
	var info version.Info
	info.SetFileVersion(r.number())
	info.SetProductVersion(r.number())

	var set winres.ResourceSet
	err = errors.Join(
		set.SetIcon(winres.ID(1), picture),
		info.Set(version.LangDefault, version.ProductName, product),
		info.Set(version.LangDefault, version.ProductVersion, r.version),
		info.Set(version.LangDefault, version.FileDescription, product), // the name in Task Manager
		info.Set(version.LangDefault, version.Comments, summary),
	)
	set.SetVersionInfo(info)
	set.SetManifest(winres.AppManifest{
		Compatibility: winres.Win10AndAbove, DPIAwareness: winres.DPIPerMonitorV2, LongPathAware: true,
	})
	return &set, err
}
