package lang

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/run/proc"
	"github.com/gridsmith-go/gridsmith/internal/tempdir"
)

// A mode is a way to start a program.
type mode int

const (
	plain    mode = iota
	serving       // as a [proc.Server]
	sampling      // for HotLine
)

// A launch returns the command line that runs a program under limits, or
// [errors.ErrUnsupported] for a mode that the program lacks.
type launch func(context.Context, mode, proc.Limits) ([]string, error)

func fixed(argv ...string) launch {
	return func(_ context.Context, how mode, _ proc.Limits) ([]string, error) {
		if how != plain {
			return nil, errors.ErrUnsupported
		}
		return argv, nil
	}
}

// A Program is a solution that is ready to run.
type Program struct {
	workspace   *Workspace
	launch      launch
	outOfMemory []string

	// The rest is zero for a Command.
	dir    string
	recipe builder // as the build left it
	caller *caller // nil for a program that reads stdin

	lacksFunction bool
	started       atomic.Bool // a run has shown that its toolchain works
	folders       folderPool
	servers       serverPool
	remembering   sync.Once
	remembered    *memory
}

// A Job is one case.
type Job struct {
	Input []byte
	// Expected is the right answer, if it is known. A C function returns no
	// lengths, so its driver reads as much as this has.
	Expected string
	Limits   proc.Limits
	// Seed chooses among a few orders of Python's sets, alike in fresh and warm runs.
	Seed uint64

	Args []string // the program's arguments
	// Files are laid in the working folder first, on top of its scratch space. A
	// name that ends in a slash is an empty folder.
	Files map[string][]byte
	// Collect names small files to read from the working folder afterwards.
	Collect []string

	// Warm allows a process that has run other cases. Such a run never passes
	// what a fresh one would fail, but a failure needs a fresh run to count.
	Warm bool
	// Remember allows an earlier run's result, even from the cache. It is for a
	// problem's own programs, and never for a solution.
	Remember bool
	// Patience, if it is not 0, ends the run early. It is for one that decides no
	// verdict, since a warm run that takes so long is not tried fresh.
	Patience time.Duration
}

// A Run is what a Program did with a Job.
type Run struct {
	proc.Result
	// Answer is a program's stdout, or what a function returned, as its
	// [harness.Function] writes that.
	Answer []byte
	// Printed is a function's own stdout.
	Printed []byte
	// Files holds the first megabyte of each regular file in Job.Collect.
	Files map[string][]byte
	// Warm says that the process had run other cases, or may yet. The run then
	// has no Stderr, and its time and memory leave out the runtime's start.
	Warm bool

	// Shared is the part of a warm run's times that was spent once, before all its server's cases.
	Shared time.Duration

	// Trace is set for a run of a traced program that ended by itself, even in most crashes.
	Trace *Trace

	wellTyped bool // a function returned a value of the type that it should
}

// Source returns the name that p's file has in Stderr, and its decoded text.
// Both are empty for a Command.
func (p *Program) Source() (name, text string) { return p.recipe.source.name, p.recipe.original }

// IsSteady reports whether p's source shows that an input always gives it the same output.
func (p *Program) IsSteady() bool {
	chance := p.recipe.language.chance
	return chance != "" && !p.recipe.source.mentions(chance)
}

// Close ends p's servers and removes its files. No Run may be in progress.
func (p *Program) Close() error {
	if p.dir == "" {
		return nil
	}
	p.servers.closeIf(func(*server) bool { return true })
	err := tempdir.RemoveAll(p.dir)
	for _, dir := range p.folders.idle {
		err = errors.Join(err, tempdir.RemoveAll(dir))
	}
	return err
}

