package edits_test

import (
	"fmt"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

// pack is a pack of one pet, Fox, that edits are tried on.
type pack struct {
	t       *testing.T
	folder  string
	catalog *assets.Catalog
}

func foxWith(t *testing.T, behaviors string) *pack {
	t.Helper()
	dir := t.TempDir()
	packtest.Write(t, dir, "manifest.json", `{"Name": "Fox", "Version": "1.0.0", "UniqueID": "Ada.Fox",
		"ContentPackFor": {"UniqueID": "Pathoschild.ContentPatcher"}}`)
	packtest.Write(t, dir, "content.json", `{"Format": "2.0.0", "Changes": [
		{"Action": "EditData", "Target": "Data/Pets", "Entries": {"Fox": {"DisplayName": "Fox", "BarkSound": "cat",
		"ContentSound": "cat", "Breeds": [{"Id": "0", "Texture": "Animals/dog", "IconTexture": "Animals/dog",
		"IconSourceRect": {"X": 8, "Y": 8, "Width": 16, "Height": 16}}], "Behaviors": [`+behaviors+`]}}}]}`)
	catalog, err := assets.Open([]string{dir}, assets.Options{Game: "none"})
	if err != nil || catalog.Err() != nil {
		t.Fatal(err, catalog.Err())
	}
	return &pack{t, catalog.Packs()[0].Folder, catalog}
}

func (p *pack) Catalog() *assets.Catalog    { return p.catalog }
func (p *pack) PackID() string              { return "Ada.Fox" }
func (p *pack) FreePath(path string) string { return path }

func (p *pack) PathInPack(path string) (string, bool) {
	return document.PathInPack(p.folder, path)
}

func (p *pack) pet() *pets.Pet    { return p.catalog.Pet("Fox") }
func (p *pack) cast() engine.Cast { return subject.Pet("Fox", "0").Cast(p.catalog) }

func (p *pack) behavior(id string) edits.Behavior {
	p.t.Helper()
	b, ok := edits.Find(p.pet(), id)
	if !ok {
		p.t.Fatalf("there is no behaviour %s among %q", id, p.pet().BehaviorIDs())
	}
	return b
}

// after returns the pack as some edits leave it.
func (p *pack) after(all []document.Edit) *pack {
	p.t.Helper()
	result, err := document.Apply(p.catalog, p.folder, all...)
	if err != nil {
		p.t.Fatal(err)
	}
	return &pack{p.t, p.folder, result.Catalog}
}

// wantExits compares every exit, written as "From trigger To".
func (p *pack) wantExits(want ...string) {
	p.t.Helper()
	var got []string
	for exit := range p.pet().Exits() {
		got = append(got, fmt.Sprintf("%s %s %s", exit.From.ID, exit.Trigger, exit.To))
	}
	if got, want := strings.Join(got, "; "), strings.Join(want, "; "); got != want {
		p.t.Errorf("the exits are\n%s, want\n%s", got, want)
	}
}

// wantNoProblem fails the test if the checker has an error or a warning.
func (p *pack) wantNoProblem() {
	p.t.Helper()
	report, err := check.Run(p.t.Context(), p.catalog)
	if err != nil {
		p.t.Fatal(err)
	}
	for _, problem := range report {
		if problem.Severity != pets.Note {
			p.t.Errorf("the edit leaves a problem: %s", problem.Message)
		}
	}
}
