package form

import "petpreview/pets"

const (
	queryHelp  = "It is a game state query, such as SEASON Spring."
	pointHelp  = "Type how far right and how far down."
	rectHelp   = "Type its left, top, width and height, in pixels."
	sheetHelp  = "Drop a picture here, or type the name that the game loads it by."
	customHelp = "Notes for other mods to read. The game ignores them."
)

// The titles of the groups that a panel adds a picture or a button to.
const (
	PettingGroup  = "Petting and emotes"
	AdoptionGroup = "Adoption"
	SummitGroup   = "Summit slideshow"
	ShopGroup     = "Marnie's shop"
	SheetsGroup   = "Sheets"
)

func petForms() []*Form {
	return []*Form{
		petForm(), breedForm(), behaviorForm(), entryForm(), exitForm(), giftForm(), modifierForm(), summitForm(),
	}
}

func petForm() *Form {
	return describe[pets.Pet]("pet",
		common(
			field("DisplayName", "Name", "What the game calls this type of pet."),
			field("BarkSound", "Bark", "Its voice. A behaviour plays it as “Its bark”.").is(Cue),
			field("ContentSound", "When petted", "The sound that it makes when the player pets it.").is(Cue),
			field("Breeds", "Breeds", "Each breed has a sheet and a voice of its own."),
			field("Behaviors", "Behaviours", "What it can do. It is always in exactly one behaviour."),
		),
		group("Gifts",
			field("GiftChance", "Chance", "How likely the day's first petting is to bring a gift.").is(Chance),
			field("Gifts", "Gifts", "What it can give. The game picks one by weight."),
		),
		group("Where it sleeps",
			field("SleepOnBedChance", "On the bed", "How likely it is to sleep on the player's bed.").is(Chance),
			field("SleepNearBedChance", "By the bed", "Failing that, how likely it is to sleep by the bed.").is(Chance),
			field("SleepOnRugChance", "On a rug", "Failing both, how likely it is to sleep on a rug.").is(Chance),
		),
		group(PettingGroup,
			field("RepeatContentSoundAfter", "Repeat after", "Plays the petting sound again after this long.").
				unset("never"),
			field("EmoteOffset", "Emote offset", "Moves the bubble over its head, in world pixels. "+pointHelp),
		),
		group(AdoptionGroup,
			field("AdoptionEventLocation", "Place", "From day 20, entering this place starts the adoption event."),
			field("AdoptionEventId", "Event", "The id of that event. Without one, no event is forced."),
			field("EventOffset", "Offset", "Moves it from its tile in cutscenes, in world pixels. "+pointHelp),
		),
		group(SummitGroup,
			field("SummitPerfectionEvent", "Appears at the summit", "It crosses the sky in the game's last slideshow."),
		),
		group("Rarely needed",
			field("MoveSpeed", "Speed", "The game ignores this. Set the speed of each behaviour instead."),
			field("CustomFields", "Custom fields", customHelp),
		),
	)
}

func breedForm() *Form {
	return describe[pets.Breed]("breed",
		common(
			field("CanBeChosenAtStart", "Offered in a new game", "A new player can choose this breed."),
			field("CanBeAdoptedFromMarnie", "Sold by Marnie", "Marnie's shop has a licence for this breed."),
			field("AdoptionPrice", "Price", "What Marnie asks for it.").is(Gold),
			field("VoicePitch", "Voice pitch", "2 is an octave higher, and 0.5 is half an octave lower."),
			field("BarkOverride", "Own bark", "Replaces the pet's bark for this breed.").
				is(Cue).unset("the pet's bark"),
		),
		group("Id and pictures",
			field("Id", "Id", "Saved games remember the breed by this, so keep it once the pack is released."),
			field("Texture", "Sheet", sheetHelp).is(Picture),
			field("IconTexture", "Icon picture", "The name of the picture that holds its icon.").is(Picture),
			field("IconSourceRect", "Icon area", "Where the 16 by 16 icon lies in that picture. "+rectHelp),
		),
	)
}

func behaviorForm() *Form {
	return describe[pets.Behavior]("behaviour",
		common(
			field("Id", "Name", "Exits follow when you rename it. Players never see it."),
			field("WalkInDirection", "Moves forward", "It travels the way that it faces."),
			field("MoveSpeed", "Speed", "How fast it travels. Four world pixels make one of the sheet's.").
				unset("2 pixels a tick"),
			field("LoopMode", "Repeat", "What the animation does after its last entry."),
			field("SoundOnStart", "Start sound", "Plays once, as the behaviour begins.").is(CueOrBark),
		),
		group("Facing",
			field("IsSideBehavior", "Seen from the side", "If it faces up or down, it turns left or right."),
			field("RandomizeDirection", "Turns at random", "It picks a new facing as the behaviour begins."),
			field("Direction", "Faces", "It turns this way as the behaviour begins.").is(Facing).unset("as it was"),
		),
		group("How long it lasts",
			field("MinimumDuration", "Shortest timer", "The timer is picked between this and the longest.").
				unset("no timer"),
			field("MaximumDuration", "Longest timer", "Without both of these, there is no timer.").unset("no timer"),
			field("Duration", "Fixed timer", "Always the same time. It wins over the two above.").unset("no timer"),
			field("AnimationMinimumLoops", "Fewest repeats",
				"Extra passes before the animation ends. Set the most too.").
				unset("not counted"),
			field("AnimationMaximumLoops", "Most repeats", "The most extra passes before the animation ends.").
				unset("not counted"),
		),
		group("Exits",
			field("TimeoutBehaviorChanges", "When the timer ends", "A timer without any of these crashes the game."),
			field("AnimationEndBehaviorChanges", "When the animation ends", "The next one's first entry is skipped."),
			field("RandomBehaviorChangeChance", "How often", "Type a time such as 3 s, or the chance on each tick.").
				is(TickChance),
			field("RandomBehaviorChanges", "By chance", "One of these is picked when that chance comes up."),
			field("PlayerNearbyBehaviorChanges", "When a player is near", "A player is within two tiles."),
			field("JumpLandBehaviorChanges", "When it lands", "It is on the ground. Without a hop, that is at once."),
		),
		group("Animation",
			field("Animation", "Entries", "The cells that it shows. Without any, a walker uses cells 0 to 15."),
			field("Shake", "Shakes for", "It trembles for this long as the behaviour begins."),
		),
		group("Who hears the start sound", soundFields()...),
	)
}

