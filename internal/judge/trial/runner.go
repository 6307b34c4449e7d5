package trial

import (
	"context"
	"encoding/binary"
	"iter"
	"slices"
	"sync/atomic"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

// A RunFunc runs a program on one input.
type RunFunc func(context.Context, lang.Job) (lang.Run, error)

// A Solution is a program that is ready to be tried.
type Solution struct {
	Language string
	Function bool // it returns its answers, rather than print them
	Steady   bool // as in lang.Program.IsSteady
	Run      RunFunc
}

// SolutionOf returns the Solution that a program is.
func SolutionOf(language string, program *lang.Program) Solution {
	return Solution{Language: language, Function: program.IsFunction(), Steady: program.IsSteady(), Run: program.Run}
}

// A Runner tries one solution, and remembers what it did on each input. It serves
// one goroutine at a time.
type Runner struct {
	*Bench
	Solution Solution
	Allowed  proc.Limits
	Patience time.Duration // for a Rough run; 0 for all that is allowed

	Seen map[Digest]Observation
	Cost time.Duration // of the trials so far

	warmMisled atomic.Bool
}

// An Observation is what is remembered of a trial.
type Observation struct {
	Verdict  result.Verdict
	Input    *Input // nil if it is too large to keep
	Exited   bool   // normally, so its output means something
	Compared bool   // with a right answer
	Output   Digest
}

// Runner returns a Runner for a solution.
func (b *Bench) Runner(solution Solution) *Runner {
	return &Runner{Bench: b, Solution: solution, Allowed: b.Limits(solution.Language), Seen: map[Digest]Observation{}}
}

// Each tries the inputs on as many cores as are free, and yields their trials in
// order. Only what is yielded is remembered, so runs that were started ahead
// leave no trace when the caller stops. An error is the last thing yielded.
func (r *Runner) Each(ctx context.Context, inputs iter.Seq[*Input], mode Mode) iter.Seq2[*Trial, error] {
	type outcome struct {
		trial *Trial
		err   error
	}
	return func(yield func(*Trial, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var queue []chan outcome
		defer func() {
			cancel()
			for _, started := range queue {
				<-started
			}
		}()
		// The lookahead widens with each result, so that a solution that never
		// ends ties up one core and not all of them.
		lookahead := 1
		next := func() bool {
			o := <-queue[0]
			queue, lookahead = queue[1:], min(lookahead+1, 4*r.Options.Jobs)
			if o.err == nil {
				r.Seen[o.trial.Key] = o.trial.Observation()
				r.Cost += o.trial.Cost
			}
			return yield(o.trial, o.err) && o.err == nil
		}
		var count uint64
		for in := range inputs {
			for len(queue) >= lookahead || len(queue) > 0 && len(queue[0]) > 0 {
				if !next() {
					return
				}
			}
			done := make(chan outcome, 1)
			queue = append(queue, done)
			if err := r.cores.Acquire(ctx, 1); err != nil {
				done <- outcome{err: err}
				break
			}
			var attempt uint64
			if mode == Again {
				attempt, count = count, count+1
			}
			go func() {
				t, err := r.try(ctx, in, mode, attempt)
				done <- outcome{t, err}
			}()
		}
		for len(queue) > 0 && next() {
		}
	}
}

// One is Each for a single input.
func (r *Runner) One(ctx context.Context, in *Input, mode Mode) (t *Trial, err error) {
	for t, err = range r.Each(ctx, slices.Values([]*Input{in}), mode) {
	}
	return t, err
}

// Unseen leaves out the inputs that have been run, and repeats.
func (r *Runner) Unseen(inputs iter.Seq[*Input]) iter.Seq[*Input] {
	return func(yield func(*Input) bool) {
		queued := map[Digest]bool{}
		for in := range inputs {
			if _, ran := r.Seen[in.Key]; ran || queued[in.Key] {
				continue
			}
			queued[in.Key] = true
			if !yield(in) {
				return
			}
		}
	}
}

// DistrustWarm makes every later run a fresh one.
func (r *Runner) DistrustWarm() { r.warmMisled.Store(true) }

// Job returns the job of running a case within the solution's limits.
func (r *Runner) Job(text string, right problem.Answer) lang.Job {
	limits := r.Allowed
	limits.Output = max(limits.Output, 2*int64(len(right.Output)))
	if !right.Known {
		limits.Output *= 4
	}
	return lang.Job{Input: []byte(text), Expected: right.Output, Limits: limits, Seed: r.seedOf(text)}
}

// seedOf follows from the check's seed and the text, so that a replay sees what the check saw.
func (b *Bench) seedOf(text string) uint64 {
	key := DigestOf(text[:min(len(text), smallText)])
	return b.Options.Seed + binary.LittleEndian.Uint64(key[:])
}

// Experiment runs a job that decides no verdict, and reports whether it could. It
// is safe for concurrent use.
func (b *Bench) Experiment(ctx context.Context, run RunFunc, job lang.Job) (outcome lang.Run, ok bool) {
	err := b.OnCore(ctx, func() (err error) {
		outcome, err = run(ctx, job)
		return err
	})
	return outcome, err == nil
}
