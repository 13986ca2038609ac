// Package settings keeps what the window remembers from one run to the next, in
// a versioned JSON file. Nothing in that file can stop the program from starting.
package settings

import (
	"path/filepath"
	"slices"
)

// The limits of the settings. A value beyond one is brought within it.
const (
	minWidth, minHeight = 640, 480
	maxSide             = 16384
	maxZoom             = 32
	maxRecent           = 12

	// MaxSoundOffset is how many milliseconds the sound can be moved, either way.
	MaxSoundOffset = 500
)

// Settings is what is remembered.
type Settings struct {
	Width  int      `json:"width"` // of the window, in logical units
	Height int      `json:"height"`
	Zoom   int      `json:"zoom"`   // logical units to a sheet pixel, or 0 if none was chosen
	Volume float64  `json:"volume"` // from 0 to 1
	Muted  bool     `json:"muted"`
	Recent []string `json:"recent,omitempty"` // absolute paths, the latest first
	Game   string   `json:"game,omitempty"`   // the game's folder, if the user chose one

	ExportOnSave []string `json:"exportOnSave,omitempty"` // the packs whose working files replace their PNGs

	SoundOffset int    `json:"soundOffset,omitempty"` // milliseconds by which sounds play later
	Layout      Layout `json:"layout,omitzero"`
}

// Layout is how the parts of the window are arranged. Its zero value is that of a first run.
type Layout struct {
	ListsClosed    bool    `json:"listsClosed,omitempty"`
	PanelsClosed   bool    `json:"panelsClosed,omitempty"`
	TimelineClosed bool    `json:"timelineClosed,omitempty"`
	ListsWidth     float64 `json:"listsWidth,omitempty"`
	PanelsWidth    float64 `json:"panelsWidth,omitempty"`
	ProblemsHeight float64 `json:"problemsHeight,omitempty"`
	Panel          string  `json:"panel,omitempty"` // the name of the chosen tab
}

// Default returns the settings of a first run.
func Default() Settings { return Settings{Width: 1280, Height: 800, Volume: 1} }

// Remember puts a path at the head of the recent ones.
func (s *Settings) Remember(path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		s.Recent = tidy(append([]string{absolute}, s.Recent...))
	}
}

// clamped returns s with every value within its limits.
func (s Settings) clamped() Settings {
	s.Width = min(max(s.Width, minWidth), maxSide)
	s.Height = min(max(s.Height, minHeight), maxSide)
	s.Zoom = min(max(s.Zoom, 0), maxZoom)
	s.Volume = min(max(s.Volume, 0), 1)
	s.SoundOffset = min(max(s.SoundOffset, -MaxSoundOffset), MaxSoundOffset)
	s.Recent, s.ExportOnSave = tidy(s.Recent), tidy(s.ExportOnSave)
	return s
}

// tidy returns the first few paths, without blanks or repeats.
func tidy(paths []string) (kept []string) {
	for _, path := range paths {
		if path != "" && len(kept) < maxRecent && !slices.Contains(kept, path) {
			kept = append(kept, path)
		}
	}
	return kept
}
