package engine_test

import (
	"fmt"
	"image"
	"log"

	"petpreview/engine"
	"petpreview/pets"
)

func ExampleDirector() {
	// A real pet comes from a catalogue of package assets.
	fox := &pets.Pet{ID: "Fox", Name: "Fox", Behaviors: []pets.Behavior{
		{ID: pets.Walk, WalkInDirection: true, MoveSpeed: 2},
		{ID: "Gallop", WalkInDirection: true, MoveSpeed: 5},
	}}
	cast := engine.CastPet(fox, "", func(string) image.Point { return image.Pt(128, 288) })
	world := engine.Setup{Cast: cast, Behavior: pets.Walk, Facing: pets.Right}.World()

	me, err := world.Director("me")
	if err != nil {
		log.Fatal(err)
	}
	for animal := range world.Animals() {
		me.SleepPermanently(animal.ID())
		fmt.Println(animal.Cast().Name(), "is", animal.Errand())
		fmt.Println("Run:", me.Run(animal.ID(), 2).Refusal)

		me.Clear()
		fmt.Println("Run:", me.Run(animal.ID(), 2).OK())
		world.Step()
		fmt.Println(animal.Behavior(), "at", animal.Speed(), "pixels a tick")
	}
	// Output:
	// Fox is kept asleep
	// Run: the animal is being kept asleep
	// Run: true
	// Gallop at 5 pixels a tick
}
