// Package search chooses which cases to try, until one fails. First comes the
// problem's own [Suite], which is the same for every solution. Then a guided search
// learns from what the programs do, in the manner of Go's fuzzer:
//
//	guide.go   the loop: choose parents, mutate them, try the mutants
//	corpus.go  the inputs that did something new, by what they did
//	climb.go   the search for the input that takes the most work
//
// No choice depends on the clock: one seed gives the same cases, in the same order,
// on any machine and under any load.
package search

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"sync"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
	"github.com/gridsmith-go/gridsmith/internal/run/harness"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
)

// A Finding is what came of a search.
type Finding struct {
	Cases  int            // how many passed or, after a failure, its number
	Failed *trial.Trial   // nil if none did
	Origin result.Origin  // of the first failure
	Passed []*trial.Input // in order

	used    result.Resources
	Outputs []string // for the user's own cases
	warm    []*trial.Input

	compared, largestCompared int
	unanswered                int
	refused                   refusals
	unrepresentable, unsure   error
	firstMisformatted         int
	smallUncompared           bool

	disputes int
	disputed *trial.Trial // the lightest failure that the references are at odds over

	guided    int   // of the cases
	unreached []int // lines of the solution
}

// A searcher is the search for one solution's failure.
type searcher struct {
	Finding
	runner   *trial.Runner
	suite    *Suite
	observer Observer
	planned  int
	tracer   func() *trial.Tracer // builds the solution's, which may be nil
}

// An Observer hears how a search goes. Either field may be nil.
type Observer struct {
	Progress    func(passed, planned int)
	PassedSuite func(inputs []*trial.Input) // before the guided search
}

// Run tries a solution up to its first failure. Its program is nil if it has no source.
// An error is ours, or the end of ctx.
func (s *Suite) Run(ctx context.Context, runner *trial.Runner, program *lang.Program, observer Observer) (Finding, error) {
	f := &searcher{runner: runner, suite: s, observer: observer, planned: s.planned}
	building, stopBuilding := context.WithCancel(ctx)
	f.tracer = sync.OnceValue(func() *trial.Tracer { return runner.Tracer(building, program, runner.Allowed.Memory) })
	defer func() {
		stopBuilding()
		if tracer := f.tracer(); tracer != nil {
			tracer.Close()
		}
	}()
	// Most wrong solutions have failed by then. For the rest, the guided search need not wait for a compiler.
	const promising = 100
	err := f.try(ctx, s.All, func(t *trial.Trial) {
		if f.Cases == promising && t.Verdict == result.Accepted && t.IsSmall() && mutable(t.Input) != nil {
			go f.tracer()
		}
	})
	if err == nil && f.Failed == nil {
		err = cmp.Or(s.Err(), ctx.Err())
	}
	if err == nil && f.Failed == nil {
		if observer.PassedSuite != nil {
			observer.PassedSuite(slices.Clone(f.Passed))
		}
		err = f.guide(ctx, program)
	}
	if err == nil && f.Failed == nil {
		err = f.recheck(ctx, f.warmSample(), trial.Fresh)
	}
	if f.Failed == nil && f.disputed != nil {
		f.Failed, f.Origin = f.disputed, f.disputed.Origin
	}
	if f.Failed != nil && f.Failed.Verdict == result.FormatError {
		f.Cases = cmp.Or(f.firstMisformatted, f.Cases)
	}
	return f.Finding, err
}

// try runs the inputs up to the first failure, and shows each trial to seen. A format
// error counts only if nothing worse follows: a picture with its rows and columns
// swapped can be "the right characters" too.
func (f *searcher) try(ctx context.Context, inputs iter.Seq[*trial.Input], seen func(*trial.Trial)) error {
	for t, err := range f.runner.Each(ctx, inputs, trial.Quick) {
		if err == nil && t.Failed() && (t.Verdict != result.FormatError || f.Failed == nil) {
			t, err = f.confirmed(ctx, t)
		}
		if err != nil {
			return err
		}
		seen(t)
		if t.Verdict == trial.Skipped {
			f.skip(t)
			continue
		}
		f.Cases++
		switch {
		case t.Verdict == result.Accepted:
			f.pass(t)
		case t.Verdict != result.FormatError:
			f.Failed, f.Origin = t, t.Origin
			return nil
		case f.Failed == nil:
			f.firstMisformatted, f.Failed, f.Origin = f.Cases, t, t.Origin
		}
		if f.observer.Progress != nil {
			f.observer.Progress(f.Cases, max(f.Cases, f.planned))
		}
	}
	return nil
}

