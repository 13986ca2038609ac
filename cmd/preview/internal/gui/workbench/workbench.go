// Package workbench lays out the window: the toolbar, the lists, the stage, the
// panels, the timeline and the status line, around one [studio.Studio].
package workbench

import (
	"image"
	"path/filepath"

	"petpreview/cmd/preview/internal/gui/action"
	"petpreview/cmd/preview/internal/gui/panel/exporter"
	"petpreview/cmd/preview/internal/gui/panel/orders"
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

// smallSize is the window's size while it sits on top of an editor.
var smallSize = image.Pt(320, 300)

// Workbench is the window's content.
type Workbench struct {
	studio   *studio.Studio
	settings settings.Settings
	actions  action.Set
	tracker  studio.Tracker

	stage     *stage.Stage
	timeline  *timeline.Timeline
	kinds     kinds
	lists     lists
	inspector inspector
	files     files
	exporter  *exporter.Exporter
	starter   *starter.Starter

	firstGame string
	warning   error // for the first frame to show

	started, roomy          bool
	showLists, showPanels   bool
	showTimeline, stageOnly bool
	timelineUnderSheet      bool
	listsWidth, panelsWidth float64
	listsWaiting            bool // they gave way to the panels
	helping                 bool
}

// New returns a workbench for a studio, set up as it was last left.
func New(s *studio.Studio, saved settings.Settings) *Workbench {
	w := &Workbench{studio: s, settings: saved, showLists: true, showTimeline: true, listsWidth: 200, panelsWidth: 360}
	w.stage, w.timeline = stage.New(s, &w.actions), timeline.New(s, &w.actions)
	w.firstGame = s.Library.Options().Game
	w.stage.Filter, w.stage.Orders = w.lists.matches, orders.New(s, w.browse)
	w.stage.SetZoom(saved.Zoom)
	s.SetVolume(saved.Volume, saved.Muted)
	w.applySoundOffset()

	w.lists.bind(s, &w.actions, &w.showLists)
	w.bindInspector()
	w.bindFiles()
	w.exporter = exporter.New(s, &w.actions, w.browse)
	w.starter = starter.New(s, &w.actions, w.browse)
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
	w.settings.Zoom = w.stage.Zoom()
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
	if roomy := area.W >= roomyWidth; roomy != w.roomy {
		w.roomy, w.showPanels = roomy, roomy
	}
	if !c.Window.Small && area.W >= narrowestLists+narrowestPanels+narrowestStage {
		w.settings.Width, w.settings.Height = int(area.W), int(area.H)
	}
	w.studio.Update(c.Elapsed())
	w.inspector.problems.Update(c)
	w.watchFiles(c)
	w.actions.Keys(c)

	if w.stageOnly || c.Window.Small {
		w.bare(c, area)
	} else {
		w.full(c, area)
	}
	w.dialogs(c)

	c.Window.Title = w.title()
	if !w.studio.Playing() {
		c.Rest()
	}
}

func (w *Workbench) full(c *ui.Context, area ui.Rect) {
	lanes := ui.BarHeight
	if *w.timelineShown() {
		lanes = timeline.Height(area.H)
	}
	w.toolbar(c, area.CutTop(toolbarHeight))
	w.status(c, area.CutBottom(statusHeight))
	w.takeTurns(area.W < crampedWidth)

	// Where the timeline can spare the width, the panels reach down beside it, so that a whole sheet fits in them.
	tallPanels := w.showPanels && area.W >= roomyWidth
	if tallPanels {
		w.drawPanels(c, &area, area.W-narrowestTimeline)
	}
	w.timeline.Draw(c, area.CutBottom(lanes))
	if w.showPanels && !tallPanels {
		share := 0.6
		if area.W < crampedWidth {
			share = 0.42
		}
		spare := area.W - narrowestStage
		if w.showLists {
			spare -= narrowestLists
		}
		w.drawPanels(c, &area, min(spare, area.W*share))
	}
	if w.showLists {
		most := max(narrowestLists, min(area.W-narrowestStage, c.Bounds().W/4))
		w.lists.draw(c, c.Split("lists", &area, ui.LeftEdge, &w.listsWidth, narrowestLists, most))
	}
	w.stage.Draw(c, area, false)
}

// drawPanels cuts the inspector off the right of *area.
func (w *Workbench) drawPanels(c *ui.Context, area *ui.Rect, widest float64) {
	pane := c.Split("panels", area, ui.RightEdge, &w.panelsWidth, narrowestPanels, max(narrowestPanels, widest))
	w.inspector.draw(c, pane)
}

// timelineShown returns the switch of the timeline's lanes. The Sheet view has
// one of its own, which starts off, since a sheet needs the height.
func (w *Workbench) timelineShown() *bool {
	if w.studio.View() == studio.WholeSheet {
		return &w.timelineUnderSheet
	}
	return &w.showTimeline
}

// takeTurns keeps the stage its room in a cramped window: of the lists and the
// panels, those asked for last hide the others. The lists come back by themselves.
func (w *Workbench) takeTurns(cramped bool) {
	switch both := cramped && w.showPanels; {
	case both && w.showLists && w.listsWaiting:
		w.showPanels, w.listsWaiting = false, false
	case both && w.showLists:
		w.showLists, w.listsWaiting = false, true
	case !both && w.listsWaiting:
		w.showLists, w.listsWaiting = true, false
	}
}

// bare shows the stage alone, over one line with the way back.
func (w *Workbench) bare(c *ui.Context, area ui.Rect) {
	line := area.CutBottom(statusHeight + 2)
	c.Fill(line, ui.Panel)
	line = line.Inset(2)
	play := action.Play.Button()
	if w.studio.Playing() {
		play.Icon = ui.IconPause
	}
	w.actions.Draw(c, line.CutLeft(ui.ControlHeight), action.Play, play)
	w.actions.Icon(c, line.CutRight(ui.ControlHeight), action.OnTop, c.Window.Small)
	if !c.Window.Small {
		w.actions.Icon(c, line.CutRight(ui.ControlHeight), action.StageOnly, true)
	}
	w.frameStatus(c, line.InsetXY(ui.Gap, 0))
	w.stage.Draw(c, area, true)
}

func (w *Workbench) toggleOnTop(c *ui.Context) {
	c.Window.Small, c.Window.Resize = !c.Window.Small, smallSize
	if !c.Window.Small {
		c.Window.Resize = image.Pt(w.settings.Width, w.settings.Height)
	}
}

func (w *Workbench) title() string {
	paths := w.studio.Library.Paths()
	switch packs := w.studio.Catalog().Packs(); {
	case len(paths) == 0:
		return Title
	case len(packs) == 1 && packs[0].Name != "":
		return packs[0].Name + " – " + Title
	default:
		return filepath.Base(paths[0]) + " – " + Title
	}
}
