package ui

// Targets returns the widgets that this frame has drawn so far, from the bottom layer up.
func (c *Context) Targets() (targets []Target) {
	for _, l := range c.layers {
		targets = append(targets, l.targets...)
	}
	return targets
}
