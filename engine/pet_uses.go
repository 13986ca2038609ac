package engine

import (
	"image"
	"slices"

	"petpreview/pets"
)

func (c Cast) petUses() []Use {
	var uses []Use
	facings := reachableFacings(c.Pet)
	for _, id := range c.Pet.BehaviorIDs() {
		for d := range pets.Direction(4) {
			if facings[id].has(d) {
				uses = c.appendPetUses(uses, id, d)
			}
		}
	}
	const catsAdoption, liftedPaw = "1590166", 20
	if c.Pet.AdoptionEventID.Value == catsAdoption {
		uses = append(uses, c.use(AdoptionScene, pets.Down, liftedPaw))
	}
	return c.appendSummit(c.appendRests(uses, facings))
}

// appendSummit adds the cells that only the summit slideshow shows.
// Its frames run to the right, and go on in the next row.
func (c Cast) appendSummit(uses []Use) []Use {
	const mostFrames = 256
	summit, sheet := c.Pet.SummitPerfectionEvent, c.Sheet()
	if summit == nil {
		return uses
	}
	src := summit.SourceRect.Bounds()
	for range min(summit.AnimationLength, mostFrames) {
		if src.Max.X > sheet.Size.X {
			src = src.Add(image.Pt(-src.Min.X, src.Dy()))
		}
		frame := c.cellAt(src.Min)
		shown := slices.ContainsFunc(uses, func(u Use) bool { return u.Frame == frame })
		if !shown && !src.Empty() && src.Min.X >= 0 && src.Min.Y >= 0 {
			uses = append(uses, Use{
				Frame: frame, Src: src, Behavior: SummitScene, Facing: pets.Left, Mirrored: summit.Flipped, Seen: Seldom,
			})
		}
		src = src.Add(image.Pt(src.Dx(), 0))
	}
	return uses
}

// appendRests adds the frames on which a pet stands after a frozen animation:
// the first of the last entry's row, wherever the next behaviour shows its rest frame.
func (c Cast) appendRests(uses []Use, facings map[string]directionSet) []Use {
	for exit := range c.Pet.Exits() {
		from, to := exit.From, c.Pet.Behavior(exit.To)
		if to == nil || to == from || to.ID == pets.Sleep || !leavesFrozen(exit, to) || !showsRest(to) {
			continue
		}
		var s sprite
		s.setSheet(c.Sheet())
		s.show(from.Animation[len(from.Animation)-1].Frame)
		s.show(s.rowStart())
		for d := range pets.Direction(4) {
			rest := c.use(to.ID, d, s.frame)
			if facings[to.ID].has(d) && facingsOnEntry(to, facings[from.ID]).has(d) && !slices.Contains(uses, rest) {
				uses = append(uses, rest)
			}
		}
	}
	return uses
}

// leavesFrozen reports whether an exit can give the next behaviour a rest frame
// from the row on which an animation froze.
func leavesFrozen(exit pets.Exit, to *pets.Behavior) bool {
	from := exit.From
	if exit.Trigger == pets.AnimationEnd {
		_, _, counted := from.Loops()
		return counted && from.LoopMode != pets.Hold && to.Animation != nil
	}
	return len(from.Animation) > 0 && from.LoopMode == pets.Hold && from.AnimationEndBehaviorChanges == nil
}

// showsRest reports whether a behaviour has nothing of its own to show, from the
// start or once it has played.
func showsRest(behavior *pets.Behavior) bool {
	if len(behavior.Animation) == 0 {
		return behavior.Animation != nil || !behavior.WalkInDirection
	}
	_, most, counted := behavior.Loops()
	return behavior.LoopMode == pets.None && behavior.AnimationEndBehaviorChanges == nil && (!counted || most == 0)
}

func (c Cast) appendPetUses(uses []Use, id string, d pets.Direction) []Use {
	switch behavior := c.Pet.Behavior(id); {
	case behavior != nil && behavior.Animation != nil:
		for i := range behavior.Animation {
			use := c.use(id, d, behavior.Animation[i].Frame)
			use.Entry = &behavior.Animation[i]
			uses = append(uses, use)
		}
	case id == pets.Sleep:
		for _, entry := range sleepEntries {
			use := c.use(id, d, entry.Frame)
			uses = append(uses, use)
			if !use.Mirrored {
				use.Mirrored = true // by the toss of a coin
				uses = append(uses, use)
			}
		}
	case behavior.WalkInDirection:
		uses = c.appendRow(uses, id, d, pets.WalkRow(d))
	default:
		uses = append(uses, c.use(id, d, pets.WalkRow(d))) // it rests where a walk left it
	}
	return uses
}

// reachableFacings returns the ways that a pet can face in each behaviour. One
// that nothing leads to is taken to be entered from any side.
func reachableFacings(pet *pets.Pet) map[string]directionSet {
	const anyWay directionSet = 1<<4 - 1
	facings := map[string]directionSet{}
	var visit func(id string, arriving directionSet)
	visit = func(id string, arriving directionSet) {
		behavior := pet.Behavior(id)
		fresh := facingsOnEntry(behavior, arriving) &^ facings[id]
		facings[id] |= fresh
		for d := range pets.Direction(4) {
			if behavior == nil || !fresh.has(d) {
				continue
			}
			for _, trigger := range pets.Triggers() {
				for _, option := range behavior.Changes(trigger) {
					if to, _ := option.Target(d); to.Set {
						visit(to.Value, toward(d))
					}
				}
			}
		}
	}
	for _, id := range append([]string{pets.Walk, pets.Sleep}, pet.BehaviorIDs()...) {
		if facings[id] == 0 || id == pets.Sleep {
			visit(id, anyWay)
		}
	}
	return facings
}

// facingsOnEntry returns the facings that entering a behaviour can turn those into.
func facingsOnEntry(behavior *pets.Behavior, h directionSet) directionSet {
	sides, ends := toward(pets.Left)|toward(pets.Right), toward(pets.Up)|toward(pets.Down)
	if behavior == nil {
		return h
	}
	if d, ok := pets.ParseDirection(behavior.Direction.Value); ok {
		h = toward(d)
	}
	if behavior.RandomizeDirection {
		h = sides | ends
	}
	if behavior.IsSideBehavior && h&ends != 0 {
		h = sides
	}
	return h
}
