package mod

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"petpreview/assets/internal/format"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/assets/internal/patcher"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// draft is a patch as it is written, for one of its targets and one of its files.
type draft struct {
	context
	mod          *Mod
	node         *jsontree.Node
	action       patcher.Action // empty for an Include
	target, file string
	body         *patcher.Body // made by begin

	reads      tokens.Reads   // by its target, file and fields
	conditions tokens.Outcome // of its When
}

func (d *draft) use(n *jsontree.Node) tokens.Use {
	return tokens.Use{Scope: d.scope, At: cmp.Or(n, d.node).At, Problems: &d.body.Problems, Reads: &d.reads}
}

func text(value string) tokens.Token { return tokens.Token{Values: tokens.NewSet(value)} }

// findTarget replaces the tokens of the target, which is all that a patch for
// something else ever costs. The target may be built from the file's path.
func (d *draft) findTarget() (err error) {
	if tokens.HasBraces(d.target) {
		use := tokens.Use{Scope: d.scope, At: d.node.Get("Target").At, Problems: &d.problems, Reads: &d.reads}
		if strings.Contains(strings.ToLower(d.target), "fromfile") {
			file, err := use.Expand(d.file)
			use.Scope = use.Scope.Child()
			use.Scope.Define("fromfile", tokens.Token{Values: tokens.NewSet(patcher.Name(file)), Err: err})
		}
		d.target, err = use.Expand(d.target)
		if err != nil {
			return err
		}
	}
	d.target = patcher.Name(d.target)
	if strings.EqualFold(path.Ext(d.target), ".xnb") {
		d.target = d.target[:len(d.target)-len(".xnb")]
	}
	return nil
}

// halt skips the patch for text that could not be evaluated. A fault in a patch
// that is switched off anyway is not reported.
func (d *draft) halt(err error, at pets.Position) {
	if err == nil || d.body.Verdict.Skipped {
		return
	}
	if !tokens.IsNotReady(err) {
		d.body.Fail(report.From(err, at))
		return
	}
	d.body.Problems.Add(explain(err, at)...)
	d.body.Verdict = patcher.Verdict{Skipped: true, Off: true, Reason: err.Error(), At: at}
}

// begin does what patches and includes share: their own tokens, their file's
// path, and their conditions.
func (d *draft) begin() {
	d.body = &patcher.Body{Verdict: d.verdict, Reads: d.inherited, LogName: d.node.Get("LogName").String()}
	d.body.Problems.Add(d.problems...)
	d.body.Problems.Add(unknownFields(d.node, "Action", "Target", "FromFile", "When", "Entries", "Fields", "TargetField",
		"FromArea", "ToArea", "PatchMode", "TextOperations", "MoveEntries",
		"Priority", "LogName", "LocalTokens", "Update", "TargetLocale", "Enabled")...)
	d.scope = d.scope.Child()
	if d.action != "" {
		folder, name := path.Split(d.target)
		d.scope.Define("target", text(d.target))
		d.scope.Define("targetpathonly", text(strings.TrimSuffix(folder, "/")))
		d.scope.Define("targetwithoutpath", text(name))
	}
	use := d.use(d.node.Get("FromFile"))
	file, fileErr := use.Expand(d.file)
	d.file = file
	d.scope.Define("fromfile", tokens.Token{Values: tokens.NewSet(patcher.Name(file)), Err: fileErr})
	d.defineLocalTokens()
	d.testUpdate()
	d.testEnabled()
	d.testConditions()
	d.halt(fileErr, use.At)
}

// members returns the members of every block of that name, since the game merges them.
func members(n *jsontree.Node, name string) (all []jsontree.Member) {
	for _, m := range n.Pairs() {
		if strings.EqualFold(m.Key, name) {
			all = append(all, m.Value.Pairs()...)
		}
	}
	return all
}

func (d *draft) defineLocalTokens() {
	local := d.scope.Child()
	for _, m := range members(d.node, "LocalTokens") {
		use := d.use(m.Value)
		use.Reads = new(tokens.Reads)
		value, err := use.Expand(m.Value.Text)
		local.Define(m.Key, tokens.Token{Values: tokens.NewSet(tokens.Split(value)...), Err: err, Reads: *use.Reads})
	}
	d.scope = local
}

