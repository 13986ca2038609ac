package engine

import "petpreview/pets"

const (
	// longestPath is the most steps that a path can have.
	longestPath = 63

	// searchReach is how far a search looks on each axis, which is from any corner of the [Ranch]'s yard to its doors.
	searchReach = 32

	// giveUpAfter is how long an animal waits for a blocked path to clear.
	giveUpAfter pets.Ticks = 5 * pets.TicksPerSecond
)

// path is a way across the map, tile by tile.
type path struct {
	next, end Tile
	left      uint8
	steps     [longestPath]pets.Direction // those after next, the last one first
}

func (p *path) arrived(b *body) bool { return p.left == 0 && p.end.Box().holds(b.box()) }

// findPath returns the shortest path to a wanted tile, if a search of so many tiles
// finds one. It goes round the scenery, but takes no account of who is in the way.
func (p *Place) findPath(from Tile, most int, wanted func(Tile) bool) (path, bool) {
	const side = 2*searchReach + 1
	type visit struct {
		x, y int8           // from the start
		way  pets.Direction // of the step that led here
		from int16          // the visit before
	}
	var seen [side][side]bool
	var room [side * side / 2]visit // enough for the whole yard
	queue := room[:1]
	seen[searchReach][searchReach] = true
	for i := 0; i < min(most, len(queue)); i++ {
		tile := from.Add(Tile{pets.Tiles(queue[i].x), pets.Tiles(queue[i].y)})
		if wanted(tile) {
			found := path{next: from, end: tile}
			for ; i > 0 && found.left < longestPath; i = int(queue[i].from) {
				found.steps[found.left] = queue[i].way
				found.left++
			}
			return found, i == 0
		}
		for d := range pets.Direction(4) {
			next := tile.next(d)
			x, y := next.X-from.X, next.Y-from.Y
			if !next.within(searchReach, from) || seen[y+searchReach][x+searchReach] {
				continue
			}
			seen[y+searchReach][x+searchReach] = true
			if p.Walkable(next) && p.inYard(next) || wanted(next) { // A doorway is not walkable.
				queue = append(queue, visit{int8(x), int8(y), d, int16(i)})
			}
		}
	}
	return path{}, false
}

// inYard reports whether a farm animal may go to a tile. In a place with no yard, it may go anywhere.
func (p *Place) inYard(t Tile) bool { return p.yard.Empty() || p.yard.holds(t.Box()) }

func (f *farmMind) onPath() bool { return f.task == goingToGrass || f.task == goingHome }

func (f *farmMind) setOff(task farmTask, way path) {
	f.begin(task)
	f.path, f.follow.leader = way, 0
}

// followPath takes one step, at the usual speed and with the usual frames.
func (f *farmMind) followPath(b *body, w *World) {
	p := &f.path
	if p.left > 0 && p.next.Box().holds(b.box()) {
		p.left--
		p.next = p.next.next(p.steps[p.left])
	}
	if p.arrived(b) {
		f.stop(b, w)
		f.reachGrass(b, w) // A path home ends sooner, in the doorway.
		return
	}
	b.facing = wayInto(p.next.Box(), b.box())
	f.heading = toward(b.facing)
	if b.move(w, b.facing.Step(walkSpeed)) {
		f.taskTicks = 0
		f.stepWalkCycle(b, w)
		return
	}
	f.stand(b, w, walkRow(b.facing))
	f.taskTicks++
	if f.taskTicks > giveUpAfter {
		f.stop(b, w)
	}
}

// wayInto returns the way that a box must go to lie wholly within an area.
func wayInto(area, box Box) pets.Direction {
	switch {
	case box.Min.X < area.Min.X:
		return pets.Right
	case box.Max.X > area.Max.X:
		return pets.Left
	case box.Min.Y < area.Min.Y:
		return pets.Down
	default:
		return pets.Up
	}
}
