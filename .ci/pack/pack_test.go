package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sampleRelease() *release {
	return &release{
		root: "../..", version: "v1.2.3-rc.1",
		icon: must(readIcon("../../assets/internal/standin/content/Preview/icon.png")),
	}
}

func TestArchivesKeepProgramsExecutable(t *testing.T) {
	files := tree("top", []file{executable("bin/run", []byte("x"))}, time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC))
	var zipped, tarred bytes.Buffer
	must(0, zipFile{}.write(&zipped, files))
	must(0, tarGzip{}.write(&tarred, files))

	unzipped := must(zip.NewReader(bytes.NewReader(zipped.Bytes()), int64(zipped.Len())))
	if mode := must(fs.Stat(unzipped, "top/bin/run")).Mode(); mode != 0o755 {
		t.Errorf("the zip gives mode %v", mode)
	}
	untarred := tar.NewReader(must(gzip.NewReader(&tarred)))
	for _, want := range []string{"top/", "top/bin/", "top/bin/run"} {
		if header := must(untarred.Next()); header.Name != want || header.Mode != 0o755 {
			t.Errorf("the tar has %s with mode %o, want %s with 755", header.Name, header.Mode, want)
		}
	}
}

func TestMacIconHoldsPicturesUpTo1024(t *testing.T) {
	icns := must(sampleRelease().icon.icns())
	if string(icns[:4]) != "icns" || int(binary.BigEndian.Uint32(icns[4:])) != len(icns) {
		t.Fatalf("the header is % x", icns[:8])
	}
	widths := map[string]int{}
	for rest := icns[8:]; len(rest) > 0; {
		length := binary.BigEndian.Uint32(rest[4:])
		widths[string(rest[:4])] = must(png.Decode(bytes.NewReader(rest[8:length]))).Bounds().Dx()
		rest = rest[length:]
	}
	if widths["ic07"] != 128 || widths["ic10"] != 1024 {
		t.Errorf("the pictures are %v wide", widths)
	}
}

func TestWindowsResourcesCarryTheVersion(t *testing.T) {
	set := must(sampleRelease().resources())
	must(set.GetIcon(winres.ID(1)))
	info := must(version.FromBytes(set.Get(winres.RT_VERSION, winres.ID(1), version.LangDefault)))
	if info.FileVersion != [4]uint16{1, 2, 3, 0} {
		t.Errorf("the file version is %v", info.FileVersion)
	}
}

func TestLicencesCoverCodeAndFonts(t *testing.T) {
	text := string(must(sampleRelease().thirdPartyLicences(targets()[0])))
	for _, want := range []string{"The Go Authors", "hajimehoshi/ebiten/v2 v2.", "GLFW", "Bigelow & Holmes", "Baekmuk", "Cubic_11.ttf: ", "SIL OPEN FONT LICENSE"} {
		if !strings.Contains(text, want) {
			t.Errorf("the licences do not mention %q", want)
		}
	}
	if strings.Contains(text, "go-cmp") {
		t.Error("the licences include a module that only tests use")
	}
	if _, err := (component{"unlicensed", t.TempDir()}).terms(); err == nil {
		t.Error("a module without a licence was accepted")
	}
}

func TestInstallScriptQuotesTheProgramsPath(t *testing.T) {
	unpacked, parent := t.TempDir(), t.TempDir()
	home := filepath.Join(parent, "my $5 home")
	must(0, os.CopyFS(unpacked, tree(".", []file{
		plain("install.sh", installScript), plain("pet-preview.desktop", desktopEntry),
		plain("preview", nil), plain("pet-preview.png", nil),
	}, time.Time{})))
	script := exec.Command("sh", filepath.Join(unpacked, "install.sh"))
	script.Env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}
	must(script.Output())

	entry := string(must(os.ReadFile(filepath.Join(home, ".local/share/applications/pet-preview.desktop"))))
	if want := `Exec="` + parent + `/my \\$5 home/.local/bin/preview" %F`; !strings.Contains(entry, want) || strings.Count(entry, "Exec=") != 1 {
		t.Errorf("the entry lacks %s:\n%s", want, entry)
	}
}

func TestUnknownTargetIsRefused(t *testing.T) {
	if _, err := choose([]string{"amiga"}); err == nil || !strings.Contains(err.Error(), "linux-amd64") {
		t.Errorf("got %v, want an error that lists the targets", err)
	}
}
