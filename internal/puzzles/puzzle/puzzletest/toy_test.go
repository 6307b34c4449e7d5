package puzzletest_test

// A fourth puzzle, written by following docs/adding-a-puzzle.md: count the
// set bits of a number.

import (
	"bufio"
	"context"
	"fmt"
	"iter"
	"math/bits"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle/puzzletest"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
	"github.com/gridsmith-go/gridsmith/internal/run/lang/langtest"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

func TestMain(m *testing.M) {
	proc.ServeIfHelper()
	langtest.AvoidUsersCache()
	os.Exit(m.Run())
}

func TestToyPuzzle(t *testing.T) { puzzletest.Run(t, toy()) }

var (
	theNumber = msg.Text{EN: "the number", KO: "수"}
	bound     = problem.Bound{What: theNumber, Min: 1, Max: 1000}
)

func toy() *puzzle.Puzzle {
	return puzzle.New(puzzle.Puzzle{
		Problem: problem.Problem{
			Name:   "ones",
			Title:  msg.Text{EN: "Ones", KO: "1의 개수"},
			Limits: problem.Limits{Time: 2 * time.Second, Memory: 128 << 20, Bounds: []problem.Bound{bound}, Size: bound},
			Statement: problem.Statement{
				Story:   []msg.Text{{EN: "Count the ones in a number's binary form.", KO: "수를 이진법으로 썼을 때 1의 개수를 세세요."}},
				Samples: []problem.Sample{{Input: "5\n"}},
			},
			Inputs: problem.Inputs{Families: []problem.Family{{
				Name:     "extremes",
				Designed: func() []problem.Case { return problem.Cases[number](1, 255, 256, 1000) },
			}, {
				Name:   "random",
				Random: func(rng *rand.Rand, size int) problem.Case { return number(problem.Between(rng, size, 1, 1000)) },
				Count:  10,
			}}},
			Mistakes: func() []problem.Mistake {
				return []problem.Mistake{{ID: "one-byte", Models: problem.Models[number](oneByte{})}}
			},
		},
		Solve: func(_ context.Context, in *scan.Scanner, _ map[string]string) (puzzle.Answer, error) {
			n, err := read(in)
			members := func(out *bufio.Writer) { fmt.Fprintf(out, `"ones":%d`, bits.OnesCount64(uint64(n))) }
			return puzzle.Answer{Text: strings.NewReader(n.Output()).WriteTo, JSON: members}, err
		},
		Load:      func(in *scan.Scanner) (problem.Case, error) { return read(in) },
		Validator: puzzle.Described("N", "1 <= N <= 1000"),
		Files: fstest.MapFS{
			"solutions/accepted/count.py":        {Data: []byte("print(bin(int(input())).count('1'))\n")},
			"solutions/wrong_answer/one_byte.py": {Data: []byte("print(bin(int(input()) % 256).count('1'))\n")},
		},
	})
}

func read(in *scan.Scanner) (number, error) {
	if err := in.SkipTitles(scan.Preamble{Data: theNumber}); err != nil {
		return 0, err
	}
	token, err := in.Numeral()
	if err != nil {
		return 0, err
	}
	n, err := in.Int(token, theNumber, 0, 1e15)
	if err != nil {
		return 0, err
	}
	return number(n), in.End()
}

// A number is the Case.
type number int64

func (n number) Text() string    { return fmt.Sprintln(int64(n)) }
func (n number) Output() string  { return fmt.Sprintln(bits.OnesCount64(uint64(n))) }
func (n number) Size() int       { return int(n) }
func (n number) Weight() []int64 { return []int64{int64(n)} }

func (n number) Validate() []problem.Remark {
	return bound.Check(nil, problem.Pos{Line: 1, Col: 1}, int64(n))
}

func (n number) Smaller() iter.Seq[problem.Case] {
	return func(yield func(problem.Case) bool) {
		for smaller := range problem.Toward(1, int64(n)) {
			if !yield(number(smaller)) {
				return
			}
		}
	}
}

type oneByte struct{}

func (oneByte) Print(n number) (string, bool) { return (n % 256).Output(), true }
