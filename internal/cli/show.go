package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/judge/statement"
	"github.com/gridsmith-go/gridsmith/internal/terminal"
)

func (a *app) showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show [PUZZLE]",
		Short: showShort.In(a.lang),
		Example: `  gridsmith show
  gridsmith show paper --lang ko -o paper.md
  gridsmith show maze.problem`,
		Args:              argCount(0, 1),
		SuggestFor:        []string{"list"},
		ValidArgsFunction: a.completePuzzle,
	}
	output := cmd.Flags().StringP("output", "o", "", outputHelp.In(a.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		text, inputs := a.puzzleList(), args
		if len(args) > 0 {
			s, err := a.openProblem(args[0], open.Options{})
			if err != nil {
				return err
			}
			defer s.Close()
			doc, err := statement.Build(cmd.Context(), s.Problem, a.lang)
			if err != nil {
				return err
			}
			text, inputs = doc.Text(), s.Sources()
		}
		if err := checkWritable(*output, inputs...); err != nil {
			return err
		}
		return a.writeOutput(*output, text)
	}
	return cmd
}

func (a *app) puzzleList() string {
	var b strings.Builder
	for _, p := range a.Puzzles {
		fmt.Fprintf(&b, "%-8s %s %s\n", p.Name, terminal.Pad(strings.Join(p.Aliases, ", "), 22), p.Summary.In(a.lang))
	}
	return b.String()
}
