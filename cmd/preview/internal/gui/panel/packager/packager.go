// Package packager is the window's Package dialog. It shows what a release of a pack would
// hold and what the artist should mend first, and then writes the zip or copies it into the game.
package packager

import (
	"context"
	"path/filepath"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/job"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/cmd/preview/internal/release"
)

// Packager is the dialog, whether or not it is showing.
type Packager struct {
	studio *studio.Studio
	ask    browse.Ask

	open    bool
	pack    string // its folder
	page    page
	planned planKey
	survey  *survey // nil until it is ready
	looking job.Latest[*survey]
	writing job.Latest[outcome]
}

// planKey changes whenever the pack must be looked at again.
type planKey struct {
	pack    string
	catalog *assets.Catalog
}

// survey is a plan, with where it could be copied to.
type survey struct {
	*release.Plan
	err error

	to      release.Destination
	nowhere error
}

type outcome struct {
	news string
	err  error
}

// New returns a packager, and binds its action.
func New(s *studio.Studio, actions *action.Set, ask browse.Ask) *Packager {
	p := &Packager{studio: s, ask: ask}
	actions.BindUI(action.Package, p.show)
	return p
}

// packs returns the open packs that are folders, as opposed to those in a zip.
func (p *Packager) packs() []assets.Pack {
	return slices.DeleteFunc(slices.Clone(p.studio.Catalog().Packs()), func(pack assets.Pack) bool {
		return !pathname.IsFolder(pack.Folder)
	})
}

// show opens the dialog on the pack that paints the animal on the stage, or else the first.
func (p *Packager) show(c *ui.Context) {
	packs := p.packs()
	if len(packs) == 0 {
		c.Toast("Only a pack's folder can be packaged. Open one, or start one with New pack.", ui.Note)
		return
	}
	painter := p.studio.Catalog().Picture(p.studio.Cast().Sheet().Asset).At.Pack
	i := slices.IndexFunc(packs, func(pack assets.Pack) bool { return pack.Folder == painter })
	p.open, p.pack, p.page, p.planned = true, packs[max(0, i)].Folder, problems, planKey{}
}

// Draw shows the dialog if it is open, and the outcome of what it has started.
func (p *Packager) Draw(c *ui.Context) {
	p.finish(c)
	if !p.open {
		return
	}
	if key := (planKey{p.pack, p.studio.Catalog()}); key != p.planned {
		p.planned, p.survey = key, nil
		options := assets.Options{Game: p.studio.Library.Options().Game}
		p.looking.Start(c.Wake, func(ctx context.Context) *survey { return look(ctx, key.pack, options) })
	}
	if s, done := p.looking.Poll(); done {
		p.survey = s
	}
	box := ui.Dialog{Title: "Package", Width: 620, Height: 480}
	if p.studio.Document().Dirty() {
		box.Width, box.Height = 420, ui.DialogFrame+96
	}
	if c.Dialog(box, func(r ui.Rect) { p.dialog(c, r) }) {
		p.open = false
	}
}

func look(ctx context.Context, pack string, options assets.Options) *survey {
	plan, err := release.Prepare(ctx, pack, options)
	s := &survey{Plan: plan, err: err}
	if err == nil {
		s.to, s.nowhere = plan.Destination()
	}
	return s
}

func (p *Packager) saveZip() {
	plan := p.survey.Plan
	options := browse.Options{
		Mode: browse.Save, Title: "Save the zip", Start: filepath.Dir(plan.Dir), Name: plan.ZipName(),
		Extensions: []string{".zip"},
	}
	p.ask(options, func(c *ui.Context, paths []string) {
		p.start(c, func() (string, error) {
			// The file dialog has asked before naming a file that exists.
			return "Saved " + filepath.Base(paths[0]) + ", ready to upload.",
				plan.SaveZip(context.Background(), paths[0], atomicfile.Replace)
		})
	})
}

func (p *Packager) install(c *ui.Context) {
	plan := p.survey.Plan
	p.start(c, func() (string, error) {
		to, err := plan.Install(context.Background(), document.KeepVersion)
		return "Copied the pack to " + to.Dir + ". Start the game to try it.", err
	})
}

func (p *Packager) start(c *ui.Context, write func() (news string, err error)) {
	p.open = false
	p.writing.Start(c.Wake, func(context.Context) outcome {
		news, err := write()
		return outcome{news, err}
	})
}

// finish tells how the writing ended. As the window closes it waits for that, so that no half is left.
func (p *Packager) finish(c *ui.Context) {
	switch done, ok := p.writing.Finish(c.Input().Closing); {
	case !ok:
	case done.err != nil:
		c.Toast("That did not work: "+done.err.Error(), ui.Error)
	default:
		c.Toast(done.news, ui.Success)
	}
}
