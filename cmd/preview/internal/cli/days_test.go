package cli_test

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/cli"
)

func TestDaysLines(t *testing.T) {
	for args, want := range map[string]string{
		"--pet Dog --days 1":                                    `^{"day":1,"friendship":18,"gift":null,"sleptAt":"(bed|near-bed|rug|floor)"}$`,
		"--pet Dog --days 3 --care water":                       `"day":3,"friendship":18,`,
		"--pet Dog --days 3 --care none --friendship 40":        `"day":3,"friendship":40,`,
		"--pet Dog --days 3 --care none --weather rain":         `"day":3,"friendship":12,`,
		"--pet Dog --days 3 --care Water,PET --no-bowl":         `"day":3,"friendship":6,`,
		"--animal Rabbit --days 2":                              `^{"day":2,"friendship":30,"happiness":255,"age":2,"baby":true,"produce":null,"sellPrice":26(39|40)}$`,
		"--animal Dinosaur --days 7":                            `"age":7,"baby":false,"produce":{"item":"107","quality":\d},`,
		"--animal Goat --days 2 --age adult":                    `"friendship":30,.*"age":7,"baby":false,"produce":{`,
		"--animal Goat --days 3 --age adult --care all,harvest": `"friendship":55,`,
		"--animal Goat --days 9 --care none":                    `"friendship":0,"happiness":0,"age":1,"baby":true,`,
		"--animal Goat --days 1 --professions":                  `"friendship":30,`,
	} {
		lines := strings.Fields(string(preview(t, strings.Fields("days --json "+args)...)))
		if last := lines[len(lines)-1]; !regexp.MustCompile(want).MatchString(last) {
			t.Errorf("%s:\n got %s\nwant %s", args, last, want)
		}
	}
}

func TestDaysGivesGiftsOnlyAtFullFriendship(t *testing.T) {
	type day struct {
		Friendship int
		Gift       *struct{ Stack int }
	}
	gifts, before := 0, 0
	for _, d := range decodeAll[day](t, preview(t, "days", "--json", "--pet", "Cat", "--days", "1056")) {
		if d.Gift != nil {
			if gifts++; before+12 < 1000 || d.Gift.Stack < 1 {
				t.Fatalf("a stack of %d was given at friendship %d", d.Gift.Stack, before+12)
			}
		}
		before = d.Friendship
	}
	if gifts < 160 || gifts > 240 {
		t.Errorf("%d gifts in 1000 days, want about 200", gifts)
	}
}

func TestDaysForAPerson(t *testing.T) {
	for args, want := range map[string]string{
		"--pet Cat --friendship 1000": `(?s)28 days in sun, care pet,water,feed.*by its bowl.*Gifts at friendship 1000:.*% +1000`,
		"--animal Duck --days 5":      `(?s)4 +4 +baby +60 +255 +happy +432g\n +5 +5 +adult +75 .* 442`,
	} {
		if got := preview(t, strings.Fields("days "+args)...); !regexp.MustCompile(want).Match(got) {
			t.Errorf("%s:\n%s\nwant %s", args, got, want)
		}
	}
}

func TestDaysRefusesBadValues(t *testing.T) {
	for args, want := range map[string]string{
		"--days -1":         `"-1" is not a whole number from 0 to 100,000`,
		"--friendship 1001": `"1001" is not a whole number from 0 to 1,000`,
		"--care pet,brush":  `"brush" is not pet, water, feed,`,
	} {
		var stdout, stderr bytes.Buffer
		status := cli.Main(strings.Fields("days --game none "+args), &stdout, &stderr)
		if status != 2 || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s: status %d and %q, want 2 and %q", args, status, &stderr, want)
		}
	}
}

func TestDaysPlaysAScriptFirst(t *testing.T) {
	path := writeScript(t, `{"Steps": [{"Do": "Add", "Pet": "Dog"}, {"Do": "SetKeeping", "Shelter": "ShutIn", "AutoPetter": true}]}`)
	type day struct{ Day, Friendship, Age int }
	got := decodeAll[day](t, preview(t, "days", "--json", "--animal", "Goat", "--days", "2", "--care", "feed", "--script", path))
	if want := []day{{1, 8, 1}, {2, 16, 2}}; !slices.Equal(got, want) {
		t.Errorf("with an auto-petter: got %v, want %v", got, want)
	}
}
