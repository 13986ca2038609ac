package cli

import (
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/check"
	"petpreview/cmd/preview/internal/words"
	"petpreview/pets"
)

// ink is the parameters of a terminal's colour code.
type ink string

const (
	bold  ink = "1"
	faint ink = "2"
	green ink = "1;32"
)

func inkOf(severity pets.Severity) ink {
	return map[pets.Severity]ink{pets.Error: "1;31", pets.Warning: "1;33", pets.Note: "1;36"}[severity]
}

// paint returns a text made harmless, and in colour where that is wanted.
func (c *console) paint(with ink, text string) string {
	text = words.Plain(text)
	if !c.colour {
		return text
	}
	return "\x1b[" + string(with) + "m" + text + "\x1b[0m"
}

// print lays a report out as a compiler would, so that editors can follow each
// "file:line:column".
func (c *checkCommand) print(con *console, report check.Report, catalog *assets.Catalog) {
	for _, p := range report {
		gutter := con.problem(p)
		if p.Witness != nil {
			fmt.Fprintln(con.out, "", gutter, con.paint(green, "= see:"), words.Plain(c.traceCommand(p.Witness)))
		}
		con.say("")
	}
	coverage := check.CoverageOf(catalog)
	if len(report) > 0 || len(coverage.Checked) > 0 {
		fmt.Fprintln(con.out, con.paint(bold, report.Summary()+"."))
	}
	if len(c.Paths) == 0 {
		con.say("No path was given, and the game's own data is never judged.")
		return
	}
	for _, sentence := range coverage.Sentences() {
		con.say("%s", sentence)
	}
}

// problem prints one problem with its line and its hint, and returns the space left of those.
func (c *console) problem(p check.Problem) (gutter string) {
	colour := inkOf(p.Severity)
	if at := p.At; at.Known() {
		at.File = filepath.Join(at.Pack, at.File)
		fmt.Fprint(c.out, c.paint(bold, at.String()+":"), " ")
	}
	fmt.Fprintln(c.out, c.paint(colour, string(p.Severity)+":"), c.paint(bold, p.Message),
		c.paint(faint, "["+p.Code+"]"))
	gutter = strings.Repeat(" ", max(4, len(strconv.Itoa(p.At.Line))))
	if before, marked, after := p.Excerpt(excerptWidth); marked != "" {
		fmt.Fprintln(c.out, c.paint(faint, fmt.Sprintf(" %*d |", len(gutter), p.At.Line)), before+marked+after)
		caret := strings.Repeat(" ", columns(before)) + c.paint(colour, "^"+strings.Repeat("~", columns(marked)-1))
		fmt.Fprintln(c.out, c.paint(faint, " "+gutter+" |"), caret)
	}
	if p.Hint != "" {
		fmt.Fprintln(c.out, "", gutter, c.paint(green, "= hint:"), words.Plain(p.Hint))
	}
	return gutter
}

// excerptWidth is how many characters of a source line are shown.
const excerptWidth = 110

// traceCommand returns the command line that plays a witness.
func (c *checkCommand) traceCommand(w *check.Witness) string {
	const aftermath = pets.TicksPerSecond
	args := slices.Concat([]string{"preview", "trace"}, c.Paths, witnessJSONOf(w).Flags,
		[]string{"--ticks", strconv.Itoa(int(w.Tick + aftermath))})
	for _, flag := range [][3]string{
		{"game", c.Game, ""}, {"season", string(c.Season), "spring"}, {"weather", string(c.Weather), "sun"},
		{"language", string(c.Language), "en"},
	} {
		if name, value, usual := flag[0], flag[1], flag[2]; value != usual {
			args = append(args, "--"+name, value)
		}
	}
	for _, s := range c.Config {
		args = append(args, "--config", s.name+"="+s.value)
	}
	return strings.Join(each(args, shellWord), " ")
}

var bareWord = regexp.MustCompile(`^[\w./,:=+-]+$`)

// shellWord quotes an argument so that a shell takes it as text. On Windows that
// shell is PowerShell.
func shellWord(arg string) string {
	switch {
	case bareWord.MatchString(arg):
		return arg
	case runtime.GOOS == "windows":
		return "'" + strings.ReplaceAll(arg, "'", "''") + "'"
	}
	return "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
}
