package patcher

import (
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// MaxMoves is how many entries of one asset may be moved. Each move shifts a whole list.
const MaxMoves = 5000

type end int

const top end = 1

func (end) Names() []string { return []string{"None", "Top", "Bottom"} }

type move struct {
	Source pets.Source

	ID, BeforeID, AfterID string
	ToPosition            end
}

func (m move) fault() (pets.Problem, bool) {
	sound := m.ID != "" && (m.BeforeID == "" || m.AfterID == "") && (m.BeforeID+m.AfterID == "") != (m.ToPosition == 0)
	return report.Errorf("bad-value", m.Source.At,
		"A move needs an ID, and exactly one of BeforeID, AfterID and ToPosition."), !sound
}

func (d *edit) move(m move) {
	at, anchor := m.Source.At, m.BeforeID+m.AfterID
	d.moves++
	switch {
	case d.moves > MaxMoves:
		d.Problems.Add(report.Limitf(at, "The asset's patches make more than the limit of %d moves.", MaxMoves))
	case !d.isList():
		d.Problems.Add(report.Warningf("patch-failed", at, "%s is not a list, so the game skips this move.", d.name))
	case d.find(m.ID) < 0:
		d.Problems.Add(d.notFound(m.ID, at))
	case anchor != "" && d.find(anchor) < 0:
		d.Problems.Add(d.notFound(anchor, at))
	default:
		from, to := d.find(m.ID), d.destination(m)
		if to > from {
			to--
		}
		item := d.node.Items[from]
		d.remove(m.ID)
		d.insert(to, jsontree.Member{Value: item})
		d.did(m.ID)
	}
}

// destination returns where a move leads, in the list as it is before the move.
func (d *edit) destination(m move) int {
	switch {
	case m.BeforeID != "":
		return d.find(m.BeforeID)
	case m.AfterID != "":
		return d.find(m.AfterID) + 1
	case m.ToPosition == top:
		return 0
	}
	return len(d.node.Items)
}
