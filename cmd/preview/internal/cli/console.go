package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"syscall"
	"time"

	"golang.org/x/text/width"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/words"
)

// console is where a command writes.
type console struct {
	out  *bufio.Writer // keeps its first error, which Main reports
	errs io.Writer

	colour  bool // standard output is a terminal that wants it
	watched bool // standard error is a terminal

	catalog *assets.Catalog // the one that the command loaded, if any
}

func newConsole(stdout, stderr io.Writer) *console {
	// Of the consoles of Windows, only its Terminal takes colour codes unasked.
	capable := os.Getenv("TERM") != "dumb" && (runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != "")
	return &console{
		out: bufio.NewWriter(stdout), errs: stderr,
		colour: isTerminal(stdout) && capable && os.Getenv("NO_COLOR") == "", watched: isTerminal(stderr),
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// closedPipe reports whether whatever read the output has gone, as head does.
func closedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) || errors.Is(err, io.ErrClosedPipe) ||
		runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData))
}

// say writes a line of output. Control characters in it are made harmless.
func (c *console) say(format string, args ...any) {
	fmt.Fprintln(c.out, words.Plain(fmt.Sprintf(format, args...)))
}

// warn is like say for standard error. The output so far is written first, so that
// on a terminal the warning does not land in the middle of a line.
func (c *console) warn(format string, args ...any) {
	_ = c.out.Flush()
	fmt.Fprintln(c.errs, "preview:", words.Plain(fmt.Sprintf(format, args...)))
}

// sayFallbacks names the game's files that could not be used. They are read when
// first wanted, so that is known only as a command ends.
func (c *console) sayFallbacks() {
	if c.catalog != nil {
		for _, note := range c.catalog.Game().Fallbacks {
			c.warn("%v", note)
		}
	}
}

// json writes a value on one line.
func (c *console) json(value any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// table writes rows in columns. Each letter of align is 'l' or 'r' for one column.
func (c *console) table(align string, rows [][]string) {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], columns(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			gap := strings.Repeat(" ", widths[i]-columns(cell))
			if align[i] == 'r' {
				cell, gap = gap, cell
			}
			line.WriteString("  " + cell + gap)
		}
		c.say("%s", strings.TrimRight(line.String(), " "))
	}
}

// columns returns how wide a terminal shows a text.
func columns(text string) (n int) {
	for _, r := range text {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			n++
		}
		n++
	}
	return n
}

// progress returns a function that shows on a terminal how much of a long job is
// done, from 0 to 1, and another that wipes that away. A quick job shows nothing.
func (c *console) progress(job string) (show func(done float64), wipe func()) {
	const patience, interval = 300 * time.Millisecond, 100 * time.Millisecond
	due, shown := time.Now().Add(patience), 0
	show = func(done float64) {
		if now := time.Now(); c.watched && now.After(due) {
			due = now.Add(interval)
			shown, _ = fmt.Fprintf(c.errs, "\r%s: %3.0f%%", job, 100*done)
		}
	}
	wipe = func() {
		if shown > 0 {
			fmt.Fprintf(c.errs, "\r%*s\r", shown, "")
		}
	}
	return show, wipe
}
