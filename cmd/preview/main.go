// Preview shows and plays Stardew Valley's pets and farm animals as the game
// will, and explains what will go wrong. Run "preview --help" for its commands.
package main

import (
	"os"

	"petpreview/audio/speaker"
	"petpreview/cmd/preview/internal/cli"
)

func main() {
	speaker.ServeProbe()
	os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr))
}
