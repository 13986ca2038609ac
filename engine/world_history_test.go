package engine_test

import (
	"reflect"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
)

func farmHistory() *engine.History {
	setup := setupOf(lively())
	setup.Scene.Place = engine.Farm()
	return engine.NewHistory(setup.World())
}

// playAbout steps a history with the farmer wandering, and returns what was seen.
func playAbout(h *engine.History, ticks int) []string {
	seen := []string{outward(h.World())}
	for i := 1; i <= ticks; i++ {
		h.Step()
		if i%50 == 0 {
			h.Apply(engine.Steer{X: i/50%3 - 1, Y: i/150%3 - 1})
			h.Apply(engine.Stroke{Animal: 1})
		}
		seen = append(seen, outward(h.World()))
	}
	return seen
}

func TestRewindAndPlayOnGiveTheSameTicks(t *testing.T) {
	h := farmHistory()
	seen := playAbout(h, 2000)
	for _, from := range []pets.Ticks{1999, 0, 600, 599, 1250} {
		for h.Seek(from); h.World().Tick() < 2000; h.Step() {
			if got, want := outward(h.World()), seen[h.World().Tick()]; got != want {
				t.Fatalf("after a seek to %d:\n got %s\nwant %s", from, got, want)
			}
		}
	}
	for w := range h.Ticks(590, 1300) {
		expect(t, "a visited tick", outward(w), seen[w.Tick()])
	}
	expect(t, "the present after a visit", h.World().Tick(), 2000)
}

func TestForgetDropsTheFuture(t *testing.T) {
	h := farmHistory()
	playAbout(h, 2000)
	h.Seek(120)
	h.Forget(nil)
	_, last := h.Span()
	expect(t, "last tick", last, 120)

	fresh := farmHistory()
	playAbout(fresh, 120)
	h.Seek(1500)
	fresh.Seek(1500)
	expect(t, "tick 1500", outward(h.World()), outward(fresh.World()))
}

func TestHistoryKeepsAnHourAndNoMore(t *testing.T) {
	h := farmHistory()
	h.Apply(engine.Speak{Animal: 1})
	h.Seek(2 * engine.Remembered)
	first, last := h.Span()
	if kept := last - first; kept < engine.Remembered || kept > engine.Remembered+1200 {
		t.Errorf("%d ticks are kept, want just over %d", kept, engine.Remembered)
	}
	expect(t, "inputs kept", len(h.Inputs()), 0)
}

func TestAnotherAnimalDoesNotChangeTheFirst(t *testing.T) {
	alone, together := setupOf(lively()).World(), setupOf(lively()).World()
	together.Apply(engine.Add{Cast: castOf(lively()), Behavior: pets.Walk, At: pets.Some(engine.Tile{X: 9000})})
	expect(t, "frames", watch(together, 3000, shownFrames()), watch(alone, 3000, shownFrames()))
}

func TestCloneSharesNothingMutable(t *testing.T) {
	w := crowded(20)
	advance(w, 200)
	w.Apply(engine.Stroke{Animal: 1}, engine.Enter{Animal: 2, Behavior: "Sit"})
	for _, verb := range []engine.Verb{engine.SleepPermanently, engine.SetTame, engine.Run} {
		w.Apply(engine.Order{Verb: verb, Owner: "me", Animal: 3, Tame: pets.Some(false)})
	}
	sharesNothing(t, "World", reflect.ValueOf(w), reflect.ValueOf(w.Clone()))
}

// sharesNothing fails if a and b refer to the same memory, other than
// definitions and maps of places, which never change.
func sharesNothing(t *testing.T, path string, a, b reflect.Value) {
	switch kind := a.Kind(); kind {
	case reflect.Struct:
		for i := range a.NumField() {
			sharesNothing(t, path+"."+a.Type().Field(i).Name, a.Field(i), b.Field(i))
		}
	case reflect.Pointer, reflect.Slice, reflect.Map:
		elem := a.Type().Elem()
		if a.IsNil() || b.IsNil() || elem.PkgPath() == "petpreview/pets" || elem == reflect.TypeFor[engine.Place]() {
			return
		}
		switch {
		case a.Pointer() == b.Pointer() && (kind != reflect.Slice || b.Cap() > 0):
			t.Errorf("%s is shared", path)
		case kind == reflect.Pointer:
			sharesNothing(t, path, a.Elem(), b.Elem())
		case kind == reflect.Slice:
			for i := range b.Len() {
				sharesNothing(t, path+"[]", a.Index(i), b.Index(i))
			}
		}
	case reflect.Interface, reflect.Func, reflect.Chan:
		t.Errorf("%s is a %s, which a clone cannot copy", path, kind)
	default: // A plain value is always copied.
	}
}
