package engine

// Input is something done to a world from outside: by the player, by a script or
// by a file being saved. Inputs are plain values that can be recorded and
// replayed. One that names an animal that is not there does nothing.
type Input interface {
	apply(*World)
}
