package library

// First returns the files as they were when they were opened.
func (l *Library) First() *Version { return l.first }

// Original returns the game's data and pictures without the open files, or else
// the current version if those cannot be read.
func (l *Library) Original() *Version {
	if l.original == nil {
		catalog, err := l.current.Catalog.Unpatched()
		if err != nil {
			return l.current
		}
		l.original = l.newVersion(catalog)
	}
	return l.original
}
