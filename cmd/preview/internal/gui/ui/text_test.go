package ui_test

import (
	"bytes"
	"strings"
	"testing"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/gui/ui/uitest"
)

func TestEditing(t *testing.T) {
	// Each test starts with the caret at the end, presses its keys and types a bar.
	for result, keys := range map[string][]ui.Key{
		"big 三毛猫|": {ui.KeyRight, ui.KeyDelete},
		"big 三毛|":  {ui.KeyBackspace},
		"big 三|毛猫": {ui.KeyLeft, ui.KeyLeft},
		"|ig 三毛猫":  {ui.KeyHome, ui.KeyBackspace, ui.KeyDelete},
		"big |":    {ui.Ctrl | ui.KeyBackspace},
		"| 三毛猫":    {ui.KeyHome, ui.Ctrl | ui.Shift | ui.KeyRight},
		"|":        {ui.Ctrl | 'A'},
		"|big 三毛猫": {ui.Shift | ui.KeyHome, ui.KeyLeft},
		"big 三毛猫":  {ui.KeyEscape},
	} {
		s, d := sample(t)
		s.name = "big 三毛猫"
		d.Click("name")
		d.Press(keys...)
		d.Type("|\n")
		want(t, "text", s.name, result)
	}
}

func TestFieldFollowsTheApp(t *testing.T) {
	s, d := sample(t)
	d.Click("search")
	d.Type("tabby")
	s.search = "猫"
	d.Type("s")
	want(t, "after the app shortened it", s.search, "猫s")
	d.Type(strings.Repeat("x", 5000))
	want(t, "after too much", s.search, "猫s")
	d.Click("Clear")
	want(t, "cleared", s.search, "")
	want(t, "typing", d.Context.Typing(), false)
}

func TestWrapping(t *testing.T) {
	for text, lines := range map[string]string{
		"one two three four": "one two|three four",
		"one\n\ntwo":         "one|two",
		"Mods/assets/a.png":  "Mods/|assets/|a.png",
		"abcdefghijklm":      "abcdefghij|klm",
		"三毛猫三毛猫三毛猫":          "三毛猫三毛|猫三毛猫",
	} {
		d := uitest.New(t, uitest.Func(func(c *ui.Context) {
			width := c.TextWidth("0123456789", ui.Mono)
			height := c.Paragraph(ui.Rect{W: width}, text, ui.Style{Font: ui.Mono})
			want(t, "measured height", c.ParagraphHeight(text, ui.Mono, width), height)
		}), 200, 200)
		want(t, "lines", strings.Join(d.Texts(), "|"), lines)
	}
}

func TestTextFitsItsOwnWidthAndGrowsWithTheScale(t *testing.T) {
	for _, text := range []string{"Walk", "Сибирская", "三毛猫", "고양이", "小猫们"} {
		d := uitest.New(t, uitest.Func(func(c *ui.Context) {
			c.Label(ui.Rect{X: 0.3, W: c.TextWidth(text, ui.Body), H: 20}, text, ui.Style{})
		}), 100, 20)
		ink := func() (sum float64) {
			for i, pix := 0, d.Image().Pix; i < len(pix); i += 4 {
				sum += float64(pix[i] - ui.Background.Premultiplied().R)
			}
			return sum
		}
		normal := ink()
		for _, scale := range []float64{1.25, 1.5, 2} {
			d.Resize(100, 20, scale)
			if ratio := ink() / normal / scale / scale; !(ratio > 0.8 && ratio < 1.25) || len(d.Shortened()) > 0 {
				t.Errorf("%s at %v: ink is %.2f of what it should be; shortened: %q", text, scale, ratio, d.Shortened())
			}
		}
	}
}

func TestALetterThatNoFontHasLeavesAMark(t *testing.T) {
	drawn := func(text string) string {
		d := uitest.New(t, uitest.Func(func(c *ui.Context) { c.Label(c.Bounds(), text, ui.Style{}) }), 40, 20)
		return string(d.Image().Pix)
	}
	want(t, "it looks like a space", drawn("牦") == drawn(" "), false)
}

func TestDecomposedNamesAreDrawnWhole(t *testing.T) {
	drawn := func(text string) []byte {
		return uitest.New(t, uitest.Func(func(c *ui.Context) {
			c.Label(ui.Rect{W: c.TextWidth(text, ui.Body), H: 20}, text, ui.Style{Align: ui.Right})
			c.Paragraph(ui.Rect{Y: 20, W: 60, H: 60}, text, ui.Style{})
		}), 120, 80).Image().Pix
	}
	if !bytes.Equal(drawn("Cafe\u0301 \u1112\u1161\u11ab \u304b\u3099"), drawn("Caf\u00e9 \ud55c \u304c")) {
		t.Error("a name as macOS stores it is drawn differently")
	}
}

func TestALongNameLosesItsMiddle(t *testing.T) {
	_, d := sample(t)
	c := d.Context
	for _, shown := range []string{"SpringerBicolorBlack", "Sprin…Black", "Sp…ack", "…"} {
		want(t, "name", c.WithoutMiddle("SpringerBicolorBlack", ui.Small, c.TextWidth(shown, ui.Small)), shown)
	}
}
