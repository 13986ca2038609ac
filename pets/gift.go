package pets

import "strings"

// Gift is something that a pet may give when it is petted. Game versions
// before 1.6.9 store a shorter record of another order.
type Gift struct {
	Source Source `game:"-"`

	ID                         Text
	ItemID                     Text `was:"QualifiedItemID"`
	RandomItemID               []string
	MaxItems                   Optional[int]
	MinStack                   int `default:"-1" was:"Stack"`
	MaxStack                   int `default:"-1"`
	Quality                    int `default:"-1"`
	ObjectInternalName         Text
	ObjectDisplayName          Text
	ObjectColor                Text
	ToolUpgradeLevel           int `default:"-1"`
	IsRecipe                   bool
	StackModifiers             []QuantityModifier
	StackModifierMode          ModifierMode
	QualityModifiers           []QuantityModifier
	QualityModifierMode        ModifierMode
	ModData                    Dictionary
	PerItemCondition           Text
	Condition                  Text
	MinimumFriendshipThreshold int     `default:"1000"`
	Weight                     float32 `default:"1"`
}

// QuantityModifier changes a gift's stack size or quality.
type QuantityModifier struct {
	Source Source `game:"-"`

	ID           string
	Condition    Text
	Modification Modification
	Amount       float32
	RandomAmount []float32
}

// Key returns the id by which the game knows the gift, which it derives from
// the item where the data gives none.
func (g *Gift) Key() string {
	var key string
	switch {
	case g.ID.Set:
		return g.ID.Value
	case g.ItemID.Set:
		key = g.ItemID.Value
	case len(g.RandomItemID) > 0:
		key = strings.Join(g.RandomItemID, "|")
	default:
		return "???"
	}
	if g.IsRecipe {
		key += " (Recipe)"
	}
	return key
}
