package patcher

import (
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
)

type end int

const top end = 1

func (end) Names() []string { return []string{"None", "Top", "Bottom"} }

type move struct {
	ID, BeforeID, AfterID string
	ToPosition            end
}

func (d *edit) move(n *jsontree.Node) {
	m, ok := read[move](d, n, "A move")
	if !ok {
		return
	}
	anchor := m.BeforeID + m.AfterID
	switch {
	case m.BeforeID != "" && m.AfterID != "" || (anchor == "") == (m.ToPosition == 0):
		d.Problems.Add(report.Errorf("bad-value", n.At, "A move needs exactly one of BeforeID, AfterID and ToPosition."))
	case !d.isList():
		d.Problems.Add(report.Warningf("patch-failed", n.At, "%s is not a list, so the game skips this move.", d.name))
	case d.find(m.ID) < 0:
		d.Problems.Add(d.notFound(m.ID, n.At))
	case anchor != "" && d.find(anchor) < 0:
		d.Problems.Add(d.notFound(anchor, n.At))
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
