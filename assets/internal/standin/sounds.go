package standin

//go:generate go run ./internal/synth content/Sounds
