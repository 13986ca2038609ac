package day

import (
	"cmp"
	"fmt"

	"petpreview/cmd/preview/internal/gui/ui"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

func (f form) farmCare() {
	f.care()
	a := f.studio.Animal()
	animal, life := a.Cast().Farm, a.Life()
	limits := ui.Range{Max: engine.MaxNeed, Step: 15}
	happier, fuller := f.number("Happiness", &life.Happiness, limits), f.number("Fullness", &life.Fullness, limits)
	if happier || fuller {
		f.studio.Do(engine.SetNeeds{Animal: a.ID(), Happiness: life.Happiness, Fullness: life.Fullness})
	}

	flow := f.col.Flow(ui.ControlHeight)
	f.petButton(flow)
	f.do(flow, ui.Button{Label: "Hay", On: life.Hay, Tip: "It eats this overnight, if it is hungry"},
		engine.Feed{Animal: a.ID()})
	f.do(flow, harvestButton(a), engine.Harvest{Animal: a.ID()})
	f.do(flow, ui.Button{Label: "Cracker", On: life.Cracker, Tip: "A golden cracker doubles its produce"},
		engine.GiveCracker{Animal: a.ID()})
	f.remark()
	f.location()

	age := words.Count(life.Age, "day")
	if life.Age < animal.DaysToMature {
		age += fmt.Sprintf(", adult at %d", animal.DaysToMature)
	}
	f.col.KeyValue("Age", age)
	if life.Mood != "" {
		f.col.KeyValue("Woke", string(life.Mood))
	}
	if animal.HarvestType != pets.DropOvernight {
		f.col.KeyValue("Holding", cmp.Or(itemName(life.Holding), "nothing"))
	}
	if drop, ok := a.Dropped(); ok {
		f.col.KeyValue("On the ground", itemName(drop.Item))
	}
	f.col.KeyValue("Sells for", words.Gold(engine.SellPrice(animal, life.Friendship)))
}

func harvestButton(a *engine.Animal) ui.Button {
	if animal := a.Cast().Farm; animal.HarvestType == pets.HarvestWithTool {
		return ui.Button{Label: "Harvest", Tip: "Use the " + cmp.Or(animal.HarvestTool.Value, "tool"),
			Disabled: a.Life().Holding.ID == ""}
	}
	_, dropped := a.Dropped()
	return ui.Button{Label: "Collect", Tip: "Pick up its produce", Disabled: !dropped}
}

func (f form) produceOdds() {
	a, keeping := f.studio.Animal(), f.studio.World().Keeping()
	animal, life := a.Cast().Farm, a.Life()
	f.section("Produce")
	if len(animal.ProduceItemIDs)+len(animal.DeluxeProduceItemIDs) == 0 {
		f.col.Paragraph("It produces nothing.", aside)
		return
	}
	f.produce("Ordinary", animal.ProduceItemIDs)
	f.produce("Deluxe", animal.DeluxeProduceItemIDs)
	f.col.KeyValue("Every", words.Count(max(1, engine.ProduceWait(animal, life.Friendship, keeping)), "day"))
	f.col.Paragraph("The odds at its present friendship and happiness:", aside)

	odds := engine.OddsOfProduce(animal, life, keeping)
	f.odds("Deluxe item", odds.Deluxe, ui.Text)
	f.odds("Iridium quality", odds.Iridium, ui.Text)
	f.odds("Gold quality", odds.Gold, ui.Text)
	f.odds("Silver quality", odds.Silver, ui.Text)
	f.odds("Normal quality", odds.Normal, ui.Text)
}

func (f form) produce(kind string, entries []pets.Produce) {
	for _, entry := range entries {
		text := entry.ItemID.Value
		if entry.MinimumFriendship > 0 {
			text += fmt.Sprintf(", from %d", entry.MinimumFriendship)
		}
		f.col.KeyValue(kind, text)
		if engine.NeedsGame(entry.Condition) {
			f.col.Paragraph(words.Capital(words.NotEvaluated)+": "+entry.Condition.Value, caution)
		}
	}
}

func (f form) keeping() {
	f.section("Keeping")
	was := f.studio.World().Keeping()
	k := was
	if f.studio.World().HasBuildings() {
		f.col.Paragraph("Its night depends on whether it is indoors, and whether the doors are shut.", aside)
	} else {
		ui.Choose(f.col, "At night", &k.Shelter, []ui.Option[engine.Shelter]{
			{Name: "In, door shut", Value: engine.ShutIn}, {Name: "In, door open", Value: engine.DoorOpen},
			{Name: "Out, door shut", Value: engine.ShutOut}, {Name: "Out, door open", Value: engine.StayedOut},
		})
	}
	f.c.Stepper(f.col.Labeled("Daily luck"), "Daily luck", &k.DailyLuck, ui.Range{Min: -0.1, Max: 0.125, Step: 0.025})
	if f.studio.Animal().Cast().Farm.Old != nil {
		f.number("Luck level", &k.LuckLevel, ui.Range{Max: 20})
	}
	f.check("The professions that it names", &k.Skilled)
	f.check("Auto-petter", &k.AutoPetter)
	f.check("Heater", &k.Heater)
	f.check("Blue grass", &k.BlueGrass)
	if k != was {
		f.studio.Do(engine.SetKeeping{Keeping: k})
	}
}
