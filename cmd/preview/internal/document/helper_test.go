package document

import (
	"testing"

	"petpreview/assets"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, paths ...string) *assets.Catalog {
	t.Helper()
	c, err := assets.Open(paths, assets.Options{Game: "none"})
	must(t, err)
	return c
}
