package check

import (
	"context"
	"fmt"
	"iter"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/judge/evidence"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/shrink"
	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
)

// The budgets for shrinking. They bear on how small the input gets, never on the verdict.
const (
	shrinkRuns      = 5000 // of the solution; an input that is refused costs none
	shrinkCost      = 16 * time.Second
	limitShrinkCost = 4 * time.Second // when each failure runs up to a limit
	shrinkDeadline  = time.Minute

	// A large input gets this many more runs' worth, to be halved in.
	halvings = 12
	// The shrinker may leap to this many of the suite's lightest cases.
	mostLeaps = 100
)

// A sameFailure is the property of failing as one trial did.
type sameFailure struct {
	runner *trial.Runner
	source evidence.Source
	mode   trial.Mode
	best   *trial.Trial // the last that had it
	id     string
	wary   bool // the oracle must confirm each step

	runsLeft  int
	costLimit time.Duration // for runner.Cost
	judged    map[trial.Digest]shrink.Judgement
}

// shrinkFailure returns the smallest failure that it finds like the first. It is slower if
// it is wary, and asks the oracle and a fresh process at each step rather than at the end.
func shrinkFailure(ctx context.Context, r *trial.Runner, source evidence.Source, first *trial.Trial, lightest []*trial.Input, wary bool) (*trial.Trial, result.Reduction) {
	same := &sameFailure{runner: r, source: source, best: first, wary: wary, runsLeft: shrinkRuns, judged: map[trial.Digest]shrink.Judgement{}}
	same.id = same.idOf(first)
	start, err := first.Case()
	_, opaque := start.(problem.Opaque) // then nothing but a leap can help
	_, staged := start.(*problem.Staged)
	switch failed := first.FailedProgram(); {
	case err != nil, staged, first.Doubted, (opaque || first.Verdict.IsAboutOutput()) && r.Problem.Reference == nil, failed != nil && failed.Role != problem.Reference:
		return first, result.NotShrunk
	case failed != nil:
		same.mode = trial.OracleOnly
	case !wary && first.Verdict.IsAboutOutput():
		same.mode = trial.Rough
	}
	switch {
	case !first.Verdict.IsLimit():
		same.costLimit = r.Cost + shrinkCost + min(halvings*first.Cost, shrinkCost)
	case trial.CostOf(first.Run) <= limitShrinkCost:
		same.costLimit = r.Cost + limitShrinkCost
	}
	var leaps []problem.Case
	for _, in := range lightest[:min(len(lightest), mostLeaps)] {
		if c, err := in.Case(); err == nil {
			leaps = append(leaps, c)
		}
	}

	shrinking, cancel := context.WithTimeout(ctx, shrinkDeadline)
	defer cancel()
	_, minimal := shrink.Case(shrinking, start, same.predicate(shrinking), leaps...)
	if same.best.Run.Warm {
		if same.best, err = r.One(ctx, same.best.Input, trial.Fresh); err != nil || same.idOf(same.best) != same.id {
			r.DistrustWarm()
			return shrinkFailure(ctx, r, source, first, lightest, true)
		}
	}
	switch {
	case opaque && same.best == first:
		return first, result.NotShrunk
	case minimal && !opaque:
		return same.best, result.Minimal
	}
	return same.best, result.SmallestFound
}

// idOf is equal for trials that went wrong in the same way.
func (s *sameFailure) idOf(t *trial.Trial) string {
	switch t.Verdict {
	case result.NotJudged:
		return fmt.Sprint(t.Verdict, t.FailedProgram().Role)
	case result.RuntimeError:
		return s.source.CrashID(evidence.Ending{Stderr: string(t.Run.Stderr), Exit: t.Run.Exit})
	}
	return string(t.Verdict)
}

func (s *sameFailure) predicate(ctx context.Context) shrink.Predicate {
	return func(candidates iter.Seq[problem.Case]) iter.Seq2[problem.Case, shrink.Judgement] {
		return func(yield func(problem.Case, shrink.Judgement) bool) {
			cases, undecided, spent := map[*trial.Input]problem.Case{}, false, false
			unjudged := func(try func(*trial.Input) bool) {
				for c := range candidates {
					in := s.runner.InputOf(c)
					judgement, known := s.judged[in.Key]
					undecided = undecided || known && judgement == shrink.Undecided
					if seen := s.runner.Seen[in.Key]; known || seen.Verdict == result.Accepted && seen.Compared {
						continue
					}
					spent = s.runsLeft <= 0 || s.runner.Cost >= s.costLimit
					cases[in] = c
					if spent || !try(in) {
						return
					}
				}
			}
			for t, err := range s.runner.Each(ctx, unjudged, s.mode) {
				if err != nil {
					spent = true
					break
				}
				c := cases[t.Input]
				delete(cases, t.Input)
				if !yield(c, s.judge(ctx, t)) {
					return
				}
			}
			if spent {
				yield(nil, shrink.GivesUp)
			} else if undecided {
				yield(nil, shrink.Undecided)
			}
		}
	}
}

func (s *sameFailure) judge(ctx context.Context, t *trial.Trial) shrink.Judgement {
	judgement := shrink.Lacks
	if s.wary && t.Failed() {
		if doubt, err := s.runner.Doubt(ctx, t); err != nil {
			return shrink.GivesUp
		} else if doubt != nil {
			t = doubt
		}
	}
	switch {
	case t.IsIllegal():
		s.runsLeft++
		s.costLimit += t.Cost
	case t.Failed() && s.idOf(t) == s.id:
		s.best, judgement = t, shrink.Keeps
	case s.mode == trial.OracleOnly:
	case t.Verdict == trial.Skipped, t.Verdict == result.NotJudged, !t.Right.Known && s.best.Verdict.IsAboutOutput():
		judgement = shrink.Undecided
	}
	s.runsLeft--
	s.judged[t.Key] = judgement
	return judgement
}
