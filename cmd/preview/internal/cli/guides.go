package cli

import (
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/newpack"
)

type guidesCommand struct {
	fileFlags
}

func (c *guidesCommand) Run(con *console) error {
	catalog, err := c.catalog(con)
	if err != nil {
		return err
	}
	written, err := newpack.WriteGuides(catalog, document.KeepVersion)
	for _, path := range written {
		con.say("Wrote %s.", path)
	}
	if err == nil && len(written) == 0 {
		con.say("The guides are up to date.")
	}
	return err
}
