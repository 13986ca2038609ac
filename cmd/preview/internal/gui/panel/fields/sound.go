package fields

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/edits"
	"petpreview/cmd/preview/internal/gui/browse"
	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/engine"
	"petpreview/pets"
)

// Sound describes a control that picks a cue.
type Sound struct {
	Name       string // no two that show at once may share one
	Cue        string // that is chosen now
	None       string // the words for no cue
	AllowsBark bool

	Set   func(cue string) []document.Edit
	Clear func()
}

// Sound draws the chosen cue in r. A click lists the cues, each with a button that plays it. A WAV or Ogg file
// that is dropped on r is copied into the pack and chosen.
func (e *Editor) Sound(c *ui.Context, r ui.Rect, s Sound) {
	const width, height = 300, 280
	e.TakeSound(c, c.TakeDropped(r, edits.SoundExtensions...), s.Set)
	label := cmp.Or(e.CueLabel(s.Cue), s.None)
	if c.Opener(r, s.Name, label, s.Cue == "") {
		e.search = ""
	}
	c.Popup(s.Name, width, height, func(r ui.Rect) { e.pickSound(c, r.Inset(ui.Gap), s) })
}

// TakeSound copies the first of some sound files into the pack, and makes the edits that use its cue.
func (e *Editor) TakeSound(c *ui.Context, paths []string, use func(cue string) []document.Edit) {
	if len(paths) == 0 {
		return
	}
	cue, all, err := edits.AddSound(e.studio, paths[0])
	if Refuse(c, err) {
		return
	}
	e.studio.EditThen("Add the sound "+e.CueLabel(cue), append(all, use(cue)...), func() { e.Hear(c, cue) })
	if len(paths) > 1 {
		c.Toast("Only the first file was taken, since one sound fits here.", ui.Note)
	}
}

// CueLabel returns a cue's name without the id of the pack.
func (e *Editor) CueLabel(cue string) string {
	if cue == pets.Bark {
		return "Its bark"
	}
	return cmp.Or(strings.TrimPrefix(cue, e.studio.PackID()+"_"), cue)
}

// Hear plays a cue, or says that there is no such sound.
func (e *Editor) Hear(c *ui.Context, cue string) {
	sound := engine.Sound{Cue: cue, Rate: 1, Gain: 1}
	if cue == pets.Bark {
		sound = e.studio.Cast().Voice(e.studio.Rules())
	}
	e.studio.PlaySound(sound)
	if e.studio.Missing(sound.Cue) {
		c.Toast(fmt.Sprintf("Pet Preview has no sound for the cue %q.", sound.Cue), ui.Warning)
	}
}

// cues returns the cues on offer that match the search: the packs' own, and then those that any animal uses. What
// was typed comes last, since the game has many more.
func (e *Editor) cues(s Sound) []string {
	catalog := e.studio.Catalog()
	var cues, others []string
	if s.AllowsBark {
		cues = append(cues, pets.Bark)
	}
	for _, cue := range catalog.Cues() {
		cues = append(cues, cue.ID)
	}
	add := func(field pets.SoundField) bool {
		if field.Cue != pets.Bark && !slices.Contains(cues, field.Cue) {
			others = append(others, field.Cue)
		}
		return true
	}
	for _, pet := range catalog.Pets() {
		pet.Sounds()(add)
	}
	for _, animal := range catalog.Animals() {
		animal.Sounds()(add)
	}
	slices.SortFunc(others, func(a, b string) int {
		return cmp.Or(strings.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
	})
	cues = slices.DeleteFunc(append(cues, slices.Compact(others)...), func(cue string) bool {
		return !ui.Query(e.search).Matches(cue, e.CueLabel(cue))
	})
	if typed := strings.TrimSpace(e.search); typed != "" && !slices.Contains(cues, typed) {
		cues = append(cues, typed)
	}
	return cues
}

func (e *Editor) pickSound(c *ui.Context, r ui.Rect, s Sound) {
	search := ui.Field{Name: "search the sounds", Placeholder: "Search, or name one of the game's", Search: true}
	c.TextField(r.CutTop(ui.ControlHeight), search, &e.search)

	buttons := r.CutBottom(ui.ControlHeight)
	none := ui.Button{Label: "No sound", Disabled: s.Cue == ""}
	if c.Button(buttons.CutRight(c.ButtonWidth(none)), none) {
		c.ClosePopup(s.Name)
		s.Clear()
	}
	buttons.CutRight(ui.Gap)
	if c.Button(buttons, ui.Button{Label: "Use a WAV or Ogg file…", Icon: ui.IconFolder}) {
		c.ClosePopup(s.Name)
		options := browse.Options{Mode: browse.Open, Title: "Choose a sound", Extensions: edits.SoundExtensions}
		e.Browse(options, func(c *ui.Context, paths []string) { e.TakeSound(c, paths, s.Set) })
	}

	cues := e.cues(s)
	list := ui.List{Name: "sounds", Count: len(cues), RowHeight: ui.ControlHeight, Selected: slices.Index(cues, s.Cue)}
	c.List(r, list, func(i int, row ui.Rect) {
		label := e.CueLabel(cues[i])
		if c.IconButton(row.CutLeft(row.H), ui.IconSpeaker, "Hear "+label, 0) {
			e.Hear(c, cues[i])
		}
		if c.Row(row, "cue "+label, i == list.Selected).Clicked {
			c.ClosePopup(s.Name)
			e.studio.Edit("Choose the sound "+label, s.Set(cues[i])...)
		}
		c.Label(row.InsetXY(ui.Gap, 0), label, ui.Style{})
	})
}
