package check

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/search"
	"github.com/gridsmith-go/gridsmith/internal/judge/trial"
	"github.com/gridsmith-go/gridsmith/internal/puzzles"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
	"github.com/gridsmith-go/gridsmith/internal/run/lang/langtest"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

func TestMain(m *testing.M) {
	proc.ServeIfHelper()
	langtest.AvoidUsersCache()
	os.Exit(m.Run())
}

// skipIfShort leaves out a long sweep, which the race detector would make ten times longer.
func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("-short skips the long sweeps")
	}
}

func named(name string) *puzzle.Puzzle { return puzzle.Find(puzzles.All(), name) }

var crashing = lang.Run{Result: proc.Result{Outcome: proc.Crashed}}

// printed returns a model's output, which is empty if it cannot be foreseen.
func printed(model problem.Model, c problem.Case) string {
	output, _ := model.Predict(c)
	return output
}

func printing(output string) lang.Run {
	return lang.Run{Answer: []byte(output)}
}

func testJudge(t testing.TB, p *puzzle.Puzzle, options Options) *Judge {
	return judgeOf(t, &p.Problem, options)
}

func judgeOf(t testing.TB, p *problem.Problem, options Options) *Judge {
	j, err := New(t.Context(), p, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { j.Close() })
	return j
}

func judgeRuns(ctx context.Context, j *Judge, run trial.RunFunc) result.Result {
	s := &session{Judge: j}
	s.conclude(ctx, s.judge(ctx, trial.Solution{Run: run}))
	return s.result
}

// judgeFunc judges a solution that is a Go function.
func judgeFunc(ctx context.Context, j *Judge, solution func(problem.Case) lang.Run) result.Result {
	return judgeRuns(ctx, j, func(_ context.Context, job lang.Job) (lang.Run, error) {
		c, err := j.bench.Problem.Parse(string(job.Input))
		if err != nil || len(c.Validate()) > 0 {
			return lang.Run{}, errors.New("illegal input")
		}
		return solution(c), nil
	})
}

func asSolution(model problem.Model) func(problem.Case) lang.Run {
	return func(c problem.Case) lang.Run {
		if output, foreseen := model.Predict(c); foreseen {
			return printing(output)
		}
		return crashing
	}
}

func TestEveryModelIsCaughtAndNamed(t *testing.T) {
	skipIfShort(t)
	for _, p := range puzzles.All() {
		j := testJudge(t, p, Options{Seed: 1})
		for _, mistake := range p.Mistakes() {
			t.Run(p.Name+"/"+mistake.ID, func(t *testing.T) {
				step := 1
				if *seeds == 0 {
					step += len(mistake.Models) / 4 // a sample of the longer lists
				}
				for i := 0; i < len(mistake.Models); i += step {
					model := mistake.Models[i]
					got := judgeFunc(t.Context(), j, asSolution(model))
					if got.Failure == nil || got.Failure.Reduction != result.Minimal || printed(model, got.Failure.Case) == puzzle.Output(got.Failure.Case) {
						t.Fatalf("model %d: %+v", i, got)
					}
					if got.Mistake() == nil || got.Mistake().ID != mistake.ID {
						t.Errorf("model %d, failing on %q, is named %v", i, got.Failure.Case.Text(), got.Mistake())
					}
				}
			})
		}
	}
}

func TestTwoFaultsAtOnceAreBothNamed(t *testing.T) {
	skipIfShort(t)
	for name, pairs := range map[string][][2]string{
		"engrave": {{"never-crosses", "stops-at-wall"}, {"start-point", "no-moves"}, {"bounds-off-by-one", "overwrites-cross"}},
		"stars":   {{"upside-down", "fractions-kept"}, {"absolute-size", "pairs-missed"}},
		"paper":   {{"rows-or-columns", "digits-reversed"}, {"strip-not-added", "zeros-lost"}},
	} {
		p := named(name)
		j, mistakes := testJudge(t, p, Options{Seed: 1}), p.Mistakes()
		modelOf := func(id string) problem.Model {
			models := mistakes[slices.IndexFunc(mistakes, func(m problem.Mistake) bool { return m.ID == id })].Models
			return models[min(len(models)-1, 1)]
		}
		for _, pair := range pairs {
			both, _ := modelOf(pair[0]).With(modelOf(pair[1]))
			got := judgeFunc(t.Context(), j, asSolution(both))
			if len(got.Mistakes) != 2 {
				t.Errorf("%s: named %v", pair, got.Mistakes)
				continue
			}
			ids := [2]string{got.Mistake().ID, got.Mistakes[1].ID}
			if ids != pair && ids != [2]string{pair[1], pair[0]} || printed(modelOf(ids[0]), got.Failure.Case) == got.Failure.Want() {
				t.Errorf("%s: named %s on %q", pair, ids, got.Failure.Input)
			}
		}
	}
}

