package newpack

// ID returns the UniqueID for an author's pack of some name.
func ID(author, name string) string { return idPart(author) + "." + idPart(name) }
