package cli

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

type listCommand struct {
	fileFlags

	JSON bool `help:"Print JSON."`
}

func (c *listCommand) Run(con *console) error {
	// A usual pack is listed before this much garbage gathers, and so pays for no collection.
	const garbagePercent = 300
	defer debug.SetGCPercent(debug.SetGCPercent(garbagePercent))
	catalog, err := c.catalog(con)
	if err != nil {
		return err
	}
	l := listingOf(catalog)
	if c.JSON {
		return con.json(l)
	}
	l.print(con)
	printChanges(con, catalog)
	return nil
}

type listing struct {
	Pets    []listedPet    `json:"pets"`
	Animals []listedAnimal `json:"animals"`
	Horses  []listedHorse  `json:"horses"`
	Cues    []listedCue    `json:"cues"`
}

type listedPet struct {
	ID        string        `json:"id"`
	Name      string        `json:"name"`
	Behaviors []string      `json:"behaviors"`
	Breeds    []listedBreed `json:"breeds"`
}

type listedBreed struct {
	ID      string         `json:"id"`
	Texture *listedPicture `json:"texture"`
	Icon    *listedPicture `json:"icon"`
}

type listedAnimal struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	listedSheets
	Skins []listedSkin `json:"skins"`

	worn *listedPicture // by an adult, also where the data names none
}

type listedSkin struct {
	ID string `json:"id"`
	listedSheets
}

type listedHorse struct {
	ID        string            `json:"id"`
	Name      string            `json:"name"`
	Behaviors []string          `json:"behaviors"`
	Texture   *listedPicture    `json:"texture"`
	Skins     []listedHorseSkin `json:"skins"`
	Coats     []listedHorseSkin `json:"coats,omitempty"`
}

type listedHorseSkin struct {
	ID      string         `json:"id"`
	Texture *listedPicture `json:"texture"`
}

type listedSheets struct {
	Texture          *listedPicture `json:"texture"`
	BabyTexture      *listedPicture `json:"babyTexture"`
	HarvestedTexture *listedPicture `json:"harvestedTexture"`
}

type listedPicture struct {
	Asset  string        `json:"asset"`
	Origin assets.Origin `json:"origin"`
	Files  []string      `json:"files"`
	Width  int           `json:"width"`
	Height int           `json:"height"`
}

type listedCue struct {
	ID    string   `json:"id"`
	Files []string `json:"files"`
}

// orEmpty keeps a list with nothing in it from being written as null.
func orEmpty[T any](list []T) []T { return append([]T{}, list...) }

// each returns what f makes of every item, in a list that is never nil.
func each[T, U any](items []T, f func(T) U) []U {
	made := make([]U, len(items))
	for i, item := range items {
		made[i] = f(item)
	}
	return made
}

func listingOf(catalog *assets.Catalog) listing {
	part := func(asset pets.Text, area pets.Rectangle) *listedPicture {
		if asset.Value == "" {
			return nil
		}
		p := catalog.PictureIn(asset.Value, area)
		return &listedPicture{p.Asset, p.Origin, orEmpty(p.Files), p.Size.X, p.Size.Y}
	}
	picture := func(asset pets.Text) *listedPicture { return part(asset, pets.Rectangle{}) }
	sheets := func(adult, baby, harvested pets.Text) listedSheets {
		return listedSheets{picture(adult), picture(baby), picture(harvested)}
	}
	breed := func(b pets.Breed) listedBreed {
		return listedBreed{b.ID, picture(b.Texture), part(b.IconTexture, b.IconSourceRect)}
	}
	skin := func(s pets.Skin) listedSkin {
		return listedSkin{s.ID, sheets(s.Texture, s.BabyTexture, s.HarvestedTexture)}
	}
	horseSkin := func(s pets.Skin) listedHorseSkin { return listedHorseSkin{s.ID, picture(s.Texture)} }
	horse := subject.Horse("").Cast(catalog)
	return listing{
		Pets: each(catalog.Pets(), func(p *pets.Pet) listedPet {
			return listedPet{p.ID, p.Name, p.BehaviorIDs(), each(p.Breeds, breed)}
		}),
		Animals: each(catalog.Animals(), func(a *pets.FarmAnimal) listedAnimal {
			return listedAnimal{a.ID, a.Name, sheets(a.Texture, a.BabyTexture, a.HarvestedTexture), each(a.Skins, skin),
				picture(pets.Some(a.TextureFor(nil, pets.Adult)))}
		}),
		Horses: []listedHorse{{
			ID: pets.HorseID, Name: horse.Name(), Behaviors: horse.Behaviors(),
			Texture: picture(pets.Some(pets.HorseAsset)), Skins: each(horse.Horse.Skins, horseSkin),
			Coats: each(horse.Horse.Coats, horseSkin),
		}},
		Cues: each(catalog.Cues(), func(c assets.PackCue) listedCue { return listedCue{c.ID, orEmpty(c.Files)} }),
	}
}