// confirmed returns a failure if the oracle stands by it, and otherwise a trial that
// says why not. A few disputes are passed over, in the hope of a failure beyond them.
func (f *searcher) confirmed(ctx context.Context, t *trial.Trial) (*trial.Trial, error) {
	const mostDisputes = 25
	doubt, err := f.runner.Doubt(ctx, t)
	if doubt == nil || doubt.IsIllegal() || !doubt.FailedProgram().Disputed {
		return cmp.Or(doubt, t), err
	}
	if f.disputed == nil || trial.ByWeight(doubt.Input, f.disputed.Input) < 0 {
		f.disputed = doubt
	}
	if f.disputes++; f.disputes == mostDisputes {
		return f.disputed, nil
	}
	return &trial.Trial{Input: t.Input}, nil
}

// warmSample returns a spread of the cases that passed warm, from the smallest to the
// largest. Only fresh processes behave as a judge's do, and show what a case costs.
func (f *searcher) warmSample() []*trial.Input {
	const smallest, spread = 3, 8
	warm := slices.SortedStableFunc(slices.Values(f.warm), trial.ByWeight)
	return slices.Concat(warm[:min(len(warm), smallest)], trial.Spread(warm[min(len(warm), smallest):], spread), warm[max(len(warm)-1, 0):])
}

// recheck runs cases that have passed again, with fewer shortcuts.
func (f *searcher) recheck(ctx context.Context, inputs []*trial.Input, mode trial.Mode) error {
	for t, err := range f.runner.Each(ctx, slices.Values(inputs), mode) {
		if err == nil && t.Failed() {
			t, err = f.confirmed(ctx, t)
		}
		if err != nil {
			return err
		}
		if t.Failed() {
			if mode == trial.Fresh {
				f.runner.DistrustWarm()
			}
			clear(f.runner.Seen)
			f.Failed, f.Origin, f.Cases = t, t.Origin, slices.Index(f.Passed, t.Input)+1
			return nil
		}
		f.measure(t)
	}
	return nil
}

func (f *Finding) measure(t *trial.Trial) {
	if !t.Run.Warm {
		f.used = result.Resources{Milliseconds: max(f.used.Milliseconds, t.Run.CPU.Milliseconds()), Bytes: max(f.used.Bytes, t.Run.Memory)}
	}
}

func (f *Finding) pass(t *trial.Trial) {
	f.Passed = append(f.Passed, t.Input)
	if t.Origin == (result.Origin{}) {
		f.Outputs = append(f.Outputs, string(t.Run.Answer))
	}
	if t.Right.Known {
		f.compared, f.largestCompared = f.compared+1, max(f.largestCompared, t.Size)
	}
	f.smallUncompared = f.smallUncompared || !t.Right.Known && t.Len() <= longestParent
	if t.Run.Warm {
		f.warm = append(f.warm, t.Input)
	}
	f.measure(t)
}

func (f *Finding) skip(t *trial.Trial) {
	switch {
	case t.IsIllegal():
		f.refused.add(t.Cause)
	case errors.Is(t.Cause, problem.ErrTooCostly):
		f.unanswered++
		f.smallUncompared = f.smallUncompared || t.Len() <= longestParent
	case errors.Is(t.Cause, harness.ErrUnsure):
		f.unsure = cmp.Or(f.unsure, t.Cause)
	case errors.Is(t.Cause, harness.ErrUnrepresentable):
		f.unrepresentable = cmp.Or(f.unrepresentable, t.Cause)
	}
}
