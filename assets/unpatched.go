package assets

// Unpatched returns the catalogue that c's paths were applied to: the same game's
// data, or the built-in, and nothing else.
func (c *Catalog) Unpatched() (*Catalog, error) {
	return c.Reopen(nil, Options{Game: c.options.Game, Language: c.options.Language})
}
