package paper

import (
	"math/bits"
	"testing"
)

// bestMask scores all 2^(rows·cols) labellings. It returns the largest sum and
// the labelling that reaches it with the most across cells, and fails the test
// if there are two of those.
func bestMask(t *testing.T, sheet []string) (int64, []byte) {
	t.Helper()
	rows, cols := len(sheet), len(sheet[0])
	line := func(cell, step, count int, mine uint) (sum int64) {
		var piece int64
		for ; count > 0; count, cell = count-1, cell+step {
			if mine>>cell&1 == 1 {
				piece = piece*10 + int64(sheet[cell/cols][cell%cols]-'0')
			} else {
				sum, piece = sum+piece, 0
			}
		}
		return sum + piece
	}

	best, bestDown, unique := int64(-1), uint(0), true
	for down := range uint(1) << (rows * cols) {
		var sum int64
		for r := range rows {
			sum += line(r*cols, 1, cols, ^down)
		}
		for c := range cols {
			sum += line(c, cols, rows, down)
		}
		switch extra := bits.OnesCount(down) - bits.OnesCount(bestDown); {
		case sum > best, sum == best && extra < 0:
			best, bestDown, unique = sum, down, true
		case sum == best && extra == 0:
			unique = false
		}
	}
	if !unique {
		t.Fatalf("%q: two best labellings have the most across cells", sheet)
	}
	directions := make([]byte, rows*cols)
	for cell := range directions {
		directions[cell] = byte(bestDown >> cell & 1)
	}
	return best, directions
}
