// Package workbench lays out the window: the toolbar, the lists, the stage, the
// panels, the timeline and the status line, around one [studio.Studio].
package workbench

import (
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/panel/artfiles"
	"petpreview/cmd/preview/internal/gui/panel/exporter"
	"petpreview/cmd/preview/internal/gui/panel/fields"
	"petpreview/cmd/preview/internal/gui/panel/orders"
	"petpreview/cmd/preview/internal/gui/panel/packager"
	"petpreview/cmd/preview/internal/gui/panel/saving"
	"petpreview/cmd/preview/internal/gui/panel/stage"
	"petpreview/cmd/preview/internal/gui/panel/starter"
	"petpreview/cmd/preview/internal/gui/panel/timeline"
	"petpreview/cmd/preview/internal/gui/settings"
	"petpreview/cmd/preview/internal/gui/studio"
	"petpreview/cmd/preview/internal/gui/ui"
)

// Title is the product's name, as the window shows it.
const Title = "Pet Preview"

const (
	toolbarHeight = 40.0
	statusHeight  = 26.0

	narrowestLists, narrowestPanels, narrowestStage = 148.0, 236.0, 240.0
	narrowestTimeline                               = 616.0

	// roomyWidth is the width from which the panels show without being asked for.
	roomyWidth = 960.0

	// crampedWidth is the width below which the lists and the panels take turns.
	crampedWidth = 760.0
)

// Workbench is the window's content.
type Workbench struct {
	studio   *studio.Studio
	settings settings.Settings
	actions  action.Set
	tracker  studio.Tracker

	stage     *stage.Stage
	timeline  *timeline.Timeline
	fields    *fields.Editor
	types     animalTypes
	lists     lists
	inspector inspector
	files     files
	exporter  *exporter.Exporter
	packager  *packager.Packager
	saver     *saving.Saver
	starter   *starter.Starter
	artFiles  *artfiles.Panel

	firstGame    string
	last         string // the path that was open when the window was last closed, or ""
	seenProblems check.Report
	warning      error // for the first frame to show

	started, roomy          bool
	showLists, showPanels   bool
	showTimeline, stageOnly bool
	timelineUnderSheet      bool
	listsWidth, panelsWidth float64
	panelsClosed            bool // by the artist, and not for want of room
	listsWaiting            bool // they gave way to the panels
	helping                 bool
}

// New returns a workbench for a studio, set up as it was last left.
func New(s *studio.Studio, saved settings.Settings) *Workbench {
	w := &Workbench{studio: s, settings: saved, last: lastOpened(saved.Recent)}
	w.fields = fields.New(s, w.browse)
	w.stage, w.timeline = stage.New(s, &w.actions), timeline.New(s, &w.actions, w.fields)
	w.firstGame = s.Library.Options().Game
	w.stage.Filter, w.stage.Orders = w.lists.matches, orders.New(s, w.browse)
	w.stage.SetZoom(saved.Zoom)
	s.SetVolume(saved.Volume, saved.Muted)
	w.applySoundOffset()

	w.lists.bind(s, &w.actions, &w.showLists)
	w.bindAuthoring()
	w.bindInspector()
	w.lists.report = w.inspector.problems.Report
	w.stage.Breeds, w.stage.ChooseBreed = w.lists.breeds, w.lists.chooseBreed
	w.restoreLayout(saved.Layout)
	w.bindFiles()
	w.exporter = exporter.New(s, &w.actions, w.browse, w.listed)
	w.packager = packager.New(s, &w.actions, w.browse)
	w.starter = starter.New(s, &w.actions, w.browse)
	w.saver = saving.New(s, &w.actions, w.browse)
	w.artFiles = artfiles.New(s, &w.actions, &w.settings.ExportOnSave)
	w.bindToolbar()
	w.actions.Switch(action.Lists, &w.showLists)
	w.actions.Switch(action.Panels, &w.showPanels)
	w.actions.Bind(action.Timeline, func() { *w.timelineShown() = !*w.timelineShown() })
	w.actions.Switch(action.StageOnly, &w.stageOnly)
	w.actions.Switch(action.Help, &w.helping)
	w.actions.BindUI(action.OnTop, w.toggleOnTop)
	w.actions.BindUI(action.Roam, (*ui.Context).Roam)
	w.actions.Bind(action.Mute, func() {
		volume, muted := s.Volume()
		s.SetVolume(volume, !muted)
	})
	return w
}

// Warn has the window open with a notice of something that went wrong, unless err is nil.
func (w *Workbench) Warn(err error) { w.warning = err }

// Settings returns what is to be remembered of the window as it now is.
func (w *Workbench) Settings() settings.Settings {
	w.settings.Zoom, w.settings.Layout = w.stage.Zoom(), w.layout()
	w.settings.Volume, w.settings.Muted = w.studio.Volume()
	// A game that was only named on the command line is not remembered.
	if game := w.studio.Library.Options().Game; game != w.firstGame {
		w.settings.Game = game
	}
	return w.settings
}

// Frame implements [ui.App].
func (w *Workbench) Frame(c *ui.Context) {
	area := c.Bounds()
	if !w.started {
		w.started = true
		w.studio.Library.OnChange(c.Wake)
		if w.warning != nil {
			c.Toast(w.warning.Error(), ui.Warning)
		}
	}
	w.fitPanels(area.W)
	if !c.Window.Small && area.W >= narrowestLists+narrowestPanels+narrowestStage {
		w.settings.Width, w.settings.Height = int(area.W), int(area.H)
	}
	w.studio.Update(c.Elapsed())
	w.inspector.problems.Update(c)
	w.lists.finishSwitchingOn()
	w.watchFiles(c)
	w.saver.Begin(c)
	w.actions.Keys(c)

	if w.stageOnly || c.Window.Small {
		w.stageAlone(c, area)
	} else {
		w.full(c, area)
		w.noteProblemsSeen()
	}
	w.openDropped(c)
	w.dialogs(c)

	c.Window.Title = w.title()
	if !w.studio.Playing() {
		c.Rest()
	}
}

func (w *Workbench) title() string {
	title := Title
	if name := w.openName(); name != "" {
		title = name + " – " + Title
	}
	if w.studio.Document().Dirty() {
		return "• " + title
	}
	return title
}
