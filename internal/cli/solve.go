package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

func (a *app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve PUZZLE [FILE...]",
		Short: solveShort.In(a.lang),
		Long:  solveLong.In(a.lang),
		Example: `  gridsmith solve paper sheet.txt
  echo '3 RDDLL' | gridsmith solve engrave
  gridsmith solve stars --points --window=-50,-50,50,50 lines.txt`,
		Args:              a.problemArgs(1, -1),
		ValidArgsFunction: a.completePuzzle,
	}
	format := a.choiceFlag(cmd, "format", formatHelp, "text", "text", "json")
	options := a.programFlags(cmd)
	options.Time, options.NoWarm = patience, true
	for _, p := range a.Puzzles {
		for _, flag := range p.Flags {
			help := p.Name + ": " + flag.Help.In(a.lang)
			if flag.Check == nil {
				cmd.Flags().Bool(flag.Name, false, help)
			} else {
				cmd.Flags().String(flag.Name, "", help)
			}
		}
	}
	cmd.RunE = a.withProblem(options, func(cmd *cobra.Command, s open.Problem, files []string) error {
		if s.Reference == nil {
			return pathError(s.Path, needsReference.With())
		}
		flags, err := a.puzzleFlags(cmd, s.Puzzle)
		if err != nil {
			return err
		}
		ctx := cmd.Context()
		return a.eachInput(ctx, files, func(name string) error {
			answer, err := a.solve(ctx, s, name, flags)
			if err != nil {
				return err
			}
			if len(files) < 2 {
				name = ""
			}
			defer a.exitOnInterrupt(ctx, func() { s.Close() })()
			if *format == "json" {
				if err = answer.JSON.Write(a.stdout, s.Name, name); err == nil {
					_, err = fmt.Fprintln(a.stdout)
				}
				return err
			}
			if name != "" {
				fmt.Fprintf(a.stdout, "==> %s <==\n", msg.EscapeLine(name))
			}
			_, err = answer.Text(a.stdout)
			return err
		})
	})
	return cmd
}

func (a *app) solve(ctx context.Context, s open.Problem, name string, flags map[string]string) (puzzle.Answer, error) {
	if s.Puzzle == nil {
		return a.askReference(ctx, s, name)
	}
	return readInput(ctx, a, s.Puzzle, name, func(ctx context.Context, in *scan.Scanner) (puzzle.Answer, error) {
		return s.Puzzle.Solve(ctx, in, flags)
	})
}

// puzzleFlags returns the values given for p's own flags, and refuses those of
// other puzzles. For a problem file, p is nil.
func (a *app) puzzleFlags(cmd *cobra.Command, p *puzzle.Puzzle) (map[string]string, error) {
	values := map[string]string{}
	for _, owner := range a.Puzzles {
		for _, flag := range owner.Flags {
			given := cmd.Flags().Lookup(flag.Name)
			value := given.Value.String()
			if !given.Changed || flag.Check == nil && value == "false" {
				continue
			} else if owner != p {
				return nil, usageError(cmd, foreignFlag.With(flag.Name, owner.Name))
			}
			if flag.Check != nil {
				if err := flag.Check(value); err != nil {
					return nil, usageError(cmd, badFlagValue.With(flag.Name, msg.Quote(value), err))
				}
			}
			values[flag.Name] = value
		}
	}
	return values, nil
}
