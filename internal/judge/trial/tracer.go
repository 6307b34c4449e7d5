package trial

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gridsmith-go/gridsmith/internal/run/lang"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

// HeavyCost is the cost of a run that is too long to trace. It is reached well within
// traceTime, so that the clock decides neither a Trace's branches nor its cost.
const (
	HeavyCost = 200
	traceTime = 2 * time.Second
)

// A Tracer shows which blocks of a program run. With Remember, it is safe for concurrent use.
type Tracer struct {
	*lang.Program
	bench   *Bench
	limits  proc.Limits
	perUnit uint64   // blocks
	taken   sync.Map // of the Trace of each run in place of the plain one, by its input's digest

	Remember bool // its runs, as in lang.Job

	traced, light int // runs
}

// A Trace is what a run did. It has no branches if the run was too long, or was cut short.
type Trace struct {
	lang.Trace
	Cost int // in units of about a millisecond, but counted from the blocks
}

// Tracer builds a program again, to be traced. It returns nil if that cannot be done,
// and otherwise the caller must close it.
func (b *Bench) Tracer(ctx context.Context, program *lang.Program, memory int64) *Tracer {
	if program == nil {
		return nil
	}
	t := &Tracer{bench: b, perUnit: 200_000, limits: proc.Limits{CPU: traceTime, Wall: 5 * traceTime, Memory: memory, Output: 64 << 20}}
	name, _ := program.Source()
	if language, _ := lang.Detect(name); language == "python" {
		t.perUnit = 5_000
	}
	if b.OnCore(ctx, func() (err error) { t.Program, err = program.Traced(ctx); return err }) != nil {
		return nil
	}
	return t
}

// Trace returns the trace of each input. A nil Tracer's are empty.
func (t *Tracer) Trace(ctx context.Context, inputs []*Input) []Trace {
	traces := make([]Trace, len(inputs))
	if t == nil {
		return traces
	}
	if t.IsHopeless() {
		return slices.Repeat([]Trace{{Cost: HeavyCost}}, len(inputs))
	}
	var runs errgroup.Group
	runs.SetLimit(t.bench.Options.Jobs)
	for i, in := range inputs {
		if trace, ok := t.taken.LoadAndDelete(in.Key); ok {
			traces[i] = trace.(Trace)
			continue
		}
		runs.Go(func() error {
			text, err := in.Text()
			right, _ := in.Answer(ctx) // a C function's driver needs its length
			job := lang.Job{Input: []byte(text), Expected: right.Output, Limits: t.limits, Remember: t.Remember, Warm: len(text) <= WarmText}
			if run, ok := t.bench.Experiment(ctx, t.Run, job); ok && err == nil {
				traces[i] = t.traceOf(run)
			}
			return nil
		})
	}
	runs.Wait()
	for _, trace := range traces {
		if t.Remember { // it serves many searches, whose order must not matter
			break
		} else if trace.Cost < HeavyCost {
			t.light++
		}
		t.traced++
	}
	return traces
}

// IsHopeless reports whether the program's first runs were all too long to trace.
func (t *Tracer) IsHopeless() bool { return t.traced >= 2 && t.light == 0 }

// InPlaceOf lets one run give both a small case's output and its trace. Such a run counts
// as a warm one, so it can pass the case, but only the plain program can fail it.
func (t *Tracer) InPlaceOf(plain RunFunc) RunFunc {
	if t == nil || t.IsHopeless() {
		return plain
	}
	return func(ctx context.Context, job lang.Job) (lang.Run, error) {
		if !job.Warm {
			return plain(ctx, job)
		}
		traced := job
		traced.Limits = t.limits
		run, err := t.Run(ctx, traced)
		if err != nil {
			return plain(ctx, job)
		}
		t.taken.Store(DigestOf(string(job.Input)), t.traceOf(run))
		run.Warm = true
		return run, nil
	}
}

func (t *Tracer) traceOf(run lang.Run) Trace {
	switch {
	case run.Trace != nil && run.Trace.Work < HeavyCost*t.perUnit:
		return Trace{*run.Trace, int(run.Trace.Work / t.perUnit)}
	case run.Trace != nil:
		return Trace{lang.Trace{Work: run.Trace.Work}, HeavyCost}
	case run.Outcome == proc.OutOfTime || run.Outcome == proc.Stalled:
		return Trace{lang.Trace{Work: 1 << 60}, HeavyCost}
	}
	return Trace{}
}
