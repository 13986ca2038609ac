package jsontree

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"petpreview/pets"
)

// scanner reads the tokens of a text whose lines end in "\n".
type scanner struct {
	text   string
	offset int
	marked int           // an offset that is never past the current one
	mark   pets.Position // of marked
}

func (s *scanner) done() bool { return s.offset >= len(s.text) }

func (s *scanner) peek() byte {
	if s.done() {
		return 0
	}
	return s.text[s.offset]
}

func (s *scanner) take(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.offset++
	return true
}

// here returns the current position, counting only the text since the last call.
// Base data has no file, and so no positions.
func (s *scanner) here() pets.Position {
	if !s.mark.Known() {
		return pets.Position{}
	}
	passed := s.text[s.marked:s.offset]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		s.mark.Line += strings.Count(passed, "\n")
		s.mark.Column, passed = 1, passed[last+1:]
	}
	s.mark.Column += utf8.RuneCountInString(passed)
	s.marked = s.offset
	return s.mark
}

func (s *scanner) fail(message, hint string) error {
	if !s.done() && s.peek() == 0 {
		hint = saveAsUTF8 // as UTF-16 without its mark looks to the game
	}
	return pets.Problem{Code: "json-syntax", Severity: pets.Error, At: s.here(), Message: message, Hint: hint}
}

// found names the current character for a message.
func (s *scanner) found() string {
	if s.done() {
		return "the end of the file"
	}
	r, _ := utf8.DecodeRuneInString(s.text[s.offset:])
	return strconv.QuoteRune(r)
}

// while consumes and returns the characters that pass a test.
func (s *scanner) while(test func(rune) bool) string {
	start := s.offset
	for i, r := range s.text[start:] {
		if !test(r) {
			s.offset += i
			return s.text[start:s.offset]
		}
	}
	s.offset = len(s.text)
	return s.text[start:]
}

func (s *scanner) skipSpace() {
	for c := s.peek(); c == ' ' || c == '\n' || c == '\t'; c = s.peek() {
		s.offset++
	}
	if c := s.peek(); c < ' ' || c >= utf8.RuneSelf {
		s.while(unicode.IsSpace)
	}
}

// skip passes white space and comments.
func (s *scanner) skip() error {
	for {
		s.skipSpace()
		switch rest := s.text[s.offset:]; {
		case strings.HasPrefix(rest, "//"):
			s.while(func(r rune) bool { return r != '\n' })
		case strings.HasPrefix(rest, "/*"):
			end := strings.Index(rest[2:], "*/")
			if end < 0 {
				return s.fail("This comment is never closed.", "End it with */.")
			}
			s.offset += end + len("/**/")
		case strings.HasPrefix(rest, "#"):
			return s.fail("The game does not read # as a comment.", "Start the comment with //.")
		default:
			return nil
		}
	}
}

func isNameRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '$'
}

// key reads a key and its colon. No comment may stand between the two.
func (s *scanner) key() (key string, err error) {
	hint := ""
	if c := s.peek(); c == '"' || c == '\'' {
		key, err = s.quoted()
		if err != nil {
			return "", err
		}
	} else {
		key, hint = s.while(isNameRune), "Put the key in double quotes."
		if c == ',' {
			hint = "Remove the extra comma."
		}
		if key == "" {
			return "", s.fail(fmt.Sprintf("Expected a key, but found %s.", s.found()), hint)
		}
	}
	s.skipSpace()
	if !s.take(':') {
		return "", s.fail(fmt.Sprintf("Expected a colon after the key %s, but found %s.",
			NewString(key).Describe(), s.found()), hint)
	}
	return key, nil
}

// quoted reads a string in single or double quotes.
func (s *scanner) quoted() (string, error) {
	start, quote := s.offset, s.peek()
	s.offset++
	var unescaped []byte
	for {
		from := s.offset
		for s.offset < len(s.text) && s.text[s.offset] != quote && s.text[s.offset] != '\\' {
			s.offset++
		}
		run := s.text[from:s.offset]
		if s.take(quote) {
			if unescaped == nil {
				return run, nil
			}
			return string(append(unescaped, run...)), nil
		}
		if s.offset+1 >= len(s.text) {
			s.offset = start
			return "", s.fail("This text is never closed.", "Add the closing quote, or save the file again if it was cut off.")
		}
		r, err := s.escape()
		if err != nil {
			return "", err
		}
		unescaped = utf8.AppendRune(append(unescaped, run...), r)
	}
}

func (s *scanner) escape() (rune, error) {
	const written, meant = `btnfr\"'/`, "\b\t\n\f\r\\\"'/"
	if i := strings.IndexByte(written, s.text[s.offset+1]); i >= 0 {
		s.offset += 2
		return rune(meant[i]), nil
	}
	r, ok := s.codeUnit()
	if !ok {
		next, _ := utf8.DecodeRuneInString(s.text[s.offset+1:])
		return 0, s.fail(fmt.Sprintf("A backslash cannot be followed by %q here.", next), `Write / or \\ in names and paths.`)
	}
	if after := s.offset; utf16.IsSurrogate(r) {
		low, _ := s.codeUnit()
		r = utf16.DecodeRune(r, low)
		if r == unicode.ReplacementChar {
			s.offset = after
		}
	}
	return r, nil
}

// codeUnit reads an escape of the form \u00e9.
func (s *scanner) codeUnit() (rune, bool) {
	digits, ok := strings.CutPrefix(s.text[s.offset:], `\u`)
	if !ok || len(digits) < 4 {
		return 0, false
	}
	n, err := strconv.ParseUint(digits[:4], 16, 16)
	if err != nil {
		return 0, false
	}
	s.offset += len(`\u0000`)
	return rune(n), true
}

// literal reads a number, a boolean or null.
func (s *scanner) literal() (Kind, string, error) {
	start := s.offset
	word := s.while(func(r rune) bool { return isNameRune(r) || r == '.' || r == '-' || r == '+' })
	switch word {
	case "true", "false":
		return Bool, word, nil
	case "null", "undefined":
		return Null, "", nil
	case "NaN", "Infinity", "-Infinity":
		return Number, word, nil
	case "":
		hint := ""
		if s.peek() == '`' {
			hint = "Remove the ``` lines that were pasted with it."
		}
		return Null, "", s.fail(fmt.Sprintf("Expected a value, but found %s.", s.found()), hint)
	}
	if text, ok := number(word); ok {
		return Number, text, nil
	}
	s.offset = start
	shown := NewString(word).Describe()
	switch lower := strings.ToLower(word); {
	case lower == "true" || lower == "false" || lower == "null":
		return Null, "", s.fail(shown+" is not a value.", "Write "+lower+" in lower case.")
	case strings.ContainsAny(word[:1], "0123456789+-."):
		return Null, "", s.fail(shown+" is not a number that the game can read.", "")
	}
	return Null, "", s.fail(shown+" is not a value.", "Put text in double quotes.")
}

var decimal = regexp.MustCompile(`^-?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

// number returns a number in decimal notation. A leading zero means octal to
// the game's reader, so 0600 is 384.
func number(word string) (string, bool) {
	if len(word) < 2 || word[0] != '0' || strings.ContainsAny(word[1:2], ".eE") {
		return word, strings.Trim(word, "0123456789") == "" || decimal.MatchString(word)
	}
	digits, base := word, 8
	if word[1] == 'x' || word[1] == 'X' {
		digits, base = word[2:], 16
	}
	n, err := strconv.ParseUint(digits, base, 63)
	return strconv.FormatUint(n, 10), err == nil
}
