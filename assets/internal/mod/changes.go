package mod

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// The limits of one pack.
const (
	MaxPatches      = 20_000 // once targets are split and includes expanded
	MaxIncludes     = 10_000
	MaxIncludeDepth = 32
	MaxTokens       = 10_000 // options, and blocks of DynamicTokens
)

// expansion turns a pack's Changes into one patch for each target and file.
type expansion struct {
	*Mod
	ancestors        []string        // the files being included, in lower case
	included         map[string]bool // by path in lower case
	written, patches int             // before and after they are split
	includes         int
	full             bool // a limit has been passed

	take func(draft) // receives each patch and each Include
}

func newExpansion(m *Mod) *expansion {
	x := &expansion{Mod: m, ancestors: []string{"content.json"}, included: map[string]bool{}}
	x.take = func(d draft) {
		if d.action == "" {
			x.include(&d)
		} else {
			x.patch(&d)
		}
	}
	return x
}

// context is what a patch inherits from the Include that reaches it.
type context struct {
	scope     *tokens.Scope
	verdict   patcher.Verdict
	problems  report.List
	inherited tokens.Reads
}

func (x *expansion) changes(list *jsontree.Node, c context) {
	if err := changesShape.check(list, "Changes"); err != nil && !c.verdict.Skipped {
		p := report.From(err, list.At)
		x.Problems.Add(p)
		x.Failed = append(x.Failed, report.FailedFile{File: x.at(list.At.File), Problem: p})
		c.verdict, c.problems = patcher.Verdict{Skipped: true, Reason: p.Message, At: p.At}, report.List{p}
	}
	x.Patches = slices.Grow(x.Patches, min(len(list.Elements()), MaxPatches))
	for _, n := range list.Elements() {
		if x.within(&x.written, MaxPatches, "patches", n.At) && n.Is(jsontree.Object) {
			if !c.verdict.Skipped {
				x.checkFeatures(n, c.scope)
			}
			x.change(n, c)
		}
	}
}

// within counts one more of something, and reports the first that passes its limit.
func (x *expansion) within(count *int, limit int, what string, at pets.Position) bool {
	*count++
	if *count > limit && !x.full {
		x.full = true
		x.Problems.Add(report.Limitf(at, "The pack has more than the limit of %d %s. The rest is left out.", limit, what))
	}
	return !x.full
}

func (x *expansion) change(n *jsontree.Node, c context) {
	written, target, file := n.Get("Action"), n.Get("Target"), n.Get("FromFile")
	actions := []string{string(patcher.Load), string(patcher.EditData), string(patcher.EditImage), "Include", "EditMap"}
	i := slices.IndexFunc(actions, func(action string) bool {
		return strings.EqualFold(action, strings.TrimSpace(written.String()))
	})
	targets, files := tokens.SplitOutside(target.String()), tokens.SplitOutside(file.String())
	if len(files) == 0 {
		files = []string{""}
	}
	switch {
	case written.IsNull():
		x.stray(n, c, report.Hint(report.Errorf("missing-field", n.At, "The patch has no Action, so the game skips it."),
			"Add one of Load, EditData, EditImage and Include."))
	case i < 0:
		p := report.Errorf("bad-value", written.At,
			"Action must be Load, EditData, EditImage, EditMap or Include, not %s.", written.Describe())
		x.stray(n, c, report.Misspelt(written.String(), actions, p))
	case actions[i] == "EditMap":
	case actions[i] == "Include":
		for _, file := range files {
			if x.within(&x.includes, MaxIncludes, "includes", n.At) {
				x.take(draft{mod: x.Mod, node: n, context: c, file: file})
			}
		}
	case len(targets) == 0:
		x.stray(n, c, report.Errorf("missing-field", n.At, "The patch has no Target, so the game skips it."))
	default:
		for _, target := range targets {
			for _, file := range files {
				if !x.within(&x.patches, MaxPatches, "patches", n.At) {
					return
				}
				x.take(draft{mod: x.Mod, node: n, context: c, action: patcher.Action(actions[i]), target: target, file: file})
			}
		}
	}
}

func (x *expansion) stray(n *jsontree.Node, c context, problems ...pets.Problem) {
	for _, p := range problems {
		if !c.verdict.Skipped {
			x.Strays = append(x.Strays, Stray{Target: n.Get("Target").String(), Problem: p})
		}
	}
}

func (x *expansion) patch(d *draft) {
	if err := d.findTarget(); err != nil {
		d.begin()
		if !d.body.Verdict.Off {
			x.stray(d.node, d.context, explain(err, d.node.Get("Target").At)...)
		}
		return
	}
	x.Patches = append(x.Patches, &patcher.Patch{Action: d.action, Target: d.target, At: d.node.At, Prepare: d.prepare})
}

func (x *expansion) include(d *draft) {
	n, c := d.node, d.context
	d.begin()
	if target := n.Get("Target"); !target.IsNull() {
		d.body.Fail(report.Errorf("bad-value", target.At, "An Include cannot have a Target, so the game skips it."))
	}
	skipped := d.body.Verdict.Skipped
	var changes *jsontree.Node
	var problem error
	if !skipped || x.Chosen && d.file != "" {
		changes, problem = x.open(d)
	}
	switch _, faulty := d.body.Problems.FirstError(); {
	case c.verdict.Skipped:
	case problem != nil && !skipped:
		x.Problems.Add(report.From(problem, n.At))
	case changes == nil && faulty:
		x.Problems.Add(d.body.Problems...)
	}
	if changes != nil {
		d.body.Reads.Add(d.reads)
		x.enter(d.file, changes, context{
			scope: d.scope, verdict: d.body.Verdict, problems: slices.Clip(capped(d.body.Problems)), inherited: d.body.Reads,
		})
	}
}

// enter goes through the changes of an included file.
func (x *expansion) enter(file string, changes *jsontree.Node, c context) {
	x.ancestors = append(x.ancestors, fileKey(file))
	x.changes(changes, c)
	x.ancestors = x.ancestors[:len(x.ancestors)-1]
}

// fileKey is equal for all the spellings of a file's path.
func fileKey(name string) string { return path.Clean(patcher.Key(name)) }

// open returns the changes of an included file.
func (x *expansion) open(d *draft) (*jsontree.Node, error) {
	at, key := cmp.Or(d.node.Get("FromFile"), d.node).At, fileKey(d.file)
	switch {
	case d.file == "":
		return nil, report.Errorf("missing-field", at, "The Include has no FromFile, so the game skips it.")
	case slices.Contains(x.ancestors, key):
		return nil, report.Warningf("include-loop", at, "%s would include itself, so the game skips this Include.", d.file)
	case len(x.ancestors) > MaxIncludeDepth:
		return nil, report.Limitf(at, "Includes are nested deeper than the limit of %d.", MaxIncludeDepth)
	}
	x.included[key] = true
	root, err := x.read(d.file, at)
	if err != nil {
		return nil, err
	}
	for _, m := range root.Members {
		filled := m.Value.IsScalar() || len(m.Value.Items)+len(m.Value.Members) > 0
		if tokens.Contains(strings.Fields("Format ConfigSchema DynamicTokens AliasTokenNames CustomLocations"), m.Key) &&
			filled {
			return nil, report.Hint(report.Errorf("bad-value", m.At,
				"An included file cannot have %s, so the game skips the whole file.", m.Key),
				"Keep it in content.json alone.")
		}
	}
	if changes := root.Get("Changes"); len(changes.Elements())+len(changes.Pairs()) > 0 {
		return changes, nil
	}
	return nil, report.Warningf("empty-include", root.At, "The file has no Changes, so the game skips it.")
}
