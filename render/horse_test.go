package render_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"petpreview/engine"
	"petpreview/pets"
	"petpreview/render"
)

// horseDrawing lists what is drawn of a horse at a tick, from back to front, with each
// thing's corner from the horse's position. A star marks what is mirrored.
func horseDrawing(behavior string, facing pets.Direction, tick int, draw func(*render.Canvas, *engine.World)) string {
	w := engine.Setup{Cast: engine.CastHorse(new(pets.Horse), "", nil), Behavior: behavior, Facing: facing}.World()
	for range tick {
		w.Step()
	}
	pictures := blanks{pets.HorseAsset: image.NewRGBA(image.Rect(0, 0, pets.HorseSheetWidth, pets.HorseSheetHeight))}
	canvas, margin := render.Canvas{Pictures: pictures, Hats: true}, pets.Point{X: 200, Y: 200}
	canvas.Reset(render.Camera{Origin: w.Animal(1).Position().Sub(margin), Scale: 4, Size: image.Pt(400, 400)})
	draw(&canvas, w)

	names := map[*image.RGBA]string{}
	for asset, picture := range pictures {
		names[picture] = asset[strings.IndexByte(asset, '/')+1:]
	}
	var things []string
	for _, item := range canvas.List() {
		name := names[item.Picture]
		for _, piece := range engine.CastHorse(new(pets.Horse), "", nil).Pieces() {
			if item.Src == piece.Src {
				name = piece.Name
			}
		}
		if item.Mirrored {
			name += "*"
		}
		things = append(things, fmt.Sprintf("%s %d,%d", name, item.Dst.Min.X-200, item.Dst.Min.Y-200))
	}
	return strings.Join(things, "; ")
}

func TestAHorseIsDrawnInTheGamesOrder(t *testing.T) {
	for _, test := range []struct {
		behavior string
		facing   pets.Direction
		tick     int
		want     string
	}{
		{engine.Galloping, pets.Down, 6, "horse -16,-80; rider 18,-93; head 32,-20; hat 12,-40"},
		{engine.Galloping, pets.Up, 21, "horse -16,-80; hat 10,-112; rider 18,-99"},
		{engine.Galloping, pets.Right, 6, "horse -16,-80; hat 52,-72; rider 12,-93"},
		{engine.Riding, pets.Left, 0, "horse* 0,-80; hat -16,-76; rider* 36,-96"},
		{engine.Idling, pets.Left, 14, "horse* 0,-80; hat -20,-44"},
		{engine.Idling, pets.Up, 1, "horse -16,-80; hat 10,-108"},
		{engine.Eating, pets.Down, 1, "horse -16,-80; front chew 1 8,-24; hat 12,-44; emotes 16,-108"},
		{engine.Eating, pets.Left, 18, "horse* 0,-80; side chew 2* -16,-56; hat -16,-76; emotes 32,-108"},
		{engine.Eating, pets.Up, 85, "horse -16,-80; hat 10,-108"},
	} {
		alone := func(c *render.Canvas, w *engine.World) { c.Animal(w, w.Animal(1)) }
		for _, draw := range []func(*render.Canvas, *engine.World){alone, (*render.Canvas).Figures} {
			if got := horseDrawing(test.behavior, test.facing, test.tick, draw); got != test.want {
				t.Errorf("%s facing %v:\n got %s\nwant %s", test.behavior, test.facing, got, test.want)
			}
		}
	}
}

func TestTheFarmerInTheSaddleIsDrawnOnce(t *testing.T) {
	got := horseDrawing(engine.Riding, pets.Right, 0, func(c *render.Canvas, w *engine.World) {
		w.Apply(engine.Steer{})
		c.Figures(w)
	})
	if want := "horse -16,-80; hat 48,-76; rider 12,-96"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
