package icpc

import (
	"cmp"
	"context"
	"math"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/judge/helpers"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/testdir"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
	"go.yaml.in/yaml/v3"
)

// fallbackTime is the limit for a package with no way to find one. It is long
// enough to fail nobody falsely.
const fallbackTime = 10 * time.Second

// statedSeconds returns the package's time limit, or 0.
func (f *Folder) statedSeconds() float64 {
	if f.config.Limits.Time > 0 {
		return f.config.Limits.Time
	}
	text, _ := testdir.ReadText(filepath.Join(f.dir, ".timelimit"), maxConfig)
	settings, _ := testdir.ReadText(filepath.Join(f.dir, legacyTimeFile), maxConfig)
	for line := range strings.Lines(settings) {
		if key, value, _ := strings.Cut(line, "="); strings.TrimSpace(key) == "timelimit" {
			text = value
		}
	}
	seconds, _ := problem.Decimal(strings.Trim(text, " \t\n'\""))
	return seconds
}

// accepted returns the source files of each accepted submission that may set the time limit.
func (f *Folder) accepted() (programs [][]string) {
	var rules map[string]struct {
		Use any `yaml:"use_for_time_limit"`
	}
	text, _ := testdir.ReadText(filepath.Join(f.dir, "submissions", "submissions.yaml"), maxConfig)
	yaml.Unmarshal([]byte(text), &rules) // a file that cannot be read opts none out
	dir := filepath.Join(f.dir, "submissions", "accepted")
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		sources := programAt(dir, entry)
		usable := sources != nil
		for glob, rule := range rules {
			matches, _ := path.Match(glob, "accepted/"+entry.Name())
			usable = usable && !(matches && rule.Use == false)
		}
		if usable {
			programs = append(programs, sources)
		}
	}
	return programs
}

// inferTime sets the time limit as the format defines it: the least multiple of
// time_resolution that gives the slowest accepted submission its margin.
func (f *Folder) inferTime(ctx context.Context) error {
	programs := helpers.Set{Options: f.programs.Options}
	defer programs.Close()
	slowest, timed := time.Duration(0), false
	for _, sources := range f.accepted() {
		if took, ok := f.slowestRun(ctx, programs.Add(problem.Reference, sources...)); ok {
			slowest, timed = max(slowest, took), true
		}
	}
	if !timed || ctx.Err() != nil {
		f.notes = []msg.Localizer{noTimeInPackage.With(fallbackTime.Seconds())}
		return ctx.Err()
	}
	limits := f.config.Limits
	margin, step := cmp.Or(limits.Multipliers.Accepted, 2), cmp.Or(math.Abs(limits.Resolution), 1)
	if f.config.Version == "" || strings.HasPrefix(f.config.Version, "legacy") {
		margin = cmp.Or(limits.Multiplier, 5)
	}
	seconds := step * max(1, math.Ceil(slowest.Seconds()*margin/step))
	f.problem.Limits.Time = duration(seconds)
	f.notes = []msg.Localizer{timeFromSubmissions.With(seconds)}
	return nil
}

// slowestRun reports false for a submission that cannot be built here, or fails to run.
func (f *Folder) slowestRun(ctx context.Context, submission *helpers.Program) (slowest time.Duration, ok bool) {
	limits := proc.Limits{CPU: time.Minute, Wall: 2 * time.Minute, Memory: max(f.problem.Limits.Memory, defaultMemory), Output: helpers.MaxOutput}
	for i := range f.tests {
		c, _, err := f.load(&f.tests[i])
		if err != nil {
			return 0, false
		}
		run, err := submission.Run(ctx, helpers.JobFor(c, limits), nil)
		if err != nil || run.Outcome != proc.Exited {
			return 0, false
		}
		slowest = max(slowest, run.CPU)
	}
	return slowest, true
}
