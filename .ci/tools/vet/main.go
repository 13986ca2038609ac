// Command vet runs the checks of go vet on source code. Unlike go vet it compiles
// nothing first, which makes it several times as fast for another system.
package main

import (
	"golang.org/x/tools/go/analysis/multichecker"
	"golang.org/x/tools/go/analysis/suite/vet"
)

func main() { multichecker.Main(vet.Suite...) }
