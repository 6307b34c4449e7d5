// Gridsmith solves, explains and judges three grid puzzles. Run "gridsmith
// --help" for its commands.
package main

import (
	"os"

	"github.com/gridsmith-go/gridsmith/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
