package disk

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestOpenFilesShareOneLimit(t *testing.T) {
	r := NewReader()
	r.room = 10 // in place of a gibibyte
	for i, test := range []struct{ content, want string }{
		{"sixsix", "<nil>"},
		{"five5", "The open files come to more than the limit of 1024 MiB."},
		{"four", "<nil>"},
		{"1", "The open files come to more than the limit of 1024 MiB."},
	} {
		path := filepath.Join(t.TempDir(), fmt.Sprint(i))
		if err := os.WriteFile(path, []byte(test.content), 0o644); err != nil {
			t.Fatal(err)
		}
		want := test.want
		if want != "<nil>" {
			want = path + ": " + want
		}
		for range 2 { // a file counts once
			if _, err := r.Lone(path).Bytes(); fmt.Sprint(err) != want {
				t.Errorf("%s: got %v, want %s", test.content, err, want)
			}
		}
	}
}

func TestParsedValuesCountAsOpen(t *testing.T) {
	const content = "[1,2]"
	path := filepath.Join(t.TempDir(), "a.json")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	for lacking := range 2 {
		r := NewReader()
		r.room = jsonWeight*len(content) + 3*valueSize - lacking
		if root, err := r.Lone(path).JSON(); (err != nil) != (lacking == 1) || (root == nil) != (lacking == 1) {
			t.Errorf("with %d bytes too few: got %v, %v", lacking, root, err)
		}
	}
}
