// Package cli is the command line. Each command is a struct in a file of its
// own, with a method Run(*console) error, and embeds the groups of flags that it
// shares with the others.
package cli

import (
	"cmp"
	"errors"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"

	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Window windowCommand `cmd:"" default:"withargs" help:"Open the window. This is what happens with no command."`

	List listCommand `cmd:"" help:"List the pets, farm animals, horse and cues, and where each picture comes from."`

	Trace traceCommand `cmd:"" help:"Run one animal and print what happens."`

	Stats statsCommand `cmd:"" help:"Run one animal for a long time and print totals."`

	Days daysCommand `cmd:"" help:"Run one animal's daily rules: friendship, gifts, sleep, growth and produce."`

	Check checkCommand `cmd:"" help:"Report what will go wrong in the game. The exit status is 1 if there is an error."`

	Dump dumpCommand `cmd:"" help:"Write one asset after all patches, as .json, .png or .wav."`

	New newCommand `cmd:"" help:"Start a content pack."`

	Edit editCommand `cmd:"" help:"Change an animal's data in the pack's own files."`

	Guides guidesCommand `cmd:"" help:"Draw the guides of a pack's sheets again, after its behaviours have changed."`

	Export exportCommand `cmd:"" help:"Write a picture, animation, sound or video, by the extension of --out."`

	Package packageCommand `cmd:"" help:"Write a pack as a zip for players, or copy it into the game."`
}

const description = "Pet Preview shows and plays Stardew Valley's pets, farm animals and horse as the game will, " +
	"to the tick.\n\n" +
	"A path is a sheet (.png, .xnb, or a working file such as .aseprite), a data file (.json, .xnb), " +
	"a content pack (its folder, content.json or manifest.json), a .zip, or a folder of packs or sheets. " +
	"Paths apply in order on top of the game's data, or of the built-in data where the game is not found."

// The exit statuses.
const (
	statusDone   = 0
	statusFound  = 1 // check found an error
	statusFailed = 2
)

// exit ends a command with a status, when all that there is to say has been said.
type exit int

func (exit) Error() string { return "finished early" }

// Main runs the command that the arguments name, and returns its exit status.
func Main(args []string, stdout, stderr io.Writer) int {
	con := newConsole(stdout, stderr)
	err := run(args, con)
	err = cmp.Or(con.out.Flush(), err)
	if status, ok := errors.AsType[exit](err); ok {
		return int(status)
	}
	if err == nil || closedPipe(err) {
		return statusDone
	}
	for line := range strings.Lines(err.Error()) {
		con.warn("%s", strings.TrimSuffix(line, "\n"))
	}
	return statusFailed
}

func run(args []string, con *console) error {
	answered := false // by --help or --version
	parser, err := kong.New(&commands{},
		kong.Name("preview"), kong.Description(description), kong.Vars{"version": "Pet Preview " + version()},
		kong.Writers(con.out, con.errs), kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 110}),
		kong.WithHyphenPrefixedParameters(true), // for --player -2,3
	)
	if err != nil {
		return err
	}
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:len(args):len(args)], "--help")
	}
	if err := mistypedCommand(parser.Model, args); err != nil {
		return err
	}
	parsed, err := parser.Parse(pathsTogether(parser.Model, args))
	switch {
	case answered:
		return nil
	case err != nil:
		//nolint:revive,staticcheck // a sentence for the user
		return errors.Join(err, errors.New(`Run "preview --help" for the commands and their flags.`))
	}
	defer con.sayFallbacks()
	return parsed.Run(con)
}

// mistypedCommand catches a first argument that would be taken for a path, but is
// no file and is nearly a command.
func mistypedCommand(app *kong.Application, args []string) error {
	if len(args) == 0 || strings.ContainsAny(args[0], `-./\`) {
		return nil
	}
	var names []string
	for _, command := range app.Children {
		if command.Name == args[0] {
			return nil
		}
		names = append(names, command.Name)
	}
	if _, err := os.Stat(args[0]); err != nil && pets.DidYouMean(args[0], names) != "" {
		return words.Unknown("command or file", args[0], names)
	}
	return nil
}

// version returns the module's version, which the Go tool takes from the tag.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
