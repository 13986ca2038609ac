package ui

// Follower keeps a list on a row that changes by itself, as while something plays.
// Its zero value is ready to use.
type Follower struct{ area Rect }

// Row returns the [List.Selected] that keeps a row in view of a list in r, also
// when r changes. The list keeps still while the pointer is on it.
func (f *Follower) Row(c *Context, r Rect, row int) int {
	if r != f.area {
		f.area = r
		c.KeepAwake()
		return -1 // so that the row counts as newly selected in the next frame
	}
	return pick(r.Contains(c.in.Mouse), -1, row)
}
