package desktop

import "golang.org/x/sys/windows"

func showFolder(dir string) error { return execute("explore", dir) }

// editPicture asks to edit first, since opening a PNG usually gives a viewer.
func editPicture(path string) error {
	if execute("edit", path) == nil {
		return nil
	}
	return execute("open", path)
}

func execute(verb, path string) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, windows.StringToUTF16Ptr(verb), file, nil, nil, windows.SW_SHOWNORMAL)
}
