package window

import "github.com/atotto/clipboard"

// systemClipboard is the desktop's clipboard. On Linux it needs xclip, xsel or wl-clipboard.
type systemClipboard struct{}

func (systemClipboard) Read() (string, error)   { return clipboard.ReadAll() }
func (systemClipboard) Write(text string) error { return clipboard.WriteAll(text) }
