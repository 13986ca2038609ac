// Package engine steps a world of pets, farm animals and horses as the game would,
// at 60 ticks a second.
//
// # Running an animal
//
// A [Cast] says what an animal is, and comes from [CastPet] or [CastFarmAnimal].
// A [Setup] puts one in a [Scene], and gives the [World] at tick 0:
//
//	w := engine.Setup{Cast: cast, Behavior: pets.Walk, Seed: 1}.World()
//	for range 600 {
//		events := w.Step()
//		fmt.Println(w.Animal(1).Frame(), events.Sounds)
//	}
//
// An [Animal] tells how things stand, and [Events] what happened on the tick.
//
// # Changing the world
//
// A world reads no clock, file or global random source. It changes only by
// [World.Step] and by the [Input] given to [World.Apply], so the same seed and
// input give the same ticks on every machine. [History] builds rewinding on that.
// Inputs are plain values, named for what they do:
//
//   - the stage: [Add], [Recast], [Enter], [Take], [Face], [Put], [Speak], [SetScene]
//   - the player: [Stand], [Arrive], [Steer], [Stroke]
//   - days: [Tend], [GoToBed], [NextDay], [Feed], [Harvest], [GiveCracker],
//     [SetBowl], [SetFriendship], [SetNeeds], [SetKeeping]
//   - staging, which the game does not have: [Order] (or a [Director], to get each
//     outcome back), [Follow], [Startle], [Lay], [Join], [Restore], [Gate]
//
// # Asking without running
//
// [Cast.Uses] lists the frames that a sheet needs. [GiftOdds], [SleepOdds] and
// [OddsOfProduce] give the odds of a day. [World.Futures] follows every turn that
// chance can take, for searching a pet's state machine.
//
// # Faithfulness
//
// The game's oddities are reproduced on purpose, and each has a comment that
// says so. [Rules] switches them off, for the wiki's account of pet data. Where
// the game would crash, the world reports a [Fault] and goes on.
//
// # How the source is divided
//
// Every animal has one body (the files body_*), which the mind of its [Kind] moves
// (pet_*, farm_*, horse_*). The other files hold what the kinds share: the world, days,
// orders and the search.
package engine