// soundFields are shared by a behaviour and an entry.
func soundFields() []*Field {
	return []*Field{
		field("SoundIsVoice", "The sound is its voice", "It takes the breed's pitch, and players can mute it."),
		field("SoundRange", "Near the player", "It is heard only this close to the player.").unset("any distance"),
		field("SoundRangeFromBorder", "Near the screen", "Failing that, it is heard only this close to the screen.").
			unset("any distance"),
	}
}

func entryForm() *Form {
	return describe[pets.Entry]("entry",
		common(
			field("Frame", "Cell", "The cell of the sheet, counted from 0 along the rows."),
			field("Duration", "Length", "The game rounds this up to whole ticks of 16 ms."),
			field("Sound", "Sound", "Plays as the entry begins. A first entry is silent until the loop comes round.").
				is(CueOrBark),
			field("HitGround", "Hits the ground", "Plays a footstep that suits the ground."),
			field("Jump", "Hops", "It hops once as the behaviour begins, whichever entry says so."),
		),
		group("Who hears the sound", soundFields()...),
	)
}

func exitForm() *Form {
	facing := func(name, way string) *Field {
		return field(name, "Facing "+way, "Where it goes instead while it faces "+way+".").
			is(Behavior).unset("the same")
	}
	return describe[pets.Change]("exit",
		common(
			field("Behavior", "Goes to", "The behaviour that comes next.").is(Behavior).unset("no change"),
			field("Weight", "Weight", "An exit of weight 2 is picked twice as often as one of weight 1."),
			field("OutsideOnly", "Only outdoors", "Indoors, the game leaves this exit out."),
		),
		group("By facing",
			facing("UpBehavior", "up"), facing("DownBehavior", "down"),
			facing("LeftBehavior", "left"), facing("RightBehavior", "right"),
		),
	)
}

func giftForm() *Form {
	return describe[pets.Gift]("gift",
		common(
			field("ItemId", "Item", "The item's id, such as (O)388 for wood, or an item query."),
			field("Weight", "Weight", "A gift of weight 2 is picked twice as often as one of weight 1."),
			field("MinimumFriendshipThreshold", "Friendship", "The least friendship that it needs, of 1000."),
			field("MinStack", "At least", "The fewest that it gives.").unset("one"),
			field("MaxStack", "At most", "The most that it gives.").unset("the fewest"),
		),
		group("More about the gift",
			field("Id", "Id", "Other packs' patches find the gift by this.").unset("the item's id"),
			field("Condition", "Condition", "The gift is given only while this holds. "+queryHelp),
			field("RandomItemId", "Random items", "One of these is picked in place of the item."),
			field("Quality", "Quality", "0 is normal, 1 silver, 2 gold and 4 iridium.").unset("the item's own"),
			field("MaxItems", "Most results", "Limits how many items a query gives.").unset("no limit"),
			field("PerItemCondition", "Item condition", "Each item that a query gives must pass this. "+queryHelp),
			field("ObjectInternalName", "Inner name", "Replaces the name by which the game knows the item."),
			field("ObjectDisplayName", "Shown name", "Replaces the name that the player sees."),
			field("ObjectColor", "Colour", "Tints an item that can be coloured."),
			field("ToolUpgradeLevel", "Tool level", "For a tool: 0 is basic and 4 is iridium.").unset("the tool's own"),
			field("IsRecipe", "Is a recipe", "It gives the item's recipe, and not the item."),
			field("StackModifiers", "Changes to the number", "Sums that change how many it gives."),
			field("StackModifierMode", "Combined", "How several changes to the number work together."),
			field("QualityModifiers", "Changes to the quality", "Sums that change the item's quality."),
			field("QualityModifierMode", "Combined", "How several changes to the quality work together."),
			field("ModData", "Mod data", "Notes that the item carries, for other mods to read."),
		),
	)
}

func modifierForm() *Form {
	return describe[pets.QuantityModifier]("change",
		common(
			field("Id", "Id", "Other packs' patches find the change by this."),
			field("Modification", "Sum", "What is done with the amount."),
			field("Amount", "Amount", "The number to add, subtract, multiply by, divide by or set."),
			field("RandomAmount", "Random amounts", "One of these is picked in place of the amount."),
			field("Condition", "Condition", "The change is made only while this holds. "+queryHelp),
		),
	)
}

func summitForm() *Form {
	return describe[pets.Summit]("slideshow",
		common(
			field("SourceRect", "First cell", "Where the first cell lies in the sheet. "+rectHelp),
			field("AnimationLength", "Cells", "How many cells it plays, going right, at 90 ms each."),
			field("Motion", "Motion", "Screen pixels a tick. It starts on the right, so try -4, 0."),
			field("Flipped", "Mirrored", "The cells are drawn the other way round."),
			field("PingPong", "Back and forth", "The cells play forward and then backward."),
		),
	)
}
