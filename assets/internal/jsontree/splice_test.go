package jsontree

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func open(t *testing.T, text string) *File {
	t.Helper()
	root, err := read(text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return NewFile([]byte(text), root)
}

func TestSplices(t *testing.T) {
	value := func(text string) *Node { return open(t, text).Root }
	insert := func(i int, text string) func(*File) {
		return func(f *File) { f.Insert(Slot{f.Root, i}, Member{Key: "k", Value: value(text)}) }
	}
	remove := func(indexes ...int) func(*File) {
		return func(f *File) {
			for _, i := range indexes {
				f.Remove(Slot{f.Root, i})
			}
		}
	}
	replace := func(f *File) { f.Replace(Slot{f.Root, 1}, value(`"é"`)) }
	for _, c := range []struct {
		before string
		edit   func(*File)
		after  string
	}{
		{"[1, 2 /* b */]", replace, `[1, "é" /* b */]`},
		{"\xef\xbb\xbf[\r\n“a”,\r\n2]", replace, "\xef\xbb\xbf[\r\n“a”,\r\n\"é\"]"},
		{"['\xba\xfc\xe9', 2] // \xff", replace, "['\xba\xfc\xe9', \"é\"] // \xff"},
		{"{a: 1}", func(f *File) { f.Rename(Slot{f.Root, 0}, "b") }, `{"b": 1}`},
		{"[1,2]", insert(2, "3"), "[1,2,3]"},
		{"[ 1, 2 ]", insert(0, "0"), "[ 0, 1, 2 ]"},
		{"{\r\n\ta: 1 // one\r\n}", insert(1, "[[2]]"), "{\r\n\ta: 1, // one\r\n\t\"k\": [\r\n\t\t[2]\r\n\t]\r\n}"},
		{"[\n   { a: 1 },\n]", insert(1, "{b: 2}"), "[\n   { a: 1 },\n   { \"b\": 2 },\n]"},
		{"[ // all\n // one\n 1\n]", insert(0, "0"), "[ // all\n 0,\n // one\n 1\n]"},
		{"[ // none\n]", insert(0, "1"), "[ // none\n  1\n]"},
		{"[\n 1, // one\n 2\n]", remove(1), "[\n 1 // one\n]"},
		{"[\n 1, // one\n 2\n]", remove(0), "[\n // one\n 2\n]"},
		{"[1, 2, 3]", remove(1, 2), "[1]"},
		{"{a: 1 /* a */, b: 2,}", remove(0), "{/* a */ b: 2,}"},
		{"[\n // one\n 1, // I\n 2\n]", func(f *File) { f.Move(Slot{f.Root, 0}, 1) }, "[\n 2,\n // one\n 1 // I\n]"},
		{"[1, 2, 3] // x", func(f *File) { f.Move(Slot{f.Root, 2}, 0) }, "[3, 1, 2] // x"},
	} {
		f := open(t, c.before)
		c.edit(f)
		if got := string(f.Bytes()); got != c.after {
			t.Errorf("%q\n got %q\nwant %q", c.before, got, c.after)
		}
	}
}

func TestASpanIsInTheRawBytes(t *testing.T) {
	wide := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder()
	text, _ := wide.String("['🐶',\r\n12]")
	f := open(t, text)
	if got := f.raw(Slot{f.Root, 1}.span()); string(got) != "\x001\x002" {
		t.Errorf("the span holds %q", got)
	}
}

// Whatever stands between a list's items, an edit gives the right list and keeps every comment.
func TestEditsOfAnyLayout(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	gaps := []string{"", " ", "\n", "\r\n\t", " // é§\n  ", "/*§,]*/", "\n\n /* § \n */ "}
	gap := func() string { return gaps[r.IntN(len(gaps))] }
	for range 3000 {
		var items []string
		for i := range 1 + r.IntN(4) {
			items = append(items, gap()+[]string{"1", "'b'", "{c:\n3}", "[4]"}[i]+gap())
		}
		text := "[" + strings.Join(items, ",") + []string{"", "," + gap()}[r.IntN(2)] + "]"
		if r.IntN(3) == 0 {
			text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		}
		f := open(t, text)
		want := slices.Clone(f.Root.Items)
		switch i, j := r.IntN(len(want)), r.IntN(len(want)); r.IntN(3) {
		case 0:
			i = r.IntN(len(want) + 1)
			want = slices.Insert(want, i, NewArray(NewArray(NewInt(9))))
			f.Insert(Slot{f.Root, i}, Member{Value: want[i]})
		case 1:
			f.Remove(Slot{f.Root, i})
			f.Remove(Slot{f.Root, j})
			want = slices.DeleteFunc(want, func(n *Node) bool { return n == f.Root.Items[i] || n == f.Root.Items[j] })
		case 2:
			f.Move(Slot{f.Root, i}, j)
			want = slices.Insert(slices.Delete(want, i, i+1), j, f.Root.Items[i])
		}
		after := open(t, string(f.Bytes()))
		if !Equal(after.Root, NewArray(want...)) || strings.Count(after.text, "§") != strings.Count(f.text, "§") {
			t.Fatalf("%q became %q, want %s", f.text, after.text, Marshal(NewArray(want...)))
		}
	}
}
