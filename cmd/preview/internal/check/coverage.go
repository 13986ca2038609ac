package check

import (
	"fmt"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
)

// Coverage says what a check looked at, and what it could not, so that a clean
// report is never taken for more than it is.
type Coverage struct {
	Checked    []string // such as "3 breeds"; empty if the paths change no animal
	NotChecked []string // whole sentences
}

// CoverageOf returns what [Run] covers of a catalogue.
func CoverageOf(catalog *assets.Catalog) Coverage {
	return Coverage{Checked: counts(catalog), NotChecked: gaps(catalog)}
}

// Sentences returns the coverage as it is read out.
func (c Coverage) Sentences() []string {
	first := "The paths add or change no animal, so there was none to check."
	if len(c.Checked) > 0 {
		first = "Checked " + words.List(c.Checked, "and", len(c.Checked)) + "."
	}
	sentences := []string{first}
	for _, gap := range c.NotChecked {
		sentences = append(sentences, "Not checked: "+gap)
	}
	return sentences
}

func counts(catalog *assets.Catalog) (counted []string) {
	var nouns []string
	tally := map[string]int{}
	add := func(noun string) {
		if tally[noun] == 0 {
			nouns = append(nouns, noun)
		}
		tally[noun]++
	}
	for _, who := range subject.Changed(catalog) {
		if animal, look := subject.Nouns(who.Kind); who.Look == "" && who.Kind != engine.Horse {
			add(animal)
		} else {
			add(look)
		}
	}
	for range catalog.Cues() {
		add("cue")
	}
	for _, noun := range nouns {
		counted = append(counted, words.Count(tally[noun], noun))
	}
	optional, off := false, 0
	for _, pack := range catalog.Packs() {
		optional = optional || slices.ContainsFunc(pack.Patches, isOptional)
		if !slices.ContainsFunc(pack.Patches, func(p assets.Patch) bool { return !p.Applied && !p.Optional }) {
			off += pack.BreedsOff + pack.SkinsOff
		}
	}
	if off > 0 {
		counted = append(counted, words.Count(off, "look")+" that options switch off")
	} else if optional {
		counted = append(counted, "what the other values of options would give")
	}
	return counted
}

func isOptional(p assets.Patch) bool { return p.Optional }

func gaps(catalog *assets.Catalog) (found []string) {
	var unread, idle []string
	patches := 0
	for _, pack := range catalog.Packs() {
		idleForGood := pack.Idle != "" && !slices.ContainsFunc(pack.Patches, isOptional)
		if pack.Unread && pack.Idle != "" {
			unread = append(unread, pack.Name)
		} else if idleForGood {
			idle = append(idle, pack.Name+". "+pack.Idle)
		}
		for _, patch := range pack.Patches {
			if !patch.Applied && !patch.Optional && !idleForGood {
				patches++
			}
		}
	}
	if len(unread) > 0 {
		found = append(found, fmt.Sprintf("%s that the preview cannot read or run (%s).",
			words.Count(len(unread), "mod"), firstFew(unread)))
	}
	if len(idle) > 3 {
		idle = []string{words.Count(len(idle), "pack") + " that change no animal."}
	}
	found = append(found, idle...)
	if patches > 0 {
		found = append(found, fmt.Sprintf(
			"%d of the patches for animals, which a fault or an unmet condition keeps from applying.", patches))
	}
	if game := catalog.Game(); game.Folder == "" && len(catalog.Subjects()) > 0 {
		found = append(found, "anything against the game's own pictures and sounds, which are not at hand.")
	}
	return found
}
