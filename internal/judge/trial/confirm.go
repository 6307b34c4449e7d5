package trial

import (
	"context"
	"slices"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/judge/result"
)

// A program that fails at random shrinks to any input at all, so the smallest is
// run several times over, as far as that is cheap.
const (
	mostReruns = 12
	rerunCost  = 300 * time.Millisecond

	// A failure that has not come back is worth looking for a little longer.
	mostRetries = 60
	retryCost   = 3 * time.Second
)

// Repeat runs a failure again in fresh processes. It reports whether the same
// verdict came back, and returns a run that went differently, if any did.
func (r *Runner) Repeat(ctx context.Context, t *Trial) (repeated bool, variant *Trial) {
	most, budget := mostReruns, r.Cost+rerunCost
	if t.Verdict.IsLimit() {
		most = 1
	} else if r.Solution.Steady {
		most = 2
	}
	runs := 0
	for rerun, err := range r.Each(ctx, slices.Values(slices.Repeat([]*Input{t.Input}, mostRetries)), Again) {
		if err != nil {
			break
		}
		runs++
		repeated = repeated || rerun.Verdict == t.Verdict
		// What a program prints before it is stopped depends on when it is stopped.
		differs := rerun.Verdict != t.Verdict || rerun.Output != t.Output && t.Verdict.IsAboutOutput()
		if differs && (variant == nil || variant.Verdict == t.Verdict) {
			variant = rerun
		}
		if repeated && (runs >= most || r.Cost > budget) || r.Cost > budget+retryCost {
			break
		}
	}
	return repeated, variant
}

// Doubt asks the oracle whether it stands by a failure's input and right answer. If it
// does not, Doubt returns a trial that says why: one that is NotJudged, or is illegal.
func (r *Runner) Doubt(ctx context.Context, t *Trial) (*Trial, error) {
	if r.Problem.Confirm == nil || !t.Right.Known || t.Verdict == result.NotJudged {
		return nil, nil
	}
	c, err := t.Case()
	if err != nil {
		return nil, err
	}
	doubt := &Trial{Input: t.Input, Doubted: true}
	if err := doubt.setAside(r.Problem.Confirm(ctx, c, t.Right.Output)); err != nil || !doubt.Failed() && !doubt.IsIllegal() {
		return nil, err
	}
	r.Seen[t.Key] = doubt.Observation()
	return doubt, nil
}
