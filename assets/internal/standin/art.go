package standin

// The pictures under content are painted from the text sources under art.
//go:generate go run ./internal/paint art content
