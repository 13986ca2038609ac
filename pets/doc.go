// Package pets defines what pets, farm animals and the horse are, in the game's
// own words: the records of Data/Pets and Data/FarmAnimals, their defaults, where
// each value was written, and what can be wrong with them.
//
// A definition is immutable once it has been loaded, so any number of worlds
// may share one. The package does no I/O.
//
// The record types are also the schema by which files are read, so their shape
// is significant:
//
//   - Fields bear the game's names (matched without regard to case) and stand
//     in the order in which the game stores them.
//   - A nil slice is the game's null, and differs from an empty one. So does an
//     unset [Optional] from one that holds the empty string.
//   - The tag `default` gives the value of a field that a file leaves out, where
//     that is not the zero value. A default of "[]" is an empty list.
//   - The tag `was` gives an older spelling of the field's name.
//   - The tag `since` names the game version that first stored the field.
//   - The tag `game:"-"` marks a field that is not part of the game's record.
package pets
