package check

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/evidence"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
)

// An Attempt is how a solution did on one input.
type Attempt struct {
	// Result has a Failure even with the verdict Accepted, for the input and both outputs.
	Result result.Result
	// Err says why there is no Result: the input could not be loaded, or is not one to be judged on.
	Err error
}

// Try runs a solution's Source on just these inputs, each in a fresh process. It searches
// for no others and shrinks none. A solution that does not build is a *lang.CompileError.
func (j *Judge) Try(ctx context.Context, solution Solution, inputs []problem.Given) ([]Attempt, error) {
	j.stopWarming()
	language := solution.Source.Language
	program, err := j.compile(ctx, solution.Source, lang.Recipe{})
	if err != nil {
		return nil, err
	}
	defer program.Close()
	if err := j.prepared(); err != nil {
		return nil, err
	}
	s := &session{Judge: j, result: result.Result{Language: language, Function: program.IsFunction(), Cases: 1}}
	s.subject.Runner = j.bench.Runner(trial.SolutionOf(language, program))
	source := evidence.Source{Language: language}
	source.Name, source.Text = program.Source()

	attempts := make([]Attempt, len(inputs))
	var loaded []*trial.Input
	places := map[*trial.Input]int{}
	for i, given := range inputs {
		c, answer, err := given.Load()
		if attempts[i].Err = err; err != nil {
			continue
		}
		in, err := j.bench.Keep(c, result.Origin{Test: given.Name}, answer)
		if err != nil {
			return nil, err
		}
		loaded, places[in] = append(loaded, in), i
	}
	for t, err := range s.subject.Runner.Each(ctx, slices.Values(loaded), trial.Fresh) {
		if err != nil {
			return nil, err
		}
		attempt := &attempts[places[t.Input]]
		if t.Failed() && t.Verdict != result.NotJudged {
			doubt, err := s.subject.Runner.Doubt(ctx, t)
			if err != nil {
				return nil, err
			}
			t = cmp.Or(doubt, t)
		}
		if t.Verdict == trial.Skipped {
			attempt.Err = cmp.Or(t.Cause, problem.ErrTooCostly) // a limit that no judge would hold it to
			continue
		}
		failure, err := describe(source, t, t, nil, result.NotShrunk)
		if err != nil {
			return nil, err
		}
		attempt.Result, failure.Shown.Origin = s.result, t.Origin
		attempt.Result.Verdict, attempt.Result.Detail, attempt.Result.Failure = t.Verdict, msg.Said(s.detail(t)), failure.Shown
	}
	return attempts, ctx.Err()
}
