package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

const (
	// maxCaseBytes is far more than any input of a built-in, and little to hold in memory.
	maxCaseBytes = 4 << 20
	// maxBrokenRules keeps a file that is wrong on every line readable.
	maxBrokenRules = 20
)

func (a *app) validateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:               "validate PUZZLE [FILE...]",
		Short:             validateShort.In(a.lang),
		Long:              validateLong.In(a.lang),
		Example:           "  gridsmith validate stars tests/*.in\n  gridsmith validate maze.problem sample.in",
		Args:              a.problemArgs(1, -1),
		ValidArgsFunction: a.completePuzzle,
	}
	options := a.programFlags(cmd)
	options.Time, options.NoWarm = patience, true
	cmd.RunE = a.withProblem(options, func(cmd *cobra.Command, s open.Problem, files []string) error {
		if !s.HasLayout && s.Guard == nil {
			return pathError(s.Path, nothingToValidate.With())
		}
		return a.eachInput(cmd.Context(), files, func(name string) error {
			broken, err := a.validate(cmd.Context(), s, name)
			if err != nil {
				return err
			}
			defer a.exitOnInterrupt(cmd.Context(), func() { s.Close() })()
			return a.printRules(displayName(name), broken)
		})
	})
	return cmd
}

func (a *app) validate(ctx context.Context, s open.Problem, name string) ([]problem.Remark, error) {
	data, err := a.readWhole(ctx, s, name)
	_, tooLarge := errors.AsType[*problem.Fault](err)
	if s.Puzzle != nil && (tooLarge || len(data) > maxCaseBytes) {
		return []problem.Remark{{Text: fileTooLarge.With(maxCaseBytes >> 20)}}, nil
	} else if err != nil {
		return nil, err
	}
	text := string(data)
	if broken := s.Validate(text); len(broken) > 0 || s.Guard == nil && s.CheckAnswer == nil {
		return broken, nil
	}
	if s.CheckAnswer != nil && s.Reference == nil {
		return nil, pathError(s.Path, answerNeedsReference.With())
	}
	c, err := s.Parse(text)
	if err != nil {
		return nil, err
	}
	broken, err := refusals(s.Admit(ctx, c))
	if err != nil {
		return nil, programFailure(name, err)
	}
	return broken, nil
}

// printRules prints the verdict on one file, and returns exitRejected if it breaks a rule.
func (a *app) printRules(name string, broken []problem.Remark) error {
	verdict := exitRejected
	if extra := len(broken) - maxBrokenRules; extra > 0 {
		broken = append(broken[:maxBrokenRules], problem.Remark{Text: moreBroken.With(msg.Number(extra))})
	} else if len(broken) == 0 {
		broken, verdict = []problem.Remark{{Text: isValid.With()}}, exitOK
	}
	for _, rule := range broken {
		if _, err := fmt.Fprintln(a.stdout, rule.InFile(name, a.lang)); err != nil {
			return err
		}
	}
	return verdict
}
