package engine

import "slices"

// calendar is what a world knows of the passing of days.
type calendar struct {
	nights  int
	keeping Keeping
	diary   []DayReport
}

func (c calendar) clone() calendar {
	c.diary = slices.Clone(c.diary)
	return c
}

// DayReport is how one day, and the night after it, went for one animal.
type DayReport struct {
	Day    int
	Animal ID
}
