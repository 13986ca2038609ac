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

// MadeOf reports whether a file is one that the job reads: one of the open paths', or its backdrop.
func (j Job) MadeOf(path string) bool {
	return j.Assets.MadeOf(path) || j.Page.Backdrop != nil && atomicfile.Files{j.Page.Backdrop.Path}.MadeOf(path)
}

// First returns the job of the first file that [Job.SaveEach] would write.
func (j Job) First() Job {
	if groups := j.groups(); len(groups) > 0 {
		j.Takes = groups[0]
	}
	return j
}

// Save writes the job to a file, whole or not at all.
func (j Job) Save(ctx context.Context, path string, policy atomicfile.Policy) (r Result, err error) {
	if err := j.check(); err != nil {
		return Result{}, err
	}
	err = atomicfile.Output(j, path, policy, func(w io.Writer) (err error) {
		r, err = j.Write(ctx, w)
		return err
	})
	r.Path = path
	return r, err
}

// SaveEach writes a file for each look, named by [Job.Paths], and makes their
// folder if need be. If it may not replace one of them it writes none. After an
// error, it returns the files that were finished, which stay.
func (j Job) SaveEach(ctx context.Context, path string, policy atomicfile.Policy) ([]Result, error) {
	if err := j.check(); err != nil {
		return nil, err
	}
	paths, groups := j.Paths(path), j.groups()
	for _, path := range paths {
		if err := atomicfile.Guard(j, path); err != nil {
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
		one.Takes = groups[i]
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

// Paths returns a path for each look: for walk.gif, walk-Dog-0.gif and so on, in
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
	for _, group := range j.groups() {
		safe := atomicfile.SafeName(group[0].id())
		name := safe
		for n := 2; taken[key(name)]; n++ {
			name = fmt.Sprintf("%s-%d", safe, n)
		}
		taken[key(name)] = true
		paths = append(paths, stem+name+extension)
	}
	return paths
}
