package ui

// Column hands out rows from the top down, for content of unknown height.
type Column struct {
	X, Y, W float64 // Y is the top of the next row

	c *Context
}

// Column starts a column at the top of r. Nothing stops it at the bottom.
func (c *Context) Column(r Rect) *Column { return &Column{X: r.X, Y: r.Y, W: r.W, c: c} }

// Row returns the next row.
func (col *Column) Row(height float64) Rect {
	row := Rect{col.X, col.Y, col.W, height}
	col.Y += height
	return row
}

// Space leaves a gap.
func (col *Column) Space(height float64) { col.Y += height }

// Control returns a row for a button or a field, and leaves a gap after it.
func (col *Column) Control() Rect {
	defer col.Space(Gap)
	return col.Row(ControlHeight)
}

// Labeled adds a row with a label on the left, and returns the rest of it for a control.
func (col *Column) Labeled(label string) Rect {
	row := col.Control()
	col.c.Label(row.CutLeft(min(row.W*0.4, 140)), label, Style{Color: Muted})
	row.CutLeft(Gap)
	return row
}

// Heading adds the title of a group of rows.
func (col *Column) Heading(text string) { col.c.Heading(col.Row(ControlHeight), text) }

// KeyValue adds a row with a name and its value.
func (col *Column) KeyValue(key, value string) { col.c.KeyValue(col.Row(20), key, value) }

// Paragraph adds wrapped text, and leaves a gap after it.
func (col *Column) Paragraph(text string, style Style) {
	col.Space(col.c.Paragraph(col.Row(0), text, style) + Gap)
}

// Separator adds a line between groups.
func (col *Column) Separator() {
	row := col.Row(2 * Pad)
	col.c.HLine(row.X, row.Center().Y, row.W, Border)
}

// Flow lays things out from left to right, on as many rows as they need.
type Flow struct {
	col    *Column
	height float64
	rest   Rect // of the present row
}

// Flow starts a run of things of the given height, with gaps between them.
func (col *Column) Flow(height float64) *Flow { return &Flow{col: col, height: height} }

// Fits reports whether something that wide has room on the present row.
func (f *Flow) Fits(width float64) bool { return width <= f.rest.W }

// Next returns the place for the next thing.
func (f *Flow) Next(width float64) Rect {
	if !f.Fits(width) {
		f.rest = f.col.Row(f.height)
		f.col.Space(Gap)
	}
	defer f.rest.CutLeft(Gap)
	return f.rest.CutLeft(width)
}

// Button adds a button of its natural width, and reports a click.
func (f *Flow) Button(b Button) bool { return f.col.c.Button(f.Next(f.col.c.ButtonWidth(b)), b) }
