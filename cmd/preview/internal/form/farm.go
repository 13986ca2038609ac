package form

import "petpreview/pets"

func farmForms() []*Form {
	return []*Form{farmAnimalForm(), skinForm(), produceForm(), purchaseForm(), shadowForm(), statForm()}
}

func farmAnimalForm() *Form {
	const (
		professionHelp = " 2 is Coopmaster and 3 is Shepherd."
		clickHelp      = " Type its width and height, in tiles."
	)
	return describe[pets.FarmAnimal]("farm animal",
		common(
			field("DisplayName", "Name", "What the game calls this type of animal."),
			field("House", "Lives in", "The type of building, such as Coop or Barn."),
			field("Sound", "Voice", "It makes this sound now and then, and when it is petted.").is(Cue),
			field("DaysToMature", "Days as a baby", "How many days it takes to grow up, if it is fed."),
			field("SellPrice", "Sells for", "Friendship makes the real price 30% to 130% of this.").is(Gold),
			field("Skins", "Skins", "Other looks. Each new animal is given one at random."),
		),
		group("Produce",
			field("ProduceItemIds", "Produce", "What it gives. The game picks evenly among those that apply."),
			field("DaysToProduce", "Days between", "How many days pass between one produce and the next."),
			field("HarvestType", "Collected", "How the player gets the produce."),
			field("HarvestTool", "Tool", "The tool that collects it: Milk Pail or Shears."),
			field("ProduceOnMature", "Ready when grown", "It has produce on the day that it grows up."),
			field("FriendshipForFasterProduce", "Faster from", "From this friendship on, it produces a day sooner.").
				unset("never"),
			field("CanEatGoldenCrackers", "Eats golden crackers", "A golden cracker doubles its produce."),
			field("StatToIncrementOnProduce", "Statistics", "The player's statistics that its produce adds to."),
		),
		group("Deluxe produce",
			field("DeluxeProduceItemIds", "Deluxe produce", "What a happy animal may give instead."),
			field("DeluxeProduceMinimumFriendship", "Friendship", "The least friendship that it needs, of 1000."),
			field("DeluxeProduceCareDivisor", "Rarity", "Friendship and mood are divided by this to give the chance."),
			field("DeluxeProduceLuckMultiplier", "Luck", "The day's luck times this is added to the chance."),
		),
		group(ShopGroup,
			field("PurchasePrice", "Half its price", "Marnie asks twice this.").is(Gold).unset("not sold"),
			field("RequiredBuilding", "Needs", "The building that the player must own, such as Big Coop."),
			field("ShopDisplayName", "Shop name", "What the shop calls it.").unset("its name"),
			field("ShopDescription", "Description", "What the shop says about it."),
			field("ShopMissingBuildingDescription", "If not housed",
				"What the shop says while that building is missing."),
			field("ShopTexture", "Shop picture", "The name of the picture that the shop shows.").is(Picture),
			field("ShopSourceRect", "Picture area", "Its 32 by 16 part of that picture. "+rectHelp),
			field("UnlockCondition", "Condition", "The shop lists it only while this holds. "+queryHelp),
			field("AlternatePurchaseTypes", "Variants", "Other animals that the shop may hand over in its place."),
		),
		group("Birth",
			field("Gender", "Sex", "Whether animals of this type are female, male or either."),
			field("CanGetPregnant", "Gives birth", "It can have a baby overnight."),
			field("EggItemIds", "Eggs", "The ids of the items that hatch into it."),
			field("IncubationTime", "Hatches after", "Minutes of the game's clock in the incubator.").unset("9000"),
			field("IncubatorParentSheetOffset", "Incubator look",
				"Which picture the incubator shows while it holds the egg."),
			field("BirthText", "Message", "What the game says when one hatches."),
			field("BabySound", "Baby's voice", "The sound that a baby makes.").is(Cue).unset("the adult's"),
			field("BabiesFollowAdults", "Babies follow adults", "Outdoors, a baby trails an adult of its type."),
		),
		group("Care",
			field("GrassEatAmount", "Grass eaten", "How many tufts of grass make a meal."),
			field("HappinessDrain", "Mood swing", "How much its mood gains from care, and loses on a cold evening."),
			field("CanSwim", "Swims", "Once it has been petted, it hops into water."),
			field("ProfessionForHappinessBoost", "Happier with",
				"This profession doubles what petting gives."+professionHelp).
				unset("none"),
			field("ProfessionForQualityBoost", "Better with",
				"This profession raises its produce's quality."+professionHelp).
				unset("none"),
			field("ProfessionForFasterProduce", "Faster with",
				"With this profession it produces a day sooner."+professionHelp).
				unset("none"),
		),
		group(SheetsGroup,
			field("Texture", "Sheet", sheetHelp).is(Picture).unset("Animals/ and its id"),
			field("BabyTexture", "Baby's sheet", "The sheet that it wears until it has grown up.").is(Picture),
			field("HarvestedTexture", "Harvested sheet", "The sheet that it wears while it holds no produce.").
				is(Picture),
			field("SpriteWidth", "Cell width", "The width of one cell of the sheet, in pixels."),
			field("SpriteHeight", "Cell height", "The height of one cell of the sheet, in pixels."),
			field("UseFlippedRightForLeft", "No row for facing left",
				"The sheet leaves that row out, as a cow's does."),
			field("UseDoubleUniqueAnimationFrames", "Two idle cells a side",
				"Each idle pose has two cells, as a hen's has."),
			field("SleepFrame", "Sleeping cell", "The cell that it sleeps on, counted from 0."),
			field("SwimOffset", "Swim offset", "Where the swimming cells start in the sheet. "+pointHelp),
			field("EmoteOffset", "Emote offset", "Moves the bubble over its head, in world pixels. "+pointHelp),
		),
		group("Shadows",
			field("Shadow", "Set its shadow", "Used wherever none of those below is set."),
			field("ShadowWhenAdult", "Set an adult's", "The shadow of a grown animal."),
			field("ShadowWhenBaby", "Set a baby's", "The shadow of a baby."),
			field("ShadowWhenAdultSwims", "Set a swimming adult's", "The shadow of a grown animal in water."),
			field("ShadowWhenBabySwims", "Set a swimming baby's", "The shadow of a baby in water."),
		),
		group("Where a click pets it",
			field("UpDownPetHitboxTileSize", "Front or back", "The area while it faces up or down."+clickHelp),
			field("LeftRightPetHitboxTileSize", "Side", "The area while it faces left or right."+clickHelp),
			field("BabyUpDownPetHitboxTileSize", "Baby's front", "A baby's area while it faces up or down."+clickHelp),
			field("BabyLeftRightPetHitboxTileSize", "Baby's side",
				"A baby's area while it faces left or right."+clickHelp),
		),
		group("Rarely needed",
			field("ShowInSummitCredits", "Appears at the summit", "It passes by in the game's last slideshow."),
			field("CustomFields", "Custom fields", customHelp),
		),
	)
}