func (d *draft) prepare() *patcher.Body {
	d.begin()
	d.testLocale()
	d.readPriority()
	switch d.action {
	case patcher.EditData:
		d.readOperations()
	case patcher.Load:
		d.findFile()
	case patcher.EditImage:
		d.findFile()
		d.readArea("FromArea", &d.body.FromArea)
		d.readArea("ToArea", &d.body.ToArea)
		bindField(d, "PatchMode", &d.body.Mode)
	}
	d.body.Reads.Add(d.reads)
	return d.body
}

func (d *draft) readArea(name string, area *pets.Optional[pets.Rectangle]) {
	bindField(d, name, area)
	n := d.node.Get(name)
	for _, member := range []string{"X", "Y", "Width", "Height"} {
		if n.Is(jsontree.Object) && n.Get(member).IsNull() {
			p := report.Errorf("missing-field", n.At, "%s has no %s, so the game skips this patch.", name, member)
			d.halt(report.Hint(p, "It needs all of X, Y, Width and Height, even one that is 0."), n.At)
		}
	}
}

func (d *draft) readPriority() {
	if d.action == patcher.Load {
		d.body.Priority = patcher.Exclusive
	}
	n := d.node.Get("Priority")
	written := strings.ToLower(strings.ReplaceAll(n.String(), " ", ""))
	if written == "" {
		return
	}
	levels, names := map[string]int{"early": -1000, "default": 0, "late": 1000}, "Early, Default or Late"
	if d.action == patcher.Load {
		levels, names = map[string]int{"low": -1000, "medium": 0, "high": 1000, "exclusive": patcher.Exclusive},
			"Low, Medium, High or Exclusive"
	}
	name := strings.TrimRight(written, "+-0123456789")
	level, known := levels[name]
	offset, err := strconv.ParseInt(cmp.Or(written[len(name):], "0"), 10, 24)
	if !known || err != nil {
		d.halt(report.Errorf("bad-value", n.At, "Priority must be %s, with an offset such as + 10 at most, not %s.", names,
			n.Describe()), n.At)
	}
	d.body.Priority = level
	if level != patcher.Exclusive || offset < 0 {
		d.body.Priority += int(offset)
	}
}

func (d *draft) findFile() {
	if d.body.Verdict.Skipped {
		return
	}
	at := d.use(d.node.Get("FromFile")).At
	switch written := d.node.Get("FromFile").String(); {
	case d.file == "" && strings.Contains(written, "{{"):
		d.body.Fail(report.Errorf("missing-file", at,
			"The tokens of FromFile give no path, so the game skips this %s.", d.action))
		return
	case d.file == "":
		d.body.Fail(report.Errorf("missing-field", at, "The %s has no FromFile, so the game skips it.", d.action))
		return
	case format.IsWorkingName(d.file):
		d.body.Fail(format.NotLoadable(d.file, at))
		return
	}
	name := d.file
	if _, err := d.mod.Folder.Find(name); errors.Is(err, fs.ErrNotExist) {
		if packed, err := d.mod.Folder.Find(name + ".xnb"); err == nil {
			name = packed.Path
		}
	}
	var err error
	d.body.File, err = d.mod.Folder.Require(name, at)
	if err != nil {
		d.body.FailFile(d.mod.at(name), d.adviseExport(name, report.From(err, at)))
	}
}

// adviseExport mends the hint for a missing PNG whose working file is there.
func (d *draft) adviseExport(name string, missing pets.Problem) pets.Problem {
	if stem, isPNG := strings.CutSuffix(name, ".png"); isPNG {
		for _, extension := range format.WorkingExtensions() {
			if working, err := d.mod.Folder.Find(stem + extension); err == nil {
				missing.Meant, missing.Hint = "", "Export "+working.Path+" as that PNG. The game cannot load a working file."
			}
		}
	}
	return missing
}

// expand returns a field of the patch with its tokens replaced.
func (d *draft) expand(n *jsontree.Node) *jsontree.Node {
	use := d.use(n)
	if d.body.Verdict.Skipped {
		use.Problems = new(report.List)
	}
	expanded, err := use.ExpandTree(n)
	d.halt(err, use.At)
	return expanded
}

func bindField[T any](d *draft, name string, target *T) {
	n := d.expand(d.node.Get(name))
	if n.IsNull() {
		return
	}
	var binder model.Binder
	binder.Bind(n, model.For[T](), name, target)
	for _, p := range binder.Problems {
		if p.Severity == pets.Error {
			d.halt(p, p.At)
		} else {
			d.body.Problems.Add(p)
		}
	}
}
