// Package action names everything that the window can do by a key. One table
// gives each its key, its button and its line in the list of keys, so the three
// cannot disagree.
package action

import "petpreview/cmd/preview/internal/gui/ui"

// Action is something that the user can ask for.
type Action int

// The actions, in the order in which the list of keys shows them.
const (
	Play Action = iota
	PreviousFrame
	NextFrame
	PreviousTick
	NextTick
	First
	Last
	Slower
	Faster
	LoopSection
	Restart
	NewSeed

	PreviousBehavior
	NextBehavior
	NextBreed
	PreviousBreed
	NextType
	Search
	Flip
	NextFacing
	Stroke
	Bark

	Save
	Undo
	Redo
	Discard
	Versions

	MakeBehavior
	AddBehavior
	DuplicateBehavior
	RenameBehavior
	DeleteBehavior

	SelectEntry
	SelectAllEntries
	AddEntry
	DuplicateEntries
	RemoveEntries
	MoveEarlier
	MoveLater

	Shorten
	Lengthen
	SlowDown
	SpeedUp
	MeasureSlip
	Compare
	Swap
	WikiRules

	ShowLive
	ShowLoop
	ShowTreadmill
	ShowGallery
	ShowSheet
	Fit
	Onion
	Grid
	Overlays
	NextBackdrop

	EditSheet
	ShowFolder
	ExportPNG
	ExportOnSave
	TakeTags
	RedrawGuides

	Open
	New
	Reload
	Export
	RepeatExport
	Package
	Mute
	NextPanel
	Lists
	Panels
	Timeline
	StageOnly
	OnTop
	Roam
	Back
	Help

	count
)

type spec struct {
	group     string // set on the first of each
	name      string
	icon      ui.Icon
	key, also ui.Key
	repeats   bool
}

