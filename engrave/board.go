package engrave

// How the marks are stored.
//
// Colour the points like a chessboard. Every move joins a black point to a
// white one, so it is enough to record, for each black point, which of its four
// edges are cut. A white point's marks are read from its neighbours:
//
//	B─w B w      the moves R, D, R cut three edges; the first B
//	  │          records "right", the second "up" and "right"
//	w B─w B
//
// Points are numbered row by row with an odd stride, which makes the black
// points the even numbers. Point p then has the cell p/2, one byte. Two moves in
// a row, into a black point and out of it, are a single update of that byte.
// A blank border surrounds the board, so that every point has four neighbours.
//
// The step method in this file is complete on its own. The rest are shortcuts
// that apply picks when it can: quads.go, runs.go and finished.go.

import "math/bits"

// The edges of a point, as bits of a cell. The opposite of an edge is two bits
// away.
const (
	left = 1 << iota
	up
	right
	down
)

// The marks of a point. They index glyphs.
const (
	horizontal = left
	vertical   = up

	glyphs = ".-|+"
)

// A direction is the meaning of one move.
type direction struct {
	rows, cols int8
	edges      [2]byte // the edge that it cuts, seen from its start and from its end
}

// directions is zero for a byte that is not a move.
var directions = [256]direction{
	'U': {-1, 0, [2]byte{up, down}},
	'D': {+1, 0, [2]byte{down, up}},
	'L': {0, -1, [2]byte{left, right}},
	'R': {0, +1, [2]byte{right, left}},
}

func isMove(c byte) bool { return directions[c].edges[0] != 0 }

// A Board is a square of points and the chisel on it. Create one with [New].
//
// Writing may continue after the picture has been read. Any number of
// goroutines may read a Board at once, but not during a Write.
type Board struct {
	size     int
	stride   int    // odd, and more than size
	cells    []byte // the cut edges of each black point
	prepared int    // cells from this index on are untouched, and so blank
	row, col int    // the chisel; not kept up once the board is full
	moves    int64  // accepted so far

	quads      *quadTable // nil until there have been enough moves to pay for it
	runs       runPlanes
	runCredit  int // how many short runs may yet be treated as long ones
	survey     survey
	nextSurvey int64 // a count of moves
}

// New returns a blank board of size×size points with the chisel at the top
// left, or a [*SizeError] unless 1 ≤ size ≤ [MaxSize].
func New(size int) (*Board, error) {
	if size < 1 || size > MaxSize {
		return nil, &SizeError{size}
	}
	b := &Board{size: size, stride: (size + 1) | 1}
	b.nextSurvey = int64(max(size*size, surveyEvery)) // little can be finished sooner
	b.survey.side = (size + tileSide - 1) / tileSide
	const slack = 32 // for whole-word reads past the last row
	b.cells = make([]byte, b.point(size, size)/2+slack)
	return b, nil
}

// Size returns the number of points on a side.
func (b *Board) Size() int { return b.size }

// point returns the number of the point at row and col.
func (b *Board) point(row, col int) int { return (row+1)*b.stride + col + 1 }

// At returns the picture's character for a point: '.', '-', '|' or '+'. Rows and
// columns count from 0 at the top left. A point off the board is '.'.
func (b *Board) At(row, col int) byte {
	if uint(row) >= uint(b.size) || uint(col) >= uint(b.size) {
		return glyphs[0]
	}
	p := b.point(row, col)
	edges := b.cells[p/2]
	if p%2 != 0 {
		edges = b.cells[(p-1)/2]&right | b.cells[(p+1)/2]&left |
			b.cells[(p-b.stride)/2]&down | b.cells[(p+b.stride)/2]&up
	}
	return glyphs[(edges|edges>>2)&(horizontal|vertical)|b.runs.at(row, col)]
}

// Write applies moves, each one of the bytes 'U', 'D', 'L' and 'R'. At any other
// byte it stops, having applied exactly moves[:n], and returns a [*MoveError].
// The board stays usable. Write takes O(n) time however long moves is, apart from
// the O(size²) that all calls together may spend on first touching memory.
func (b *Board) Write(moves []byte) (n int, err error) {
	n = b.apply(moves)
	if n < len(moves) {
		return n, &MoveError{b.moves, moves[n]}
	}
	return n, nil
}

// apply applies the leading moves and returns how many there were.
func (b *Board) apply(moves []byte) (n int) {
	const (
		leapLength = 256 // moves between looks for a run
		stepLength = 24  // moves taken singly where a leap stops short
	)
	for n < len(moves) && isMove(moves[n]) {
		rest := moves[n:]
		var taken int
		switch {
		case b.full():
			taken = countMoves(rest)
		case startsRun(rest):
			taken, b.runCredit = b.run(rest), shortRunsAllowed
		case b.runCredit > 0:
			taken, b.runCredit = b.run(rest), b.runCredit-1
		default:
			// A lone move, as in "U D L", is not worth the start of a leap.
			if b.moves >= quadsAfter && len(rest) > 1 && isMove(rest[1]) {
				taken = b.leap(rest[:min(len(rest), leapLength)])
			}
			if taken < leapLength-3 {
				taken += b.step(rest[taken:min(len(rest), taken+stepLength)])
			}
		}
		n += taken
		b.moves += int64(taken)
	}
	return n
}

// step applies the leading moves one at a time and returns how many there were.
// It runs where walls are near and so the next move is hard to predict, and uses
// masks in place of branches.
func (b *Board) step(moves []byte) (n int) {
	b.prepareRows(len(moves))
	row, col, p := b.row, b.col, b.point(b.row, b.col)
	last, stride, cells := b.size-1, b.stride, b.cells
	for ; n < len(moves) && isMove(moves[n]); n++ {
		d := &directions[moves[n]]
		rows, cols := int(d.rows), int(d.cols)
		toRow, toCol := row+rows, col+cols
		blocked := (toRow | toCol | (last - toRow) | (last - toCol)) >> (bits.UintSize - 1) // all ones or 0
		delta, white := rows*stride+cols, p&1
		cells[(p+delta&-white)>>1] |= d.edges[white] &^ byte(blocked)
		row, col, p = row+rows&^blocked, col+cols&^blocked, p+delta&^blocked
	}
	b.row, b.col = row, col
	return n
}

// prepareRows writes to the cells that some more moves can reach. They are blank
// already, but a fresh page that is read before it is written costs the system
// two faults instead of one. Drawing skips the rows that were never prepared.
func (b *Board) prepareRows(moves int) {
	end := min(b.point(b.row+min(moves, b.size)+1, 0)/2+1, len(b.cells))
	if end > b.prepared {
		clear(b.cells[b.prepared:end])
		b.prepared = end
	}
}
