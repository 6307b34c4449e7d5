package paper

import (
	"bytes"
	"iter"
	"math"
	"math/rand/v2"
	"testing"
)

// roughSlopes yields slopes with ragged edges, holes and stray digits. Their
// digits are mostly 1 and 9, which bring a rival closest to winning.
func roughSlopes(count, maxSide int) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		rng := rand.New(rand.NewPCG(uint64(count), uint64(maxSide)))
		for range count {
			rows, cols := 1+rng.IntN(maxSide), 1+rng.IntN(maxSide)
			edge, ragged, holes := rng.IntN(rows+cols), 1+rng.IntN(4), rng.IntN(4)
			digits := [][]int{{1}, {1, 9}, {1, 2, 5, 9}}[rng.IntN(3)]
			sheet := sheetOf(rows, cols, func(r, c int) int {
				inside := r+c+rng.IntN(ragged) >= edge && rng.IntN(4) >= holes
				return only(inside || rng.IntN(60) == 0, digits[rng.IntN(len(digits))])
			})
			if !yield(sheet) {
				return
			}
		}
	}
}

// byPeeling labels a sheet by peeling alone, or returns nil if it has no first move.
func byPeeling(t *testing.T, sheet []string, smallRemnant int) []byte {
	t.Helper()
	tuning := tuning{step: 3, smallRemnant: smallRemnant, remnantWork: math.MaxInt}
	p, err := newPeeler(t.Context(), &newSolver(sheet, tuning).axes, tuning)
	var directions []byte
	if p != nil {
		directions, err = p.resume(t.Context(), math.MaxInt)
	}
	if err != nil {
		t.Fatal(err)
	}
	return directions
}

func TestPeelingMatchesThePlainMethods(t *testing.T) {
	rounds := func(sheet []string) []byte { return byRounds(t, sheet, 3) }
	for _, test := range []struct {
		sheets iter.Seq[[]string]
		plain  func([]string) []byte
	}{
		{roughSlopes(800, 8), plainCut},
		{roughSlopes(1500, 20), rounds},
		{samples(250, 40), rounds},
	} {
		tried, peeled := 0, 0
		for sheet := range test.sheets {
			tried++
			if got := byPeeling(t, sheet, tried%2*30); got != nil {
				peeled++
				if want := test.plain(sheet); !bytes.Equal(got, want) {
					t.Fatalf("%q: got %v, want %v", sheet, got, want)
				}
			}
		}
		if peeled < tried/3 {
			t.Errorf("only %d of %d sheets had a first move", peeled, tried)
		}
	}
}

func TestTakingTurnsAndPartsMatchTheRounds(t *testing.T) {
	split := 0
	for sheet := range roughSlopes(1500, 20) {
		s := newSolver(sheet, tuning{step: 1, remnantWork: len(sheet[0]) % 3 * 50})
		split += len(s.splitParts()) / 2
		got, err := s.run(t.Context(), unheard)
		if want := byRounds(t, sheet, 3); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("%q: got %v and %v, want %v", sheet, got, err, want)
		}
	}
	if split < 40 {
		t.Errorf("only %d sheets had several parts", split)
	}
}

func TestRivalLengthLeavesNoRoomForShorterStrips(t *testing.T) {
	for n := int32(2); n <= MaxSide; n++ {
		// n strips under 10^(length−1) against a gain of 9·10^(n−2).
		if length := rivalLength(n); length > 2 && float64(n) > 9*math.Pow10(int(n-1-length)) {
			t.Fatalf("%d strips shorter than %d could outweigh a line of that many cells", n, length)
		}
	}
}

// The work of the rounds is counted, not timed: three times the side must not
// cost much more than nine times as much.
func TestSlopesDoNotTakeCubicWork(t *testing.T) {
	for _, f := range families() {
		if f.name != "slope" && f.name != "stairs-3" && f.name != "dotted-slope" {
			continue
		}
		work := func(side int) int {
			sheet := f.sheet(nil, side, side)
			s := newSolver(sheet, tuningFor(sheet))
			if _, err := s.run(t.Context(), unheard); err != nil {
				t.Fatal(err)
			}
			return s.spent
		}
		if small, large := work(120), work(360); large > 10*small {
			t.Errorf("%s: the work grew from %d to %d", f.name, small, large)
		}
	}
}
