package cli

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

func (a *app) genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen PUZZLE",
		Short: genShort.In(a.lang),
		Long:  genLong.In(a.lang),
		Example: `  gridsmith gen paper --seed 7
  gridsmith gen maze.problem --list
  gridsmith gen stars --family pencil --size 1000`,
		Args:              argCount(1, 1),
		ValidArgsFunction: a.completePuzzle,
	}
	name := cmd.Flags().String("family", "random", familyHelp.In(a.lang))
	cmd.RegisterFlagCompletionFunc("family", a.completeFamily)
	size := a.numberFlag(cmd, "size", sizeHelp, 0, 1, math.MaxInt32)
	seed := a.seedFlag(cmd)
	list := cmd.Flags().Bool("list", false, listHelp.In(a.lang))
	options := a.programFlags(cmd)
	cmd.RunE = a.withProblem(options, func(cmd *cobra.Command, s open.Problem, _ []string) error {
		if len(s.Families) == 0 {
			return pathError(s.Path, nothingToGenerate.With())
		}
		if *list {
			return a.listFamilies(s)
		}
		i := slices.IndexFunc(s.Families, func(f problem.Family) bool { return f.Name == *name })
		if i < 0 && cmd.Flags().Changed("family") {
			return userError{noSuchFamily.With(msg.Quote(*name), msg.EscapeLine(strings.Join(familyNames(s.Problem), ", ")))}
		}
		// A problem file's size is a cap, so any will do.
		if broken := s.Limits.Size.Check(nil, problem.Pos{}, *size); s.Puzzle != nil && *size != 0 && len(broken) > 0 {
			return usageError(cmd, badFlagValue.With("size", msg.Number(*size), broken[0]))
		}
		c, err := generate(cmd.Context(), s, &s.Families[max(i, 0)], uint64(*seed), int(*size))
		if err != nil {
			return err
		}
		s.Close() // before a closed pipe can end the process
		_, err = io.WriteString(a.stdout, c.Text())
		return err
	})
	return cmd
}

// generate returns the family's first case for a seed that is known to be legal.
func generate(ctx context.Context, s open.Problem, family *problem.Family, seed uint64, size int) (problem.Case, error) {
	if s.CheckAnswer != nil && s.Reference == nil {
		return nil, pathError(s.Path, answerNeedsReference.With())
	}
	if s.Satisfiable != nil {
		if err := s.Satisfiable(); err != nil {
			return nil, err
		}
	}
	var refusal error
	deadline := time.Now().Add(patience / 2)
	for c, err := range family.Candidates(ctx, seed, size) {
		if err == nil {
			err = s.Admit(ctx, c)
		}
		if !problem.IsUnusable(err) {
			return c, err
		}
		refusal = err
		if time.Now().After(deadline) {
			break
		}
	}
	switch {
	case refusal != nil:
		return nil, userError{noLegalCase.With(msg.EscapeLine(family.Name), refusal)}
	case size == 0:
		return nil, userError{noCaseInFamily.With(family.Name)}
	}
	return nil, userError{noCaseOfSize.With(family.Name, size)}
}

const defaultSeed = 1

func (a *app) seedFlag(cmd *cobra.Command) *int64 {
	return a.numberFlag(cmd, "seed", seedHelp, defaultSeed, math.MinInt64, math.MaxInt64)
}

func (a *app) listFamilies(p open.Problem) error {
	var b strings.Builder
	for _, f := range p.Families {
		fmt.Fprintf(&b, "%-14s %s\n", msg.EscapeLine(f.Name), f.About.In(a.lang))
	}
	if p.HasLayout {
		fmt.Fprintf(&b, "\n%s\n", sizeMeans.With(p.Limits.Size.What, p.Limits.Size.Min, msg.Number(p.Limits.Size.Max)).In(a.lang))
	}
	_, err := io.WriteString(a.stdout, b.String())
	return err
}

func familyNames(p *problem.Problem) []string {
	var names []string
	for _, f := range p.Families {
		names = append(names, f.Name)
	}
	return names
}

func (a *app) completeFamily(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		if s, err := a.openProblem(args[0], open.Options{}); err == nil {
			return familyNames(s.Problem), cobra.ShellCompDirectiveNoFileComp
		}
	}
	return nil, cobra.ShellCompDirectiveNoFileComp
}
