package check

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/gridsmith-go/gridsmith/internal/judge/evidence"
	"github.com/gridsmith-go/gridsmith/internal/judge/explain"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/search"
	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

// A session is the judging of one solution.
type session struct {
	*Judge
	onEvent func(Event)
	subject explain.Subject
	result  result.Result
}

func (s *session) announce(event Event) {
	if s.onEvent != nil {
		s.onEvent(event)
	}
}

// check builds a solution and fills in its result.
func (s *session) check(ctx context.Context, solution Solution) error {
	s.announce(Event{Stage: Compiling})
	source, err := solution.read()
	language := source.Language
	s.result.Language = language
	if err != nil {
		return err
	}
	checked, drop := s.startCheckedBuild(ctx, source)
	s.subject.Checked = checked
	defer drop()
	program, err := s.build(ctx, solution.Command, source)
	if err != nil {
		return err
	}
	defer program.Close()
	if solution.Command == nil {
		s.subject.Program, s.subject.Source.Language = program, language
		s.subject.Source.Name, s.subject.Source.Text = program.Source()
		s.subject.Build = func(ctx context.Context, text string) (*lang.Program, error) { return s.buildVersion(ctx, text, true) }
		for _, note := range s.subject.Source.Refusals(program.IsFunction()) {
			s.result.Notes = append(s.result.Notes, msg.Said(note))
		}
	}
	err = s.judge(ctx, trial.SolutionOf(language, program))
	if r := &s.result; program.LacksFunction() && r.Verdict == result.WrongAnswer && problem.Tidy(r.Failure.Got) == "" {
		r.Detail = noFunction // most likely misnamed
	}
	return err
}

// read returns the solution's source. A command's has only a Language.
func (s Solution) read() (lang.Source, error) {
	switch {
	case s.Command != nil:
		return lang.Source{Language: trial.AnyLanguage}, nil
	case s.Path != "":
		return lang.ReadSource(s.Path)
	}
	return s.Source, nil
}

// compile builds a solution's source once a core is free.
func (j *Judge) compile(ctx context.Context, source lang.Source, recipe lang.Recipe) (program *lang.Program, err error) {
	recipe.Function = j.bench.Problem.Function
	err = j.bench.OnCore(ctx, func() (err error) {
		program, err = j.workspace.Compile(ctx, source, recipe)
		return err
	})
	return program, err
}

func (j *Judge) build(ctx context.Context, command []string, source lang.Source) (*lang.Program, error) {
	if command != nil {
		return j.workspace.Command(command)
	}
	return j.compile(ctx, source, lang.Recipe{})
}

