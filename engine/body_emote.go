package engine

import "petpreview/pets"

// Emotes, by their first cell in the game's sheet of them.
const (
	questionEmote = 8
	angryEmote    = 12
	heartEmote    = 20
	sleepEmote    = 24
	sadEmote      = 28
	smileEmote    = 32
	noteEmote     = 56
)

// An emote's bubble opens, shows four cells, and closes.
const (
	emoteCells             = 4
	bubbleTicks pets.Ticks = 2
	emoteTicks  pets.Ticks = 16
	emoteOpen              = emoteCells * bubbleTicks
	emoteClose             = emoteOpen + emoteCells*emoteTicks
	emoteGone              = emoteClose + emoteCells*bubbleTicks
)

// emote is the bubble over an animal's head.
type emote struct {
	first int // 0 while there is none
	age   pets.Ticks
}

// start is ignored while another emote is showing.
func (e *emote) start(first int) {
	if e.first == 0 {
		*e = emote{first: first}
	}
}

func (e *emote) step() {
	if e.first == 0 {
		return
	}
	e.age++
	if e.age >= emoteGone {
		*e = emote{}
	}
}

// Emote returns the cell of TileSheets/emotes that shows over the animal, if any.
func (a *Animal) Emote() (cell int, ok bool) {
	switch e := a.emote; {
	case e.first == 0:
		return 0, false
	case e.age < emoteOpen:
		return int(e.age / bubbleTicks), true
	case e.age < emoteClose:
		return e.first + int((e.age-emoteOpen)/emoteTicks), true
	default:
		return int((emoteGone - 1 - e.age) / bubbleTicks), true
	}
}
