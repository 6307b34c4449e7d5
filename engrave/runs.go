package engrave

// Long runs of one letter.
//
// A run marks a range of one row or one column, cut short by the wall. Its end
// is found eight bytes at a time, and its marks go into a bit plane where 64
// points of the range share a word. There are two planes because a column is a
// slow direction in any row-by-row layout. A point's marks are the union of what
// the cells and the planes say.

import (
	"encoding/binary"
	"math/bits"
)

const (
	// minRun is the length from which a run is worth treating as one.
	minRun = 32
	// shortRunsAllowed is how many shorter ones in a row are treated alike after
	// a long one, since more long ones are likely to follow.
	shortRunsAllowed = 4
)

// eachByte times a byte value repeats that value through a word.
const eachByte = 0x0101010101010101

func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

// startsRun reports whether the first minRun bytes of moves are equal.
func startsRun(moves []byte) bool {
	return len(moves) >= minRun && differences(moves, uint64(moves[0])*eachByte) == 0
}

// differences is zero if the first minRun bytes of moves repeat the word same.
func differences(moves []byte, same uint64) uint64 {
	m := (*[minRun]byte)(moves)
	return (word(m[0:]) ^ same) | (word(m[8:]) ^ same) | (word(m[16:]) ^ same) | (word(m[24:]) ^ same)
}

// runLength returns how many leading bytes of moves equal the first.
func runLength(moves []byte) int {
	same, rest := uint64(moves[0])*eachByte, moves
	for len(rest) >= minRun && differences(rest, same) == 0 {
		rest = rest[minRun:]
	}
	for ; len(rest) >= 8; rest = rest[8:] {
		if diff := word(rest) ^ same; diff != 0 {
			return len(moves) - len(rest) + bits.TrailingZeros64(diff)/8
		}
	}
	for len(rest) > 0 && rest[0] == moves[0] {
		rest = rest[1:]
	}
	return len(moves) - len(rest)
}

// run applies the leading run of moves, and returns its length.
func (b *Board) run(moves []byte) int {
	d, length := &directions[moves[0]], runLength(moves)
	reach := min(length, b.size)
	row := min(max(b.row+reach*int(d.rows), 0), b.size-1)
	col := min(max(b.col+reach*int(d.cols), 0), b.size-1)
	if row == b.row && col == b.col {
		return length
	}
	r := &b.runs
	if r.across == nil {
		*r = newRunPlanes(b.size)
	}
	if row == b.row {
		setBits(r.across[row*r.words:], 1, min(col, b.col), max(col, b.col))
	} else {
		setBits(r.down[col:], b.size, min(row, b.row), max(row, b.row))
	}
	b.row, b.col = row, col
	return length
}

// runPlanes holds the marks made by runs. The zero value has none.
type runPlanes struct {
	size, words int      // points and words on a side
	across      []uint64 // bit col%64 of word [row][col/64]
	down        []uint64 // bit row%64 of word [row/64][col]
}

func newRunPlanes(size int) runPlanes {
	words := (size + 63) / 64
	both := make([]uint64, 2*size*words)
	clear(both) // see prepareRows
	return runPlanes{size, words, both[:size*words], both[size*words:]}
}

// at returns the marks of a point.
func (r *runPlanes) at(row, col int) byte {
	if r.across == nil {
		return 0
	}
	across := r.across[row*r.words+col/64] >> (col % 64) & 1
	down := r.down[row/64*r.size+col] >> (row % 64) & 1
	return byte(across*horizontal | down*vertical)
}

// setBits sets the bits first to last of a bit string whose words lie stride apart.
func setBits(words []uint64, stride, first, last int) {
	mask := ^uint64(0) << (first % 64)
	for i := first / 64; i < last/64; i++ {
		words[i*stride] |= mask
		mask = ^uint64(0)
	}
	words[last/64*stride] |= mask & (^uint64(0) >> (63 - last%64))
}
