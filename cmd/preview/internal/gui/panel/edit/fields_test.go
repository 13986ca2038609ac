package edit_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/form"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/studio/studiotest"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
	"petpreview/cmd/preview/internal/newpack"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/pets"
)

// artist works through a form with the mouse.
type artist struct {
	*uitest.Driver
	t      *testing.T
	studio *studio.Studio
}

func newArtist(t *testing.T, kind newpack.Kind) artist {
	dir := filepath.Join(t.TempDir(), "Fox")
	if _, err := newpack.Create(dir, newpack.Options{Kind: kind, Author: "Ada"}); err != nil {
		t.Fatal(err)
	}
	s, _ := studiotest.Open(t, dir)
	s.SetPlaying(false)
	return artist{show(t, s, 360, 2400), t, s}
}

// changeEveryField changes each field of a record, and fails the test unless the data then has the new value. The
// names of the record's controls start with key.
func (a artist) changeEveryField(key string, record func() reflect.Value, elsewhere ...string) {
	for _, group := range form.Of(record().Type()).Groups {
		if group.Title != "" {
			a.Click(key + group.Title)
		}
		for _, f := range group.Fields {
			if !slices.Contains(elsewhere, f.Name) {
				a.change(key+f.Name, f, func() reflect.Value { return f.In(record()) })
			}
		}
		if group.Title != "" {
			a.Click(key + group.Title)
		}
	}
}

func (a artist) change(name string, f *form.Field, value func() reflect.Value) {
	before, want := value(), ""
	switch f.Shape() {
	case form.Switch:
		a.Click(f.Label)
		want = fmt.Sprint(!before.Bool())
	case form.Choice:
		names := before.Interface().(pets.Enum).Names()
		want = names[(int(before.Int())+1)%len(names)]
		a.Click(name)
		a.Click(form.ChoiceLabel(want))
	case form.Typed:
		want = a.typeInto(name, f, before)
	case form.Record:
		if before.IsNil() {
			a.Click(f.Label)
		}
		a.changeEveryField(name+"/", func() reflect.Value { return value().Elem() })
		a.Click(f.Label)
		want = "<nil>"
	case form.List:
		a.changeList(name, f, value)
		return
	case form.Dictionary:
		a.Click("Add to “" + f.Label + "”")
		a.Fill(name+"/0/name", "Ada/colour")
		a.Fill(name+"/0", "red")
		want = "[{Ada/colour red}]"
	}
	if got := f.Text(value()); got != want {
		a.t.Errorf("%s is %q, want %q %v", name, got, want, a.studio.TakeNotices())
	}
}

func (a artist) typeInto(name string, f *form.Field, before reflect.Value) (want string) {
	if choice, ok := map[form.Meaning]string{form.Cue: "cow", form.CueOrBark: "cow", form.Behavior: "Rest",
		form.Facing: "left"}[f.Meaning]; ok {
		a.Click(name)
		a.Click(choice)
		return choice
	}
	for _, want = range []string{"0.25", "7", "9", "3, 4", "1, 2, 16, 16"} {
		if _, err := f.Parse(want); err == nil && want != f.Text(before) {
			break
		}
	}
	a.Fill(name, want)
	return want
}

// changeList adds an item, changes all of it, and removes it again.
func (a artist) changeList(name string, f *form.Field, list func() reflect.Value) {
	n := list().Len()
	a.Click("Add to “" + f.Label + "”")
	if list().Len() != n+1 {
		a.t.Fatalf("%s has %d items, want %d %v", name, list().Len(), n+1, a.studio.TakeNotices())
	}
	item, key := func() reflect.Value { return list().Index(n) }, fmt.Sprint(name, "/", n)
	if f.Inner() != nil {
		a.changeEveryField(key+"/", item)
	} else {
		a.change(key, f.Item(), item)
	}
	a.Click(fmt.Sprintf("Remove number %d of “%s”", n+1, f.Label))
	if list().Len() != n {
		a.t.Errorf("%s has %d items, want %d again", name, list().Len(), n)
	}
}

func of[T any](record func() *T) func() reflect.Value {
	return func() reflect.Value { return reflect.ValueOf(record()).Elem() }
}

func TestEveryFieldOfAPetCanBeChanged(t *testing.T) {
	a := newArtist(t, newpack.Pet)
	a.changeEveryField("", of(func() *pets.Pet { return a.studio.Cast().Pet }), "Breeds", "Behaviors")
	a.Click("Breed")
	a.changeEveryField("", of(func() *pets.Breed { return a.studio.Cast().Breed }))
	a.Click("Behaviour")
	a.studio.Play("Wash")
	a.Fill("Name of the behaviour", "Groom")
	a.changeEveryField("", of(func() *pets.Behavior { return a.studio.Cast().Pet.Behavior("Groom") }), "Id")
}

func TestEveryFieldOfAFarmAnimalCanBeChanged(t *testing.T) {
	a := newArtist(t, newpack.Animal)
	hen := packtest.Write(t, t.TempDir(), "red.png",
		packtest.Painted(t, packtest.BuiltIn(t, "Animals/White Chicken"), ui.Error.Premultiplied()))
	a.DropAt(ui.Point{X: 100, Y: 100}, hen)
	a.DropAt(a.Find("BabyTexture").Center(), hen)
	if skin := a.studio.Cast().Skin; a.studio.Catalog().Picture(skin.BabyTexture.Value).Size.X != 64 {
		t.Errorf("after a drop on its baby's sheet, the skin is %+v", *skin)
	}
	a.changeEveryField("", of(func() *pets.Skin { return a.studio.Cast().Skin }))
	a.Click("Remove this skin")
	a.Click("Animal")
	a.changeEveryField("", of(func() *pets.FarmAnimal { return a.studio.Cast().Farm }), "Skins")
}

func TestAnEmptiedFieldHasItsDefaultAndABadValueChangesNothing(t *testing.T) {
	a := newArtist(t, newpack.Pet)
	a.Click("Breed")
	a.Fill("AdoptionPrice", "500")
	a.Fill("AdoptionPrice", "cheap")
	a.WantText(`"cheap" is not a number`, "500g")
	a.Fill("AdoptionPrice", " ")
	if breed := a.studio.Cast().Breed; breed.AdoptionPrice != 40000 || breed.Source.Has("AdoptionPrice") {
		t.Errorf("the price is %d, and written: %t", breed.AdoptionPrice, breed.Source.Has("AdoptionPrice"))
	}
}

func TestThePacksManifestIsEdited(t *testing.T) {
	a := newArtist(t, newpack.Pet)
	a.Click("Pack")
	a.Fill("Pack Name", `The "Red" Fox`)
	a.Fill("Pack Description", "A fox.")
	a.Fill("Pack Version", "1.1.0")
	a.Fill("Pack Version", "final")
	a.WantText("would not load a pack of version")
	m := a.studio.Manifest()
	if got := strings.Join([]string{m.Name, m.Description, m.Version}, "|"); got != `The "Red" Fox|A fox.|1.1.0` {
		t.Errorf("the manifest has %s", got)
	}
}

func TestAHorseSaysWhyItHasNoForm(t *testing.T) {
	s, _ := studiotest.Open(t)
	s.Choose(subject.Horse("").Nearest(s.Catalog()))
	show(t, s, 236, 400).WantText("A horse has nothing to edit here. The game keeps no data for it")
}
