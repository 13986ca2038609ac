package cli

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

type traceCommand struct {
	runFlags

	Ticks *ticks `placeholder:"N" help:"How many ticks to run, at 60 a second; 600, or the length of the script, if left out."`
	JSON  bool   `help:"Print one line of JSON for every tick."`
}

func (c *traceCommand) Run(con *console) error {
	_, run, err := c.start(con)
	if err != nil {
		return err
	}
	history := run.History()
	if c.Ticks == nil {
		c.Ticks = new(ticks(cmp.Or(run.Ticks, 10*pets.TicksPerSecond)))
	}
	lines := traceLines(con, history, pets.Ticks(*c.Ticks))
	if !c.JSON {
		con.say("%s", describe(history.World()))
		con.say("")
		return c.print(con, history.World().Animal(1).Cast(), lines)
	}
	for line := range lines {
		if err := con.json(line); err != nil {
			return err
		}
	}
	return nil
}

// traceLine is the chosen animal at the end of one tick.
type traceLine struct {
	Tick     pets.Ticks     `json:"tick"`
	Behavior string         `json:"behavior"`
	Frame    int            `json:"frame"`
	Mirrored bool           `json:"mirrored"`
	Facing   pets.Direction `json:"facing"`
	X        pets.Pixels    `json:"x"`
	Y        pets.Pixels    `json:"y"`
	Hop      pets.Pixels    `json:"hop"`
	Shaking  bool           `json:"shaking"`
	Sounds   []traceSound   `json:"sounds,omitempty"`
	Fault    string         `json:"fault,omitempty"`

	Rider   *tracePoint   `json:"rider,omitempty"`
	Overlay *traceOverlay `json:"overlay,omitempty"`

	Orders []traceOrder `json:"orders,omitempty"`
	Staged bool         `json:"staged,omitempty"`
	Wild   bool         `json:"wild,omitempty"`
	Nips   []engine.ID  `json:"nips,omitempty"`
	Others []traceOther `json:"others,omitempty"`

	remarks []string // what else happened, for a person
}

type traceSound struct {
	Cue  string  `json:"cue"`
	Rate float64 `json:"rate"`
}

// tracePoint is a top-left corner, from the horse's position.
type tracePoint struct {
	X pets.Pixels `json:"x"`
	Y pets.Pixels `json:"y"`
}

type traceOverlay struct {
	Piece string `json:"piece"`
	tracePoint
}

// noteHorse adds what is drawn over a horse.
func (l *traceLine) noteHorse(a *engine.Animal) {
	if at, ok := a.Rider(); ok {
		l.Rider = new(tracePoint(at))
	}
	if overlay, ok := a.Overlay(); ok {
		names := [...]string{"head", "chew1", "chew2", "chew1", "chew2"}
		l.Overlay = &traceOverlay{names[slices.Index(a.Cast().Pieces(), overlay.Piece)], tracePoint(overlay.At)}
	}
}

func traceLines(con *console, history *engine.History, last pets.Ticks) iter.Seq[traceLine] {
	origin := history.World().Animal(1).Position()
	return func(yield func(traceLine) bool) {
		for w := range history.Ticks(0, last) {
			a := w.Animal(1)
			moved := a.Position().Sub(origin)
			line := traceLine{
				Tick: w.Tick(), Behavior: a.Behavior(), Frame: a.Frame(), Mirrored: a.Mirrored(), Facing: a.Facing(),
				X: moved.X, Y: moved.Y, Hop: a.Hop(), Shaking: a.Shaking(),
			}
			sayLog(con, w)
			line.noteHorse(a)
			line.noteStaging(w, origin)
			if line.note(w.Events()); !yield(line) {
				return
			}
		}
	}
}

func (l *traceLine) note(events *engine.Events) {
	for _, change := range events.Changes {
		if change.Animal != 1 {
			continue
		}
		if change.Cause == engine.ByData {
			l.remark("from %s by %v", change.From, change.Trigger)
		} else if change.From != "" {
			l.remark("from %s because of %s", change.From, change.Cause)
		}
	}
	for _, skip := range events.Skips {
		if skip.Animal == 1 {
			l.remark("cell %d skipped", skip.Entry.Frame)
		}
	}
	for _, sound := range events.Sounds {
		l.Sounds = append(l.Sounds, traceSound{sound.Cue, sound.Rate})
		if sound.Rate == 1 {
			l.remark("plays %s", sound.Cue)
		} else {
			l.remark("plays %s at rate %.3g", sound.Cue, sound.Rate)
		}
	}
	for _, sound := range events.Unheard {
		l.remark("%s not heard: %s", sound.Cue, sound.Why)
	}
	for _, fault := range events.Faults {
		l.Fault = cmp.Or(l.Fault, fault.Why)
		l.remark("THE GAME CRASHES: %s", fault.Why)
	}
}

func (l *traceLine) remark(format string, args ...any) {
	l.remarks = append(l.remarks, fmt.Sprintf(format, args...))
}

// print writes a row for the first and last ticks, and for each on which the
// picture changes or something happens. Rows are written as they come, so the
// columns' widths are settled beforehand.
func (c *traceCommand) print(con *console, cast engine.Cast, lines iter.Seq[traceLine]) error {
	tickWidth, idWidth := max(len("Tick"), len(strconv.Itoa(int(*c.Ticks)))), len("Behaviour")
	for _, id := range cast.Behaviors() {
		idWidth = max(idWidth, columns(id))
	}
	row := func(tick, behavior, frame, facing, moved, remarks string) error {
		text := fmt.Sprintf("%*s  %-*s  %-11s  %-6s  %-11s  %s", tickWidth, tick, idWidth, behavior, frame,
			facing, moved, remarks)
		_, err := fmt.Fprintln(con.out, words.Plain(strings.TrimRight(text, " ")))
		return err
	}
	err := row("Tick", "Behaviour", "Cell", "Facing", "Moved", "Events")
	var was traceLine
	for l := range lines {
		if l.Shaking && !was.Shaking {
			l.remark("shakes")
		}
		if l.Hop != 0 && was.Hop == 0 {
			l.remark("hops")
		}
		changed := l.Frame != was.Frame || l.Mirrored != was.Mirrored || l.Facing != was.Facing || len(l.remarks) > 0
		was = l
		if changed || l.Tick == 0 || l.Tick == pets.Ticks(*c.Ticks) {
			frame := strconv.Itoa(l.Frame)
			if l.Mirrored {
				frame += " mirrored"
			}
			err = row(strconv.Itoa(int(l.Tick)), l.Behavior, frame, l.Facing.String(), fmt.Sprintf("%d, %d", l.X, l.Y),
				strings.Join(l.remarks, "; "))
		}
		if err != nil {
			break
		}
	}
	return err
}
