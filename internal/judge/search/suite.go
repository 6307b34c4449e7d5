package search

import (
	"context"
	"errors"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

const (
	// opening is how many of the suite's cases count as its small ones, which
	// shrinking and explaining may draw on. A built-in's whole suite fits.
	opening = 200

	// mostKept ends the large cases of a thorough suite, which would otherwise fill gigabytes.
	mostKept = 512 << 20

	referenceMemory = 2 << 30
)

// A Plan says what to try besides the problem's usual cases.
type Plan struct {
	LastFailure problem.Case   // to try before all else; may be nil
	Cases       []problem.Case // legal inputs of the user's
	Thorough    bool
	For         time.Duration // if not 0, the guided search goes on so long, whatever it finds

	without feedback // for measuring what each kind is worth
}

// A Suite is the inputs that every solution is tried on, in order: the user's,
// the problem's own tests, and then its families'. Each is made when it is first
// wanted. It is safe for concurrent use.
type Suite struct {
	bench     *trial.Bench
	plan      Plan
	planned   int                              // about how many there will be
	reference func() (*trial.Tracer, []string) // its traced build and its constants

	mu      sync.Mutex
	inputs  []*trial.Input
	early   int // how many come before the first generator's; -1 until that is known
	next    func() (*trial.Input, error, bool)
	stop    func()
	err     error
	refused refusals
	notes   []msg.Localizer // one for each generator that printed an illegal input
}

// refusals count the inputs that a rule or a guard did not allow.
type refusals struct {
	count int
	first error
}

func (r *refusals) add(cause error) {
	r.count++
	if r.first == nil {
		r.first = cause
	}
}

// NewSuite returns a Suite, which the caller must close. Its generators end with ctx.
func NewSuite(ctx context.Context, bench *trial.Bench, plan Plan) *Suite {
	p := bench.Problem
	s := &Suite{bench: bench, plan: plan, early: -1, planned: len(plan.Cases) + len(p.Given)}
	rounds := 0
	if plan.Thorough {
		rounds = problem.ThoroughRounds
	}
	for _, family := range p.Families {
		s.planned += family.Count * (1 + rounds)
	}
	s.reference = sync.OnceValues(func() (*trial.Tracer, []string) {
		if p.Program == nil {
			return nil, nil
		}
		program, _ := p.Program(ctx) // a trial has met any error
		tracer := bench.Tracer(ctx, program, referenceMemory)
		if tracer != nil {
			tracer.Remember = true
		}
		return tracer, constantsOf(program)
	})
	s.next, s.stop = iter.Pull2(func(yield func(*trial.Input, error) bool) {
		if c := plan.LastFailure; c != nil && !yield(bench.Keep(c, result.Origin{Last: true}, problem.Answer{})) {
			return
		}
		for _, c := range plan.Cases {
			if !yield(bench.Keep(c, result.Origin{}, problem.Answer{})) {
				return
			}
		}
		for _, given := range p.Given {
			c, answer, err := given.Load()
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(bench.Keep(c, result.Origin{Test: given.Name}, answer)) {
				return
			}
		}
		s.generate(ctx, rounds, yield)
	})
	return s
}

// generate yields the families' inputs. A generator takes seconds to build, so a nil
// input comes before the first one, at which those who can do without may stop.
func (s *Suite) generate(ctx context.Context, extraRounds int, yield func(*trial.Input, error) bool) {
	families := s.bench.Problem.Families
	noted, seen := map[string]bool{}, map[trial.Digest]bool{}
	round := func(families []problem.Family, number int) bool {
		for test, err := range problem.Tests(ctx, families, s.bench.Options.Seed, number) {
			illegal, isIllegal := errors.AsType[*problem.Illegal](err)
			switch family := test.Family; {
			case isIllegal:
				s.refused.add(illegal)
				if family.Program != nil && !noted[family.Name] {
					noted[family.Name] = true
					s.notes = append(s.notes, illegalFromGenerator.With(msg.EscapeLine(family.Name), illegal))
				}
			case err != nil:
				yield(nil, err)
				return false
			case s.bench.Kept() > mostKept && len(test.Text()) > trial.WarmText:
			default:
				in, err := s.bench.Keep(test.Case, result.Origin{Family: family.Name, FamilyAbout: family.About}, problem.Answer{})
				if !seen[in.Key] && !yield(in, err) {
					return false
				}
				seen[in.Key] = true
			}
		}
		return true
	}
	first := max(0, slices.IndexFunc(families, func(f problem.Family) bool { return f.Program != nil }))
	goOn := (first == 0 || round(families[:first], 0) && yield(nil, nil)) && round(families[first:], 0)
	for number := 1; goOn && number <= extraRounds; number++ {
		goOn = round(families, number)
	}
}

// All yields the inputs. If they end early, Err says why.
func (s *Suite) All(yield func(*trial.Input) bool) {
	for i := 0; ; i++ {
		if in := s.at(i, false); in == nil || !yield(in) {
			return
		}
	}
}

func (s *Suite) at(index int, earlyOnly bool) *trial.Input {
	s.mu.Lock()
	defer s.mu.Unlock()
	for !earlyOnly || s.early < 0 || index < s.early {
		if index < len(s.inputs) {
			return s.inputs[index]
		} else if s.err != nil {
			break
		}
		switch in, err, ok := s.next(); {
		case !ok || err != nil:
			s.err = err
			return nil
		case in == nil:
			s.early = len(s.inputs)
		default:
			s.inputs = append(s.inputs, in)
		}
	}
	return nil
}

// Opening yields the first inputs, which are mostly small and quick to make.
func (s *Suite) Opening(yield func(*trial.Input) bool) {
	for i := range opening {
		if in := s.at(i, true); in == nil || !yield(in) {
			return
		}
	}
}

// Lightest returns the opening inputs, lightest first.
func (s *Suite) Lightest() []*trial.Input { return slices.SortedStableFunc(s.Opening, trial.ByWeight) }

// Err returns what kept the suite from being made.
func (s *Suite) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

// Notes say what the user should know about the suite.
func (s *Suite) Notes() []msg.Localizer {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.notes)
}

// Reseeded returns the suite of a bench with another seed, with some cases first.
// The two share the reference's traced build.
func (s *Suite) Reseeded(ctx context.Context, bench *trial.Bench, first []problem.Case) *Suite {
	other := NewSuite(ctx, bench, Plan{Cases: first})
	other.reference = s.reference
	return other
}

// Close ends the making of inputs.
func (s *Suite) Close() { s.stop() }

func (s *Suite) refusals() refusals {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.refused
}

// noLegalInput returns the fault of a problem whose every input was refused.
func (s *Suite) noLegalInput(cause error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	fault := &problem.Fault{File: s.bench.Problem.Path, Remark: problem.Remark{Text: nothingToRun.With()}}
	if illegal, ok := errors.AsType[*problem.Illegal](cause); ok {
		fault.Pos, fault.Text = illegal.Rule, everyInputRefused.With(cause)
	}
	s.err = fault
	return fault
}
