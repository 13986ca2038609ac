package render_test

import (
	"fmt"
	"image"
	"reflect"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// misfitCasts returns a cast of each kind, and some that no constructor would make.
func misfitCasts() []engine.Cast {
	cat := posing("Cat", "0", 99, pets.Left, nil).Animal(1).Cast()
	duck := &pets.FarmAnimal{CanSwim: true, HarvestType: pets.DigUp}
	return []engine.Cast{
		{}, cat, {Pet: cat.Pet}, engine.CastPet(&pets.Pet{}, "", nil),
		{Farm: duck}, engine.CastFarmAnimal(duck, "", "old", nil),
		{Horse: &pets.Horse{}}, engine.CastHorse(&pets.Horse{}, "unknown", nil),
	}
}

// misfits returns values of a type for which nothing has a use, and some for which something has.
func misfits(t reflect.Type, w *engine.World) []reflect.Value {
	values := []reflect.Value{reflect.Zero(t)}
	var more []any
	switch zero := values[0]; {
	case t == reflect.TypeFor[*engine.World]():
		return []reflect.Value{reflect.ValueOf(w)}
	case t == reflect.TypeFor[*engine.Animal]():
		more = []any{w.Animal(1)}
	case t == reflect.TypeFor[engine.Cast]():
		for _, cast := range misfitCasts() {
			more = append(more, cast)
		}
	case zero.CanInt(), zero.CanUint():
		more = []any{-7, 1, 99}
	case t.Kind() == reflect.Bool:
		more = []any{true}
	}
	for _, v := range more {
		values = append(values, reflect.ValueOf(v).Convert(t))
	}
	return values
}

// callWithMisfits calls a function with every combination of misfits, and runs any iterator that it returns.
func callWithMisfits(t *testing.T, name string, f reflect.Value, w *engine.World, args ...reflect.Value) {
	if n := len(args); n < f.Type().NumIn() && !f.Type().IsVariadic() {
		for _, arg := range misfits(f.Type().In(n), w) {
			callWithMisfits(t, name, f, w, append(args[:n:n], arg)...)
		}
		return
	}
	defer func() {
		if r := recover(); r != nil {
			t.Errorf("%s%.80s panics: %v", name, fmt.Sprint(args), r)
		}
	}()
	for _, result := range f.Call(args) {
		if result.Type().CanSeq() && result.Kind() == reflect.Func {
			for range result.Seq() {
				break
			}
		} else if result.Type().CanSeq2() && result.Kind() == reflect.Func {
			for range result.Seq2() {
				break
			}
		}
	}
}

// This test is here because render is the one package that may import the other two.
func TestNothingExportedPanicsAtWhatDoesNotFit(t *testing.T) {
	for _, cast := range misfitCasts() {
		setup := engine.Setup{Cast: cast, Behavior: pets.Walk}
		w := setup.World()
		subjects := []any{
			cast, setup, w, w.Player(), engine.NewHistory(w.Clone()), engine.NewHistory(nil), engine.Slideshow{},
			engine.Farm(), engine.Ranch(), &engine.Place{}, engine.Prop{Kind: 99}, pets.Trigger(99), pets.Direction(99), pets.Sheet{},
			&pets.Pet{}, &pets.FarmAnimal{}, &pets.Horse{}, &pets.Behavior{}, &pets.Change{}, render.Camera{}, &render.Canvas{},
			render.List{{Picture: &image.RGBA{}, Src: image.Rect(0, 0, 9, 9), Dst: image.Rect(0, 0, 9, 9)}},
		}
		if a := w.Animal(1); a != nil {
			subjects = append(subjects, a)
		}
		for _, subject := range subjects {
			for method, f := range reflect.ValueOf(subject).Methods() {
				callWithMisfits(t, fmt.Sprintf("%T.%s", subject, method.Name), f, w)
			}
		}
		for i, f := range []any{
			engine.GiftOdds, engine.SleepOdds, engine.OddsOfProduce, engine.ProduceWait, engine.SellPrice,
			engine.RowsNeeded, engine.WalkTicks, render.PoseOf, render.EmoteBox, render.WearsHat, render.Extent,
			engine.CastHorse,
		} {
			callWithMisfits(t, fmt.Sprint("function ", i), reflect.ValueOf(f), w)
		}
	}
}