var specs = [count]spec{
	Play:          {group: "Play", name: "Play or pause", icon: ui.IconPlay, key: ui.KeyEnter},
	PreviousFrame: {name: "Previous cell", icon: ui.IconPreviousFrame, key: ui.KeyLeft, also: ',', repeats: true},
	NextFrame:     {name: "Next cell", icon: ui.IconNextFrame, key: ui.KeyRight, also: '.', repeats: true},
	PreviousTick:  {name: "Back one tick", icon: ui.IconPreviousTick, key: ui.Shift | ui.KeyLeft, repeats: true},
	NextTick:      {name: "On one tick", icon: ui.IconNextTick, key: ui.Shift | ui.KeyRight, repeats: true},
	First:         {name: "Go to the start", icon: ui.IconFirst, key: ui.KeyHome},
	Last:          {name: "Go to the end", icon: ui.IconLast, key: ui.KeyEnd},
	Slower:        {name: "Slower", icon: ui.IconMinus, key: '-'},
	Faster:        {name: "Faster", icon: ui.IconPlus, key: '='},
	LoopSection:   {name: "Loop a section", icon: ui.IconLoop, key: ui.KeyF2},
	Restart:       {name: "Start over", icon: ui.IconRestart, key: 'R'},
	NewSeed:       {name: "Start over with new luck", icon: ui.IconDice, key: ui.Shift | 'R'},

	PreviousBehavior: {group: "Animal", name: "Previous behaviour", icon: ui.IconUp, key: ui.KeyUp, repeats: true},
	NextBehavior:     {name: "Next behaviour", icon: ui.IconDown, key: ui.KeyDown, repeats: true},
	NextBreed:        {name: "Next breed", icon: ui.IconDown, key: ui.Ctrl | ui.KeyTab, repeats: true},
	PreviousBreed:    {name: "Previous breed", icon: ui.IconUp, key: ui.Ctrl | ui.Shift | ui.KeyTab, repeats: true},
	NextType:         {name: "Next type of animal", key: 'T'},
	Search:           {name: "Search", icon: ui.IconSearch, key: ui.Ctrl | 'F'},
	Flip:             {name: "Face the other way", icon: ui.IconFlip, key: ui.Shift | 'H'},
	NextFacing:       {name: "Next facing", key: 'F'},
	Stroke:           {name: "Pet it, or get on or off the horse", icon: ui.IconHeart, key: 'P'},
	Bark:             {name: "Bark, or give the horse a carrot", icon: ui.IconBark, key: 'B'},

	Save:     {group: "Your changes", name: "Save", icon: ui.IconSave, key: ui.Ctrl | 'S'},
	Undo:     {name: "Undo", icon: ui.IconUndo, key: ui.Ctrl | 'Z', repeats: true},
	Redo:     {name: "Redo", icon: ui.IconRedo, key: ui.Ctrl | 'Y', also: ui.Ctrl | ui.Shift | 'Z', repeats: true},
	Discard:  {name: "Discard unsaved changes"},
	Versions: {name: "Earlier versions", key: ui.Ctrl | ui.Shift | 'H'},

	MakeBehavior:      {group: "Behaviours", name: "Make the cells a behaviour", key: ui.Ctrl | 'B'},
	AddBehavior:       {name: "Add a behaviour", icon: ui.IconPlus, key: ui.Ctrl | ui.Shift | 'B'},
	DuplicateBehavior: {name: "Duplicate the behaviour", icon: ui.IconCopy, key: ui.Ctrl | ui.Shift | 'D'},
	RenameBehavior:    {name: "Rename the behaviour", icon: ui.IconPencil, key: ui.Shift | ui.KeyF2},
	DeleteBehavior:    {name: "Delete the behaviour", icon: ui.IconTrash, key: ui.Shift | ui.KeyDelete},

	SelectEntry:      {group: "Entries", name: "Select the entry on show", key: 'E'},
	SelectAllEntries: {name: "Select every entry", key: ui.Ctrl | 'A'},
	AddEntry:         {name: "Add an entry", icon: ui.IconPlus, key: ui.Alt | 'N'},
	DuplicateEntries: {name: "Duplicate entries", icon: ui.IconCopy, key: ui.Ctrl | 'D'},
	RemoveEntries:    {name: "Remove entries", icon: ui.IconTrash, key: ui.KeyDelete},
	MoveEarlier:      {name: "Move entries earlier", key: ui.Ctrl | ui.KeyLeft},
	MoveLater:        {name: "Move entries later", key: ui.Ctrl | ui.KeyRight},

	Shorten:     {group: "Timing", name: "Entry a tick shorter", icon: ui.IconMinus, key: '[', repeats: true},
	Lengthen:    {name: "Entry a tick longer", icon: ui.IconPlus, key: ']', repeats: true},
	SlowDown:    {name: "Lower its speed", icon: ui.IconMinus, key: ui.Shift | '['},
	SpeedUp:     {name: "Raise its speed", icon: ui.IconPlus, key: ui.Shift | ']'},
	MeasureSlip: {name: "Measure a paw's slip", icon: ui.IconRuler, key: ui.KeyF4},
	Compare:     {name: "Compare A and B", key: 'C'},
	Swap:        {name: "Swap A and B", icon: ui.IconSwap, key: 'X'},
	WikiRules:   {name: "Play by the wiki's rules", key: 'K'},

	ShowLive:      {group: "View", name: "Live", key: ui.Ctrl | '1'},
	ShowLoop:      {name: "Loop", key: ui.Ctrl | '2'},
	ShowTreadmill: {name: "Treadmill", key: ui.Ctrl | '3'},
	ShowGallery:   {name: "Gallery", key: ui.Ctrl | '4'},
	ShowSheet:     {name: "Sheet", key: ui.Ctrl | '5'},
	Fit:           {name: "Fit", icon: ui.IconFit, key: ui.Ctrl | '0'},
	Onion:         {name: "Onion skin", icon: ui.IconOnion, key: ui.KeyF3},
	Grid:          {name: "Tile grid", icon: ui.IconGrid, key: ui.Ctrl | '\''},
	Overlays:      {name: "Overlays", icon: ui.IconLayers, key: ui.Ctrl | 'H'},
	NextBackdrop:  {name: "Next backdrop", key: 'G'},

	EditSheet:    {group: "Your art", name: "Open the sheet in its editor", icon: ui.IconPencil, key: ui.Alt | 'E'},
	ShowFolder:   {name: "Open the pack's folder", icon: ui.IconFolder, key: ui.Ctrl | ui.Shift | 'O'},
	ExportPNG:    {name: "Export over the PNG", key: ui.Ctrl | ui.Shift | 'P'},
	ExportOnSave: {name: "Export it on every save", key: ui.Alt | 'P'},
	TakeTags:     {name: "Take in tags as behaviours", key: ui.Ctrl | 'T'},
	RedrawGuides: {name: "Draw the guides again", key: ui.Ctrl | 'G'},

	Open:         {group: "Window", name: "Open", icon: ui.IconFolder, key: ui.Ctrl | 'O'},
	New:          {name: "New pack", icon: ui.IconPlus, key: ui.Ctrl | 'N'},
	Reload:       {name: "Reload", icon: ui.IconRestart, key: ui.KeyF5},
	Export:       {name: "Export", icon: ui.IconExport, key: ui.Ctrl | 'E'},
	RepeatExport: {name: "Repeat last export", key: ui.Ctrl | ui.Shift | 'E'},
	Package:      {name: "Package", icon: ui.IconBox, key: ui.Ctrl | 'P'},
	Mute:         {name: "Mute", icon: ui.IconSpeaker, key: 'M'},
	NextPanel:    {name: "Next panel", key: ui.KeyF9},
	Lists:        {name: "Show the lists", icon: ui.IconSidebarLeft, key: ui.KeyF6},
	Panels:       {name: "Show the panels", icon: ui.IconSidebarRight, key: ui.KeyF7},
	Timeline:     {name: "Show the timeline", icon: ui.IconTimeline, key: ui.KeyTab},
	StageOnly:    {name: "Stage only", icon: ui.IconFullscreen, key: ui.KeyF8},
	OnTop:        {name: "Small and on top", icon: ui.IconPin, key: ui.Shift | ui.KeyF8},
	Roam:         {name: "Reach any control by key", key: ui.RoamKey},
	Back:         {name: "Leave a tool, selection or run", key: ui.KeyEscape},
	Help:         {name: "List the keys", icon: ui.IconHelp, key: ui.KeyF1},
}

// Name says what the action does.
func (a Action) Name() string { return specs[a].name }

// Key returns the action's key.
func (a Action) Key() ui.Key { return specs[a].key }

// Button returns a toolbar button that shows the action's icon.
func (a Action) Button() ui.Button {
	return ui.Button{Icon: specs[a].icon, Tip: a.Name(), Key: a.Key(), Flat: true}
}

// Labelled returns a button, or an item of a menu, that shows the action's name.
func (a Action) Labelled() ui.Button { return ui.Button{Label: a.Name(), Key: a.Key()} }

// Group is a heading in the list of keys, with what stands under it.
type Group struct {
	Name    string
	Actions []Action
}

// Groups returns every action.
func Groups() []Group {
	var groups []Group
	for a := range count {
		if name := specs[a].group; name != "" {
			groups = append(groups, Group{Name: name})
		}
		last := &groups[len(groups)-1]
		last.Actions = append(last.Actions, a)
	}
	return groups
}