func skinForm() *Form {
	const plain = "the plain look's"
	return describe[pets.Skin]("skin",
		common(
			field("Id", "Id", "Saved games remember the skin by this, so keep it once the pack is released."),
			field("Weight", "Weight", "How often new animals get it. The plain look weighs 1."),
			field("Texture", "Sheet", sheetHelp).is(Picture).unset(plain),
			field("BabyTexture", "Baby's sheet", "The sheet that it wears until it has grown up.").
				is(Picture).unset(plain),
			field("HarvestedTexture", "Harvested sheet", "The sheet that it wears while it holds no produce.").
				is(Picture).unset(plain),
		),
	)
}

func produceForm() *Form {
	return describe[pets.Produce]("produce",
		common(
			field("ItemId", "Item", "The object's id without (O), such as 176 for an egg."),
			field("MinimumFriendship", "Friendship", "The least friendship that it needs, of 1000."),
			field("Condition", "Condition", "It is given only while this holds. "+queryHelp),
			field("Id", "Id", "Other packs' patches find the produce by this."),
		),
	)
}

func purchaseForm() *Form {
	return describe[pets.AlternatePurchase]("variant",
		common(
			field("AnimalIds", "Animals", "The ids of the animals that the shop picks from."),
			field("Condition", "Condition", "The first variant for which this holds is used. "+queryHelp),
			field("Id", "Id", "Other packs' patches find the variant by this."),
		),
	)
}

func shadowForm() *Form {
	return describe[pets.Shadow]("shadow",
		common(
			field("Visible", "The game draws a shadow", "Switch this off if the sheet has one painted in."),
			field("Offset", "Offset", "Moves the shadow, in world pixels. "+pointHelp),
			field("Scale", "Size", "An adult's is usually 4, and a baby's 3.").unset("the usual"),
		),
	)
}

func statForm() *Form {
	return describe[pets.StatIncrement]("statistic",
		common(
			field("StatName", "Statistic", "The name of the statistic to add to."),
			field("RequiredItemId", "Only for", "Counts only the produce with this item id.").unset("any item"),
			field("RequiredTags", "Only with tags", "Counts only produce that has all these context tags."),
			field("Id", "Id", "Other packs' patches find the statistic by this."),
		),
	)
}
