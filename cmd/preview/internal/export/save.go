package export

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"petpreview/cmd/preview/internal/atomicfile"
)

// Save writes the job to a file, whole or not at all.
func (j Job) Save(ctx context.Context, path string, policy atomicfile.Policy) (r Result, err error) {
	if err := j.check(); err != nil {
		return Result{}, err
	}
	err = atomicfile.Output(j.Assets, path, policy, func(w io.Writer) (err error) {
		r, err = j.Write(ctx, w)
		return err
	})
	r.Path = path
	return r, err
}

// SaveEach writes a file for each take, named by [Job.Paths], and makes their
// folder if need be. If it may not replace one of them it writes none. After an
// error, it returns the files that were finished, which stay.
func (j Job) SaveEach(ctx context.Context, path string, policy atomicfile.Policy) ([]Result, error) {
	if err := j.check(); err != nil {
		return nil, err
	}
	paths := j.Paths(path)
	for _, path := range paths {
		if err := atomicfile.Guard(j.Assets, path); err != nil {
			return nil, err
		}
		if _, err := os.Lstat(path); err == nil && policy == atomicfile.Refuse {
			return nil, &fs.PathError{Op: "write", Path: path, Err: fs.ErrExist}
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	var results []Result
	for i, path := range paths {
		one := j
		one.Takes = j.Takes[i : i+1]
		if j.Progress != nil {
			one.Progress = func(share float64) { j.Progress((float64(i) + share) / float64(len(paths))) }
		}
		r, err := one.Save(ctx, path, policy)
		if err != nil {
			return results, err
		}
		results = append(results, r)
	}
	return results, nil
}

// Paths returns a path for each take: for walk.gif, walk-Dog-0.gif and so on, in
// the same folder. They differ from each other
// even where letter case and the spelling of accents do not count.
func (j Job) Paths(path string) []string {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	if _, name := filepath.Split(stem); name != "" {
		stem += "-"
	}
	taken := map[string]bool{}
	key := func(name string) string { return strings.ToLower(norm.NFC.String(name)) }
	var paths []string
	for _, t := range j.Takes {
		safe := atomicfile.SafeName(t.id())
		name := safe
		for n := 2; taken[key(name)]; n++ {
			name = fmt.Sprintf("%s-%d", safe, n)
		}
		taken[key(name)] = true
		paths = append(paths, stem+name+extension)
	}
	return paths
}
