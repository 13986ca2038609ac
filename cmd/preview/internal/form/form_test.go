package form

import (
	"reflect"
	"strings"
	"testing"

	"petpreview/pets"
)

// eachField visits the fields of a record's form, and of every form within it.
func eachField(t *testing.T, record reflect.Type, visit func(f *Field)) {
	t.Helper()
	form := Of(record)
	if form == nil {
		t.Fatalf("%s has no form", record)
	}
	for _, group := range form.Groups {
		for _, f := range group.Fields {
			if !f.Default.IsValid() {
				t.Fatalf("%s has no field %s", record, f.Name)
			}
			visit(f)
			if shape := f.Shape(); shape == Record || shape == List && f.Default.Type().Elem().Kind() == reflect.Struct {
				eachField(t, f.Default.Type().Elem(), visit)
			}
		}
	}
}

func TestEveryFieldHasHelpAndADefaultThatCanBeTypedBack(t *testing.T) {
	for _, record := range []reflect.Type{reflect.TypeFor[pets.Pet](), reflect.TypeFor[pets.FarmAnimal]()} {
		eachField(t, record, func(f *Field) {
			if !strings.HasSuffix(f.Help, ".") {
				t.Errorf("%s has no sentence of help", f.Name)
			}
			if text := f.Text(f.Default); f.Shape() == Typed && text != "" {
				if back, err := f.Parse(text); err != nil || !f.IsDefault(back) {
					t.Errorf("%s: typing its default %q gives %v, %v", f.Name, text, back, err)
				}
			}
		})
	}
}

func fieldOf[T any](name string) *Field { return Of(reflect.TypeFor[T]()).Field(name) }

func TestDefaultsComeFromTheRecords(t *testing.T) {
	for want, f := range map[string]*Field{
		"Default: 40,000g.":   fieldOf[pets.Breed]("AdoptionPrice"),
		"Default: on.":        fieldOf[pets.Breed]("CanBeChosenAtStart"),
		"Default: 5%.":        fieldOf[pets.Pet]("SleepOnBedChance"),
		"Default: Farm.":      fieldOf[pets.Pet]("AdoptionEventLocation"),
		"Default: no timer.":  fieldOf[pets.Behavior]("Duration"),
		"Default: Play once.": fieldOf[pets.Behavior]("LoopMode"),
		"Default: 0, 112.":    fieldOf[pets.FarmAnimal]("SwimOffset"),
	} {
		if got := f.Explanation(); !strings.HasSuffix(got, want) {
			t.Errorf("%s: %q does not end in %q", f.Name, got, want)
		}
	}
	if skins := fieldOf[pets.FarmAnimal]("Skins"); skins.Explanation() != skins.Help {
		t.Errorf("a field with no default is explained as %q", skins.Explanation())
	}
}

func TestValuesAreReadAsPeopleTypeThem(t *testing.T) {
	price, timer := fieldOf[pets.Breed]("AdoptionPrice"), fieldOf[pets.Behavior]("Duration")
	chance, often := fieldOf[pets.Pet]("GiftChance"), fieldOf[pets.Behavior]("RandomBehaviorChangeChance")
	icon, speed := fieldOf[pets.Breed]("IconSourceRect"), fieldOf[pets.Behavior]("MoveSpeed")
	for _, test := range []struct {
		field       *Field
		typed, want string
	}{
		{price, " 12,500g ", "12,500g"},
		{price, "1,5", `“Price” was not changed: "1,5" is not a whole number`},
		{price, "12k", `“Price” was not changed: "12k" is not a number`},
		{price, "3000000000", `“Price” was not changed: "3000000000" is not a number that the game can hold`},
		{timer, "1,5 s", "1500 ms"},
		{timer, "1,500", "1500 ms"},
		{timer, "9 ticks", "144 ms"},
		{timer, "soon", `“Fixed timer” was not changed: "soon" is not a number`},
		{chance, "0,125", "12.5%"},
		{chance, "30 %", "30%"},
		{chance, "30", `“Chance” was not changed: "30" is not a chance from 0 to 1, such as "0.25" or "25%"`},
		{often, "3 s", "about every 3 s"},
		{speed, "3 px", "3 pixels a tick"},
		{icon, "8 0, 16,16", "8, 0, 16, 16"},
		{icon, "8, 0", `“Icon area” was not changed: "8, 0" is not 4 numbers, as in "0, 0, 0, 0"`},
		{fieldOf[pets.Shadow]("Scale"), "2,5", "2.5"},
		{fieldOf[pets.Pet]("DisplayName"), `Fox "{x}"`, `Fox "{x}"`},
	} {
		value, err := test.field.Parse(test.typed)
		got := test.field.Show(value)
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%s, %q: got %s, want %s", test.field.Name, test.typed, got, test.want)
		}
	}
}

func TestALengthSnapsToTheNearestTick(t *testing.T) {
	for typed, want := range map[string]pets.Ticks{
		"100": 6, "320": 20, "150 ms": 9, "10 ticks": 10, "7t": 7, "1": 1, "0": 0, "0.5": 0, "-5": 0, "long": 0, "1e9": 0,
	} {
		if got, err := ParseLength(typed, "ms"); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q is %d ticks (%v), want %d", typed, got, err, want)
		}
	}
}
