// Release writes the shell completions and man pages that a release archive
// holds, into the folder that it is given. It is a separate program so that the
// man page generator stays out of gridsmith itself.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

	"github.com/spf13/cobra/doc"

	"github.com/gridsmith-go/gridsmith/internal/cli"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./internal/release DIR")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func write(dir string) error {
	completions, man := filepath.Join(dir, "completions"), filepath.Join(dir, "man")
	if err := errors.Join(os.MkdirAll(completions, 0o777), os.MkdirAll(man, 0o777)); err != nil {
		return err
	}
	root := cli.Command()
	root.DisableAutoGenTag = true
	return errors.Join(
		root.GenBashCompletionFileV2(filepath.Join(completions, "gridsmith.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_gridsmith")),
		root.GenFishCompletionFile(filepath.Join(completions, "gridsmith.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "gridsmith.ps1")),
		doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "gridsmith", Manual: "gridsmith manual"}, man),
	)
}
