package pets

// Cue is a named sound. Each time that it plays, one variant is picked.
type Cue struct {
	ID       string
	Variants []Variant
	Source   Source
}

// Variant is one way for a [Cue] to sound.
type Variant struct {
	Weight float64 // its share of the plays, against the cue's other variants
	Waves  []Wave  // these play together
}

// Wave is one recording within a [Variant].
type Wave struct {
	File     string // the name by which its WAV or Ogg Vorbis bytes are fetched
	Delay    Millis
	Decibels Span // added to its loudness
	Octaves  Span // added to its pitch
}

// Span is a range from which each play draws evenly. The zero value adds nothing.
type Span struct{ Min, Max float64 }
