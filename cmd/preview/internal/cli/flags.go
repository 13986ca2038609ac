package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/pathname"
	"petpreview/cmd/preview/internal/script"
	"petpreview/cmd/preview/internal/subject"
	"petpreview/cmd/preview/internal/words"
	"petpreview/engine"
	"petpreview/pets"
)

// The groups of flags nest: a command that runs an animal embeds runFlags, one
// that only chooses it embeds animalFlags, and so on.

// fileFlags say what to load.
type fileFlags struct {
	Paths []string `arg:"" optional:"" name:"path" help:"Sheets, data files, packs, zips or folders of packs, applied in order."`

	Game       string    `group:"Files" placeholder:"DIR" help:"The game's folder, its Content or its \"Content (unpacked)\"; none for built-in data only. Found by itself if left out."`
	Config     []setting `group:"Files" placeholder:"NAME=VALUE" sep:"none" help:"Set a pack's option, over its config.json. Repeatable."`
	AllOptions bool      `group:"Files" help:"Switch on every breed and skin that the packs' options offer at once."`
	Season     season    `group:"Files" placeholder:"NAME" default:"spring" help:"spring (the default), summer, fall or winter."`
	Weather    weather   `group:"Files" placeholder:"NAME" default:"sun" help:"sun (the default), rain, storm, greenrain, snow or wind."`
	Language   language  `group:"Files" placeholder:"CODE" default:"en" help:"The game's language, such as en (the default) or zh."`

	WorkingFiles bool `group:"Files" help:"Read a working file, such as cat.aseprite, in place of the PNG of the same name beside it."`
	followsNewer bool // as the window does without that flag

	Pet    string `group:"Animal" placeholder:"ID" xor:"kind" help:"The pet, and the type of a lone sheet."`
	Animal string `group:"Animal" placeholder:"ID" xor:"kind" help:"The farm animal, and the type of a lone sheet."`
	Horse  bool   `group:"Animal" xor:"kind" help:"The horse, which a lone sheet then belongs to."`

	// Every command takes this, so that a script can give each the same flags.
	Rules rules `group:"Animal" placeholder:"SET" help:"How pets are run: game (the default), or wiki for the wiki taken at its word."`
}

func (f *fileFlags) options() assets.Options {
	config := map[string]string{}
	for _, s := range f.Config {
		config[s.name] = s.value
	}
	working := assets.NoWorkingFiles
	switch {
	case f.WorkingFiles:
		working = assets.AllWorkingFiles
	case f.followsNewer:
		working = assets.NewerWorkingFiles
	}
	return assets.Options{
		Game: f.Game, Config: config, AllOptions: f.AllOptions, WorkingFiles: working,
		Pet: f.Pet, Animal: f.Animal, Horse: f.Horse,
		Season: string(f.Season), Weather: string(f.Weather), Language: string(f.Language),
	}
}

// open loads the paths, even if some cannot be parsed.
func (f *fileFlags) open() (*assets.Catalog, error) {
	catalog, err := assets.Open(f.Paths, f.options())
	if err != nil || f.Pet+f.Animal == "" || catalog.Err() != nil {
		return catalog, err
	}
	_, err = choose(catalog, subject.FromIDs(assets.Subject{Pet: f.Pet, Animal: f.Animal}))
	isError := func(p pets.Problem) bool { return p.Severity == pets.Error }
	if first := slices.IndexFunc(catalog.Problems(), isError); err != nil && first >= 0 {
		err = errors.Join(err, fmt.Errorf("an error may have left it out: %w", catalog.Problems()[first]))
	}
	return catalog, err
}

// catalog loads the paths, and fails if one cannot be read at all. Lesser errors
// may explain a surprising result, so the first few go to standard error.
func (f *fileFlags) catalog(con *console) (*assets.Catalog, error) {
	const most = 3
	catalog, err := f.open()
	if err != nil {
		return nil, err
	}
	if err := catalog.Err(); err != nil {
		return nil, err
	}
	con.catalog = catalog
	found := slices.DeleteFunc(slices.Clone(catalog.Problems()), func(p pets.Problem) bool {
		return p.Severity != pets.Error && p.Code != "undrawn-feature" && p.Code != "guide-visible"
	})
	for _, p := range found[:min(most, len(found))] {
		con.warn("%v", p)
	}
	if len(found) > most {
		con.warn(`"preview check" shows %s.`, words.Count(len(found)-most, "more problem"))
	}
	return catalog, nil
}

// animalFlags choose one animal.
type animalFlags struct {
	fileFlags

	Breed string `group:"Animal" placeholder:"ID" help:"The pet's breed."`
	Skin  string `group:"Animal" placeholder:"ID" help:"The farm animal's skin, or the horse's skin or coat."`
	Age   age    `group:"Animal" placeholder:"AGE" help:"The farm animal's age: baby, adult or harvested."`
}

func (f *animalFlags) subject(catalog *assets.Catalog) (subject.Subject, error) {
	if f.Pet+f.Breed != "" && f.Animal+f.Skin+string(f.Age) != "" {
		return subject.Subject{}, errors.New(
			"choose a pet (--pet, --breed) or a farm animal (--animal, --skin, --age), not both")
	}
	if f.Horse && f.Breed+string(f.Age) != "" {
		return subject.Subject{}, errors.New("the horse has no --breed or --age; choose its look with --skin")
	}
	wish := assets.Subject{
		Pet: f.Pet, Breed: f.Breed, Animal: f.Animal, Skin: f.Skin, Age: pets.Age(f.Age), Horse: f.Horse,
	}
	if f.Skin != "" && f.Pet+f.Animal+string(f.Age) == "" {
		// A skin that the horse has needs no --horse. The coat that is set has no id of its own.
		if horse := subject.HorseIn(catalog, f.Skin); horse.Nearest(catalog) == horse {
			return horse, nil
		}
		if f.Horse {
			ids := each(slices.Concat(catalog.Horse().Coats, catalog.Horse().Skins), func(s pets.Skin) string { return s.ID })
			return subject.Subject{}, words.Unknown("horse coat", f.Skin, ids)
		}
	}
	return choose(catalog, subject.FromIDs(wish))
}

