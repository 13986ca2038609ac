package engine

import (
	"slices"

	"petpreview/engine/internal/chance"
	"petpreview/pets"
)

// maxStack is the most of one item that the game holds together.
const maxStack = 999

// GiftShare is the real odds of one of a pet's gifts.
type GiftShare struct {
	Gift *pets.Gift

	// Items are the ids of which one is given, each as likely as the next.
	Items []string

	// Chance is that of getting this gift from the day's first petting.
	Chance float64

	// Eligible says that friendship has reached the gift's threshold, and that
	// its condition is not known to fail.
	Eligible bool

	// LeastStack and MostStack bound the stack before its modifiers.
	LeastStack, MostStack int

	// NotEvaluated lists, as written, the conditions and item queries that only
	// the game can evaluate. Each is taken to hold, or to yield an item.
	NotEvaluated []string
}

// GiftOdds returns the odds of each of a pet's gifts, in data order. The
// friendship is that at the time of the roll, after [PetFriendship] is added.
func GiftOdds(pet *pets.Pet, friendship int) []GiftShare {
	if pet == nil {
		return nil
	}
	shares := make([]GiftShare, len(pet.Gifts))
	var total float64
	for i := range shares {
		shares[i] = describeGift(&pet.Gifts[i], friendship)
		if shares[i].Eligible {
			total += float64(pet.Gifts[i].Weight)
		}
	}
	// The first gift whose running total reaches the draw wins, which decides
	// what zero and negative weights do.
	var sum, covered float64
	for i, s := range shares {
		if !s.Eligible {
			continue
		}
		sum += float64(s.Gift.Weight)
		reach := max(covered, shareUpTo(sum, total))
		if given := firstValid(shares, i); given != nil {
			given.Chance += float64((reach - covered) * clampChance(float64(pet.GiftChance)))
		}
		covered = reach
	}
	return shares
}

// shareUpTo returns the chance that an even draw between 0 and total is at most limit.
func shareUpTo(limit, total float64) float64 {
	switch {
	case total > 0:
		return clampChance(limit / total)
	case limit >= 0:
		return 1
	case total < 0:
		return clampChance(1 - limit/total)
	default:
		return 0
	}
}

// firstValid returns the gift that is given when the ith is picked: the first
// from there on that is eligible and yields an item. It may be nil.
func firstValid(shares []GiftShare, i int) *GiftShare {
	for ; i >= 0 && i < len(shares); i++ {
		if shares[i].Eligible && len(shares[i].Items) > 0 {
			return &shares[i]
		}
	}
	return nil
}

func describeGift(g *pets.Gift, friendship int) GiftShare {
	s := GiftShare{Gift: g, Eligible: friendship >= g.MinimumFriendshipThreshold && evaluate(g.Condition) != fails}
	s.LeastStack = min(max(1, g.MinStack), maxStack)
	s.MostStack = min(max(s.LeastStack, g.MaxStack), maxStack)
	switch {
	case evaluate(g.PerItemCondition) == fails, g.MaxItems.Set && g.MaxItems.Value < 1:
	case len(g.RandomItemID) > 0:
		s.Items = g.RandomItemID
	case g.ItemID.Value != "":
		s.Items = []string{g.ItemID.Value}
	}

	conditions := []pets.Text{g.Condition, g.PerItemCondition}
	for _, m := range slices.Concat(g.StackModifiers, g.QualityModifiers) {
		conditions = append(conditions, m.Condition)
	}
	for _, c := range conditions {
		if NeedsGame(c) {
			s.NotEvaluated = append(s.NotEvaluated, c.Value)
		}
	}
	for _, id := range s.Items {
		if isItemQuery(id) {
			s.NotEvaluated = append(s.NotEvaluated, id)
		}
	}
	return s
}

// offerGift makes the day's roll for a gift, and drops any at the pet's feet.
func (p *petMind) offerGift(b *body, w *World) {
	rolls := w.dailyChance(b, giftRoll)
	if !rolls.Roll(float64(b.cast.Pet.GiftChance)) {
		return
	}
	shares := GiftOdds(b.cast.Pet, b.life.Friendship)
	picked := rolls.Weighted(len(shares), func(i int) (float32, bool) {
		return shares[i].Gift.Weight, shares[i].Eligible
	})
	if given := firstValid(shares, picked); given != nil {
		b.life.Gift = given.item(rolls)
		b.dropItem(w, b.life.Gift, pets.Point{Y: pets.TileSize / 2})
	}
}

func (s *GiftShare) item(rolls *chance.Source) Item {
	g := s.Gift
	stack, _ := rolls.Between(s.LeastStack, s.MostStack)
	item := Item{ID: s.Items[rolls.Below(len(s.Items))], Assumed: len(s.NotEvaluated) > 0}
	item.Stack = int(min(max(modify(stack, g.StackModifiers, g.StackModifierMode, rolls), 1), maxStack))
	quality := modify(max(0, g.Quality), g.QualityModifiers, g.QualityModifierMode, rolls)
	item.Quality = Quality(min(max(quality, 0), float32(Iridium)))
	return item
}

// modify applies modifiers one after another, or each to the base by itself to
// keep the least or the greatest result.
func modify(base int, modifiers []pets.QuantityModifier, mode pets.ModifierMode, rolls *chance.Source) float32 {
	value, first := float32(base), true
	for _, m := range modifiers {
		if evaluate(m.Condition) == fails {
			continue
		}
		amount := m.Amount
		if len(m.RandomAmount) > 0 {
			amount = m.RandomAmount[rolls.Below(len(m.RandomAmount))]
		}
		switch alone := calculate(float32(base), m.Modification, amount); {
		case first:
			value, first = alone, false
		case mode == pets.Minimum:
			value = min(value, alone)
		case mode == pets.Maximum:
			value = max(value, alone)
		default:
			value = calculate(value, m.Modification, amount)
		}
	}
	return value
}

func calculate(value float32, how pets.Modification, amount float32) float32 {
	switch {
	case how == pets.Add:
		return value + amount
	case how == pets.Subtract:
		return value - amount
	case how == pets.Multiply:
		return float32(value * amount)
	case how == pets.Divide && amount != 0:
		return value / amount
	case how == pets.Set:
		return amount
	default:
		return value
	}
}
