// Package audio turns cues into samples.
//
// A [Library] fetches and decodes the cues of a catalogue. A [Mixer] plays them
// at any pitch, and is what both outputs draw on: package speaker for the sound
// device, and a [Recorder] for a WAV file that lines up with the ticks.
package audio

import "petpreview/pets"

const (
	// SampleRate is the number of frames in a second of mixed sound. A frame
	// is a left sample and then a right one.
	SampleRate = 44100

	// FramesPerTick is the length of a tick in mixed sound, which is exact.
	FramesPerTick = SampleRate / pets.TicksPerSecond
)
