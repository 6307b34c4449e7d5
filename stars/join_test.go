package stars

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridsmith-go/gridsmith/internal/progress"
)

// randomGrid has lines in a few directions, some scaled or with no integer point,
// many through shared points, and a few strays.
func randomGrid(rng *rand.Rand, count int) []Line {
	directions := randomLines(rng, 1+rng.IntN(5))
	offset, far := anyScale(rng), anyScale(rng)>>rng.IntN(31)
	lines := draw(count, func() Line {
		d, scale := directions[rng.IntN(len(directions))], int64(1)
		if rng.IntN(4) == 0 {
			scale = within(rng, 3)
		}
		a, b := scale*d.A, scale*d.B
		switch rng.IntN(5) {
		case 0:
			return Line{a, b, within(rng, offset)}
		case 1:
			return Line{a, b, (MaxCoefficient - rng.Int64N(3)) * (1 - 2*rng.Int64N(2))}
		}
		return through(Point{far + within(rng, 2), within(rng, 2)}, a, b)
	})
	return append(lines, randomLines(rng, rng.IntN(4))...)
}

func forcedJoin(t testing.TB, s *sweep) (*Sky, error) {
	j, ok := s.joinWithin(math.MaxInt64)
	if !ok {
		t.Fatal("no join within the largest budget")
	}
	return s.runJoin(j)
}

func TestJoinMatchesOracle(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for range 300 {
		lines := randomGrid(rng, rng.IntN(1<<(2+rng.IntN(7))))
		all := oracle(lines)
		for range 3 {
			window := randomWindow(rng, all.points)
			want := all.within(window)
			s := forcedSweep(t, rng, lines, window)
			s.maxStars = len(want.points)
			sky, err := forcedJoin(t, s)
			want.check(t, sky, err, lines, window)

			s = forcedSweep(t, rng, lines, window)
			s.maxStars = len(want.points) - 1
			if _, err := forcedJoin(t, s); len(want.points) > 0 && err != ErrTooManyStars {
				t.Fatalf("%v in %v, one star past the limit: error %v", lines, window, err)
			}
		}
	}
}

// The total that progress reports is the cost of the method that was chosen.
func TestGridsTakeLinearWork(t *testing.T) {
	const count = 30_000
	for _, f := range sparseGrids() {
		var cost int64
		ctx := progress.With(t.Context(), func(_, total int64) { cost = total })
		if _, err := SolveWithin(ctx, f.lines(count), f.window); err != nil {
			t.Fatal(f.name, err)
		}
		if cost == 0 || cost > 1000*count {
			t.Errorf("%s costs %d for each line", f.name, cost/count)
		}
	}
}

func TestJoinRefusesAFullGridUnvisited(t *testing.T) {
	var lines []Line
	for i := range int64(5000) {
		lines = append(lines, Line{1, 0, 1000 * i}, Line{0, 1, 1000 * i})
	}
	s := newSweep(t.Context(), lines, everywhere)
	if _, err := forcedJoin(t, s); err != ErrTooManyStars || s.sky.Len() > 0 {
		t.Errorf("kept %d stars, error %v", s.sky.Len(), err)
	}
}

func TestJoinStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	reports := 0
	ctx = progress.With(ctx, func(_, _ int64) { reports++; cancel() })
	s := newSweep(ctx, sparseGrids()[0].lines(10_000), everywhere)
	if _, err := forcedJoin(t, s); err != context.Canceled || reports > len(s.workers) {
		t.Errorf("error %v after %d reports", err, reports)
	}
}
