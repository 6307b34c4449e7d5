package paper

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"
)

// byRounds labels a sheet with no peeling.
func byRounds(t *testing.T, sheet []string, step int32) []byte {
	t.Helper()
	directions, err := newSolver(sheet, tuning{step: step, peelAbove: math.MaxInt}).run(t.Context(), unheard)
	if err != nil {
		t.Fatal(err)
	}
	return directions
}

func TestRoundsMatchThePlainCut(t *testing.T) {
	for sheet := range samples(250, 12) {
		want := plainCut(sheet)
		for _, step := range []int32{1, 2, 3, MaxSide} {
			if got := byRounds(t, sheet, step); !bytes.Equal(got, want) {
				t.Fatalf("%q in steps of %d: got %v, want %v", sheet, step, got, want)
			}
		}
	}
}

// Past 19 cells a line's weight leaves int64, and the step must shrink to fit.
func TestRoundsMatchThePlainCutPastInt64(t *testing.T) {
	for i, f := range families() {
		if i%5 != 1 { // the plain cut is slow at this size
			continue
		}
		sheet := f.sheet(rand.New(rand.NewPCG(1, 1)), 22, 22)
		want := plainCut(sheet)
		for _, step := range []int32{1, 3, MaxSide} {
			if got := byRounds(t, sheet, step); !bytes.Equal(got, want) {
				t.Errorf("%s in steps of %d: got %v, want %v", f.name, step, got, want)
			}
		}
	}
}

func TestSlackBoundsTheUnweighedIntervals(t *testing.T) {
	for sheet := range samples(400, 12) {
		for length := 2; length <= max(len(sheet), len(sheet[0])); length++ {
			// Weighed in one go, nothing is fixed yet, so every shorter interval counts.
			s := newSolver(sheet, tuning{})
			s.start()
			if err := s.weigh(t.Context(), int32(length)); err != nil {
				t.Fatal(err)
			}
			var shorter int64
			for _, row := range append(transpose(sheet), sheet...) {
				for lo := range len(row) {
					for n, power := 2, int64(1); n < length && lo+n <= len(row); n, power = n+1, power*10 {
						shorter += int64(row[lo]-'0') * power
					}
				}
			}
			if want := shorter / int64(math.Pow10(length-2)); s.slack < want {
				t.Fatalf("%q at length %d: the slack is %d, want at least %d", sheet, length, s.slack, want)
			}
		}
	}
}

func FuzzSolve(f *testing.F) {
	f.Add([]byte{0, 0, 2, 0, 0, 0, 3, 0, 0}, uint8(2), uint8(0))
	f.Add([]byte{0, 0, 9, 0, 9, 9, 9, 9, 9}, uint8(2), uint8(5))
	f.Fuzz(func(t *testing.T, cells []byte, width, knobs uint8) {
		cols := 1 + int(width%12)
		rows := min(len(cells)/cols, 12)
		if rows == 0 {
			return
		}
		sheet := sheetOf(rows, cols, func(r, c int) int { return int(cells[r*cols+c] % 10) })
		got, err := newSolver(sheet, tuning{step: 1 + int32(knobs%4), peelAbove: int(knobs / 4), remnantWork: 100}).run(t.Context(), unheard)
		if want := plainCut(sheet); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("%q: got %v and %v, want %v", sheet, got, err, want)
		}
	})
}
