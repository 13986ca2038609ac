package pets_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"petpreview/pets"
)

func TestTheManualListsEveryPetFieldWithItsDefault(t *testing.T) {
	manual, err := os.ReadFile("../docs/fields.md")
	if err != nil {
		t.Fatal(err)
	}
	for heading, record := range map[string]reflect.Type{
		"Pet": reflect.TypeFor[pets.Pet](), "Breed": reflect.TypeFor[pets.Breed](),
		"Behaviour": reflect.TypeFor[pets.Behavior](),
		"Exit":      reflect.TypeFor[pets.Change](), "Entry": reflect.TypeFor[pets.Entry](),
		"Gift": reflect.TypeFor[pets.Gift](), "Summit": reflect.TypeFor[pets.Summit](),
	} {
		_, section, _ := strings.Cut(strings.ReplaceAll(string(manual), "\r", ""), "## "+heading+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		for field := range record.Fields() {
			listed, want := defaultIn(section, field.Name), strings.Trim(field.Tag.Get("default"), "[]")
			if field.Tag.Get("game") != "-" && (listed == "" || !strings.Contains(listed, want)) {
				t.Errorf("%s: %s is listed with the default %q, want %q", heading, field.Name, listed, want)
			}
		}
	}
}

// defaultIn returns the second cell of the row whose first names a field, or "".
func defaultIn(table, field string) string {
	for row := range strings.Lines(table) {
		if cells := strings.Split(row, "|"); len(cells) > 2 && strings.Contains(strings.ToLower(cells[1]), "`"+strings.ToLower(field)+"`") {
			return cells[2]
		}
	}
	return ""
}