// Run runs job, and may be called concurrently. An error is a failure of ours
// or of the machine, the end of ctx, or wraps [harness.ErrUnrepresentable] or
// [harness.ErrUnsure].
func (p *Program) Run(ctx context.Context, job Job) (Run, error) {
	job.Seed %= max(p.recipe.hashSeeds, 1)
	if !job.Remember || p.memory() == nil {
		return p.run(ctx, job)
	}
	question := questionOf(job)
	if run, ok := p.memory().recall(question, job.Limits); ok {
		return run, ctx.Err()
	}
	run, err := p.run(ctx, job)
	if err == nil {
		p.memory().keep(question, pastRun{run, job.Limits}, p.IsFunction())
	}
	return run, err
}

func (p *Program) run(ctx context.Context, job Job) (Run, error) {
	if job.Warm {
		if run, ok := p.runWarm(ctx, job); ok {
			return run, nil
		}
	}
	if job.Patience > 0 {
		job.Limits.CPU = min(job.Limits.CPU, job.Patience)
	}
	run, err := p.runFresh(ctx, plain, job)
	if err == nil {
		err = p.excuse(ctx, run)
	}
	if err != nil {
		return Run{}, p.workspace.explain(err)
	}
	p.servers.record(job, run)
	return run, nil
}

// runFresh runs job in a new process and an empty folder.
func (p *Program) runFresh(ctx context.Context, how mode, job Job) (Run, error) {
	c, err := p.command(ctx, how, job)
	if err != nil {
		return Run{}, err
	}
	if c.Dir != "" {
		defer p.folders.giveBack(c.Dir)
	}
	return p.perform(c, job, func(c proc.Command) (proc.Result, error) { return p.workspace.runner.Run(ctx, c) })
}

// command returns the command that starts p for job. Its Dir, if any, is the caller's to
// give back or remove.
func (p *Program) command(ctx context.Context, how mode, job Job) (proc.Command, error) {
	argv, err := p.launch(ctx, how, job.Limits)
	if err != nil {
		return proc.Command{}, err
	}
	c := proc.Command{Argv: slices.Concat(argv, job.Args), Limits: job.Limits, Stack: stackSize(p.IsFunction(), job.Limits)}
	if p.dir == "" {
		c.Env = os.Environ()
		return c, nil
	}
	c.Dir, err = p.folders.take(p.workspace)
	if err != nil {
		return proc.Command{}, err
	}
	c.Disk = scratchSize
	p.workspace.confine(&c, p.recipe.tools, c.Dir, proc.Access{Read: []string{p.dir}, Write: []string{c.Dir}})
	c.Env = setEnv(c.Env, p.recipe.tools.env...)
	if sizes := p.recipe.language.sizes; sizes != nil {
		c.Env = setEnv(c.Env, sizes(job.Limits)...)
	}
	if p.recipe.hashSeeds > 0 {
		c.Env = setEnv(c.Env, "PYTHONHASHSEED="+strconv.FormatUint(1+job.Seed, 10))
	}
	if p.recipe.checks != nil {
		makeRoomForChecks(&c)
	}
	return c, nil
}

// perform fills c's folder for job, has execute run c, and reads what came of it.
func (p *Program) perform(c proc.Command, job Job, execute func(proc.Command) (proc.Result, error)) (run Run, err error) {
	if !p.IsFunction() { // which has nothing to read on a judge either
		c.Stdin = job.Input
	}
	if err := layFiles(&c, job.Files); err != nil {
		return Run{}, err
	}
	if err := p.beforeRun(&c, job); err != nil {
		return Run{}, err
	}
	run.Result, err = execute(c)
	if err != nil {
		return Run{}, err
	}
	if p.recipe.traced {
		run.Trace = cmp.Or(p.cutTrace(&run.Stdout), p.cutTrace(&run.Stderr))
	}
	run.Stderr = p.recipe.names.restore(run.Stderr, c.Dir)
	if run.Outcome == proc.Crashed && slices.ContainsFunc(p.outOfMemory, run.said) {
		run.Outcome = proc.OutOfMemory
	}
	run.Files = collectFiles(c.Dir, job.Collect)
	err = p.afterRun(&run, c, job)
	return run, err
}

func (r Run) said(phrase string) bool { return bytes.Contains(r.Stderr, []byte(phrase)) }