// chanceFlags choose the random sequence.
type chanceFlags struct {
	Seed seed `group:"Scene" placeholder:"N" help:"Which random sequence; 1 if left out."`
}

func (f *chanceFlags) seed() uint64 {
	return pets.Optional[uint64](f.Seed).Or(pets.Some[uint64](1)).Value
}

// runFlags put the chosen animal in a scene.
type runFlags struct {
	animalFlags

	Behavior string    `group:"Scene" placeholder:"ID" aliases:"behaviour" help:"The behaviour entered at tick 0; Walk, or Gallop for the horse, if left out."`
	Facing   facing    `group:"Scene" placeholder:"WAY" help:"up, right, down (the default) or left, before that behaviour is entered."`
	Indoors  bool      `group:"Scene" help:"Put the animal indoors."`
	Ground   ground    `group:"Scene" placeholder:"KIND" help:"What footsteps fall on: grass (the default outdoors), dirt, stone or wood."`
	Time     timeOfDay `group:"Scene" placeholder:"HHMM" default:"1200" help:"The time of day, from 0600 to 2600; 1200 if left out."`
	Player   offset    `group:"Scene" placeholder:"DX,DY" help:"Put a player that many tiles from the animal's starting tile."`

	chanceFlags
	stagingFlags
}

// setup returns the start of the run, on an endless field or floor.
func (f *runFlags) setup(catalog *assets.Catalog) (engine.Setup, error) {
	who, err := f.subject(catalog)
	if err != nil {
		return engine.Setup{}, err
	}
	cast := who.Cast(catalog)
	setup := engine.Setup{
		Scene: engine.Scene{
			Place: engine.Field(), Time: engine.TimeOfDay(f.Time), Season: engine.Season(f.Season),
			Weather: engine.Weather(f.Weather),
		},
		Rules: f.Rules.Value, Seed: f.seed(), Cast: cast,
		Behavior: cast.Gait(), Facing: f.Facing.or(pets.Down), Player: pets.Optional[engine.Tile](f.Player),
	}
	if f.Indoors {
		setup.Scene.Place = engine.Floor()
	}
	if f.Ground != 0 {
		setup.Scene.Place = setup.Scene.Place.MadeOf(engine.Ground(f.Ground))
	}
	// The game enters Walk whether or not the data has it, so that is no mistake here.
	if f.Behavior != "" && f.Behavior != cast.Gait() {
		if known := setup.Cast.Behaviors(); !slices.Contains(known, f.Behavior) {
			return engine.Setup{}, lacks(who, f.Behavior, known)
		}
		setup.Behavior = f.Behavior
	}
	return setup, nil
}

// lacks returns the error for a behaviour that an animal does not have.
func lacks(who subject.Subject, behavior string, known []string) error {
	switch {
	case who.Kind == engine.FarmAnimal && behavior == engine.Swimming:
		return fmt.Errorf("--behavior: %s does not swim, since its CanSwim is false", who.Type)
	case who.Kind == engine.FarmAnimal && behavior == engine.Digging:
		return fmt.Errorf("--behavior: %v does not dig; only an adult whose HarvestType is DigUp does", who)
	}
	return words.Unknown(who.Type+" behaviour", behavior, known)
}

// start loads the paths, the scene and the script, and returns the run.
func (f *runFlags) start(con *console) (catalog *assets.Catalog, run script.Run, err error) {
	if err := f.readStaging(); err != nil {
		return nil, run, err
	}
	catalog, err = f.catalog(con)
	if err != nil {
		return nil, run, err
	}
	setup, err := f.setup(catalog)
	if err != nil {
		return nil, run, err
	}
	run, err = f.stage(con, catalog, script.RunOf(setup))
	return catalog, run, err
}

// describe returns a line that says who is in a world, and where.
func describe(w *engine.World) string {
	place := "outdoors"
	if w.Scene().Place.Indoors() {
		place = "indoors"
	}
	who := subject.Of(w.Animal(1).Cast())
	return fmt.Sprintf("%s: %s at %v, %v rules, seed %d", who, place, w.Scene().Time, w.Rules(), w.Seed())
}

// outFlags say where to write a file.
type outFlags struct {
	Out   string `required:"" short:"o" placeholder:"FILE" help:"The file to write. Its extension picks the format."`
	Force bool   `help:"Replace the file if it exists."`
}

// policy returns whether a file that exists may be replaced.
func (f *outFlags) policy() atomicfile.Policy {
	if f.Force {
		return atomicfile.Replace
	}
	return atomicfile.Refuse
}

// write stores what fill writes, whole or not at all. Even --force does not replace one of the inputs.
func (f *outFlags) write(inputs atomicfile.Inputs, fill func(io.Writer) error) error {
	return adviseForce(atomicfile.Output(inputs, f.Out, f.policy(), fill))
}

// adviseForce words the error of an output that exists, and returns any other as it is.
func adviseForce(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists; add --force to replace it", e.Path)
	}
	return err
}

// extension returns that of the file to write, in lower case and with its dot.
func (f *outFlags) extension() string { return pathname.Extension(f.Out) }
