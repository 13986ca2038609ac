package assets_test

import (
	"fmt"
	"testing"

	"petpreview/assets"
)

// On Windows, a burst that outnumbers the system's queue of events once stopped the watcher for good.
func TestWatchOutlivesABurstOfSaves(t *testing.T) {
	const sheets = 200
	var changes []string
	for i := range sheets {
		id := fmt.Sprint("b", i)
		changes = append(changes, addBreed(id, ""), load("Mods/me/"+id, "art/"+id+".png", ""))
	}
	art := func(width int) files {
		all, sheet := files{}, filled(width, 1, red)
		for i := range sheets {
			all[fmt.Sprintf("art/b%d.png", i)] = sheet
		}
		return all
	}
	dir := pack("", changes...).with(art(1)).write(t)
	reloads := open(t, dir).Watch(t.Context())
	for width := 2; width <= 3; width++ {
		art(width).writeTo(t, dir)
		await(t, reloads, fmt.Sprint(width*sheets), func(c *assets.Catalog) string {
			sum := 0
			for i := range sheets {
				sum += c.Picture(fmt.Sprint("Mods/me/b", i)).Size.X
			}
			return fmt.Sprint(sum)
		})
	}
}
