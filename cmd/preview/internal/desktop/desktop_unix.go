//go:build unix

package desktop

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
)

func showFolder(dir string) error {
	if runtime.GOOS == "darwin" {
		return run("open", "-R", dir) // Opening a folder named like an application would run it.
	}
	return run("xdg-open", dir)
}

func editPicture(path string) error {
	if runtime.GOOS == "darwin" {
		return run("open", path)
	}
	return run("xdg-open", path)
}

func run(program string, arguments ...string) error {
	command := exec.Command(program, arguments...)
	// In a session of its own, the editor and its unsaved work outlive a Ctrl+C meant for this program.
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	switch err := command.Run(); {
	case errors.Is(err, exec.ErrNotFound):
		return fmt.Errorf("%s is not installed", program)
	case err != nil:
		return fmt.Errorf("the system may have no program for it (%s: %w)", program, err)
	}
	return nil
}
