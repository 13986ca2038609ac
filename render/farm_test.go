package render_test

import (
	"image"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// farmBird returns a world in which a 16-pixel bird stands at the origin.
func farmBird(age pets.Age, behavior string, edit func(*pets.FarmAnimal)) *engine.World {
	bird := &pets.FarmAnimal{
		ID: "Bird", SpriteWidth: 16, SpriteHeight: 16, CanSwim: true,
		EmoteOffset: pets.Point{Y: -16}, SwimOffset: pets.Point{Y: 112}, UpDownPetHitboxTileSize: pets.Vector2{X: 1.5, Y: 2},
	}
	if edit != nil {
		edit(bird)
	}
	cast := engine.CastFarmAnimal(bird, "", age, func(string) image.Point { return image.Pt(64, 224) })
	return engine.Setup{Seed: 1, Cast: cast, Behavior: behavior, Facing: pets.Down, Rehearse: true}.World()
}

func TestFarmAnimalsPartsLieWhereTheGamePutsThem(t *testing.T) {
	w := farmBird(pets.Adult, engine.Standing, nil)
	w.Apply(engine.Stroke{Animal: 1})
	at := func(p pets.Point) image.Point { return image.Pt(int(p.X), int(p.Y)) }
	for what, c := range map[string][2]image.Point{
		"sprite":        {drawn(t, w, "Animals/Bird").Dst.Min, {640, 296}},
		"collision box": {at(w.Animal(1).Box().Min), {648, 328}},
		"petting box":   {at(w.Animal(1).PettingBox().Min), {624, 232}},
		"shadow anchor": {drawn(t, w, "LooseSprites/shadow").Dst.Min.Add(image.Pt(6*4, 3*4)), {668, 356}},
		"emote":         {drawn(t, w, "TileSheets/emotes").Dst.Min, {640, 240}},
	} {
		if got := c[0].Add(image.Pt(640, 320)); got != c[1] {
			t.Errorf("for a bird at (640,320) the %s is at %v, want %v", what, got, c[1])
		}
	}
}

func TestFarmShadowSettingsFallBackInOrder(t *testing.T) {
	scaled := func(scale float32) *pets.Shadow { return &pets.Shadow{Visible: true, Scale: pets.Some(scale)} }
	all := func(a *pets.FarmAnimal) {
		a.Shadow, a.ShadowWhenAdult, a.ShadowWhenBabySwims = &pets.Shadow{}, scaled(5), scaled(6)
	}
	for _, c := range []struct {
		age      pets.Age
		behavior string
		edit     func(*pets.FarmAnimal)
		width    pets.Pixels // 0 for no shadow
	}{
		{pets.Baby, engine.Standing, nil, 36},
		{pets.Baby, engine.Swimming, nil, 30},
		{pets.Adult, engine.Swimming, nil, 42},
		{pets.Baby, engine.Standing, all, 0},
		{pets.Baby, engine.Swimming, all, 72},
		{pets.Adult, engine.Swimming, all, 60},
	} {
		item, _ := find(farmBird(c.age, c.behavior, c.edit), "LooseSprites/shadow")
		if width := item.Dst.Dx(); width != int(c.width) {
			t.Errorf("%s %s: %d wide, want %d", c.age, c.behavior, width, c.width)
		}
	}
}

func TestFarmSwimmerIsShiftedAndRipples(t *testing.T) {
	w := farmBird(pets.Adult, engine.Swimming, nil)
	w.Step()
	drawn(t, w, "Preview/ripple")
	if src := drawn(t, w, "Animals/Bird").Src; src != image.Rect(0, 112, 16, 128) {
		t.Errorf("the swimmer is drawn from %v", src)
	}
	if alpha := drawn(t, w, "LooseSprites/shadow").Tint.A; alpha != 0x80 {
		t.Errorf("the shadow's opacity is %d", alpha)
	}
}

func TestOnlyASwimmersGroundBecomesWater(t *testing.T) {
	first := func(behavior string, b render.Backdrop) image.Rectangle {
		canvas := render.Canvas{Pictures: blanks{}}
		canvas.Reset(render.Camera{Size: image.Pt(64, 64), Scale: 4})
		canvas.BackdropFor(farmBird(pets.Adult, behavior, nil), b)
		return canvas.List()[0].Src
	}
	for b, floods := range map[render.Backdrop]bool{render.Grass: true, render.Night: true,
		render.Checkerboard: false, "#102030": false} {
		if differs := first(engine.Swimming, b) != first(engine.Standing, b); differs != floods {
			t.Errorf("%s: turned to water: %v, want %v", b, differs, floods)
		}
	}
}

func TestDayShowsTheBowlAndTheGift(t *testing.T) {
	w := posing("Dog", "0", 0, pets.Down, func(p *pets.Pet) {
		p.GiftChance, p.Gifts = 1, []pets.Gift{{ItemID: pets.Some("(O)1")}}
	})
	w.Apply(engine.Stroke{Animal: 1})
	if src := drawn(t, w, "Preview/things").Src; src != image.Rect(0, 0, 16, 16) {
		t.Errorf("the gift is drawn from %v", src)
	}
	w.Apply(engine.SetScene{Scene: engine.Scene{Place: engine.Farm()}})
	for bowl, want := range map[engine.BowlState]int{engine.DryBowl: 0, engine.FullBowl: 32} {
		w.Apply(engine.SetBowl{Animal: 1, Bowl: bowl})
		pictures := blanks{}
		canvas := render.Canvas{Pictures: pictures}
		canvas.Reset(render.Camera{Size: image.Pt(1200, 800), Scale: 4})
		canvas.Ground(w)
		if last := canvas.List()[len(canvas.List())-1]; last.Picture != pictures.Image("Preview/bowl") ||
			last.Src.Min.X != want {
			t.Errorf("bowl %d is drawn from %v", bowl, last.Src)
		}
	}
}
