package cli

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/gridsmith-go/gridsmith/internal/atomicfile"
	"github.com/gridsmith-go/gridsmith/internal/judge/check"
	"github.com/gridsmith-go/gridsmith/internal/judge/explain"
	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/report"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// A checkRun is one use of the check command.
type checkRun struct {
	*app
	*judgeFlags
	cmd *cobra.Command

	against                         string
	format                          *string
	caseFiles                       []string
	saveDir, reportFile, outputFile string
	watching                        bool

	problemName string
	subject     open.Problem
	command     []string // what follows --
	sourceArgs  []string
	sources     []string
	skipped     []report.Skipped
	hasFolder   bool
	caseTexts   map[string][]byte // of stdin, which can be read but once
	lastFailure string            // while watching
}

// judgeFlags are the flags of every command that judges.
type judgeFlags struct {
	options    check.Options
	seed, jobs *int64
	why        *string
}

func (a *app) addJudgeFlags(cmd *cobra.Command, depths ...string) *judgeFlags {
	j := &judgeFlags{seed: a.seedFlag(cmd), jobs: a.numberFlag(cmd, "jobs", jobsHelp, 0, 1, 1024)}
	flags := cmd.Flags()
	flags.Var(parsedFlag(&j.options.Time, "TIME", problem.ParseTime), "time-limit", timeHelp.In(a.lang))
	flags.Var(parsedFlag(&j.options.Memory, "SIZE", problem.ParseMemory), "memory-limit", memoryHelp.In(a.lang))
	flags.BoolVar(&j.options.Thorough, "thorough", false, thoroughHelp.In(a.lang))
	j.why = a.choiceFlag(cmd, "why", whyHelp, "", depths...)
	flags.Lookup("why").NoOptDefVal = string(explain.Lines)
	flags.Var(parsedFlag(&j.options.WhyTime, "TIME", parseDuration), "why-time", whyTimeHelp.In(a.lang))
	flags.Var(parsedFlag(&j.options.For, "TIME", parseDuration), "for", forHelp.In(a.lang))
	flags.BoolVar(&j.options.PyPy, "pypy", false, pypyHelp.In(a.lang))
	flags.BoolVar(&j.options.NoSandbox, "no-sandbox", false, noSandboxHelp.In(a.lang))
	flags.BoolVar(&j.options.NoEvidence, "no-evidence", false, noEvidenceHelp.In(a.lang))
	flags.BoolVar(&j.options.NoWarm, "no-warm", false, noWarmHelp.In(a.lang))
	flags.BoolVar(&j.options.NoCache, "no-cache", false, noCacheHelp.In(a.lang))
	return j
}

// checkOptions returns what the flags say, once they have been parsed.
func (j *judgeFlags) checkOptions() check.Options {
	options := j.options
	options.Seed, options.Jobs = uint64(*j.seed), int(*j.jobs)
	options.Why = explain.Depth(*j.why)
	return options
}

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [PROBLEM] SOURCE... | PROBLEM -- COMMAND...",
		Short: checkShort.In(a.lang),
		Long:  checkLong.In(a.lang),
		Example: `  gridsmith check 2206.py
  gridsmith check 2206 Main.java
  gridsmith check maze.problem maze.py --against blog.cpp
  gridsmith check paper solution.py --watch
  gridsmith check stars submissions/ --report class.html
  gridsmith check engrave -- ruby solution.rb`,
		Args:                  a.problemArgs(1, -1),
		SuggestFor:            []string{"run", "test", "judge", "submit", "stress"},
		ValidArgsFunction:     a.completePuzzle,
		DisableFlagsInUseLine: true,
	}
	c := &checkRun{app: a, cmd: cmd, judgeFlags: a.addJudgeFlags(cmd, string(explain.Lines), string(explain.Mend)), caseTexts: map[string][]byte{}}
	c.format = a.choiceFlag(cmd, "format", formatHelp, "text", "text", "json", "csv")
	flags := cmd.Flags()
	flags.StringVar(&c.against, "against", "", againstHelp.In(a.lang))
	flags.StringArrayVar(&c.caseFiles, "case", nil, caseHelp.In(a.lang))
	flags.StringVar(&c.saveDir, "save", "", saveHelp.In(a.lang))
	flags.StringVar(&c.reportFile, "report", "", reportHelp.In(a.lang))
	flags.StringVarP(&c.outputFile, "output", "o", "", outputHelp.In(a.lang))
	flags.BoolVar(&c.watching, "watch", false, watchHelp.In(a.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := c.readArguments(args); err != nil {
			return err
		}
		if c.watching {
			return c.watch(cmd.Context())
		}
		return c.once(cmd.Context())
	}
	return cmd
}

// once judges the solutions as they are now.
func (c *checkRun) once(ctx context.Context) (err error) {
	c.subject, err = c.openProblem(c.problemName, open.Options{Options: c.options.Options, Against: c.against})
	if err != nil {
		return err
	}
	results, err := c.judge(ctx)
	c.subject.Close() // before any result is printed, since writing to a closed pipe ends the process on the spot
	if err != nil {
		return err
	}
	return c.publish(ctx, results)
}

