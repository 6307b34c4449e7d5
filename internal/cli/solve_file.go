package cli

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/answerjson"
	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
)

// patience is how long a reference may take when the user asks about one input.
const patience = time.Minute

// askReference is solve for a problem file. Like a built-in's solver it goes past
// the limits, but it says so, since the reference need not.
func (a *app) askReference(ctx context.Context, s open.Problem, name string) (puzzle.Answer, error) {
	data, err := a.readWhole(ctx, s, name)
	if err != nil {
		return puzzle.Answer{}, err
	}
	c, err := a.parseInput(ctx, s, name, data)
	if err != nil {
		return puzzle.Answer{}, err
	}
	if broken := c.Validate(); len(broken) > 0 {
		a.printNotes(name, []problem.Remark{{Pos: broken[0].Pos, Text: solvedAnyway.With(broken[0].Text)}})
	}
	answer, err := s.Reference(ctx, c)
	if err != nil {
		return puzzle.Answer{}, programFailure(name, err)
	}
	text := answer.Output
	if isTerminal(a.stdout) {
		text = msg.Escape(text)
	}
	return puzzle.Answer{Text: strings.NewReader(text).WriteTo, JSON: answerjson.Output(answer.Output)}, nil
}

// programFailure words an error from a problem's own programs on the named input.
func programFailure(name string, err error) error {
	if crash, ok := errors.AsType[*problem.ProgramError](err); ok && crash.Stderr != "" {
		err = withOutput.With(crash, strings.TrimSpace(crash.Stderr))
	}
	return aboutFile.With(msg.EscapeLine(displayName(name)), err)
}
