package check_test

import "testing"

func TestBehaviors(t *testing.T) {
	for _, c := range []struct {
		name, behaviors string
		want            []string
	}{
		{"a sound pet", sound, nil},
		{"a mistyped target loses nothing else", walkTo + `{Id: "Sniff", Duration: 99, TimeoutBehaviorChanges: [{Behavior: "sitDown"}, {Behavior: "Walk", LeftBehavior: "sitDown"}]}, {Id: "SitDown", ` + back + `}`, []string{
			`error unknown-behavior at <"sitDown">: Fox has no behaviour "sitDown". When Sniff leads there, the pet stands frozen until it is pushed or goes to bed. | Did you mean SitDown?`,
		}},
		{"an empty target", walkTo + `{Id: "Sniff", Duration: 99, TimeoutBehaviorChanges: [{Behavior: ""}]}`, []string{
			`error unknown-behavior at <"">: Fox has no behaviour "". When Sniff leads there, the pet stands frozen until it is pushed or goes to bed. | To carry on as before, write null or leave Behavior out.`,
		}},
		{"Sleep needs no data", walkTo + `{Id: "Sniff", Duration: 99, TimeoutBehaviorChanges: [{Behavior: "Sleep"}]}`, nil},
		{"no Walk", `{Id: "Sniff", ` + back + `}`, []string{
			`error missing-walk at <[>: Fox has no behaviour with the Id Walk. The game enters that when the pet wakes, so it stands still all day. | Add { "Id": "Walk", "WalkInDirection": true }, with exits to the other behaviours.`,
		}},
		{"Walk in lower case", `{Id: "walk", WalkInDirection: true}`, []string{
			`error missing-walk at <"walk">: Fox has no behaviour with the Id Walk. The game enters that when the pet wakes, so it stands still all day. | Did you mean Walk? Ids must match exactly, letter case included.`,
		}},
		{"a Walk that stands", `{Id: "Walk", Duration: 9, TimeoutBehaviorChanges: [{Behavior: "Sleep"}]}`, []string{
			`error missing-walk at <{>: Fox's Walk does not walk, so the pet stands still when it wakes or is pushed. | Set "WalkInDirection": true.`,
		}},
		{"ids", sound + `, {Id: "Sniff"}, {Shake: 1}`, []string{
			`error missing-field at <{>: A behaviour of Fox has no Id, so the game cannot find it. | Add "Id" with a name of its own.`,
			`warning duplicate-id at <"Sniff">: Fox has more than one behaviour with the Id Sniff. The game finds only the first. | Rename or remove one.`,
		}},
		{"a timer without a list", walkTo + `{Id: "Sniff", Duration: 100}`, []string{
			`error game-crash at <100>: Fox crashes the game. In Sniff at tick 17: the behaviour's time ran out, and it has no TimeoutBehaviorChanges. | Add TimeoutBehaviorChanges, or remove the duration.`,
		}},
		{"a loop count without a list", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], AnimationMinimumLoops: 1, AnimationMaximumLoops: 1}`, []string{
			`error game-crash at <1>: Fox crashes the game. In Sniff at tick 38: the loop count ran out, and there is no AnimationEndBehaviorChanges. | Add AnimationEndBehaviorChanges, or remove the loop count.`,
		}},
		{"a loop count that the timer always beats", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], LoopMode: "Loop", AnimationMinimumLoops: 5, AnimationMaximumLoops: 9, ` + back + `}`, nil},
		{"a loop count of which only 1 beats the timer", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 400}], LoopMode: "Loop", AnimationMinimumLoops: 0, AnimationMaximumLoops: 9, ` + back + `}`, []string{
			`error game-crash at <9>: Fox crashes the game. In Sniff at tick 206: the loop count ran out, and there is no AnimationEndBehaviorChanges. | Add AnimationEndBehaviorChanges, or remove the loop count.`,
		}},
		{"Hold into a behaviour with no animation", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], LoopMode: "Hold", AnimationEndBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`error game-crash at <"Hold">: Fox crashes the game. In Sniff at tick 24: Hold with AnimationEndBehaviorChanges found no animation left to hold. | Use "LoopMode": "None", or keep Hold and leave by Duration and TimeoutBehaviorChanges.`,
		}},
		{"durations the wrong way round", walkTo + `{Id: "Sniff", MinimumDuration: 500, MaximumDuration: 100, TimeoutBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`error game-crash at <500>: Fox crashes the game. In Sniff at tick 10: MinimumDuration is greater than MaximumDuration. | Swap the two, or make them equal.`,
		}},
		{"an excess of one is tolerated", walkTo + `{Id: "Sniff", MinimumDuration: 101, MaximumDuration: 100, TimeoutBehaviorChanges: [{Behavior: "Walk"}]}`, nil},
		{"loops the wrong way round", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], AnimationMinimumLoops: 5, AnimationMaximumLoops: 1, AnimationEndBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`error game-crash at <5>: Fox crashes the game. In Sniff at tick 10: AnimationMinimumLoops is greater than AnimationMaximumLoops. | Swap the two, or make them equal.`,
		}},
		{"a crash down a rare turning", walkTo + `{Id: "Sniff", Duration: 99, TimeoutBehaviorChanges: [{Behavior: "Walk"}, {Behavior: "Trip", Weight: 1e-7}]}, {Id: "Trip", Duration: 50}`, []string{
			`error game-crash at <50>: Fox crashes the game. In Trip at tick 4: the behaviour's time ran out, and it has no TimeoutBehaviorChanges. | Add TimeoutBehaviorChanges, or remove the duration.`,
		}},
		{"a crash that takes a player", walkTo + `{Id: "Sniff", ` + back + `, PlayerNearbyBehaviorChanges: [{Behavior: "Beg"}]}, {Id: "Beg", Duration: 50}`, []string{
			`error game-crash at <50>: Fox crashes the game. In Beg at tick 15: the behaviour's time ran out, and it has no TimeoutBehaviorChanges. | Add TimeoutBehaviorChanges, or remove the duration.`,
		}},
		{"a crash only if entered in the air", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 50, Jump: true}], AnimationEndBehaviorChanges: [{Behavior: "Land"}]}, {Id: "Land", Duration: 100, JumpLandBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`error game-crash at <100>: Fox crashes the game. In Land at tick 20: the behaviour's time ran out, and it has no TimeoutBehaviorChanges. | Add TimeoutBehaviorChanges, or remove the duration.`,
		}},
		{"a crash in Sleep", sound + `, {Id: "Sleep", Duration: 5000}`, []string{
			`error game-crash at <5000>: Fox crashes the game. In Sleep at tick 313: the behaviour's time ran out, and it has no TimeoutBehaviorChanges. | Add TimeoutBehaviorChanges, or remove the duration.`,
		}},
		{"stuck indoors", walkTo + `{Id: "Sniff", Duration: 99, TimeoutBehaviorChanges: [{Behavior: "Walk", OutsideOnly: true}]}`, []string{
			`warning stuck at <true>: Fox can get stuck. In Sniff since tick 10: its only exit is outside-only and the pet is indoors. | Add an exit that also works indoors, or turn off OutsideOnly.`,
		}},
		{"stuck facing up", walkTo + `{Id: "Sniff", RandomBehaviorChangeChance: 0.1, RandomBehaviorChanges: [{DownBehavior: "Walk", LeftBehavior: "Walk", RightBehavior: "Walk"}]}`, []string{
			`warning stuck at <[>: Fox can get stuck. In Sniff since tick 10: its only exit names no behaviour for a pet facing up. | Add "Behavior" to an exit; it stands for every facing that has no field of its own.`,
		}},
		{"a facing that Direction rules out", walkTo + `{Id: "Sniff", Direction: "down", Duration: 9, TimeoutBehaviorChanges: [{DownBehavior: "Walk"}]}`, nil},
		{"no exits", walkTo + `{Id: "Sniff", Shake: 5}`, []string{
			`warning stuck at <"Sniff">: Fox can get stuck. In Sniff since tick 10: it has no exits. | Add a way out, such as a Duration with TimeoutBehaviorChanges.`,
		}},
		{"an exit to itself", walkTo + `{Id: "Sniff", Duration: 99, TimeoutBehaviorChanges: [{Behavior: "Sniff"}]}`, []string{
			`warning stuck at <[>: Fox can get stuck. In Sniff since tick 10: its only exit leads back to Sniff for a pet facing down, and the game ignores a change to the active behaviour. | Go by way of another behaviour.`,
		}},
		{"a pick that may carry on", walkTo + `{Id: "Sniff", Duration: 99, TimeoutBehaviorChanges: [{Behavior: "Walk"}, {Weight: 2}]}`, []string{
			`warning stuck at <[>: Fox can get stuck. In Sniff since tick 27: its TimeoutBehaviorChanges is picked from only once, and the pick changed nothing. | Give every exit of that list another behaviour to go to.`,
		}},
		{"an exit of no weight", walkTo + `{Id: "Sniff", RandomBehaviorChangeChance: 0.1, RandomBehaviorChanges: [{Weight: 1}, {Behavior: "Walk", Weight: 0}]}`, []string{
			`warning stuck at <0>: Fox can get stuck. In Sniff since tick 10: its RandomBehaviorChanges leads out only by exits of no weight. | Give one a Weight above 0.`,
		}},
		{"triggers that never fire", walkTo + `{Id: "Sniff", AnimationEndBehaviorChanges: [{Behavior: "Walk"}], TimeoutBehaviorChanges: [{Behavior: "Walk"}], RandomBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`warning stuck at <[>: Fox can get stuck. In Sniff since tick 10: its AnimationEndBehaviorChanges waits for the end of an animation, and it has none; its TimeoutBehaviorChanges waits for a timer, and it has none; its RandomBehaviorChanges waits for a random change, and the chance of one is 0. | Add an Animation, or leave by Duration and TimeoutBehaviorChanges.`,
		}},
		{"a random change that hogs the tick", walkTo + `{Id: "Sniff", RandomBehaviorChangeChance: 1, RandomBehaviorChanges: [{}], PlayerNearbyBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`warning stuck at <[>: Fox can get stuck. In Sniff since tick 10: its RandomBehaviorChanges names no behaviour for a pet facing down; its PlayerNearbyBehaviorChanges never has its turn, since the random change fires on every tick. | Add "Behavior" to an exit; it stands for every facing that has no field of its own.`,
		}},
		{"a lone entry after an animation", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], AnimationEndBehaviorChanges: [{Behavior: "Nod"}]}, {Id: "Nod", Animation: [{Frame: 16, Duration: 100}], AnimationEndBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`warning stuck at <[>: Fox can get stuck. In Nod since tick 24: its only exit waits for the end of its one entry, which the game skips when Sniff's animation leads here. | Write the entry twice.`,
			`note entry-never-shown at <16>: Entry 1 of Fox's Nod (cell 16) is never shown: the game skips the first entry of a behaviour that starts when another's animation ends. | Write the first entry twice.`,
		}},
		{"an animation that Hold cancels", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], LoopMode: "Hold", AnimationEndBehaviorChanges: [{Behavior: "Nod"}]}, {Id: "Nod", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], AnimationEndBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`warning differs-from-wiki at <"Hold">: Fox's Sniff has Hold with AnimationEndBehaviorChanges, so the game cancels the animation of whatever comes next. | Use "LoopMode": "None", or keep Hold and leave by Duration and TimeoutBehaviorChanges.`,
			`warning stuck at <[>: Fox can get stuck. In Nod since tick 24: its only exit waits for an animation that Sniff's Hold has cancelled. | In Sniff, use "LoopMode": "None".`,
		}},
		{"Hold with a loop count", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], LoopMode: "Hold", AnimationMinimumLoops: 1, AnimationMaximumLoops: 1, AnimationEndBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`warning stuck at <"Hold">: Fox can get stuck. In Sniff since tick 10: its only exit is lost to LoopMode Hold, which stops the animation after one pass. | Use "LoopMode": "None", or keep Hold and leave by Duration and TimeoutBehaviorChanges.`,
		}},
		{"only a player ends it", walkTo + `{Id: "Sniff", PlayerNearbyBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`note waits-for-player at <[>: Fox's Sniff can go on until a player comes within 2 tiles, since nothing else ends it. | If that is not meant, give it a Duration and TimeoutBehaviorChanges.`,
		}},
		{"a lost chain is one problem", sound + `, {Id: "Rise", ` + back + `}, {Id: "Dig", Duration: 9, TimeoutBehaviorChanges: [{Behavior: "Rise"}]}`, []string{
			`warning unreachable-behavior at <"Dig">: Fox's Dig never plays: no behaviour that the pet can reach leads to it. That also loses Rise. | Name it in another behaviour's list of changes, or remove it.`,
		}},
		{"an exit that is never taken", walkTo + `{Id: "Sniff", ` + back + `, RandomBehaviorChanges: [{Behavior: "Dig"}]}, {Id: "Dig", ` + back + `}`, []string{
			`warning unreachable-behavior at <"Dig">: Fox's Dig never plays: the exit to it in Sniff's RandomBehaviorChanges is never taken. | Check that the list is ever picked from, and the exit's Weight and facing.`,
		}},
		{"a skipped first entry", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], AnimationEndBehaviorChanges: [{Behavior: "Nod"}]}, {Id: "Nod", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], AnimationEndBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`warning entry-never-shown at <16>: Entry 1 of Fox's Nod (cell 16) is never shown: the game skips the first entry of a behaviour that starts when another's animation ends. | Write the first entry twice.`,
		}},
		{"a loop comes back to its first entry", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], AnimationEndBehaviorChanges: [{Behavior: "Nod"}]}, {Id: "Nod", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], LoopMode: "Loop", ` + back + `}`, nil},
		{"entries that the timer cuts off", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 2000}, {Frame: 17, Duration: 9}, {Frame: 18, Duration: 9}], LoopMode: "Loop", ` + back + `}`, []string{
			`warning entry-never-shown at <17>: Entries 2 and 3 of Fox's Sniff are never shown: the behaviour always ends first. | Give the behaviour more time, or shorten its entries.`,
		}},
		{"None plays once", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], ` + back + `}`, []string{
			`warning differs-from-wiki at <{>: Fox's Sniff plays once and then shows a standing cell. LoopMode None does not loop, whatever the wiki says. | Use "LoopMode": "Loop" to repeat it, or "Hold" to keep its last cell.`,
		}},
		{"one pass more", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], AnimationMinimumLoops: 2, AnimationMaximumLoops: 2, AnimationEndBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`note differs-from-wiki at <2>: Fox's Sniff plays 3 times: the game plays one pass more than the loop count.`,
		}},
		{"a late Jump and a first Sound", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 99, Sound: "cat"}, {Frame: 17, Duration: 99, Jump: true}], AnimationEndBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`warning differs-from-wiki at <"cat">: The Sound of the first entry of Fox's Sniff never plays: the game sounds that entry only when a loop comes back to it. | Use SoundOnStart for a sound as the behaviour starts.`,
			`warning differs-from-wiki at <true>: Fox's Sniff hops as soon as it starts, not when entry 2 is shown. | Move the entries before the hop into a behaviour of their own.`,
		}},
		{"a landing without a hop", walkTo + `{Id: "Sniff", JumpLandBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`warning differs-from-wiki at <[>: Fox's Sniff picks from JumpLandBehaviorChanges at once. The game only asks whether the pet is on the ground, and this one never hops. | Set "Jump": true on an entry.`,
		}},
		{"values that come to nothing", walkTo + `{Id: "Sniff", Direction: "north", MoveSpeed: 4, AnimationMaximumLoops: 2, RandomBehaviorChangeChance: 0.5, ` + back + `}`, []string{
			`warning no-effect at <"north">: The game ignores the Direction "north" of Fox's Sniff. | Write up, right, down or left.`,
			`warning no-effect at <4>: Fox's Sniff has a MoveSpeed, but does not move. | Set "WalkInDirection": true.`,
			`warning no-effect at <2>: Fox's Sniff has no loop count: the game needs both AnimationMinimumLoops and AnimationMaximumLoops. | Give both.`,
			`warning no-effect at <0.5>: Fox's Sniff has a RandomBehaviorChangeChance, but nothing to change to. | Add RandomBehaviorChanges.`,
		}},
		{"half a timer", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], MinimumDuration: 5, AnimationEndBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`warning no-effect at <5>: Fox's Sniff has no timer: the game needs both MinimumDuration and MaximumDuration. | Give both, or use Duration.`,
		}},
		{"a long timer is searched in full", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], LoopMode: "Loop", Duration: 2000000000}`, []string{
			`error game-crash at <2000000000>: Fox crashes the game. In Sniff, seldom or after a long time: the behaviour's time ran out, and it has no TimeoutBehaviorChanges. | Add TimeoutBehaviorChanges, or remove the duration.`,
		}},
		{"too many loops to search", walkTo + `{Id: "Sniff", Animation: [{Frame: 16, Duration: 100}, {Frame: 17, Duration: 100}], AnimationMinimumLoops: 999999, AnimationMaximumLoops: 999999, AnimationEndBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`note not-evaluated at <"Sniff">: Fox's Sniff can run in too many ways to try them all, so a crash or a dead end in it or after it may be missed. | A smaller loop count or a shorter Duration keeps it within the limit of the search.`,
		}},
		{"a cell beyond the sheet", walkTo + `{Id: "Sniff", Animation: [{Frame: 36, Duration: 99}, {Frame: -1, Duration: 99}], AnimationEndBehaviorChanges: [{Behavior: "Walk"}]}`, []string{
			`error frame-off-sheet at <36>: Animals/dog is 128x288 and so has no cell 36, which Fox needs in Sniff. The game shows cell 0 instead. | Make the sheet 320 high, or use cells that it has.`,
			`error frame-off-sheet at <-1>: Fox asks for cell -1 in Sniff, and the game does not say what it draws for a cell below 0. | Cells count from 0, four to a row.`,
		}},
		{"cues", walkTo + `{Id: "Sniff", SoundOnStart: "bark", ` + back + `, Animation: [{Frame: 16, Duration: 9}, {Frame: 17, Duration: 9, Sound: "yip"}], LoopMode: "Loop"}`, []string{
			`note unknown-cue at <"bark">: No open pack defines the cue "bark". It may be one of the game's, whose sound bank is not at hand. | Did you mean BARK?`,
			`note unknown-cue at <"yip">: No open pack defines the cue "yip". It may be one of the game's, whose sound bank is not at hand. | Give the game's folder with --game to be sure.`,
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			want(t, checkData(t, fox(c.behaviors, "")), c.want...)
		})
	}
}
