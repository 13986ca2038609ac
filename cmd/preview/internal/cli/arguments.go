package cli

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// pathsTogether returns the arguments as the command, then its flags, then its paths.
// Paths may stand on either side of a flag, but the parser takes only one run of them.
func pathsTogether(app *kong.Application, args []string) []string {
	var command, flags, paths []string
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			return slices.Concat(command, flags, args[i:i+1], paths, args[i+1:])
		case len(arg) > 1 && arg[0] == '-':
			flags = append(flags, arg)
			if !takesValue(app, arg) {
				continue
			}
			if i+1 == len(args) {
				return args // The value is missing, and no path may be taken for it.
			}
			i++
			flags = append(flags, args[i])
		case command == nil && paths == nil &&
			slices.ContainsFunc(app.Children, func(c *kong.Node) bool { return c.Name == arg }):
			command = []string{arg}
		default:
			paths = append(paths, arg)
		}
	}
	return slices.Concat(command, flags, paths)
}

// takesValue reports whether an argument is a flag whose value is the next argument.
func takesValue(app *kong.Application, arg string) bool {
	name, long := strings.CutPrefix(arg, "--")
	for _, command := range app.Children {
		for _, flag := range command.Flags {
			if long && (flag.Name == name || slices.Contains(flag.Aliases, name)) || arg == "-"+string(flag.Short) {
				return !flag.IsBool()
			}
		}
	}
	return false
}
