// Package engine steps a world of pets and farm animals as the game would, at
// 60 ticks a second.
//
// A [World] reads no clock, file or global random source. It changes only by
// [World.Step] and by the [Input] given to [World.Apply], so the same seed and
// input give the same ticks on every machine. [History] builds rewinding on
// that.
//
// The game's oddities are reproduced on purpose, and each has a comment that
// says so. Where the game would crash, the world reports a [Fault] and goes on.
package engine
