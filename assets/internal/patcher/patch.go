// Package patcher makes assets from a base and a list of patches, by Content
// Patcher's rules. It evaluates no tokens and reads no packs: a patch arrives with its
// target, and is opened only if that asset is asked for.
package patcher

import (
	"image"
	"math"
	"strings"

	"petpreview/assets/internal/disk"
	"petpreview/assets/internal/format"
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/picture"
	"petpreview/assets/internal/report"
	"petpreview/assets/internal/tokens"
	"petpreview/pets"
)

// Action is what a patch does.
type Action string

// The actions.
const (
	Load      Action = "Load"
	EditData  Action = "EditData"
	EditImage Action = "EditImage"
)

// Exclusive is the priority of a Load that will not give way to another.
const Exclusive = math.MaxInt

// The data assets that have a model.
const (
	Pets         = "Data/Pets"
	FarmAnimals  = "Data/FarmAnimals"
	AudioChanges = "Data/AudioChanges"
)

// IsAnimalData reports whether an asset defines pets or farm animals.
func IsAnimalData(asset string) bool {
	return strings.EqualFold(asset, Pets) || strings.EqualFold(asset, FarmAnimals)
}

// Name returns an asset's name in its normal form, with forward slashes.
func Name(asset string) string {
	asset = strings.TrimSpace(asset)
	if strings.Contains(asset, `\`) || strings.Contains(asset, "//") {
		return strings.Join(disk.Parts(asset), "/")
	}
	return strings.Trim(asset, "/")
}

// Key returns a form of an asset's name that is equal for all its spellings.
func Key(asset string) string { return strings.ToLower(Name(asset)) }

// Patch is one change to one asset.
type Patch struct {
	Action Action
	Target string // in normal form
	At     pets.Position

	// Key, the [Key] of Target, and Order, the place among all patches, are set by [Assets.Add].
	Key   string
	Order int

	// Prepare works out the rest of the patch. It is called at most once.
	Prepare func() *Body
	body    *Body
}

// New returns a patch that needs no working out.
func New(action Action, target string, at pets.Position, body *Body) *Patch {
	return &Patch{Action: action, Target: target, At: at, body: body}
}

// IsLoad reports whether the patch supplies its whole asset.
func (p *Patch) IsLoad() bool { return p.Action == Load }

// Body returns the rest of the patch.
func (p *Patch) Body() *Body {
	if p.body == nil {
		p.body = p.Prepare()
	}
	return p.body
}

// Body is what a patch holds once its tokens are replaced, and what came of it.
type Body struct {
	LogName  string
	Priority int
	File     disk.File
	picture  *picture.Source // of File, once it has been read
	art      *format.Art     // likewise, if the patch is Direct
	like     image.Point     // the size of sheet that the art's cells fill, if one is known

	FromArea, ToArea pets.Optional[pets.Rectangle]
	Mode             picture.Mode

	TargetField    []*jsontree.Node
	Entries        []jsontree.Member
	Fields         []jsontree.Member
	TextOperations []*jsontree.Node
	MoveEntries    []*jsontree.Node
	// RepeatedEntries is the Entries as they are written, if any key is there twice.
	RepeatedEntries []jsontree.Member
	// Direct marks a file that the user opened by itself, and that the game need
	// not accept. A picture may be in any format, and an entry with a bad value is
	// kept, with that value's default.
	Direct bool

	Reads    tokens.Reads // what it and its conditions depend on
	Verdict  Verdict
	Problems report.List
	Touched  []string // the keys of the asset's entries that were changed
	Failed   []report.FailedFile
}

// Verdict says whether a patch applies, and what decided that.
type Verdict struct {
	Skipped  bool
	Off      bool // skipped by a condition, not for a fault
	Hopeless bool // that condition depends on no option
	Reason   string
	At       pets.Position
}

// Fail skips the patch for a problem.
func (b *Body) Fail(p pets.Problem) {
	b.Problems.Add(p)
	if !b.Verdict.Skipped {
		b.Verdict = Verdict{Skipped: true, Reason: p.Message, At: p.At}
	}
}

// FailFile skips the patch because its file cannot be found or read.
func (b *Body) FailFile(file pets.Position, err error) {
	p := report.From(err, file)
	b.Failed = append(b.Failed, report.FailedFile{File: file, Problem: p})
	b.Fail(p)
}

// AudioChange is one entry of Data/AudioChanges.
type AudioChange struct {
	Source pets.Source

	ID             string
	FilePaths      []string
	Category       pets.Text
	StreamedVorbis bool
	Looped         bool
	UseReverb      bool
	CustomFields   pets.Dictionary
}
