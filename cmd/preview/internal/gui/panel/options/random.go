package options

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/gui/ui"
)

// addRandoms adds a list of choices for each of a pack's Randoms that matches, and reports whether any did.
func (s *settings) addRandoms(c *ui.Context, pack assets.Pack) (found bool) {
	const heading = "Picked at random"
	f := &s.form
	for i, random := range pack.Randoms {
		if !f.query.Matches(append([]string{heading, random.Name}, random.Choices...)...) {
			continue
		}
		if !found {
			found = true
			f.heading(heading)
			f.paragraph(c, "The game picks again each day. Choose what the preview shows.", note())
		}
		label := assets.Option{Name: random.Name}
		if label.Name == "Random" {
			label.Name = fmt.Sprint("Line ", random.At.Line)
		}
		var choices, names []string
		for _, choice := range random.Choices {
			if !slices.Contains(choices, choice) {
				// Most ids start with the pack's own, which would fill the whole box.
				short := strings.TrimLeft(strings.TrimPrefix(choice, pack.ID), "_.")
				choices, names = append(choices, choice), append(names, cmp.Or(short, choice))
			}
		}
		s.addLabelled(c, label, func(c *ui.Context, r ui.Rect, _ assets.Option) {
			selected := slices.Index(choices, random.Value)
			if c.Dropdown(r, fmt.Sprint(pack.ID, "/Random ", i+1), names, &selected) {
				s.configure(random.Key, strconv.Itoa(slices.Index(random.Choices, choices[selected])))
			}
		})
	}
	return found
}
