package window

import (
	"runtime"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"petpreview/cmd/preview/internal/gui/ui"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 45 * time.Millisecond
)

// keyboard reads keys, and repeats the last one pressed while it is held.
type keyboard struct {
	keys      []ebiten.Key
	repeating ebiten.Key
	repeatAt  time.Time // zero while no key repeats
}

func (k *keyboard) read(in *ui.Input, now time.Time) {
	in.Modifiers = modifiers()
	in.Typed = string(ebiten.AppendInputChars(nil))
	if !ebiten.IsKeyPressed(k.repeating) {
		k.repeatAt = time.Time{}
	}
	// This includes a key that went down and up again between two frames.
	k.keys = inpututil.AppendPressedKeys(k.keys[:0])
	for _, key := range k.keys {
		place := byPlace(key)
		if place == 0 {
			continue
		}
		in.Held = append(in.Held, place)
		switch {
		case inpututil.IsKeyJustPressed(key):
			in.Strokes = append(in.Strokes, ui.Stroke{Key: byLabel(place, ebiten.KeyName(key)) | in.Modifiers})
			k.repeating, k.repeatAt = key, now.Add(repeatDelay)
		case key == k.repeating && !k.repeatAt.IsZero() && !now.Before(k.repeatAt):
			in.Strokes = append(in.Strokes, ui.Stroke{Key: byLabel(place, ebiten.KeyName(key)) | in.Modifiers, Repeat: true})
			k.repeatAt = now.Add(repeatInterval)
		}
	}
}

func modifiers() (held ui.Key) {
	if ebiten.IsKeyPressed(ebiten.KeyControl) || runtime.GOOS == "darwin" && ebiten.IsKeyPressed(ebiten.KeyMeta) {
		held |= ui.Ctrl
	}
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		held |= ui.Shift
	}
	if ebiten.IsKeyPressed(ebiten.KeyAlt) {
		held |= ui.Alt
	}
	return held
}

// byLabel returns the key that the user's layout puts in a place, so that Ctrl+Z
// is on the key marked Z. Digits keep their places, as do keys of other scripts.
func byLabel(place ui.Key, label string) ui.Key {
	label = strings.ToUpper(label)
	if len(label) != 1 || place >= '0' && place <= '9' || place >= ui.KeyEnter {
		return place
	}
	if char := label[0]; char >= 'A' && char <= 'Z' || strings.ContainsAny(label, ",.-'/;=") {
		return ui.Key(char)
	}
	return place
}

// byPlace returns the key that an American keyboard has in a place, or zero.
func byPlace(key ebiten.Key) ui.Key {
	switch {
	case key >= ebiten.KeyA && key <= ebiten.KeyZ:
		return 'A' + ui.Key(key-ebiten.KeyA)
	case key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9:
		return '0' + ui.Key(key-ebiten.KeyDigit0)
	case key >= ebiten.KeyNumpad0 && key <= ebiten.KeyNumpad9:
		return '0' + ui.Key(key-ebiten.KeyNumpad0)
	case key >= ebiten.KeyF1 && key <= ebiten.KeyF12:
		return ui.KeyF1 + ui.Key(key-ebiten.KeyF1)
	}
	return [ebiten.KeyMax + 1]ui.Key{
		ebiten.KeyEnter: ui.KeyEnter, ebiten.KeyNumpadEnter: ui.KeyEnter, ebiten.KeyEscape: ui.KeyEscape,
		ebiten.KeyTab: ui.KeyTab, ebiten.KeySpace: ui.KeySpace,
		ebiten.KeyBackspace: ui.KeyBackspace, ebiten.KeyDelete: ui.KeyDelete,
		ebiten.KeyArrowLeft: ui.KeyLeft, ebiten.KeyArrowRight: ui.KeyRight,
		ebiten.KeyArrowUp: ui.KeyUp, ebiten.KeyArrowDown: ui.KeyDown,
		ebiten.KeyHome: ui.KeyHome, ebiten.KeyEnd: ui.KeyEnd,
		ebiten.KeyPageUp: ui.KeyPageUp, ebiten.KeyPageDown: ui.KeyPageDown,
		ebiten.KeyMinus: '-', ebiten.KeyNumpadSubtract: '-', ebiten.KeyEqual: '=', ebiten.KeyNumpadAdd: '=',
		ebiten.KeyComma: ',', ebiten.KeyPeriod: '.', ebiten.KeySlash: '/', ebiten.KeyBackslash: '\\',
		ebiten.KeySemicolon: ';', ebiten.KeyQuote: '\'', ebiten.KeyBackquote: '`',
		ebiten.KeyBracketLeft: '[', ebiten.KeyBracketRight: ']',
	}[key]
}
