package check

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/search"
	"github.com/gridsmith-go/gridsmith/internal/puzzles"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
	"github.com/gridsmith-go/gridsmith/internal/run/lang/langtest"
)

var seeds = flag.Uint64("seeds", 0, "judge every model, and the whole corpus on this many seeds, which takes minutes each")

const corpus = "../../../testdata/corpus"

// labels returns the mistake that each wrong file should be given, or "-".
func labels(t *testing.T) map[string]string {
	text, err := os.ReadFile(filepath.Join(corpus, "mistakes.txt"))
	if err != nil {
		t.Fatal(err)
	}
	byFile := map[string]string{}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); len(fields) == 2 {
			byFile[filepath.Join(corpus, fields[0])] = fields[1]
		}
	}
	return byFile
}

func requireLanguageOf(t testing.TB, path string) {
	language, _ := lang.Detect(path)
	langtest.Require(t, language)
}

func TestCorpus(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	pattern := filepath.Join("*", "*")
	if *seeds == 0 {
		t.Log("judging a sample of the C files; -seeds 1 judges them all")
		pattern = filepath.Join("*", "[bd-mo]*.c")
	}
	mistakes := labels(t)
	for _, p := range puzzles.All() {
		paths, _ := filepath.Glob(filepath.Join(corpus, p.Name, pattern))
		if len(paths) == 0 {
			t.Fatalf("no file of %s matches %s", p.Name, pattern)
		}
		for seed := range max(*seeds, 1) {
			j := testJudge(t, p, Options{Seed: seed + 1})
			for _, path := range paths {
				t.Run(strings.TrimPrefix(filepath.ToSlash(path), corpus+"/"), func(t *testing.T) {
					requireLanguageOf(t, path)
					got := j.Check(t.Context(), Solution{Path: path})
					if filepath.Base(filepath.Dir(path)) != "accepted" {
						checkCaught(t, j, got, mistakes[path])
					} else if got.Verdict != result.Accepted || got.Evidence != nil {
						t.Errorf("%s: %v, %+v, %+v", got.Verdict, got.Detail, got.Failure, got.Evidence)
					}
				})
			}
		}
	}
}

func checkCaught(t *testing.T, j *Judge, got result.Result, mistake string) {
	if got.Failure == nil {
		t.Fatalf("%s: %v", got.Verdict, got.Detail)
	}
	input, named := got.Failure.Case.Text(), "-"
	if got.Mistake() != nil {
		named = got.Mistake().ID
	}
	t.Logf("%s on case %d, named %s: %.60q", got.Verdict, got.Cases, named, input)
	if named != mistake {
		t.Errorf("named %s, want %s", named, mistake)
	}
	if len(j.bench.Problem.Validate(input)) > 0 || got.Failure.Reduction == result.Unrepeatable ||
		got.Verdict == result.WrongAnswer && got.Failure.Got == puzzle.Output(got.Failure.Case) {
		t.Errorf("the input is not legal, or does not really fail: %+v", got.Failure)
	}
}

// The files that must pass need a fiftieth of the limit, so no machine is too slow.
func TestRunawaysDoNotAffectTheirNeighbours(t *testing.T) {
	t.Parallel()
	var paths []string
	var want []result.Verdict
	for name, verdict := range map[string]result.Verdict{
		"runaway/crash.c":                 result.RuntimeError,
		"runaway/does-not-compile.cpp":    result.CompileError,
		"runaway/endless-loop.c":          result.TimeLimit,
		"runaway/memory-hog.cpp":          result.MemoryLimit,
		"runaway/output-flood.c":          result.OutputLimit,
		"runaway/sleeper.py":              result.TimeLimit,
		"paper/accepted/place-values.c":   result.Accepted,
		"paper/wrong/rows-or-columns.cpp": result.WrongAnswer,
	} {
		requireLanguageOf(t, name)
		paths, want = append(paths, filepath.Join(corpus, name)), append(want, verdict)
	}
	// The runaways start from a case that leaves nothing to shrink.
	smallest := search.Plan{Cases: []problem.Case{mustParse(t, "paper", "1 1\n0\n")}}
	j := testJudge(t, named("paper"), Options{Plan: smallest, Time: time.Second / 2, Memory: 64 << 20, Jobs: 4, NoEvidence: true})
	j.Each(t.Context(), paths, func(i int, got result.Result) {
		if got.File != paths[i] || got.Verdict != want[i] || got.Mistake() != nil && got.Verdict != result.WrongAnswer {
			t.Errorf("%s: %s (%v), named %v; want %s", got.File, got.Verdict, got.Detail, got.Mistake(), want[i])
		}
	})
}
