package pets

// OldField describes one field of a farm animal's slash-separated entry, the
// form that the game used before 1.6.
type OldField struct {
	Name   string
	Unused bool // the game reads it, but it changes nothing
}

// OldFields describes the fields of [FarmAnimal.Old] by position. An entry may
// lack the last two, and the game ignores any beyond them.
func OldFields() []OldField {
	return []OldField{
		{Name: "days to produce"},
		{Name: "days to mature"},
		{Name: "produce"},
		{Name: "deluxe produce"},
		{Name: "sound"},
		{Name: "front box X", Unused: true},
		{Name: "front box Y", Unused: true},
		{Name: "front box width", Unused: true},
		{Name: "front box height", Unused: true},
		{Name: "side box X", Unused: true},
		{Name: "side box Y", Unused: true},
		{Name: "side box width", Unused: true},
		{Name: "side box height", Unused: true},
		{Name: "harvest type"},
		{Name: "has a harvested texture"},
		{Name: "building"},
		{Name: "frame width"},
		{Name: "frame height"},
		{Name: "side frame width", Unused: true},
		{Name: "side frame height", Unused: true},
		{Name: "fullness drain", Unused: true},
		{Name: "happiness drain"},
		{Name: "harvest tool"},
		{Name: "meat", Unused: true},
		{Name: "price"},
		{Name: "displayed type"},
		{Name: "displayed building"},
	}
}
