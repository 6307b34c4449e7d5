package check

import (
	"context"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
)

// failsOursAlone reports whether a solution that has failed on an input of our making passes
// all of a published problem's own. Its mistake is then a rare one, or else the problem's is.
func (s *session) failsOursAlone(ctx context.Context, origin result.Origin, seen map[trial.Digest]trial.Observation) bool {
	p := s.bench.Problem
	generators := slices.DeleteFunc(slices.Clone(p.Families), func(f problem.Family) bool { return f.Program == nil })
	isTheirs := origin.Family == "" || slices.ContainsFunc(generators, func(f problem.Family) bool { return f.Name == origin.Family })
	if !p.Published || isTheirs { // and the tests have passed, since they come first
		return false
	}
	passed := 0
	generated := func(yield func(*trial.Input) bool) {
		for test, err := range problem.Tests(ctx, generators, s.options.Seed, 0) {
			if err != nil {
				continue
			}
			if in := s.bench.InputOf(test.Case); seen[in.Key].Verdict == result.Accepted {
				passed++
			} else if !yield(in) {
				return
			}
		}
	}
	for t, err := range s.bench.Runner(s.subject.Solution).Each(ctx, generated, trial.Quick) {
		if err != nil || t.Failed() {
			return false
		} else if t.Verdict == result.Accepted {
			passed++
		}
	}
	return passed > 0 && ctx.Err() == nil
}
