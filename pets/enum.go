package pets

import "strconv"

// Enum is a number that files may also write by name. The game accepts numbers
// that have no name.
type Enum interface {
	// Names returns the names of the values from 0 upward.
	Names() []string
}

func enumName(e Enum, value int) string {
	if names := e.Names(); value >= 0 && value < len(names) {
		return names[value]
	}
	return strconv.Itoa(value)
}

// LoopMode says what an animation does at its last entry.
type LoopMode int

// The loop modes.
const (
	None LoopMode = iota // plays once, whatever the wiki says
	Loop
	Hold
)

// Names implements [Enum].
func (LoopMode) Names() []string  { return []string{"None", "Loop", "Hold"} }
func (m LoopMode) String() string { return enumName(m, int(m)) }

// ModifierMode says how several [QuantityModifier] values combine.
type ModifierMode int

// The modifier modes.
const (
	Stack ModifierMode = iota
	Minimum
	Maximum
)

// Names implements [Enum].
func (ModifierMode) Names() []string  { return []string{"Stack", "Minimum", "Maximum"} }
func (m ModifierMode) String() string { return enumName(m, int(m)) }

// Modification is the arithmetic of a [QuantityModifier].
type Modification int

// The modifications.
const (
	Add Modification = iota
	Subtract
	Multiply
	Divide
	Set
)

// Names implements [Enum].
func (Modification) Names() []string  { return []string{"Add", "Subtract", "Multiply", "Divide", "Set"} }
func (m Modification) String() string { return enumName(m, int(m)) }

// Gender is the sex of a farm animal.
type Gender int

// The genders.
const (
	Female Gender = iota
	Male
	MaleOrFemale
)

// Names implements [Enum].
func (Gender) Names() []string  { return []string{"Female", "Male", "MaleOrFemale"} }
func (g Gender) String() string { return enumName(g, int(g)) }

// HarvestType is how a farm animal's produce is collected.
type HarvestType int

// The harvest types.
const (
	DropOvernight HarvestType = iota
	HarvestWithTool
	DigUp
)

// Names implements [Enum].
func (HarvestType) Names() []string  { return []string{"DropOvernight", "HarvestWithTool", "DigUp"} }
func (h HarvestType) String() string { return enumName(h, int(h)) }
