package endurance

import (
	"image"
	"image/color"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/testkit/packtest"
)

// oddPets is data with many of the mistakes that the window must stand.
const oddPets = `{"Odd": {"DisplayName": "奇妙", "MoveSpeed": 3, "BarkSound": "none such",
  "Breeds": [{"Id": "a", "Texture": "Animals/cat"}, {"Id": "lost", "Texture": "Animals/nowhere"}],
  "Behaviors": [
    {"Id": "Walk", "WalkInDirection": true, "LoopMode": "Loop", "RandomBehaviorChangeChance": 0.05,
     "Animation": [{"Frame": 0, "Duration": 100}, {"Frame": 999, "Duration": 0, "Sound": "BARK"}],
     "RandomBehaviorChanges": [{"Behavior": "Empty"}, {"Behavior": "Nowhere"}, {"Behavior": "Leap", "Weight": 0}]},
    {"Id": "Empty", "Animation": [], "Duration": 100, "TimeoutBehaviorChanges": [{"Behavior": "Leap"}]},
    {"Id": "Leap", "Animation": [{"Frame": -1, "Duration": 100, "Jump": true}], "AnimationEndBehaviorChanges": [{"Behavior": "Walk"}]}]},
 "Bare": {"Breeds": [], "Behaviors": []}}`

// packOptions starts a pack's changes with some that depend on options.
const packOptions = `"ConfigSchema": {
  "Fast": {"AllowValues": "true, false", "Default": "true"},
  "Coat": {"AllowValues": "0, 1, 2, lost", "Default": "0"},
  "Extras": {"AllowValues": "a, b, c", "AllowMultiple": true, "AllowBlank": true},
  "Speed": {"Default": "4"}},
 "Changes": [
  {"Action": "EditImage", "Target": "Animals/dog", "FromFile": "assets/{{Coat}}.png", "When": {"Season": "spring, fall"}},
  {"Action": "EditData", "Target": "Data/Pets", "Fields": {"Dog": {"MoveSpeed": "{{Speed}}"}}, "When": {"Fast": true}},`

// folder is the files that the monkey opens and spoils.
type folder struct {
	t          *testing.T
	root, pack string
	dog        *image.RGBA
	originals  map[string]string // by their names under root
}

// newFolder also makes the folder the working one, where any relative path leads.
func newFolder(t *testing.T) *folder {
	f := &folder{t: t, root: t.TempDir(), dog: packtest.BuiltIn(t, "Animals/dog")}
	t.Chdir(f.root)
	f.pack = packtest.Pack(t, f.path("Mods/[CP] Dogs"), 3)
	f.originals = map[string]string{
		"lone/Pets.json": oddPets,
		"lone/cat.png":   packtest.Painted(t, packtest.BuiltIn(t, "Animals/cat"), color.RGBA{R: 0xff, A: 0xff}),
		"lone/speck.png": packtest.Painted(t, image.NewRGBA(image.Rect(0, 0, 3, 1)), color.RGBA{}),
		"lone/notes.txt": "not a pet",
	}
	for _, name := range []string{"manifest.json", "content.json", "assets/0.png", "assets/1.png", "assets/2.png"} {
		content, err := os.ReadFile(filepath.Join(f.pack, name))
		if err != nil {
			t.Fatal(err)
		}
		f.originals["Mods/[CP] Dogs/"+name] = string(content)
	}
	const content = "Mods/[CP] Dogs/content.json"
	f.originals[content] = strings.Replace(f.originals[content], `"Changes": [`, packOptions, 1)
	f.restore()
	return f
}

func (f *folder) path(name string) string { return filepath.Join(f.root, name) }

func (f *folder) names() []string { return slices.Sorted(maps.Keys(f.originals)) }

func (f *folder) droppable() []string {
	paths := []string{f.pack, f.pack, f.pack, f.path("Mods"), f.path("lone/Pets.json"), f.path("lone/gone.png")}
	for _, name := range f.names() {
		paths = append(paths, f.path(name))
	}
	return paths
}

func (f *folder) restore() {
	for name, content := range f.originals {
		packtest.Write(f.t, f.root, name, content)
	}
}

// save changes the files behind the window's back.
func (m *monkey) save() {
	f := m.folder
	name := pick(m, f.names()...)
	content := f.originals[name]
	switch m.IntN(8) {
	case 0:
		m.note("cut off %s", name)
		packtest.Write(f.t, f.root, name, content[:m.IntN(len(content))])
	case 1:
		m.note("delete the pack")
		_ = os.RemoveAll(f.pack) // An export may be writing there.
	case 2, 3, 4:
		m.note("edit %s", name)
		packtest.Write(f.t, f.root, name, m.edited(name, content))
	default:
		m.note("restore the files")
		f.restore()
	}
}

// edited returns a file that can still be read, but says something else.
func (m *monkey) edited(name, content string) string {
	if filepath.Ext(name) == ".png" {
		top := &image.RGBA{Stride: m.folder.dog.Stride, Rect: m.folder.dog.Rect}
		top.Rect.Max.Y = pick(m, top.Rect.Max.Y, top.Rect.Max.Y, 32, 5)
		top.Pix = m.folder.dog.Pix[:top.Rect.Max.Y*top.Stride]
		return packtest.Painted(m.folder.t, top, color.RGBA{R: uint8(m.IntN(256)), B: 0x80, A: 0xff})
	}
	change := pick(m, [2]string{"100", "1"}, [2]string{`"Id": "`, `"Id": "x`}, [2]string{"Breeds", "Behaviors"}, [2]string{`"Odd"`, `"Cat"`}, [2]string{"Dog", "Cat"})
	return strings.Replace(content, change[0], change[1], pick(m, 1, -1))
}
