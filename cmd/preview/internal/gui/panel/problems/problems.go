// Package problems is the window's list of what will go wrong in the game. It is
// checked again in the background whenever the files change.
package problems

import (
	"context"
	"errors"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/gui/job"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/script"
	"petpreview/engine"
	"petpreview/pets"
)

// runUp is how long before its tick a witness opens.
const runUp pets.Ticks = pets.TicksPerSecond

// Panel is the list.
type Panel struct {
	// ShowSheet is called when a problem that lies on a sheet is clicked.
	ShowSheet func()

	studio *studio.Studio

	session  check.Session
	checking job.Latest[result]
	checked  *assets.Catalog // of the newest check, which may still be running
	found    check.Report
	coverage check.Coverage
	stale    bool // found is of earlier files

	meant               *settings.Meant
	standing, dismissed check.Report // found, divided
	showDismissed       bool

	marked   marked
	report   check.Report // standing, after the reason that the newest save is not on show
	selected pets.Problem
}

// result is what one check gives.
type result struct {
	report   check.Report
	coverage check.Coverage
}

// New returns a panel that has checked nothing yet.
func New(s *studio.Studio) *Panel {
	return &Panel{studio: s, meant: new(settings.Meant), ShowSheet: func() {}}
}

// Update keeps the list up to date. Call it in every frame, even while it is hidden.
func (p *Panel) Update(c *ui.Context) {
	if catalog := p.studio.Catalog(); catalog != p.checked {
		if p.checked == nil || !slices.Equal(catalog.Paths(), p.checked.Paths()) {
			p.found, p.coverage = nil, check.Coverage{}
			p.sortOut()
		}
		p.checked, p.stale = catalog, true
		p.checking.Start(c.Wake, func(ctx context.Context) result {
			report, err := p.session.Run(ctx, catalog)
			if err != nil {
				return result{report: check.Report{asProblem(err)}}
			}
			return result{report, check.CoverageOf(catalog)}
		})
	}
	if found, done := p.checking.Poll(); done {
		p.found, p.coverage, p.stale = found.report, found.coverage, false
		p.sortOut()
	}
	p.report = p.standing
	if loadError := p.studio.Library.LoadError(); loadError.Cause != nil {
		first := asProblem(loadError.Cause)
		first.Line = loadError.Line
		if !slices.ContainsFunc(p.found, func(q check.Problem) bool { return q.Problem == first.Problem }) {
			p.report = append(check.Report{first}, p.standing...)
		}
	}
}

func asProblem(err error) check.Problem {
	problem, ok := errors.AsType[pets.Problem](err)
	if !ok {
		problem.Message = err.Error()
	}
	problem.Severity = pets.Error
	return check.Problem{Problem: problem}
}

// Report returns the problems on show.
func (p *Panel) Report() check.Report { return p.report }

// Draw shows the list in r.
func (p *Panel) Draw(c *ui.Context, r ui.Rect) {
	c.Scroll("problems", r, func(col *ui.Column) {
		if len(p.report) == 0 {
			col.Paragraph(p.nothing(), ui.Style{Color: ui.Muted})
		}
		p.drawCards(c, col, p.report, false)
		p.drawDismissed(c, col)
		p.drawCoverage(col)
	})
}

func (p *Panel) drawCards(c *ui.Context, col *ui.Column, report check.Report, dismissed bool) {
	for i := range report {
		problem := &report[i]
		card := layOut(c, problem, col.W-indent, len(p.checked.Packs()) > 1)
		card.dismissed = dismissed
		switch clicked, pressed := card.draw(c, col, problem.Problem == p.selected); {
		case pressed && document.Curable(problem.Problem):
			p.cure(problem.Problem)
		case pressed:
			p.selected = pets.Problem{}
			p.setMeant(c, problem, !dismissed)
		case clicked:
			p.selected, p.marked = problem.Problem, marked{}
			p.show(problem)
		}
	}
}

// drawCoverage says what was looked at, and what could not be.
func (p *Panel) drawCoverage(col *ui.Column) {
	if len(p.checked.Paths()) == 0 || p.stale && p.coverage.Checked == nil {
		return
	}
	for _, sentence := range p.coverage.Sentences() {
		col.Paragraph(sentence, ui.Style{Font: ui.Small, Color: ui.Faint})
	}
}

func (p *Panel) cure(problem pets.Problem) {
	s := p.studio
	if p.checked != s.Catalog() { // Its place may have moved.
		return
	}
	if s.Edit("Change "+problem.Name+" to "+problem.Meant, document.Cure(problem)) && s.Behavior() == problem.Name {
		s.Play(problem.Meant) // The pet was stuck in the misspelt behaviour.
	}
}

// nothing says why the list is empty.
func (p *Panel) nothing() string {
	switch {
	case len(p.checked.Paths()) == 0:
		return "Open a sheet or a pack, and it is checked here each time that you save."
	case p.stale:
		return "Checking…"
	case len(p.coverage.Checked) == 0:
		return "Nothing was checked."
	case len(p.dismissed) > 0:
		return "No problems found, but for those that you have dismissed."
	default:
		return "No problems found. The files are checked again each time that you save."
	}
}

// show puts a problem on the stage: its witness, or else the behaviour or the
// animal that it is about.
func (p *Panel) show(problem *check.Problem) {
	s := p.studio
	if w := problem.Witness; w != nil && !p.stale {
		recipe := script.Recipe{Scene: w.Setup.Scene, Rules: w.Setup.Rules, Seed: w.Setup.Seed}
		for _, in := range w.Setup.Inputs() {
			recipe.Inputs = append(recipe.Inputs, engine.Timed{Input: in})
		}
		s.Stage(recipe, max(0, w.Tick-runUp))
		s.SetPlaying(false)
		return
	}
	if problem.Subject.Type == "" {
		return
	}
	if !slices.Contains(problem.Subjects, s.Subject()) {
		s.Choose(problem.Subject.Nearest(s.Catalog()))
	}
	if slices.Contains(s.Cast().Behaviors(), problem.Behavior) {
		if s.View() != studio.WholeSheet {
			s.Show(studio.Loop)
		}
		if problem.Facing.Set {
			s.Face(problem.Facing.Value)
		}
		s.SetPlaying(true)
		s.Play(problem.Behavior)
	}
	if len(problem.Marks) > 0 {
		p.ShowSheet()
	}
}
