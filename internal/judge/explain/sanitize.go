package explain

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gridsmith-go/gridsmith/internal/judge/evidence"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

const (
	// experimentTime is the CPU time for one experiment on a program that may never end.
	experimentTime = time.Second

	// A build with sanitizers is many times slower than the usual one.
	checkedTime = 4 * time.Second
	// An input that passed gets less, since an array that is too short mostly shows as it is filled.
	warningTime = time.Second / 2
)

// sanitize returns what the sanitizers find on the failing input, or else what the
// compiler warned of.
func (s *Subject) sanitize(ctx context.Context, failure *Failure) []evidence.Item {
	if s.Checked == nil {
		return nil
	}
	erratic, warnings := failure.Shown.Unsteady, s.Program.Warnings()
	if checked := s.Checked(); checked != nil {
		warnings += checked.Warnings()
		job := s.jobFor(failure)
		job.Limits.CPU, job.Limits.Wall = checkedTime, 2*checkedTime
		if failure.Verdict.IsLimit() {
			job.Limits.CPU = experimentTime
		}
		run, ok := s.Experiment(ctx, checked.Run, job)
		crashed := failure.Verdict == result.RuntimeError || failure.Verdict == result.MemoryLimit
		if ok && crashed && run.Outcome == proc.Crashed && bytes.HasPrefix(run.Answer, failure.Run.Answer) {
			failure.Shown.BeforeCrash = string(run.Answer)
		}
		if item, found := s.Source.FromChecked(string(run.Stderr), crashed); found && run.Outcome != proc.Exited {
			if failure.Verdict == result.WrongAnswer && s.alsoWhenItPasses(ctx, item) {
				item = evidence.NotTheWholeStory(item)
			}
			return []evidence.Item{item}
		}
		sameRun := trial.VerdictOf(failure.Run.Outcome) == result.Accepted && bytes.Equal(run.Answer, failure.Run.Answer)
		erratic = erratic || ok && run.Outcome == proc.Exited && !sameRun
	}
	if item, found := s.Source.FromWarnings(warnings, erratic); found {
		return []evidence.Item{item}
	}
	return nil
}

// alsoWhenItPasses reports whether the sanitizers find the same on an input that
// the solution gets right, in which case that need not be why it is wrong.
func (s *Subject) alsoWhenItPasses(ctx context.Context, item evidence.Item) bool {
	const few = 3
	passed := slices.DeleteFunc(s.Lightest(), func(in *trial.Input) bool { return s.Seen[in.Key].Verdict != result.Accepted })
	return slices.ContainsFunc(s.findings(ctx, trial.Spread(passed, few)), func(other evidence.Item) bool {
		return other.Kind == item.Kind && other.Line == item.Line
	})
}

// Warnings returns the first thing that the sanitizers find on a few of the
// inputs that passed.
func (s *Subject) Warnings(ctx context.Context, passed []*trial.Input) []evidence.Item {
	if s.Checked == nil || s.Checked() == nil {
		return nil
	}
	all := s.findings(ctx, sampleOf(passed))
	return all[:min(len(all), 1)]
}

// findings returns what the sanitizers find on inputs that passed, in their order.
func (s *Subject) findings(ctx context.Context, inputs []*trial.Input) []evidence.Item {
	checked, found := s.Checked(), make([][]evidence.Item, len(inputs))
	var runs errgroup.Group
	runs.SetLimit(s.Options.Jobs)
	for i, in := range inputs {
		runs.Go(func() error {
			right, answerErr := in.Answer(ctx)
			text, err := in.Text()
			if err != nil || answerErr != nil {
				return nil
			}
			job := s.Job(text, right)
			job.Limits.CPU, job.Limits.Wall = warningTime, 2*checkedTime
			run, _ := s.Experiment(ctx, checked.Run, job)
			if run.Outcome != proc.Crashed {
				return nil
			}
			if item, ok := s.Source.FromChecked(string(run.Stderr), false); ok {
				found[i] = []evidence.Item{item}
			}
			return nil
		})
	}
	runs.Wait()
	return slices.Concat(found...)
}

// sampleOf returns the user's own inputs, a few small ones, and one of the
// largest size, where arrays are likeliest to be too short.
func sampleOf(passed []*trial.Input) []*trial.Input {
	const (
		small, large = 8, 1
		longest      = 4 << 20 // bytes; the checked build would run out of time on more
	)
	var own, smaller, affordable []*trial.Input
	for _, in := range passed {
		switch {
		case in.Family == "" && in.Test == "":
			own = append(own, in)
		case in.Len() <= longest:
			affordable = append(affordable, in)
			if in.Len() <= trial.WarmText {
				smaller = append(smaller, in)
			}
		}
	}
	slices.SortStableFunc(affordable, func(a, b *trial.Input) int { return cmp.Or(b.Size-a.Size, trial.ByWeight(b, a)) })
	sample := slices.Concat(own, trial.Spread(smaller, small))
	for _, in := range affordable[:min(len(affordable), large)] {
		if !slices.Contains(sample, in) {
			sample = append(sample, in)
		}
	}
	return sample
}