func TestRowsOrColumnsEndsAtThreeByThree(t *testing.T) {
	skipIfShort(t)
	p := named("paper")
	model := p.Mistakes()[0].Models[0]
	for test := range p.Suite(5, 1) {
		if printed(model, test.Case) != puzzle.Output(test.Case) {
			got := judgeFunc(t.Context(), testJudge(t, p, Options{Plan: search.Plan{Cases: []problem.Case{test.Case}}}), asSolution(model))
			rows, ok := strings.CutPrefix(got.Failure.Case.Text(), "3 3\n")
			if !ok || strings.Trim(rows, "01\n") != "" || got.Cases != 1 || got.Mistake() == nil || got.Mistake().ID != "rows-or-columns" {
				t.Fatalf("from %q: %q, %v", test.Text(), got.Failure.Case.Text(), got.Mistake())
			}
		}
	}
}

func TestALookalikeIsNotNamed(t *testing.T) {
	p := named("paper")
	model := p.Mistakes()[0].Models[0]
	got := judgeFunc(t.Context(), testJudge(t, p, Options{}), func(c problem.Case) lang.Run {
		if strings.HasPrefix(c.Text(), "3 3") {
			return printing(printed(model, c))
		}
		return printing(puzzle.Output(c))
	})
	if got.Verdict != result.WrongAnswer || got.Mistake() != nil {
		t.Errorf("%s, named %v", got.Verdict, got.Mistake())
	}
}

func TestRareFaultsShrink(t *testing.T) {
	p := named("engrave")
	got := judgeFunc(t.Context(), testJudge(t, p, Options{}), func(c problem.Case) lang.Run {
		if len(strings.Split(c.Text(), "\n")[1]) > 170 && c.Size() > 3 {
			return crashing
		}
		return printing(puzzle.Output(c))
	})
	if want := "4\n" + strings.Repeat("U", 171) + "\n"; got.Failure.Case.Text() != want || got.Mistake() != nil {
		t.Errorf("got %q, named %v", got.Failure.Case.Text(), got.Mistake())
	}
}

func TestWhatFailsOnlyWarmIsNotShrunkTo(t *testing.T) {
	j := testJudge(t, named("engrave"), Options{Plan: search.Plan{Cases: []problem.Case{mustParse(t, "engrave", "9\nDDRR\n")}}})
	got := judgeRuns(t.Context(), j, func(_ context.Context, job lang.Job) (lang.Run, error) {
		c := mustParse(t, "engrave", string(job.Input))
		if job.Warm || c.Size() >= 5 {
			return lang.Run{Answer: []byte("wrong"), Warm: job.Warm}, nil
		}
		return printing(puzzle.Output(c)), nil
	})
	if got.Failure == nil || got.Failure.Input != "5\n\n" || got.Failure.Reduction != result.Minimal {
		t.Errorf("%s: %+v", got.Verdict, got.Failure)
	}
}

func mustParse(t *testing.T, puzzle, text string) problem.Case {
	c, err := named(puzzle).Parse(text)
	if err != nil {
		t.Error(err)
	}
	return c
}

func TestSchedulingChangesNothing(t *testing.T) {
	p := named("stars")
	var first result.Result
	for _, jobs := range []int{1, 2, 16} {
		got := judgeFunc(t.Context(), testJudge(t, p, Options{Jobs: jobs}), func(c problem.Case) lang.Run {
			time.Sleep(rand.N(300 * time.Microsecond))
			if strings.Count(puzzle.Output(c), "*") > 4 {
				return printing("")
			}
			return printing(puzzle.Output(c))
		})
		if jobs == 1 {
			first = got
		} else if got.Cases != first.Cases || got.Failure.Case.Text() != first.Failure.Case.Text() {
			t.Errorf("%d jobs: case %d, %q; one job: case %d, %q", jobs, got.Cases, got.Failure.Case.Text(), first.Cases, first.Failure.Case.Text())
		}
	}
}

