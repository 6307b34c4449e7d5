package shape

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/run/cache"
)

func TestStoredInputsAreThoseThatWouldBeMade(t *testing.T) {
	dir := t.TempDir()
	store, err := cache.Open(dir, 1<<30)
	if err != nil {
		t.Fatal(err)
	}
	made := 0
	suite := func(s *Shape, families []problem.Family, seed uint64) (facts []string) {
		i := slices.IndexFunc(families, func(f problem.Family) bool { return f.Name == "large" })
		large, random := families[i], families[i].Random
		large.Random = counted(random, &made)
		for test, err := range problem.Tests(t.Context(), []problem.Family{large}, seed, 0) {
			if err != nil {
				t.Fatal(err)
			}
			facts = append(facts, fmt.Sprint(test.Size(), test.Weight(), s.Repeats(test.Case), test.Text()))
		}
		return facts
	}
	compare := func(what, rules string, seed uint64, wantMade bool) {
		s := mustParse(t, short("N;a[N]", "9000 <= N <= 10000;"+rules))
		want := suite(s, s.Families(), seed)
		made = 0
		if got := suite(s, s.StoredFamilies(func() *cache.Cache { return store }), seed); !slices.Equal(got, want) || (made > 0) != wantMade {
			t.Errorf("%s: %d were made, and they are as without a cache: %v", what, made, slices.Equal(got, want))
		}
	}
	compare("at first", "1000 <= a <= 9999", 1, true)
	compare("again", "1000 <= a <= 9999", 1, false)
	entries, _ := os.ReadDir(dir)
	os.RemoveAll(filepath.Join(dir, entries[0].Name()))
	os.RemoveAll(filepath.Join(dir, entries[1].Name()))
	compare("with two lost", "1000 <= a <= 9999", 1, true)
	compare("with another seed", "1000 <= a <= 9999", 2, true)
	compare("with another rule", "1000 <= a <= 9998", 1, true)
}

func counted[A, B, C any](f func(A, B) C, calls *int) func(A, B) C {
	return func(a A, b B) C {
		*calls++
		return f(a, b)
	}
}