func (c *checkRun) judge(ctx context.Context) ([]result.Result, error) {
	options := c.checkOptions()
	if err := c.findSources(); err != nil {
		return nil, err
	}
	if err := c.readCases(ctx, &options); err != nil {
		return nil, err
	}
	status := c.startStatus()
	judge, err := check.New(ctx, c.subject.Problem, options)
	if err != nil {
		status.stop()
		return nil, err
	}
	var results []result.Result
	var notes []msg.Localizer
	if c.command != nil {
		results = append(results, judge.Check(ctx, check.Solution{Command: c.command, OnEvent: status.showEvent}))
	} else {
		results = c.judgeFiles(ctx, judge, status)
		for _, gap := range judge.Unenforced() {
			notes = append(notes, gap)
		}
	}
	fault := judge.Fault()
	if fault == nil && ctx.Err() == nil {
		notes = append(notes, judge.Notes()...)
	}
	status.stop()
	if err := judge.Close(); err != nil {
		notes = append(notes, aCause.With(err)) // the verdicts stand
	}
	if fault != nil {
		return nil, fault
	}
	for _, note := range notes {
		c.note(aNote.With(note))
	}
	return results, nil
}

func (c *checkRun) judgeFiles(ctx context.Context, judge *check.Judge, status *status) []result.Result {
	if len(c.sources) == 1 {
		return []result.Result{judge.Check(ctx, check.Solution{Path: c.sources[0], OnEvent: status.showEvent})}
	}
	results := make([]result.Result, len(c.sources))
	var done atomic.Int64
	show := func(done int64) { status.set(filesDone.With(done, len(results)), done, int64(len(results))) }
	show(0)
	judge.Each(ctx, c.sources, func(i int, r result.Result) {
		results[i] = r
		show(done.Add(1))
	})
	return results
}

// showEvent shows how far judging has come.
func (s *status) showEvent(event check.Event) {
	label := map[check.Stage]msg.Localizer{
		check.Compiling: compiling, check.Running: casesDone.With(msg.Number(event.Done)), check.Shrinking: shrinking, check.Explaining: explaining,
		check.Editing: editsDone.With(msg.Number(event.Done)),
	}[event.Stage]
	if event.Verdict != "" {
		input := strings.ReplaceAll(strings.TrimSpace(msg.Clip(event.Input, 24)), "\n", " / ")
		label = failsOn.With(event.Verdict.Name(), msg.EscapeLine(input), label)
	}
	s.set(label, int64(event.Done), int64(event.Total))
}

// publish prints and saves the results, and returns the exit code that they earn.
// A file that cannot be written does not cost the user the results on stdout.
func (c *checkRun) publish(ctx context.Context, results []result.Result) error {
	hasNoVerdict := !c.hasFolder && len(results) == 1 && results[0].Verdict == result.NotJudged
	if ctx.Err() != nil && (c.watching || hasNoVerdict && c.outputFile+c.reportFile != "") { // which would replace an earlier one
		return ctx.Err()
	}
	r := &report.Report{Problem: c.subject.Problem, Draw: c.subject.Draw, Seed: *c.seed, Lang: c.lang, Skipped: c.skipped}
	r.OffersWhy, r.Why = c.command == nil && !c.options.NoEvidence, explain.Depth(*c.why)
	code := exitOK
	for _, judged := range results {
		r.Entries = append(r.Entries, report.Entry{Result: judged})
		if judged.Verdict == result.NotJudged {
			code = exitOurFailure
		} else if judged.Verdict != result.Accepted {
			code = max(code, exitRejected)
		}
		if judged.Failure != nil && judged.Failure.Origin.Test == "" {
			c.lastFailure = judged.Failure.Input
		}
	}
	saveErr := c.saveFailures(r.Entries)
	if c.reportFile != "" {
		saveErr = errors.Join(saveErr, savingError(atomicfile.Write(c.reportFile, r.WriteHTML)))
	}
	printErr := c.writeOutput(c.outputFile, c.formatted(r))
	if err := errors.Join(printErr, saveErr, ctx.Err()); err != nil && !isClosedPipe(err) {
		return err
	}
	return code
}

func (c *checkRun) formatted(r *report.Report) string {
	switch *c.format {
	case "text":
		return r.Text(report.TextOptions{
			Details: !c.hasFolder, Table: c.hasFolder || len(r.Entries) > 1,
			HasPage: c.reportFile != "", Color: c.outputFile == "" && c.wantsColor(),
		})
	case "json":
		return r.JSON()
	}
	c.noteSkipped()
	return r.CSV()
}

func (c *checkRun) noteSkipped() {
	for _, s := range c.skipped {
		c.note(skippedFile.With(msg.EscapeLine(s.File), s.Reason))
	}
}
