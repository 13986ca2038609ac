// Empty is an Ebitengine window of 1280x800 that shows one colour. Twice a second
// it prints the frames that it has drawn and the seconds that they took.
package main

import (
	"fmt"
	"image/color"
	"log"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

type empty struct {
	frames         int
	start, printed time.Time
}

func (*empty) Update() error { return nil }

func (*empty) Layout(width, height int) (int, int) { return width, height }

func (e *empty) Draw(screen *ebiten.Image) {
	screen.Fill(color.Gray{Y: 0x40})
	e.frames++
	if time.Since(e.printed) >= time.Second/2 {
		e.printed = time.Now()
		fmt.Println(e.frames, time.Since(e.start).Seconds())
	}
}

func main() {
	ebiten.SetWindowSize(1280, 800)
	if err := ebiten.RunGame(&empty{start: time.Now()}); err != nil {
		log.Fatal(err)
	}
}
