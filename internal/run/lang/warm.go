// Starting a runtime costs far more than a small case, so a Program keeps
// servers that run one case after another. A server must never pass what a
// fresh process would fail. Hence:
//
//   - It gets a part of the job's time and memory, which leaves the rest for
//     what a fresh process would spend on starting.
//   - It gives up at anything out of the ordinary, and the job then runs fresh.
//   - A program loses its servers if that happens often, or as soon as a fresh
//     run answers an input differently.

package lang

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/run/proc"
	"github.com/gridsmith-go/gridsmith/internal/tempdir"
)

const (
	longestWarmRun = time.Second
	// idleLife is how long a server waits for another case.
	idleLife = 10 * time.Second
	// Servers may give up on the first few cases, and then on one in so many.
	freeLosses, casesPerLoss = 2, 20
	// mostAnswers bounds the memory of a program that runs for hours.
	mostAnswers = 1 << 16
)

// warmLimits returns a server's part of limits, unless the rest would not do for starting a runtime.
func (p *Program) warmLimits(limits proc.Limits) (proc.Limits, bool) {
	part := proc.Limits{Wall: longestWarmRun, Memory: limits.Memory / 4 * 3, Output: limits.Output}
	for _, limit := range []time.Duration{limits.CPU, limits.Wall} {
		if limit > 0 {
			part.Wall = min(part.Wall, limit/4)
		}
	}
	roomy := func(limit, least int64) bool { return limit == 0 || limit >= least }
	canStart := p.recipe.forks || part.Wall >= longestWarmRun/4 && roomy(limits.Memory, 128*mb)
	return part, canStart && roomy(limits.Output, mb)
}

// timeBeforeCases is the part of limits that a program may spend before it forks for each case.
func timeBeforeCases(limits proc.Limits) time.Duration {
	return cmp.Or(limits.CPU, limits.Wall, time.Minute) / 2
}

// A server runs jobs with the arguments, the seed and the memory that it was started with.
type server struct {
	*proc.Server
	command proc.Command
	args    []string
	seed    uint64
	before  time.Duration // what the program's own code took before the first case
	expiry  *time.Timer   // runs while it is idle
}

func (s *server) close() {
	s.Close()
	tempdir.RemoveAll(s.command.Dir)
}

type digest = [sha256.Size]byte

// A serverPool is a Program's idle servers, and their record.
type serverPool struct {
	mu           sync.Mutex
	idle         []*server
	off          bool
	served, lost int
	answers      map[digest]digest // by job
	longest      int               // of their inputs
}

// runWarm runs job on a server. It reports false if a fresh process must do it.
func (p *Program) runWarm(ctx context.Context, job Job) (Run, bool) {
	limits, ok := p.warmLimits(job.Limits)
	if !ok || p.workspace.options.NoWarm || p.dir == "" {
		return Run{}, false
	}
	limits.Wall = min(limits.Wall, cmp.Or(job.Patience, limits.Wall))
	s, usable := p.servers.take(job, limits.Memory)
	if !usable {
		return Run{}, false
	}
	if s == nil {
		var err error
		s, err = p.startServer(ctx, job, limits.Memory)
		if err != nil {
			p.servers.lose(ctx, err)
			return Run{}, false
		}
	}
	var lost error
	var disk int64
	begun := time.Now()
	run, err := p.perform(s.command, job, func(c proc.Command) (result proc.Result, _ error) {
		if result, lost = s.Run(ctx, c.Stdin, limits); s.before > timeBeforeCases(job.Limits) {
			lost = proc.ErrServerEnded
		}
		result.CPU, result.Wall, disk = result.CPU+s.before, result.Wall+s.before, c.Disk
		return result, lost
	})
	if lost != nil || !emptyFolder(s.command.Dir, disk) {
		s.close()
		if job.Patience > 0 && time.Since(begun) >= job.Patience {
			return Run{Result: proc.Result{Outcome: proc.OutOfTime, CPU: job.Patience}, Warm: true}, true
		}
		p.servers.lose(ctx, lost)
		return Run{}, false
	}
	run.Warm, run.Shared = true, s.before
	p.servers.giveBack(s)
	if err == nil {
		p.servers.record(job, run)
	}
	return run, err == nil
}

