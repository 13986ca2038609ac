package engine

import "petpreview/pets"

// WalkTicks returns how long a frame of the built-in walk cycle lasts at a speed.
func WalkTicks(speed pets.Pixels) pets.Ticks {
	return pets.Ticks(max(0, float32(walkInterval(speed)))/realTick) + 1
}
