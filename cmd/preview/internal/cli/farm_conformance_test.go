package cli_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"math"
	"path"
	"slices"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/script"
	"petpreview/cmd/preview/internal/testkit/packtest"
	"petpreview/engine"
	"petpreview/pets"
)

// farmRecording is one line of farm.jsonl. The README beside it explains the kinds.
type farmRecording struct {
	Name, Kind string
	Animal     map[string]json.RawMessage
	Sheets     map[string][2]int
	Script     json.RawMessage

	Age, Skin, Behavior, Facing, Care, Weather string
	Time, Friendship, Days                     int
	Professions                                bool

	Ticks, From pets.Ticks
	Seeds       uint64
	Slack       pets.Pixels
	Expect      json.RawMessage
	Pictures    []farmPicture
	Poses       map[string]struct {
		Ticks       [2]pets.Ticks // the longest is 0 where there is no limit
		Usual, Rare []string
	}
	Runs    float64
	Figures map[string]struct{ Mean, SD float64 }
}

type farmPicture struct {
	Tick  pets.Ticks
	Sheet string
	Cell  int
}

type farmRow struct {
	Tick     pets.Ticks
	Behavior string // empty if it is not compared
	Frame    int
	Mirrored bool
	Facing   pets.Direction
	X, Y     pets.Pixels
	Hop      *pets.Pixels
	Sounds   []struct {
		Cue  string
		Rate [2]float64
	}
}

func TestRecordedFarmAnimals(t *testing.T) {
	recordings := decodeAll[farmRecording](t, readTestdata(t, "conformance/farm.jsonl"))
	if len(recordings) == 0 {
		t.Fatal("no recordings")
	}
	for _, r := range recordings {
		t.Run(r.Name, func(t *testing.T) {
			t.Parallel()
			map[string]func(*testing.T){
				"trace": r.compareTrace, "moves": r.compareMoves, "days": r.compareDays, "figures": r.compareFigures,
			}[r.Kind](t)
		})
	}
}

// files writes the recording's animal, and its script if it has one.
func (r farmRecording) files(t *testing.T) (data, steps string) {
	animal := map[string]json.RawMessage{"Texture": []byte(`"Mods/A/adult"`)}
	maps.Copy(animal, r.Animal)
	entry, err := json.Marshal(animal)
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if r.Script != nil {
		steps = packtest.Write(t, folder, "script.json", string(r.Script))
	}
	return packtest.Write(t, folder, "FarmAnimals.json", `{"A": `+string(entry)+`}`), steps
}