func (l listing) print(con *console) {
	for _, pet := range l.Pets {
		con.say("Pet %s", titled(pet.ID, pet.Name))
		con.say("  behaviours: %s", strings.Join(pet.Behaviors, ", "))
		con.table("llrl", each(pet.Breeds, func(b listedBreed) []string { return b.Texture.row("breed " + b.ID) }))
		con.say("")
	}
	for _, animal := range l.Animals {
		con.say("Farm animal %s", titled(animal.ID, animal.Name))
		animal.Texture = animal.worn
		rows := animal.rows("")
		for _, skin := range animal.Skins {
			rows = append(rows, skin.rows("skin "+skin.ID+", ")...)
		}
		con.table("llrl", rows)
		con.say("")
	}
	for _, horse := range l.Horses {
		con.say("The horse")
		con.say("  behaviours: %s", strings.Join(horse.Behaviors, ", "))
		rows := [][]string{horse.Texture.row("sheet")}
		for _, coat := range horse.Coats {
			rows = append(rows, coat.Texture.row("coat "+coat.ID))
		}
		for _, skin := range horse.Skins {
			rows = append(rows, skin.Texture.row("skin "+skin.ID))
		}
		con.table("llrl", rows)
		con.say("")
	}
	if len(l.Cues) > 0 {
		con.say("Cues")
		con.table("ll", each(l.Cues, func(c listedCue) []string { return []string{c.ID, strings.Join(c.Files, ", ")} }))
		con.say("")
	}
}

func titled(id, name string) string {
	if name == id {
		return id
	}
	return fmt.Sprintf("%s (%s)", id, name)
}

func (s listedSheets) rows(prefix string) [][]string {
	rows := [][]string{s.Texture.row(prefix + "adult")}
	if s.BabyTexture != nil {
		rows = append(rows, s.BabyTexture.row(prefix+"baby"))
	}
	if s.HarvestedTexture != nil {
		rows = append(rows, s.HarvestedTexture.row(prefix+"harvested"))
	}
	return rows
}

func (p *listedPicture) row(label string) []string {
	if p == nil {
		return []string{label, "(no texture)"}
	}
	size := ""
	if p.Width > 0 {
		size = fmt.Sprintf("%dx%d", p.Width, p.Height)
	}
	return []string{label, p.Asset, size, cmp.Or(strings.Join(p.Files, " + "), string(p.Origin))}
}

// printChanges ends the list with what the paths did to it.
func printChanges(con *console, catalog *assets.Catalog) {
	const most = 4
	con.say("%s, %s and the horse.", words.Count(len(catalog.Pets()), "pet"),
		words.Count(len(catalog.Animals()), "farm animal"))
	for _, change := range []assets.Change{assets.Added, assets.Edited, assets.Repainted} {
		var names []string
		for _, s := range catalog.Subjects() {
			if s.Change == change {
				names = append(names, strings.TrimSpace(subject.FromIDs(s).Type+" "+s.Breed+s.Skin))
			}
		}
		if len(names) > 0 {
			con.say("The paths %s %s.", change, words.List(names, "and", most))
		}
	}
	for _, pack := range catalog.Packs() {
		if pack.Idle != "" {
			con.say("%s: %s", pack.Name, pack.Idle)
		}
	}
}
