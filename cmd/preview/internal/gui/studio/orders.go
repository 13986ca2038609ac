package studio

import "petpreview/engine"

// Save has write store the present of Live. If it succeeds, the world hears that
// it was saved, which unlike the user's input keeps the recorded future.
func (s *Studio) Save(write func(*engine.World) error) error {
	if err := write(s.live.playbacks[0].History.World()); err != nil {
		return err
	}
	for _, playback := range s.live.playbacks {
		playback.History.Apply(engine.Saving)
		playback.History.Apply(engine.Open)
	}
	s.changed()
	return nil
}