// run returns what the recording starts from. Reading a world is far quicker than
// printing each of its ticks and parsing them again.
func (r farmRecording) run(t *testing.T) script.Run {
	data, steps := r.files(t)
	catalog, err := assets.Open([]string{data}, assets.Options{Game: "none"})
	if err != nil {
		t.Fatal(err)
	}
	sizes := func(asset string) image.Point {
		size := r.Sheets[path.Base(asset)]
		return image.Pt(size[0], size[1])
	}
	facing, _ := pets.ParseDirection(cmp.Or(r.Facing, "down"))
	run := script.RunOf(engine.Setup{
		Scene:    engine.Scene{Time: engine.TimeOfDay(r.Time)},
		Cast:     engine.CastFarmAnimal(catalog.Animal("A"), r.Skin, pets.Age(r.Age), sizes),
		Behavior: cmp.Or(r.Behavior, pets.Walk), Facing: facing,
	})
	if steps == "" {
		return run
	}
	file, err := script.Read(steps)
	if err == nil {
		run, err = file.Over(run, catalog)
	}
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// compareTrace wants several seeds to match, since a rare roll may intervene in any one.
func (r farmRecording) compareTrace(t *testing.T) {
	const enough = 4
	run, rows := r.run(t), decodeAll[[]farmRow](t, r.Expect)[0]
	var differences []string
	for run.Seed = 1; run.Seed <= r.Seeds; run.Seed++ {
		if difference := r.firstDifference(run.History(), rows); difference != "" {
			differences = append(differences, difference)
		} else if int(run.Seed)-len(differences) == enough {
			return
		}
	}
	t.Errorf("fewer than %d seeds match:\n%s", enough, strings.Join(differences, "\n"))
}

func (r farmRecording) firstDifference(h *engine.History, rows []farmRow) string {
	start, want := h.World().Animal(1).Position(), rows[0]
	near := func(a, b pets.Pixels) bool { return max(a-b, b-a) <= r.Slack }
	for w := range h.Ticks(r.From, r.Ticks) {
		a, sounds := w.Animal(1), w.Events().Sounds
		at := a.Position().Sub(start)
		want.X, want.Y, want.Hop, want.Sounds = at.X, at.Y, nil, nil
		if rows[0].Tick == w.Tick() {
			want, rows = rows[0], rows[min(1, len(rows)-1):]
		}
		same := a.Behavior() == cmp.Or(want.Behavior, a.Behavior()) && a.Frame() == want.Frame &&
			a.Mirrored() == want.Mirrored && a.Facing() == want.Facing && near(at.X, want.X) && near(at.Y, want.Y) &&
			(want.Hop == nil || a.Hop() == *want.Hop) && len(sounds) == len(want.Sounds)
		for i, s := range want.Sounds {
			same = same && sounds[i].Cue == s.Cue && sounds[i].Rate > s.Rate[0]-1e-3 && sounds[i].Rate < s.Rate[1]+1e-3
		}
		if !same {
			return fmt.Sprintf("tick %d: got %s at %v with %v, want %+v", w.Tick(), farmPose(a), at, sounds, want)
		}
		shown := farmPicture{w.Tick(), path.Base(a.Cast().Sheet().Asset), a.SheetCell()}
		for _, picture := range r.Pictures {
			if picture.Tick == shown.Tick && picture != shown {
				return fmt.Sprintf("drew %+v, want %+v", shown, picture)
			}
		}
	}
	return ""
}

func farmPose(a *engine.Animal) string {
	pose := fmt.Sprint(a.Behavior(), " ", a.Facing(), " ", a.Frame())
	if a.Mirrored() {
		pose += "m"
	}
	return pose
}

func (r farmRecording) compareMoves(t *testing.T) {
	const mostStrays = 2 // moves so rare that the recording may have missed them
	run, made := r.run(t), map[[2]string]bool{}
	var strays []string
	for run.Seed = 1; run.Seed <= r.Seeds; run.Seed++ {
		var name string
		var since pets.Ticks
		var last pose
		for w := range run.History().Ticks(0, r.Ticks) {
			a := w.Animal(1)
			now := pose{Behavior: a.Behavior(), Facing: a.Facing().String(), Frame: a.Frame(), Mirrored: a.Mirrored()}
			if now == last {
				continue
			}
			next, held := farmPose(a), w.Tick()-since
			if known, ok := r.Poses[name]; ok {
				timely := since == 0 || known.Ticks[0] <= held && held <= cmp.Or(known.Ticks[1], held)
				if !timely || !slices.Contains(known.Usual, next) && !slices.Contains(known.Rare, next) {
					strays = append(strays, fmt.Sprintf("%s for %d ticks, then %s", name, held, next))
				}
			}
			made[[2]string{name, next}] = true
			name, since, last = next, w.Tick(), now
		}
	}
	if len(strays) > mostStrays {
		t.Errorf("the game never makes these moves: %q", strays)
	}
	for pose, known := range r.Poses {
		for _, next := range known.Usual {
			if !made[[2]string{pose, next}] {
				t.Errorf("%s never leads to %s", pose, next)
			}
		}
	}
}

// print runs a command on the recording's animal.
func (r farmRecording) print(t *testing.T, args ...string) []byte {
	data, steps := r.files(t)
	args = append(args, data, "--json", "--animal=A")
	for flag, value := range map[string]string{
		"script": steps, "age": r.Age, "behavior": r.Behavior, "care": r.Care, "weather": r.Weather,
		"time": fmt.Sprint(r.Time), "friendship": fmt.Sprint(r.Friendship), "professions": fmt.Sprint(r.Professions),
	} {
		if value != "" && value != "0" && value != "false" {
			args = append(args, "--"+flag+"="+value)
		}
	}
	return preview(t, args...)
}

// days returns each day's members as text, with produce written as item/quality.
func (r farmRecording) days(t *testing.T) (days []map[string]string) {
	for _, line := range decodeAll[map[string]json.RawMessage](t, r.print(t, "days", fmt.Sprint("--days=", r.Days))) {
		day := map[string]string{}
		for name, value := range line {
			day[name] = string(value)
		}
		type item struct {
			Item    string
			Quality int
		}
		if made := decodeAll[*item](t, line["produce"])[0]; made != nil {
			day["produce"] = fmt.Sprintf(`"%s/%d"`, made.Item, made.Quality)
		}
		days = append(days, day)
	}
	return days
}

func (r farmRecording) compareDays(t *testing.T) {
	days := r.days(t)
	for name, values := range decodeAll[map[string][]json.RawMessage](t, r.Expect)[0] {
		for i, value := range values {
			allowed := strings.Split(strings.Trim(string(value), "[]"), ",")
			if allowed[0] != `"any"` && !slices.Contains(allowed, days[i][name]) {
				t.Errorf("day %d: %s is %s, want %s", i+1, name, days[i][name], value)
			}
		}
	}
}

// compareFigures holds one run to the recorded means, within six standard errors.
func (r farmRecording) compareFigures(t *testing.T) {
	got := map[string]float64{}
	if r.Days > 0 {
		for _, day := range r.days(t) {
			made := strings.Replace(strings.Trim(day["produce"], `"`), "null", "nothing", 1)
			got[made+" share"] += 1 / float64(r.Days)
		}
	} else {
		got = figuresOf(decodeAll[statsOutput](t, r.print(t, "stats", fmt.Sprint("--ticks=", r.Ticks)))[0])
	}
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(got)), maps.Keys(r.Figures)) {
		want := r.Figures[name]
		if math.Abs(got[name]-want.Mean) > 6*want.SD*math.Sqrt(1+1/r.Runs)+2e-4 {
			t.Errorf("%s is %.4g, want %+v", name, got[name], want)
		}
	}
}

func figuresOf(stats statsOutput) map[string]float64 {
	figures, ticks := map[string]float64{}, float64(stats.Ticks)
	hours := ticks / (60 * 60 * pets.TicksPerSecond)
	for frame, shown := range stats.Frames {
		figures[fmt.Sprintf("frame %d share", frame)] = float64(shown) / ticks
	}
	for cue, plays := range stats.Cues {
		figures[cue+" an hour"] = plays / hours
	}
	for id, behavior := range stats.Behaviors {
		figures[id+" share"] = behavior.Share
		if behavior.Entries > 1 {
			figures[id+" an hour"] = behavior.Entries / hours
			figures[id+" mean ticks"] = behavior.Share * ticks / behavior.Entries
		}
	}
	return figures
}
