package jsontree

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const byteOrderMark = "\ufeff"

// Text returns a file's characters as UTF-8, without a byte-order mark and with
// every line ended by "\n". It reads UTF-8, UTF-16 and UTF-32 with or without a
// mark, and takes anything else for Windows-1252.
func Text(data []byte) string {
	if enc := detect(data); enc != nil {
		if decoded, err := enc.NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	text := strings.TrimLeft(string(data), byteOrderMark)
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// detect returns nil for UTF-8. JSON starts with an ASCII character, so the
// zero bytes around it give away a wider encoding that has no mark.
func detect(data []byte) encoding.Encoding {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	zeros := func(from, to int) bool {
		return len(data) >= to && len(bytes.Trim(data[from:to], "\x00")) == 0
	}
	switch {
	case starts("\xff\xfe\x00\x00") || zeros(1, 4):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case starts("\x00\x00\xfe\xff") || zeros(0, 3):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case starts("\xff\xfe") || zeros(1, 2):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xfe\xff") || zeros(0, 1):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return nil
	case starts(byteOrderMark):
		return unicode.UTF8
	}
	return charmap.Windows1252
}
