package speaker

import (
	"errors"
	"syscall"

	"golang.org/x/sys/windows"
)

// childAttributes keeps Windows from opening a console for the child.
func childAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}

var countDevices = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

// checkDevice asks Windows itself, because with no device the driver plays into
// nothing for good, and reports no error.
func checkDevice() error {
	if count, _, _ := countDevices.Call(); count == 0 {
		return errors.New("the system lists no sound device")
	}
	return nil
}
