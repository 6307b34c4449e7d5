package cli

import "github.com/spf13/cobra"

func (a *app) pictureCommands() []*cobra.Command { return nil }
