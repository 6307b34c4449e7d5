package check

import (
	"cmp"
	"context"

	"github.com/gridsmith-go/gridsmith/internal/judge/explain"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/search"
	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
)

// locate adds to the evidence when the solution fails and, if that is asked for, where.
func (s *session) locate(ctx context.Context, failure *explain.Failure) {
	r := &s.result
	if item, ok := s.subject.When(ctx, failure); ok {
		r.Evidence = append(r.Evidence, item)
	}
	if s.options.Why == "" {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(s.options.WhyTime, DefaultWhyTime))
	defer cancel()
	items, tried := s.subject.Why(ctx, failure, s.options.Why, s.verify, func(tried, all int) { s.announce(Event{Stage: Editing, Done: tried, Total: all}) })
	r.Evidence, r.EditsTried = append(r.Evidence, items...), tried
}

// buildVersion builds another text as the solution was built.
func (s *session) buildVersion(ctx context.Context, text string, throwaway bool) (*lang.Program, error) {
	return s.compile(ctx, lang.Source{Name: s.subject.Source.Name, Language: s.subject.Source.Language, Text: text}, lang.Recipe{Throwaway: throwaway})
}

// verify is an explain.Verifier. It neither shrinks nor explains a failure.
func (s *session) verify(ctx context.Context, text string, first []problem.Case) (r result.Result) {
	program, err := s.buildVersion(ctx, text, false)
	if err != nil {
		return r
	}
	defer program.Close()
	bench := s.bench.Reseeded()
	defer bench.Close()
	suite := s.suite.Reseeded(ctx, bench, first)
	defer suite.Close()
	runner := bench.Runner(trial.SolutionOf(s.result.Language, program))
	switch found, err := suite.Run(ctx, runner, program, search.Observer{}); {
	case err != nil:
	case found.Failed != nil:
		if c, err := found.Failed.Case(); err == nil {
			r.Verdict, r.Failure = found.Failed.Verdict, &result.Failure{Case: c}
		}
	default:
		r.Cases = found.Cases
		suite.Weigh(found, &r) // an error leaves it NotJudged
	}
	return r
}
