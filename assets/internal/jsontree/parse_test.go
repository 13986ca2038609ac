package jsontree

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"petpreview/pets"
)

func read(text string) (*Node, error) { return Parse([]byte(text), pets.Position{File: "f"}) }

func compact(t *testing.T, text string) string {
	t.Helper()
	n, err := read(text)
	if err != nil {
		return err.Error()
	}
	var out bytes.Buffer
	if err := json.Compact(&out, Marshal(n)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestSyntax(t *testing.T) {
	for input, want := range map[string]string{
		"/* a */ {b: 1, // c\n a: /**/ [2,],} // d": `{"b":1,"a":[2]}`,
		`[{}, , {}]`:                               `[{},null,{}]`,
		`{'a\'': 'b"', 25: $}`:                     `f:1:19: "$" is not a value. Put text in double quotes.`,
		`{'a\'': 'b"', 25: null}`:                  `{"a'":"b\"","25":null}`,
		"[\"a\r\n\tb\",\u00a0\"A\\turtle\"]":       `["a\n\tb","A\turtle"]`,
		`["\u00e9\ud83d\udc36\ud83dx"]`:            `["é🐶�x"]`,
		`[.5, -.5, 5., 1e2, NaN, 0x10, 010, 0600]`: `[0.5,-0.5,5,1e2,"NaN",16,8,384]`,
		`{“a”: “b”}`:                               `{"a":"b"}`,
		`["“a”"]`:                                  `["“a”"]`,
		`{“a” 1}`:                                  `f:1:2: Expected a key, but found '“'. Put the key in double quotes.`,
		`{"a" /**/ : 1}`:                           `f:1:6: Expected a colon after the key "a", but found '/'.`,
		`{a-b: 1}`:                                 `f:1:3: Expected a colon after the key "a", but found '-'. Put the key in double quotes.`,
		"# x\n{}":                                  `f:1:1: The game does not read # as a comment. Start the comment with //.`,
		`{a: 1,, b: 2}`:                            `f:1:7: Expected a key, but found ','. Remove the extra comma.`,
		"{é: 1\n b: 2}":                            `f:1:6: Expected a comma or } here, before 'b'. Add the missing comma.`,
		`[True]`:                                   `f:1:2: "True" is not a value. Write true in lower case.`,
		`"Animals\cat"`:                            `f:1:9: A backslash cannot be followed by 'c' here. Write / or \\ in names and paths.`,
		`08`:                                       `f:1:1: "08" is not a number that the game can read.`,
		`00.5`:                                     `f:1:1: "00.5" is not a number that the game can read.`,
		`+1`:                                       `f:1:1: "+1" is not a number that the game can read.`,
		`0.5f`:                                     `f:1:1: "0.5f" is not a number that the game can read.`,
		`{}}`:                                      `f:1:3: There is more text after the end of the JSON. Look for a closing bracket too many above.`,
		`[1}`:                                      `f:1:3: Found } where ] should close the bracket on line 1.`,
		"{\na: 1\n\n":                              `f:2:5: The file ends before the bracket on line 1 is closed. Add the missing }, or save the file again if it was cut off.`,
		`["a`:                                      `f:1:2: This text is never closed. Add the closing quote, or save the file again if it was cut off.`,
		"```json\n{}":                              "f:1:1: Expected a value, but found '`'. Remove the ``` lines that were pasted with it.",
		`1 /*`:                                     `f:1:3: This comment is never closed. End it with */.`,
		``:                                         `f:1:1: The file holds no JSON.`,
	} {
		if got := compact(t, input); got != want {
			t.Errorf("%s\n got %s\nwant %s", input, got, want)
		}
	}
}

func TestEncodingsAndLineEndsGiveTheSameTree(t *testing.T) {
	encodings := []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)}
	for _, enc := range encodings {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			text, _ := enc.NewEncoder().String("{ // x" + end + ` "é": "€"}`)
			n, err := read(text)
			if err != nil {
				t.Fatalf("%v: %v", enc, err)
			}
			if v := n.Get("É"); v.String() != "€" || v.At.String() != "f:2:7" || n.Members[0].At.String() != "f:2:2" {
				t.Errorf("%v %q: got %+v", enc, end, v)
			}
		}
	}
}

func TestTextThatIsNotUTF8IsWarnedOf(t *testing.T) {
	for text, want := range map[string]string{
		"{a: 'Caf\xe9'}":             `f:1:5: This text is not UTF-8, so the game reads it as "Caf�". Save the file as UTF-8.`,
		"\xef\xbb\xbf[{'\xe9': 1}]":  `f:1:3: This text is not UTF-8, so the game reads it as "�". Save the file as UTF-8.`,
		"{\x00}\x00":                 `f:1:2: Expected a key, but found '\x00'. Save the file as UTF-8.`,
		"{a: 'Café'} // Caf\xe9":     "",
		"{a: '�'}":                   "",
		"\xff\xfe'\x00\xe9\x00'\x00": "",
	} {
		got := ""
		root, err := read(text)
		if err != nil {
			got = err.Error()
		}
		for _, p := range Garbled([]byte(text), root) {
			got += p.Error()
		}
		if got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestRepeatedKeys(t *testing.T) {
	n, _ := read(`{a: 1, b: 2, A: 3, b: 4}`)
	exact, folded := Distinct(n.Members, false), Distinct(n.Members, true)
	if n.Get("a").Text != "3" || len(exact) != 3 || exact[1].Value.Text != "4" ||
		len(folded) != 2 || folded[0].Key != "a" || folded[0].Value.Text != "3" {
		t.Errorf("exact %v, folded %v", exact, folded)
	}
}

func TestLimits(t *testing.T) {
	for name, build := range map[string]func(over int) string{
		"bytes":  func(over int) string { return `"` + strings.Repeat("a", MaxBytes-2+over) + `"` },
		"depth":  func(over int) string { return strings.Repeat("[", MaxDepth+over) + strings.Repeat("]", MaxDepth+over) },
		"values": func(over int) string { return "[" + strings.Repeat("0,", MaxValues-1+over) + "]" },
	} {
		if _, err := read(build(0)); err != nil {
			t.Errorf("%s at the limit: %v", name, err)
		}
		_, err := read(build(1))
		if p, _ := errors.AsType[pets.Problem](err); p.Code != "bad-value" {
			t.Errorf("%s over the limit: %v", name, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{`{a: [1, , .5, 'b\u00e9'], /* c */ "d": null,}`, "\xff\xfe{\x00}\x00", `[“a”`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		n, err := read(text)
		if err != nil {
			if p, ok := errors.AsType[pets.Problem](err); !ok || p.At.Line < 1 {
				t.Fatalf("no position: %v", err)
			}
			return
		}
		written := Marshal(n)
		again, err := read(string(written))
		if !json.Valid(written) || err != nil || !bytes.Equal(Marshal(again), written) {
			t.Fatalf("%s does not read back: %v", written, err)
		}
	})
}
