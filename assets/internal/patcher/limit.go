package patcher

import (
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/report"
	"petpreview/pets"
)

// MaxObjects is how many objects patches may write to an asset that has a model.
// Each becomes a record, which costs far more than the two bytes that spell it.
const MaxObjects = 30_000

// admits counts the objects of a value, and reports whether the asset has room for them.
func (e *editor) admits(n *jsontree.Node) bool {
	_, objects := n.Count()
	e.objects += objects
	return e.schema == nil || objects == 0 || e.objects <= MaxObjects
}

// fits is admits for one entry or field. It reports only the first that a patch loses.
func (d *edit) fits(n *jsontree.Node) bool {
	ok := d.admits(n)
	if !ok && !d.overflowed {
		d.overflowed = true
		d.Problems.Add(tooManyObjects(n))
	}
	return ok
}

func tooManyObjects(n *jsontree.Node) pets.Problem {
	return report.Limitf(n.At,
		"The asset would have more than the limit of %d objects. From here on they are left out.", MaxObjects)
}
