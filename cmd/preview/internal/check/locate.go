package check

import (
	"cmp"
	"strings"

	"petpreview/cmd/preview/internal/subject"
	"petpreview/pets"
)

// locate says which animal and behaviour one of the loader's problems is about,
// from where in the data it lies. A breed, skin or behaviour wins over its owner.
func (c *checker) locate(p *Problem) {
	try := func(who subject.Subject, behavior string, sources ...pets.Source) {
		if spans(sources, p.At) {
			p.Subject, p.Behavior = who, behavior
		}
	}
	for _, pet := range c.catalog.Pets() {
		try(subject.Pet(pet.ID, ""), "", pet.Source)
		for i := range pet.Breeds {
			try(subject.Pet(pet.ID, pet.Breeds[i].ID), "", pet.Breeds[i].Source)
		}
		for i := range pet.Behaviors {
			try(subject.Pet(pet.ID, ""), pet.Behaviors[i].ID, sourcesOf(&pet.Behaviors[i])...)
		}
	}
	for _, animal := range c.catalog.Animals() {
		try(subject.FarmAnimal(animal.ID, ""), "", animal.Source)
		for i := range animal.Skins {
			try(subject.FarmAnimal(animal.ID, animal.Skins[i].ID), "", animal.Skins[i].Source)
		}
	}
	if p.Subject.Type != "" {
		p.Subjects = []subject.Subject{p.Subject}
	} else if wearers := c.leftWithoutPicture(p.At); wearers != nil {
		p.Subject, p.Subjects = wearers[0], wearers
	}
}

// leftWithoutPicture returns the looks whose pictures a patch does not supply, for
// a fault at a position.
func (c *checker) leftWithoutPicture(at pets.Position) (wearers []subject.Subject) {
	for _, pack := range c.catalog.Packs() {
		for i := range pack.Patches {
			if patch := &pack.Patches[i]; !patch.Applied && at.Known() && patch.ReasonAt == at {
				wearers = append(wearers, c.wearers[strings.ToLower(patch.Target)]...)
			}
		}
	}
	return distinct(wearers)
}

func sourcesOf(b *pets.Behavior) []pets.Source {
	sources := []pets.Source{b.Source}
	for i := range b.Animation {
		sources = append(sources, b.Animation[i].Source)
	}
	for _, trigger := range pets.Triggers() {
		for _, option := range b.Changes(trigger) {
			sources = append(sources, option.Source)
		}
	}
	return sources
}

// spans reports whether a position lies from the first to the last value that
// some records have in its file.
func spans(sources []pets.Source, at pets.Position) bool {
	var reached, passed bool
	see := func(p pets.Position) {
		if p.Known() && p.Pack == at.Pack && p.File == at.File {
			order := cmp.Or(cmp.Compare(p.Line, at.Line), cmp.Compare(p.Column, at.Column))
			reached, passed = reached || order <= 0, passed || order >= 0
		}
	}
	for _, source := range sources {
		see(source.At)
		for _, p := range source.Fields {
			see(p)
		}
	}
	return reached && passed
}
