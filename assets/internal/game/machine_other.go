//go:build !windows

package game

func withSystem(m Machine) Machine { return m }
