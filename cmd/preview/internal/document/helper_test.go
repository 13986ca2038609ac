package document

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/testkit/packtest"
)

const manifest = `{"Name": "Fox", "Version": "1.0.0", "UniqueID": "Ada.Fox",
  "ContentPackFor": {"UniqueID": "Pathoschild.ContentPatcher"}}`

const foxContent = `{
	"Format": "2.0.0",
	"Changes": [
		// The fox.
		{
			"Action": "EditData", "Target": "Data/Pets",
			"Entries": {
				"{{ModId}}": {
					"DisplayName": "{{i18n: name}}",
					"BarkSound": "{{ModId}}_Yip",
					"Behaviors": [
						{
							"Id": "Walk", // always there
							"TimeoutBehaviorChanges": [{ "Behavior": "Trot" }, { "Behavior": "Walk", "UpBehavior": "Trot" }]
						},
						{
							"Id": "Trot",
							"Animation": [
								{ "Frame": 1, "Duration": 100 }, // left
								{ "Frame": 2, "Duration": 110 } // right
							]
						}
					]
				}
			}
		}
	]
}
`

var (
	fox   = Pet("Ada.Fox")
	trot  = fox.In("Behaviors", "Trot")
	first = trot.In("Animation").Item(0).In("Duration")
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func open(t testing.TB, paths ...string) *assets.Catalog {
	t.Helper()
	c, err := assets.Open(paths, assets.Options{Game: "none"})
	must(t, err)
	return c
}

func anyWAV(t *testing.T) []byte {
	c := open(t)
	cat, _ := c.Cue("cat")
	wav, err := c.SoundFile(cat.Variants[0].Waves[0].File)
	must(t, err)
	return wav
}

// desk is a document with its catalogue, as the window keeps them.
type desk struct {
	*Document
	t       *testing.T
	dir     string // of the pack; empty if there is none
	catalog *assets.Catalog
}

// foxPack writes the fox, with some texts of its content.json replaced.
func foxPack(t *testing.T, replacements ...string) string {
	dir := t.TempDir()
	packtest.Write(t, dir, "manifest.json", manifest)
	packtest.Write(t, dir, "i18n/default.json", "{\r\n  // names\r\n  \"Name\": \"Fox\"\r\n}")
	packtest.Write(t, dir, "content.json", strings.NewReplacer(replacements...).Replace(foxContent))
	return dir
}

func newDesk(t *testing.T, paths ...string) *desk {
	d := &desk{Document: New(Store{t.TempDir()}, paths), t: t, catalog: open(t, paths...)}
	if packs := d.catalog.Packs(); len(packs) > 0 {
		d.dir = packs[0].Folder
	}
	t.Cleanup(d.Close)
	return d
}

func (d *desk) options() assets.Options {
	return assets.Options{Game: "none", Unsaved: d.Unsaved(), Draft: DraftFolder()}
}

func (d *desk) edit(edits ...Edit) {
	d.t.Helper()
	c, err := d.catalog.Reopen(d.catalog.Paths(), d.options())
	must(d.t, err)
	result, err := ApplyOrDraft(c, d.dir, edits...)
	must(d.t, err)
	d.catalog = result.Catalog
	d.Do(Step{Changes: result.Changes})
}

func (d *desk) read(name string) string {
	d.t.Helper()
	data, err := os.ReadFile(filepath.Join(d.dir, name))
	must(d.t, err)
	return string(data)
}

// elsewhere changes content.json as another program would.
func (d *desk) elsewhere(replacements ...string) {
	packtest.Write(d.t, d.dir, "content.json", strings.NewReplacer(replacements...).Replace(d.read("content.json")))
}

// wantSaved saves, and compares content.json with the fox's after some replacements.
func (d *desk) wantSaved(replacements ...string) {
	d.t.Helper()
	must(d.t, d.Save())
	expect(d.t, "content.json", d.read("content.json"), strings.NewReplacer(replacements...).Replace(foxContent))
}