// startCheckedBuild builds C or C++ with sanitizers in the background. Wait is nil if that is
// not wanted, and returns nil if it fails. The caller must call drop, which also ends an unfinished build.
func (j *Judge) startCheckedBuild(ctx context.Context, source lang.Source) (wait func() *lang.Program, drop func()) {
	if j.options.NoEvidence || source.Language != "c" && source.Language != "cpp" {
		return nil, func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	wait = sync.OnceValue(func() *lang.Program {
		program, _ := j.compile(ctx, source, lang.Recipe{Checked: true})
		return program
	})
	go wait()
	return wait, func() {
		cancel()
		if program := wait(); program != nil {
			program.Close()
		}
	}
}

// judge fills in the result for a solution that is ready to run.
func (s *session) judge(ctx context.Context, solution trial.Solution) error {
	if err := s.prepared(); err != nil { // which may set the limits
		return err
	}
	runner, r := s.bench.Runner(solution), &s.result
	s.subject.Runner, s.subject.Lightest = runner, s.suite.Lightest
	r.Function, r.Allowed = solution.Function, result.Resources{Milliseconds: runner.Allowed.CPU.Milliseconds(), Bytes: runner.Allowed.Memory}
	s.stopWarming()
	var warnings []evidence.Item
	var warning sync.WaitGroup // beside the guided search, which leaves a core idle at times
	defer warning.Wait()
	found, err := s.suite.Run(ctx, runner, s.subject.Program, search.Observer{
		Progress: func(passed, planned int) { s.announce(Event{Stage: Running, Done: passed, Total: planned}) },
		PassedSuite: func(inputs []*trial.Input) {
			warning.Go(func() { warnings = s.subject.Warnings(ctx, inputs) })
		},
	})
	r.Cases, r.Outputs = found.Cases, found.Outputs
	switch {
	case err != nil:
		return err
	case found.Failed != nil:
		return s.fail(ctx, found)
	}
	if err := s.suite.Weigh(found, r); err != nil {
		return err
	}
	if r.Verdict == result.Accepted && !s.options.NoEvidence {
		s.announce(Event{Stage: Explaining})
		warning.Wait()
		r.Evidence = warnings
	}
	return nil
}

// fail fills in the result for a search that found a failure.
func (s *session) fail(ctx context.Context, found search.Finding) error {
	s.announce(Event{Stage: Shrinking})
	failure, err := s.confirm(ctx, found.Failed)
	if err != nil {
		return err
	}
	failure.Shown.Origin = found.Origin
	r := &s.result
	r.Verdict, r.Detail, r.Failure = failure.Verdict, msg.Said(s.detail(failure.Trial)), failure.Shown
	if r.Verdict == result.NotJudged {
		return nil
	}
	s.announce(Event{Stage: Explaining, Verdict: r.Verdict, Input: r.Failure.Input})
	isOursAlone, seen := make(chan bool, 1), maps.Clone(s.subject.Seen)
	go func() { isOursAlone <- !s.options.NoEvidence && s.failsOursAlone(ctx, found.Origin, seen) }()
	if failure.Variant == nil {
		r.Mistakes = s.subject.Mistakes(ctx, failure.Trial)
	}
	if !s.options.NoEvidence {
		r.Evidence = s.subject.Evidence(ctx, failure)
	}
	if !s.options.NoEvidence && r.Mistake() == nil && !slices.ContainsFunc(r.Evidence, evidence.Item.IsSlip) {
		s.locate(ctx, failure)
	}
	if <-isOursAlone {
		r.Detail = msg.Said(s.detail(failure.Trial), passesTheirs)
	}
	return nil
}

// confirm shrinks a failure, and reruns the smallest in fresh processes. If that
// does not fail again, the first failure is tried instead.
func (s *session) confirm(ctx context.Context, first *trial.Trial) (*explain.Failure, error) {
	runner := s.subject.Runner
	smallest, reduction := shrinkFailure(ctx, runner, s.subject.Source, first, s.suite.Lightest(), false)
	doubt, err := runner.Doubt(ctx, smallest)
	switch {
	case err != nil:
		return nil, err
	case doubt != nil && (doubt.IsIllegal() || doubt.FailedProgram().Disputed):
		smallest, reduction = shrinkFailure(ctx, runner, s.subject.Source, first, s.suite.Lightest(), true)
	case doubt != nil:
		smallest, reduction = doubt, result.NotShrunk
	}
	if smallest.Verdict == result.NotJudged {
		return describe(s.subject.Source, first, smallest, nil, reduction)
	}
	repeated, variant := runner.Repeat(ctx, smallest)
	if !repeated && smallest != first {
		smallest, reduction = first, result.SmallestFound
		repeated, variant = runner.Repeat(ctx, first)
	}
	switch {
	case ctx.Err() != nil && !repeated:
		return nil, ctx.Err()
	case !repeated && smallest.Verdict == result.TimeLimit:
		return nil, timeOutDidNotRepeat.With()
	case !repeated, variant != nil && variant.Verdict != smallest.Verdict:
		reduction = result.Unrepeatable
	}
	return describe(s.subject.Source, first, smallest, variant, reduction)
}

func describe(source evidence.Source, first, t, variant *trial.Trial, reduction result.Reduction) (*explain.Failure, error) {
	c, err := t.Case()
	if err != nil {
		return nil, err
	}
	shown := &result.Failure{
		Case: c, Input: c.Text(), InputBytes: t.Len(), Reduction: reduction, Unsteady: variant != nil, Stalled: t.Run.Outcome == proc.Stalled,
		Got: string(t.Run.Answer), Stderr: source.OwnTrace(string(t.Run.Stderr)), Printed: string(t.Run.Printed),
	}
	if t.Right.Known {
		shown.Expected = &t.Right.Output
	}
	if program := t.FailedProgram(); program != nil && program.Stderr != "" {
		shown.Stderr = program.Stderr
	}
	return &explain.Failure{Trial: t, Shown: shown, First: first, Variant: variant}, nil
}

// detail says how a failing run ended, where the verdict alone does not.
func (s *session) detail(t *trial.Trial) msg.Localizer {
	switch allowed := s.subject.Allowed; {
	case t.Verdict == result.NotJudged:
		return t.FailedProgram()
	case t.Run.Exit == proc.TooManyProcesses:
		return tooManyProcesses
	case t.Run.Outcome == proc.Crashed:
		return endedWith.With(t.Run.Exit)
	case t.Run.Outcome == proc.OutOfTime && s.subject.Program != nil && s.subject.Program.OnCPython():
		return msg.Said(usedTooMuchTime.With(allowed.CPU.Seconds()), tryPyPy)
	case t.Run.Outcome == proc.OutOfTime:
		return usedTooMuchTime.With(allowed.CPU.Seconds())
	case t.Run.Outcome == proc.Stalled:
		return stalled.With(allowed.Wall.Seconds())
	case t.Run.Outcome == proc.OutOfMemory:
		return usedTooMuchMemory.With(msg.Number(allowed.Memory >> 20))
	case t.Run.Outcome == proc.OutOfOutput:
		return wroteTooMuch.With(s.subject.Job("", t.Right).Limits.Output >> 20)
	case t.Verdict == result.FormatError && s.bench.Problem.Backing != nil && !s.result.Function:
		return msg.Said(onlySpacingDiffers, tokensExist)
	case t.Verdict == result.FormatError:
		return onlySpacingDiffers
	case t.Comment != "":
		return checkerSaid.With(t.Comment)
	}
	return nil
}