func TestWhitespace(t *testing.T) {
	j := testJudge(t, named("engrave"), Options{})
	for _, test := range []struct {
		old, new string
		want     result.Verdict
	}{
		{"\n", " \t\r\n", result.Accepted},
		{"\n", "\n\n", result.FormatError},
		{"\n", "", result.FormatError},
		{".", ". ", result.FormatError},
		{".", " ", result.WrongAnswer},
	} {
		got := judgeFunc(t.Context(), j, func(c problem.Case) lang.Run {
			return printing(strings.ReplaceAll(puzzle.Output(c), test.old, test.new) + "\n\n")
		})
		if got.Verdict != test.want {
			t.Errorf("%q for %q: %s, want %s", test.new, test.old, got.Verdict, test.want)
		}
	}
}

func TestNearTimeOutIsRerunAlone(t *testing.T) {
	var running, runs atomic.Int32
	var crowded atomic.Bool
	j := testJudge(t, named("paper"), Options{Time: time.Second, Jobs: 4})
	got := judgeRuns(t.Context(), j, func(_ context.Context, job lang.Job) (lang.Run, error) {
		together := running.Add(1)
		defer running.Add(-1)
		time.Sleep(100 * time.Microsecond)
		c, _ := j.bench.Problem.Parse(string(job.Input))
		run := printing(puzzle.Output(c))
		if job.Limits.CPU == time.Second {
			runs.Add(1)
			crowded.CompareAndSwap(false, together > 1 || running.Load() > 1)
		} else if c.Size() == 3 {
			run.CPU = 1100 * time.Millisecond
		}
		return run, nil
	})
	if got.Verdict != result.Accepted || runs.Load() == 0 || crowded.Load() {
		t.Errorf("%s after %d reruns; not alone: %v", got.Verdict, runs.Load(), crowded.Load())
	}
}

func TestTimeOutsGetAShortBudget(t *testing.T) {
	var timeOuts atomic.Int32
	got := judgeFunc(t.Context(), testJudge(t, named("stars"), Options{Time: time.Second, Jobs: 1, NoEvidence: true}), func(c problem.Case) lang.Run {
		if c.Size() < 100 {
			return printing(puzzle.Output(c))
		}
		timeOuts.Add(1)
		return lang.Run{Result: proc.Result{Outcome: proc.OutOfTime, CPU: 1500 * time.Millisecond}}
	})
	if got.Verdict != result.TimeLimit || got.Failure.Reduction != result.SmallestFound || got.Failure.Case.Size() == 1000 || timeOuts.Load() > 10 {
		t.Errorf("%s at %d lines after %d time-outs", got.Verdict, got.Failure.Case.Size(), timeOuts.Load())
	}
}

func TestAFailureThatDoesNotRepeatSaysSo(t *testing.T) {
	var runs atomic.Int32
	got := judgeFunc(t.Context(), testJudge(t, named("paper"), Options{Jobs: 1}), func(c problem.Case) lang.Run {
		if runs.Add(1) == 20 {
			return printing("-1")
		}
		return printing(puzzle.Output(c))
	})
	if got.Verdict != result.WrongAnswer || got.Failure.Reduction != result.Unrepeatable || got.Mistake() != nil {
		t.Errorf("%+v", got)
	}
}

func TestInterruptionIsNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	got := judgeFunc(ctx, testJudge(t, named("paper"), Options{}), func(c problem.Case) lang.Run {
		if c.Size() == 3 {
			cancel()
		}
		return printing(puzzle.Output(c))
	})
	if got.Verdict != result.NotJudged {
		t.Errorf("%s after %d cases", got.Verdict, got.Cases)
	}
}

func TestLimitsByLanguage(t *testing.T) {
	for _, test := range []struct {
		puzzle, language string
		options          Options
		seconds, mb      int64
	}{
		{"engrave", "cpp", Options{}, 2, 128},
		{"engrave", "python", Options{}, 8, 288},
		{"engrave", "python", Options{Time: time.Second, Memory: 64 << 20}, 1, 64},
		{"paper", trial.AnyLanguage, Options{}, 8, 512},
		{"stars", "java", Options{}, 10, 1024},
	} {
		got := testJudge(t, named(test.puzzle), test.options).bench.Limits(test.language)
		if got.CPU != time.Duration(test.seconds)*time.Second || got.Memory != test.mb<<20 {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}
