package paper

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSolveMatchesEveryMask(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		sheet := make([]string, 1+rng.IntN(3))
		row := make([]byte, 1+rng.IntN(4))
		for r := range sheet {
			for c := range row {
				row[c] = byte('0' + rng.IntN(10)*rng.IntN(2))
			}
			sheet[r] = string(row)
		}
		sum, directions := bestMask(t, sheet)
		cut, err := Solve(t.Context(), sheet)
		if err != nil {
			t.Fatal(err)
		}
		if cut.Sum().Int64() != sum || !slices.Equal(cut.directions, directions) {
			t.Fatalf("%q: got %v %v, want %v %v", sheet, cut, cut.directions, sum, directions)
		}
	}
}

func TestRoundsMatchPlainCut(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 200 {
		sheet := sheetOf(1+rng.IntN(12), 1+rng.IntN(12), func(r, c int) int { return rng.IntN(10) * rng.IntN(2) })
		for _, sheet := range [][]string{sheet, transpose(sheet)} {
			got, err := label(t.Context(), sheet, 0)
			if want := plainCut(sheet); err != nil || !slices.Equal(got, want) {
				t.Fatalf("%q: got %v, %v; want %v", sheet, got, err, want)
			}
		}
	}
}
