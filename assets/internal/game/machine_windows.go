package game

import (
	"strings"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

func withSystem(m Machine) Machine {
	m.Drives, m.Registry = fixedDrives, readRegistry
	return m
}

// fixedDrives leaves out network and removable drives, which can take seconds to answer.
func fixedDrives() (roots []string) {
	for letter := 'A'; letter <= 'Z'; letter++ {
		root := string(letter) + `:\`
		if windows.GetDriveType(windows.StringToUTF16Ptr(root)) == windows.DRIVE_FIXED {
			roots = append(roots, root)
		}
	}
	return roots
}

func readRegistry(key, value string) string {
	hive, path, _ := strings.Cut(key, `\`)
	root := registry.LOCAL_MACHINE
	if hive == "HKCU" {
		root = registry.CURRENT_USER
	}
	opened, err := registry.OpenKey(root, path, registry.QUERY_VALUE)
	if err != nil {
		return ""
	}
	defer opened.Close()
	text, _, _ := opened.GetStringValue(value) // "" if there is no such value
	return text
}
