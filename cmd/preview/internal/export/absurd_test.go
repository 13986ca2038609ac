package export

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/engine"
	"petpreview/pets"
)

// Whatever a numeric field holds, an export gives a picture or an error, and never a panic.
func TestAbsurdNumbersInEveryFieldExport(t *testing.T) {
	pet := openData(t, `{Odd: {Breeds: [{Id: "a", Texture: "Animals/dog"}], BarkSound: "dog_bark",
		SummitPerfectionEvent: {}, Behaviors: [{Id: "Walk", WalkInDirection: true, Duration: 50, SoundOnStart: "BARK",
		SoundIsVoice: true, Animation: [{Frame: 1, Duration: 20, Jump: true}, {Frame: 2, Duration: 20, Sound: "BARK"}],
		TimeoutBehaviorChanges: [{Behavior: "Walk"}]}]}}`)
	animal := openData(t, `{Odd: {Texture: "Animals/Duck", House: "Coop", CanSwim: true, Skins: [{Id: "a"}],
		Shadow: {Scale: 1, Offset: {X: 0, Y: 0}}}}`)
	random, fields := rand.New(rand.NewPCG(1, 2)), 0
	sweep := func(c *assets.Catalog, record any, behaviors ...string) {
		eachNumber(reflect.ValueOf(record), "", func(name string, field reflect.Value) {
			fields++
			was := reflect.ValueOf(field.Interface())
			for _, value := range absurd(field) {
				field.Set(reflect.ValueOf(value).Convert(field.Type()))
				setup := setupOf(c, subject.Default(c), behaviors[random.IntN(len(behaviors))])
				job := Job{Assets: c, Format: GIF, Layout: []Layout{Cell, Stage, LineUp}[random.IntN(3)], Scale: 1}
				exportAnyhow(t, job, setup, fmt.Sprint(name, " = ", value))
				if strings.Contains(name, "Sound") || strings.Contains(name, "Voice") {
					job.Format = WAV
					exportAnyhow(t, job, setup, fmt.Sprint(name, " = ", value))
				}
			}
			field.Set(was)
		})
	}
	sweep(pet, pet.Pet("Odd"), pets.Walk)
	sweep(animal, animal.Animal("Odd"), pets.Walk, pets.Sleep, engine.Swimming)
	if fields < 80 {
		t.Errorf("only %d fields were swept", fields)
	}
}

func openData(t *testing.T, data string) *assets.Catalog {
	t.Helper()
	path := filepath.Join(t.TempDir(), "odd.json")
	if err := os.WriteFile(path, []byte(data), 0o644); err != nil {
		t.Fatal(err)
	}
	c, err := assets.Open([]string{path}, assets.Options{Game: "none"})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// absurd returns the extremes of what a mod can put in a field.
func absurd(field reflect.Value) []float64 {
	if field.CanFloat() {
		return []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e20, -1e20, 1e-30, 0}
	}
	return []float64{math.MaxInt32, math.MinInt32, 70_000, 0, -1}
}

func eachNumber(v reflect.Value, name string, visit func(string, reflect.Value)) {
	switch {
	case !v.IsValid():
	case v.CanInt() || v.CanFloat():
		visit(name, v)
	case v.Kind() == reflect.Pointer:
		eachNumber(v.Elem(), name, visit)
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			eachNumber(v.Index(i), name, visit)
		}
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && field.Tag.Get("game") != "-" {
				eachNumber(value, name+"."+field.Name, visit)
			}
		}
	}
}

func exportAnyhow(t *testing.T, job Job, setup engine.Setup, what string) {
	defer func() {
		if p := recover(); p != nil {
			t.Errorf("%s, in %s with layout %d: %v", what, setup.Behavior, job.Layout, p)
		}
	}()
	job.Takes = run(setup, 4)
	_, _ = job.Write(t.Context(), io.Discard)
}
