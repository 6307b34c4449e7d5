package engrave

// Four moves at a time.
//
// From a white point, four moves that meet no wall pass through two black
// points and end on a white one. Their whole effect is two cell updates and a
// displacement, which depend on the four letters alone. So the letters are read
// as one 32-bit word and looked up in a table of the 256 possible quads.
//
// Two tests guard the lookup, and both are almost always passed, so the loop
// has no unpredictable branch. The entry must hold the same word, which proves
// that all four bytes are moves. And the box that the quad's path fills must lie
// on the board, which proves that none of them is ignored. A row and a column
// share one word, 16 bits each, so that one test covers all four walls.

import "encoding/binary"

// quadsAfter is the number of moves from which building the table pays.
const quadsAfter = 2048

// A quad is the effect of four moves that start on a white point.
type quad struct {
	letters uint32
	shift   place // where the chisel ends, relative to its start
	least   place // the least row and column reached, likewise
	room    place // the last row and column from which the path fits the board
	black   [2]int32
	end     int32 // black and end are cells, relative to the starting one
	edges   [2]byte
}

type quadTable [1 << quadBits]quad

const quadBits = 10

// quadSlot is a perfect hash of the 256 quads. The multiplier was found by search.
func quadSlot(letters uint32) uint32 { return letters * 0x1745b1 >> (32 - quadBits) }

// A place is row<<16 + col. Places add and subtract as vectors, and a place with
// a negative part has one of the negative bits set.
type place uint32

const negative place = 1<<31 | 1<<15

func placeOf(row, col int) place { return place(row<<16 + col) }

func newQuadTable(size, stride int) *quadTable {
	table := new(quadTable)
	// An unused slot must match no word. It holds 0, so only the slot of 0 needs care.
	table[quadSlot(0)].letters = ^uint32(0)
	for code := range 256 {
		var q quad
		var row, col, minRow, minCol, maxRow, maxCol int
		for i := range 4 {
			letter := "UDLR"[code>>(2*i)&3]
			q.letters |= uint32(letter) << (8 * i)
			d := directions[letter]
			row, col = row+int(d.rows), col+int(d.cols)
			minRow, minCol = min(minRow, row), min(minCol, col)
			maxRow, maxCol = max(maxRow, row), max(maxCol, col)
			if i%2 == 0 {
				q.black[i/2] = int32(row*stride+col+1) / 2
				q.edges[i/2] = d.enter
			} else {
				q.edges[i/2] |= d.leave
			}
		}
		q.end = int32(row*stride+col) / 2
		q.shift = placeOf(row, col)
		q.least = placeOf(minRow, minCol)
		q.room = placeOf(size-1-maxRow, size-1-maxCol)
		table[quadSlot(q.letters)] = q
	}
	return table
}

// leap applies leading moves four at a time, and returns how many. It stops
// before a quad that meets a wall or holds a byte that is not a move.
func (b *Board) leap(moves []byte) (n int) {
	if b.quads == nil {
		b.quads = newQuadTable(b.size, b.stride)
	}
	if b.point(b.row, b.col)&1 == 0 {
		n = b.step(moves[:min(len(moves), 1)])
		if b.point(b.row, b.col)&1 == 0 {
			return n
		}
	}
	table, cells := b.quads, b.cells
	cell, at := b.point(b.row, b.col)>>1, placeOf(b.row, b.col)
	for ; n < len(moves)-3; n += 4 {
		letters := binary.LittleEndian.Uint32(moves[n : n+4 : n+4])
		q := &table[quadSlot(letters)]
		if q.letters != letters || ((at+q.least)|(q.room-at))&negative != 0 {
			break
		}
		cells[cell+int(q.black[0])] |= q.edges[0]
		cells[cell+int(q.black[1])] |= q.edges[1]
		cell += int(q.end)
		at += q.shift
	}
	b.row, b.col = int(at>>16), int(at&0xffff)
	return n
}
