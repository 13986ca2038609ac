package script

import (
	"slices"

	"petpreview/engine"
	"petpreview/pets"
)

// kind is one kind of step.
type kind struct {
	name   string
	order  bool
	decode func(*codec) engine.Input
	encode func(*codec, engine.Input) bool // false for an input of another kind
}

// stepKind describes a step by the function that joins its members to an input's.
func stepKind[T engine.Input](name string, join func(*codec, *step, *T)) kind {
	return kind{
		name: name,
		decode: func(c *codec) engine.Input {
			var in T
			join(c, c.step, &in)
			return in
		},
		encode: func(c *codec, input engine.Input) bool {
			in, ok := input.(T)
			if ok {
				c.step.Do = name
				join(c, c.step, &in)
			}
			return ok
		},
	}
}

// kinds returns a kind of step for every input that the engine has.
func kinds() []kind { return slices.Concat(orders(), actionSteps()) }

// actionSteps returns the steps that have something to Do.
func actionSteps() []kind { return slices.Concat(orderSteps(), animalSteps(), daySteps()) }

func namesOf(all []kind) (names []string) {
	for _, k := range all {
		names = append(names, k.name)
	}
	return names
}

func orders() (all []kind) {
	for _, verb := range engine.Verbs() {
		all = append(all, order(verb))
	}
	return all
}

func order(verb engine.Verb) kind {
	k := stepKind(string(verb), func(c *codec, s *step, in *engine.Order) {
		if c.writing {
			s.Do, s.Order = "", string(in.Verb)
		} else {
			in.Verb = verb
		}
		joinOrder(c, s, in)
	})
	k.order = true
	return k
}

func joinOrder(c *codec, s *step, in *engine.Order) {
	c.owner(&in.Owner)
	if in.Verb == engine.Clear {
		return
	}
	if link(c, &s.Animal, (*animalID)(&in.Animal), 1); c.writing {
		s.Animal = (*animalID)(&in.Animal)
	}
	link(c, &s.Target, (*target)(&in.Target), 0)
	link(c, &s.Seconds, (*seconds)(&in.Seconds), 0)
	link(c, &s.Tame, (*tameness)(&in.Tame), tameness{})
}

// orderSteps returns the steps that go with orders, and those of the player.
func orderSteps() []kind {
	return []kind{
		stepKind("Walk", func(c *codec, s *step, in *engine.Steer) {
			way := 3*(min(max(in.Y, -1), 1)+1) + min(max(in.X, -1), 1) + 1
			named(c, "Way", &s.Way, &way, "up-left", "up", "up-right", "left", "stop", "right", "down-left",
				"down", "down-right")
			in.X, in.Y = way%3-1, way/3-1
		}),
		stepKind("Stand", func(c *codec, _ *step, in *engine.Stand) { c.tile(&in.At) }),
		stepKind("Arrive", func(*codec, *step, *engine.Arrive) {}),
		stepKind("Pet", func(c *codec, _ *step, in *engine.Stroke) { c.animal(&in.Animal) }),
		stepKind("Mount", func(c *codec, _ *step, in *engine.Mount) { c.animal(&in.Animal) }),
		stepKind("Speak", func(c *codec, _ *step, in *engine.Speak) { c.animal(&in.Animal) }),
		stepKind("Startle", func(c *codec, _ *step, in *engine.Startle) { c.animal(&in.Animal) }),
		stepKind("Follow", func(c *codec, s *step, in *engine.Follow) {
			c.animal(&in.Animal)
			link(c, &s.Stop, &in.Stop, false)
		}),
		stepKind("Lay", func(c *codec, s *step, in *engine.Lay) {
			named(c, "Thing", &s.Thing, &in.Thing, "toy", "lure")
			c.tile(&in.At)
		}),
		stepKind("Join", func(c *codec, _ *step, in *engine.Join) { c.owner(&in.Owner) }),
		stepKind("Gate",
			func(c *codec, s *step, in *engine.Gate) { named(c, "State", &s.State, in, "open", "loading", "saving") }),
		stepKind("Restore", func(c *codec, s *step, in *engine.Restore) {
			if c.writing {
				s.Choices = choicesOf(in.Choices)
			} else {
				in.Choices = c.choices(s.Choices)
			}
		}),
		stepKind("SetScene", func(c *codec, s *step, in *engine.SetScene) {
			set := *settingOf(in.Scene)
			need(c, "Scene", &s.Scene, &set)
			c.scene = set.over(c, c.scene)
			in.Scene = c.scene
		}),
	}
}

