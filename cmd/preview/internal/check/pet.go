package check

import (
	"bytes"
	"reflect"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check/machine"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/pets"
)

func (c *checker) checkPet(pet *pets.Pet) {
	who := subject.Pet(pet.ID, "")
	c.checkBreedPictures(pet)
	if !c.changed[who] {
		return
	}
	if pet.Source.At.Known() && len(pet.Source.Fields) == 0 {
		c.add(pets.Error, "missing-field", pet.Source.At,
			"The game takes %s for a whole type of pet, but it has none of a pet's fields.", pet.ID).
			hint(`To add a breed, give the patch "TargetField": ["Cat", "Breeds"].`).about(who, "").sharing(pet.ID, "no pet")
		return
	}
	c.checkPetFields(pet)
	c.checkVoices(pet)
	c.checkPetCues(pet)
	checkIDs(&c.findings, who, "breed", pet.Breeds, func(b *pets.Breed) (string, pets.Source) { return b.ID, b.Source })
	if original := c.base.Pet(pet.ID); original == nil || !reflect.DeepEqual(pet.Behaviors, original.Behaviors) {
		c.checkBehaviors(pet)
	}
}

func (c *checker) checkPetFields(pet *pets.Pet) {
	who, at := subject.Pet(pet.ID, ""), pet.Source.Of
	if !pet.DisplayName.Set {
		c.add(pets.Error, "missing-field", at("DisplayName"),
			"%s has no DisplayName, so the game has nothing to call it.", c.typeName(pet.ID)).
			hint(`Add "DisplayName".`).about(who, "")
	}
	if !pet.BarkSound.Set {
		c.add(pets.Error, "missing-field", at("BarkSound"),
			"%s has no BarkSound, which the game plays for BARK and in cutscenes.", c.typeName(pet.ID)).
			hint(`Name a cue, or write "BarkSound": "" for a silent pet.`).about(who, "")
	}
	if len(pet.Breeds) == 0 {
		c.add(pets.Error, "missing-field", firstKnown(at("Breeds"), c.placeOf(pet)),
			"%s has no breeds, so no one can adopt it and the game draws it as a dog.", c.typeName(pet.ID)).
			hint(`Add "Breeds" with at least one.`).about(who, "")
	}
	if pet.Gifts == nil && pet.GiftChance > 0 {
		c.add(pets.Error, "game-crash", at("Gifts"),
			"%s crashes the game when petting rolls a gift: its Gifts is null.", c.typeName(pet.ID)).
			hint(`Write "Gifts": [], or leave the field out.`).about(who, "")
	}
	if usual := pets.Pixels(2); pet.MoveSpeed != usual {
		c.add(pets.Warning, "differs-from-wiki", at("MoveSpeed"),
			"The game ignores a pet's own MoveSpeed, so %s walks at %d and not at %d.",
			c.typeName(pet.ID), usual, pet.MoveSpeed).
			hint("Set MoveSpeed on each behaviour that walks.").about(who, pets.Walk).sharing(pet.ID, "MoveSpeed")
	}
}

// placeOf returns where to report what is wrong with a pet as a whole, which for
// one of the base data is the first patch that edits pets.
func (c *checker) placeOf(pet *pets.Pet) pets.Position {
	places := []pets.Position{pet.Source.Of("Behaviors")}
	for _, pack := range c.catalog.Packs() {
		if i := slices.IndexFunc(pack.Patches, editsPets); i >= 0 {
			places = append(places, pack.Patches[i].At)
		}
	}
	return firstKnown(places...)
}

func editsPets(p assets.Patch) bool { return p.Applied && sameAsset(p.Target, "Data/Pets") }

func (c *checker) checkBehaviors(pet *pets.Pet) {
	found := c.behaviorFindings(pet, c.catalog, &c.explorer)
	severed := slices.ContainsFunc(found, func(f *finding) bool { return f.Code == "unknown-behavior" })
	for _, f := range found {
		switch original := c.inheritedFrom(pet, f); {
		case original != "" && (f.Severity == pets.Note || !f.At.Known()):
			continue
		case original != "":
			f.Severity, f.Hint = pets.Note, "The game's own "+original+" does the same."
		case !f.At.Known() && f.Code == "unreachable-behavior":
			if severed {
				continue // What a removed behaviour led to is lost with it.
			}
			f.Severity = pets.Note // A patch that cuts off one of the game's behaviours means to.
		}
		f.At = firstKnown(f.At, c.placeOf(pet))
		c.findings = append(c.findings, f)
	}
}

// typeName returns what to call a pet or a farm animal in a message.
func (c *checker) typeName(id string) string { return subject.TypeName(c.catalog, id) }

// inheritedFrom returns the base pet that a finding is inherited from, or "". A finding
// in the user's files is inherited only if its behaviour is an exact copy.
func (c *checker) inheritedFrom(pet *pets.Pet, f *finding) string {
	b := pet.Behavior(f.Behavior)
	if b == nil {
		return ""
	}
	for _, original := range c.base.Pets() {
		model, untouched := original.Behavior(f.Behavior), original.ID == pet.ID && !f.At.Known()
		if model == nil || !untouched && !isCopy(b, model) {
			continue
		}
		if _, judged := c.baseFindings[original]; !judged {
			c.baseFindings[original] = c.behaviorFindings(original, c.base, new(machine.Explorer))
		}
		if slices.ContainsFunc(c.baseFindings[original], func(h *finding) bool {
			return h.Code == f.Code && h.Behavior == f.Behavior
		}) {
			return original.ID
		}
	}
	return ""
}

// isCopy reports whether two behaviours are written alike. Most that are not differ
// in the length of a list, which is quicker to see.
func isCopy(a, b *pets.Behavior) bool {
	return len(a.Animation) == len(b.Animation) && len(a.RandomBehaviorChanges) == len(b.RandomBehaviorChanges) &&
		bytes.Equal(assets.EncodeJSON(a), assets.EncodeJSON(b))
}
