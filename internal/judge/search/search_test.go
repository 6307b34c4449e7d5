package search_test

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/gridsmith-go/gridsmith/internal/judge/check"
	"github.com/gridsmith-go/gridsmith/internal/judge/open"
	"github.com/gridsmith-go/gridsmith/internal/judge/result"
	"github.com/gridsmith-go/gridsmith/internal/judge/search"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
	"github.com/gridsmith-go/gridsmith/internal/run/lang/langtest"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

func TestMain(m *testing.M) {
	proc.ServeIfHelper()
	langtest.AvoidUsersCache()
	os.Exit(m.Run())
}

// A rare is a problem of testdata/rare.txtar.
type rare struct {
	name, problem, reference string
	right, wrong             lang.Source
}

func rares(t testing.TB) (all []rare) {
	archive, err := txtar.ParseFile("testdata/rare.txtar")
	dir := t.TempDir()
	if err != nil || txtar.Write(archive, dir) != nil {
		t.Fatal(err)
	}
	for files := range slices.Chunk(archive.Files, 3) {
		r := rare{name: strings.TrimSuffix(files[0].Name, ".problem"), problem: filepath.Join(dir, files[0].Name), reference: filepath.Join(dir, files[1].Name)}
		before, after, _ := strings.Cut(strings.TrimSpace(string(files[2].Data)), " => ")
		r.right, _ = lang.NewSource(files[1].Name, string(files[1].Data))
		r.wrong, _ = lang.NewSource(files[1].Name, strings.Replace(r.right.Text, before, after, 1))
		all = append(all, r)
	}
	return all
}

func (r rare) check(t testing.TB, source lang.Source, options check.Options) result.Result {
	langtest.Require(t, source.Language)
	p, err := open.Catalog{}.Open(r.problem, open.Options{Against: r.reference, Options: options.Options})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	options.NoEvidence = true
	got, err := check.Run(t.Context(), check.Request{Problem: p.Problem, Solution: check.Solution{Source: source}, Options: options})
	if err != nil {
		t.Fatal(err)
	}
	return got
}

var slow = flag.Bool("slow", false, "look for the failures that take thousands of cases too")

func TestRareFailuresAreFound(t *testing.T) {
	for _, r := range rares(t) {
		t.Run(r.name, func(t *testing.T) {
			if !*slow && slices.Contains([]string{"grammar", "leap", "safe", "keyword", "slow"}, r.name) {
				t.Skip("this is tested with -slow")
			}
			t.Parallel()
			want := map[bool]result.Verdict{true: result.TimeLimit, false: result.WrongAnswer}[r.name == "slow"]
			if got := r.check(t, r.wrong, check.Options{Seed: 1}); got.Verdict != want {
				t.Errorf("%s after %d cases", got.Verdict, got.Cases)
			}
		})
	}
}

func TestAFailureOfTheOptimisedBuildAloneIsFound(t *testing.T) {
	t.Parallel()
	r := rares(t)[4]
	source := r.right
	source.Text = "#ifdef __OPTIMIZE__\n#define LEAP \"NONE\"\n#else\n#define LEAP \"LEAP\"\n#endif\n" + strings.Replace(source.Text, `"LEAP"`, "LEAP", 1)
	if got := r.check(t, source, check.Options{Seed: 1}); got.Verdict != result.WrongAnswer || got.Failure.Origin.Family != "guided" {
		t.Errorf("%s after %d cases: %+v", got.Verdict, got.Cases, got.Failure)
	}
}

func TestOneSeedGivesOneSearch(t *testing.T) {
	t.Parallel()
	r := rares(t)[2]
	source := r.right
	source.Text += "int unused() {\n    return 0;\n}\n"
	cached := r.check(t, source, check.Options{Seed: 2})
	alone := r.check(t, source, check.Options{Seed: 2, Jobs: 1, Options: lang.Options{NoCache: true}})
	if cached.Verdict != result.Accepted || cached.Cases != alone.Cases || cached.Tried != alone.Tried || !strings.Contains(cached.Tried.EN, "were varied") {
		t.Errorf("%+v\n%+v", cached, alone)
	}
	if line := strings.Count(source.Text, "\n") - 1; !slices.Contains(cached.Unreached, line) || cached.Unreached[0] < line-1 {
		t.Errorf("the unreached lines are %v, want %d", cached.Unreached, line)
	}
}

var seeds = flag.Uint64("seeds", 3, "for BenchmarkCatches")

// BenchmarkCatches gives the wrong solutions that each kind of search catches, and its time.
func BenchmarkCatches(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(search.Variants)) {
		b.Run(name, func(b *testing.B) {
			var missed []string
			all := rares(b)
			for b.Loop() {
				missed = nil
				for _, r := range all {
					for seed := range *seeds {
						if r.check(b, r.wrong, check.Options{Seed: seed + 1, Plan: search.Variants[name]}).Verdict == result.Accepted {
							missed = append(missed, r.name)
						}
					}
				}
			}
			b.ReportMetric(float64(len(all)*int(*seeds)-len(missed)), "caught")
			b.Log("missed:", missed)
		})
	}
}