// animalSteps returns the steps that say who is on the stage, and in what pose.
func animalSteps() []kind {
	return []kind{
		stepKind("Add", joinAdd),
		stepKind("Recast", func(c *codec, _ *step, in *engine.Recast) {
			c.animal(&in.Animal)
			c.cast(&in.Cast)
		}),
		stepKind("Enter", func(c *codec, s *step, in *engine.Enter) {
			c.animal(&in.Animal)
			if need(c, "Behavior", &s.Behavior, &in.Behavior); c.has(in.Animal) {
				c.behavior(c.casts[in.Animal-1], in.Behavior)
			}
		}),
		stepKind("Face", func(c *codec, s *step, in *engine.Face) {
			c.animal(&in.Animal)
			need(c, "Facing", &s.Facing, &in.Facing)
		}),
		stepKind("Put", func(c *codec, s *step, in *engine.Put) {
			c.animal(&in.Animal)
			need(c, "Position", &s.Position, &in.Position)
			c.reach(s.Source.Of("Position"), engine.TileAt(in.Position))
		}),
		stepKind("Take", func(c *codec, s *step, in *engine.Take) {
			c.animal(&in.Animal)
			named(c, "Trigger", &s.Trigger, &in.Trigger, "AnimationEnd", "Timeout", "Random", "PlayerNearby", "JumpLand")
			link(c, &s.Option, &in.Option, 0)
		}),
	}
}

func joinAdd(c *codec, s *step, in *engine.Add) {
	c.cast(&in.Cast)
	link(c, &s.Behavior, &in.Behavior, pets.Walk)
	link(c, &s.Facing, &in.Facing, pets.Down)
	c.tile(&in.At)
	maybe(c, &s.SaveID, &in.SaveID)
	link(c, &s.Wild, &in.Wild, false)
	link(c, &s.Rehearse, &in.Rehearse, false)
	if !c.writing {
		c.behavior(in.Cast, in.Behavior)
	}
}

// daySteps returns the steps of daily life.
func daySteps() []kind {
	return []kind{
		stepKind("Feed", func(c *codec, _ *step, in *engine.Feed) { c.animal(&in.Animal) }),
		stepKind("Harvest", func(c *codec, _ *step, in *engine.Harvest) { c.animal(&in.Animal) }),
		stepKind("GiveCracker", func(c *codec, _ *step, in *engine.GiveCracker) { c.animal(&in.Animal) }),
		stepKind("GoToBed", func(*codec, *step, *engine.GoToBed) {}),
		stepKind("NextDay", func(c *codec, s *step, in *engine.NextDay) { link(c, &s.Festival, &in.Festival, false) }),
		stepKind("SetBowl", func(c *codec, s *step, in *engine.SetBowl) {
			c.animal(&in.Animal)
			named(c, "State", &s.State, &in.Bowl, "dry", "full", "none")
		}),
		stepKind("SetFriendship", func(c *codec, s *step, in *engine.SetFriendship) {
			c.animal(&in.Animal)
			need(c, "Friendship", &s.Friendship, &in.Friendship)
		}),
		stepKind("SetNeeds", func(c *codec, s *step, in *engine.SetNeeds) {
			c.animal(&in.Animal)
			need(c, "Happiness", &s.Happiness, &in.Happiness)
			need(c, "Fullness", &s.Fullness, &in.Fullness)
		}),
		stepKind("Tend", func(c *codec, s *step, in *engine.Tend) {
			link(c, &s.Petting, &in.Pet, false)
			link(c, &s.Water, &in.Water, false)
			link(c, &s.Feed, &in.Feed, false)
			link(c, &s.Harvest, &in.Harvest, false)
		}),
		stepKind("SetKeeping", func(c *codec, s *step, in *engine.SetKeeping) {
			k := &in.Keeping
			named(c, "Shelter", &s.Shelter, &k.Shelter, "ShutIn", "DoorOpen", "ShutOut", "StayedOut")
			link(c, &s.Skilled, &k.Skilled, false)
			link(c, &s.AutoPetter, &k.AutoPetter, false)
			link(c, &s.Heater, &k.Heater, false)
			link(c, &s.BlueGrass, &k.BlueGrass, false)
			link(c, &s.DailyLuck, &k.DailyLuck, 0)
			link(c, &s.LuckLevel, &k.LuckLevel, 0)
		}),
	}
}
