package check

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
)

const (
	screenedFrom  = 96 // of the suite's first cases,
	screenedCases = 32 // this many are tried
	screenedText  = 4 << 10

	// A program for another problem mostly crashes or hangs, and both are slow.
	mostOpeningFailures = 10
	mostCostlyFailures  = 2
)

// A Screening is how a file does on a few of a problem's first cases. It gives
// no verdict, but shows whether the file is meant for that problem.
type Screening struct {
	Compiles bool `json:"compiles"`
	Cases    int  `json:"cases"`
	Passed   int  `json:"passed"` // spacing aside

	// Among the cases, and among those passed, there are this many different right
	// outputs. A program that always prints 0 passes many cases, but matches one.
	Answers int `json:"answers"`
	Matched int `json:"matched"`
}

// Screen tries a file on a sample of the suite's first cases, past any failure.
// Their right answers serve later judging too. It is safe for concurrent use.
func (j *Judge) Screen(ctx context.Context, path string) (Screening, error) {
	if err := j.prepared(); err != nil {
		return Screening{}, err
	}
	j.stopWarming()
	sample, answers, err := j.screeningSample(ctx)
	if err != nil {
		return Screening{}, err
	}
	var program *lang.Program
	source, err := lang.ReadSource(path)
	if err == nil {
		program, err = j.compile(ctx, source, lang.Recipe{})
	}
	if _, refused := errors.AsType[*lang.CompileError](err); refused {
		return Screening{}, ctx.Err()
	} else if err != nil {
		return Screening{}, err
	}
	defer program.Close()

	runner := j.bench.Runner(trial.SolutionOf(source.Language, program))
	runner.Allowed.CPU, runner.Allowed.Wall = runner.Allowed.CPU/2, runner.Allowed.Wall/2 // these cases are tiny
	screening := Screening{Compiles: true, Cases: len(sample), Answers: answers}
	matched, tried, costly := map[trial.Digest]bool{}, 0, 0
	for t, err := range runner.Each(ctx, slices.Values(sample), trial.Quick) {
		if err != nil {
			return Screening{}, err
		}
		tried++
		if t.Verdict == result.Accepted || t.Verdict == result.FormatError {
			screening.Passed++
			matched[trial.DigestOf(t.Right.Output)] = true
		} else if t.Verdict.IsLimit() {
			costly++
		}
		if costly == mostCostlyFailures || screening.Passed == 0 && tried == mostOpeningFailures {
			break
		}
	}
	screening.Matched = len(matched)
	return screening, ctx.Err()
}

// screeningSample returns inputs whose answers are known, spread over the suite's
// first small ones, and how many different answers they have.
func (j *Judge) screeningSample(ctx context.Context) (sample []*trial.Input, answers int, err error) {
	var first, small []*trial.Input
	for in := range j.suite.All {
		first = append(first, in)
		isSmall := in.Len() <= screenedText
		if isSmall {
			small = append(small, in)
		}
		if len(first) == screenedFrom || !isSmall && len(small) >= screenedCases { // the large cases have begun
			break
		}
	}
	if len(small) == 0 {
		small = first[:min(len(first), screenedCases/4)]
	}
	outputs := map[trial.Digest]bool{}
	for _, in := range trial.Spread(small, screenedCases) {
		if right, err := in.Answer(ctx); err == nil && right.Known {
			sample = append(sample, in)
			outputs[trial.DigestOf(right.Output)] = true
		}
	}
	return sample, len(outputs), cmp.Or(j.suite.Err(), ctx.Err())
}
