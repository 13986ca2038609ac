//go:build !windows

package speaker

import "syscall"

func childAttributes() *syscall.SysProcAttr { return nil }

// checkDevice has nothing to add, since the driver reports a missing device itself.
func checkDevice() error { return nil }