func (p *Program) startServer(ctx context.Context, job Job, memory int64) (*server, error) {
	if p.recipe.forks {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeBeforeCases(job.Limits))
		defer cancel()
	}
	job.Limits = proc.Limits{Memory: memory}
	c, err := p.command(ctx, serving, job)
	if err != nil {
		return nil, err
	}
	begun := time.Now()
	started, err := p.workspace.runner.Start(ctx, c)
	if err != nil {
		tempdir.RemoveAll(c.Dir)
		return nil, err
	}
	s := &server{Server: started, command: c, args: slices.Clone(job.Args), seed: job.Seed}
	if p.recipe.forks {
		s.before = time.Since(begun)
	}
	return s, nil
}

// take returns an idle server that suits, or nil if one may be started.
func (pool *serverPool) take(job Job, memory int64) (s *server, usable bool) {
	pool.mu.Lock()
	defer pool.mu.Unlock()
	if pool.off {
		return nil, false
	}
	for i, s := range slices.Backward(pool.idle) {
		if s.command.Limits.Memory == memory && s.seed == job.Seed && slices.Equal(s.args, job.Args) {
			pool.idle = slices.Delete(pool.idle, i, i+1)
			s.expiry.Stop()
			return s, true
		}
	}
	// A generator's arguments differ each time, and no server would run twice.
	return nil, len(job.Args) == 0 || len(pool.idle) == 0
}

func (pool *serverPool) giveBack(s *server) {
	pool.mu.Lock()
	defer pool.mu.Unlock()
	pool.served++
	pool.idle = append(pool.idle, s)
	s.expiry = time.AfterFunc(idleLife, func() { pool.closeIf(func(idle *server) bool { return idle == s }) })
}

func (pool *serverPool) closeIf(unwanted func(*server) bool) {
	pool.mu.Lock()
	defer pool.mu.Unlock()
	pool.idle = slices.DeleteFunc(pool.idle, func(s *server) bool {
		if unwanted(s) {
			s.expiry.Stop()
			s.close()
		}
		return unwanted(s)
	})
}

func (pool *serverPool) lose(ctx context.Context, why error) {
	pool.mu.Lock()
	defer pool.mu.Unlock()
	if ctx.Err() == nil {
		pool.lost++
	}
	if errors.Is(why, errors.ErrUnsupported) || pool.lost > freeLosses+pool.served/casesPerLoss {
		pool.off = true
	}
}

// record remembers a warm run, and compares a fresh one with it.
func (pool *serverPool) record(job Job, run Run) {
	pool.mu.Lock()
	defer pool.mu.Unlock()
	if run.Warm {
		pool.longest = max(pool.longest, len(job.Input))
	} else if pool.off || len(job.Input) > pool.longest {
		return
	}
	question, answer := digestOf(job.Input, job.Args, job.Files, job.Seed), digestOf(run.Answer, run.Outcome, run.Status)
	switch warm, known := pool.answers[question]; {
	case !run.Warm:
		pool.off = known && warm != answer
	case pool.answers == nil || len(pool.answers) >= mostAnswers:
		pool.answers = map[digest]digest{question: answer}
	default:
		pool.answers[question] = answer
	}
}

func digestOf(parts ...any) digest {
	sum := sha256.New()
	for _, part := range parts {
		switch part := part.(type) {
		case []byte: // these may be megabytes long
			fmt.Fprintln(sum, len(part))
			sum.Write(part)
		case map[string][]byte:
			fmt.Fprintln(sum, len(part))
			for _, name := range slices.Sorted(maps.Keys(part)) {
				file := digestOf([]byte(name), part[name])
				sum.Write(file[:])
			}
		default:
			fmt.Fprintf(sum, "%#v\n", part)
		}
	}
	return digest(sum.Sum(nil))
}
