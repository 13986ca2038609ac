package perf_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

func open(b *testing.B, paths ...string) *assets.Catalog {
	b.Helper()
	catalog, err := assets.Open(paths, assets.Options{Game: assets.NoGame})
	if err != nil {
		b.Fatal(err)
	}
	return catalog
}

// switchedOn returns a copy of a pack in which each option that takes several values has them all.
func switchedOn(b *testing.B, pack string) string {
	b.Helper()
	dir, config := b.TempDir(), map[string]string{}
	if err := os.CopyFS(dir, os.DirFS(pack)); err != nil {
		b.Fatal(err)
	}
	for _, option := range open(b, pack).Packs()[0].Options {
		if option.Multiple {
			config[option.Name] = strings.Join(option.Allowed, ", ")
		}
	}
	text, err := json.Marshal(config)
	if err != nil {
		b.Fatal(err)
	}
	packtest.Write(b, dir, "config.json", string(text))
	return dir
}

// mostBreeds returns how many breeds the largest type has, with a pack.
func mostBreeds(b *testing.B, pack string) (most int) {
	b.Helper()
	for _, pet := range open(b, pack).Pets() {
		most = max(most, len(pet.Breeds))
	}
	return most
}

// list times the whole process of the list command, with the pack as it was given and with no path.
func (r *rig) list() {
	const turns = 20
	times := map[string][]float64{}
	for range turns {
		for name, paths := range map[string][]string{"list pack": {r.given}, "list nothing": nil} {
			command := exec.Command(r.preview, append([]string{"list", "--game", assets.NoGame}, paths...)...)
			command.Env = r.display.Env
			start := time.Now()
			if err := command.Run(); err != nil {
				r.Fatal(err)
			}
			times[name] = append(times[name], time.Since(start).Seconds()*1000)
		}
	}
	for name, all := range times {
		r.add(name, median(all))
	}
}
