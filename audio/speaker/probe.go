package speaker

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// The driver can be opened only once in a process, whether or not that works,
// and on Linux a failure fills standard error with ALSA's complaints. So a child
// process tries first, which keeps the terminal clean and allows another try.
const (
	probeVariable = "PETPREVIEW_SOUND_PROBE"
	probeTimeout  = 10 * time.Second
)

// ServeProbe must be the first call in main, or in TestMain. In the child
// process that [Open] starts, it tries the sound device and exits. In any other
// process it does nothing.
func ServeProbe() {
	if os.Getenv(probeVariable) == "" {
		return
	}
	if _, err := openDevice(); err != nil {
		fmt.Print(err)
		os.Exit(1)
	}
	os.Exit(0)
}

// probe returns why no device can be opened, or nil if one can.
func probe(ctx context.Context) error {
	if os.Getenv(probeVariable) != "" {
		// Without this, each child would start another.
		return errors.New("the program does not call speaker.ServeProbe")
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	child := exec.CommandContext(ctx, self)
	child.Env = append(os.Environ(), probeVariable+"=1")
	complaint, err := child.Output()
	switch {
	case err != nil && ctx.Err() != nil:
		return errors.New("the sound device did not answer")
	case err != nil && len(complaint) > 0:
		return errors.New(string(complaint))
	}
	return err
}
