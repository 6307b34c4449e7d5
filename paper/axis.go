package paper

import "bytes"

// An axis is the sheet as strips of one direction see it: its lines are the
// rows for Across and the columns for Down.
type axis struct {
	sheet       []string
	direction   Direction
	lines, size int32    // how many lines there are, and how many cells in each
	sign        int64    // +1 across and −1 down: a closure is what runs across
	fixed       tieID    // the tie that stands for "fixed in this direction"
	blocked     []byte   // line by line: 1 where a cell is fixed the other way
	active      []span   // the spans that have weighed intervals
	waiting     [][]span // the rest, by length

	segments []segment // of the latest round, by line
	pins     []pin     // of the latest round, by line
	ends     []int32
	spare    []span // memory for the next round's active spans
}

// A span stands for all the intervals in cells lo to hi−1 of one line.
type span struct {
	line, lo, hi int32
	starts       int32 // sum of the digits that start its shortest weighed intervals
	weight       int64 // of its weighed intervals, modulo 2^64
	tie          tieID // the tie that takes its weight; untied if the span is open
	within       tieID // the tie whose span it is a gap in, if any
}

func newAxis(sheet []string, d Direction, longest int32) axis {
	a := axis{sheet: sheet, direction: d, lines: int32(len(sheet)), size: int32(len(sheet[0])), sign: 1, fixed: fixedAcross}
	if d == Down {
		a.lines, a.size, a.sign, a.fixed = a.size, a.lines, -1, fixedDown
	}
	a.blocked = make([]byte, a.lines*a.size)
	a.waiting = make([][]span, longest+1)
	return a
}

func (a *axis) digit(line, i int32) int32 {
	if a.direction == Down {
		line, i = i, line
	}
	return int32(a.sheet[line][i] - '0')
}

// extend adds to sp its intervals of the given length, one less than before.
func (a *axis) extend(sp *span, length int32) {
	sp.starts += a.digit(sp.line, sp.hi-length)
	sp.weight = sp.weight*10 + int64(sp.starts)
}

// waitingNinths bounds the weight of the waiting spans, in ninths of the unit.
func (a *axis) waitingNinths(length int32) int64 {
	const near = 8
	ninths := 9 * int64(len(a.blocked))
	if length-near <= 2 {
		ninths = 0
	}
	for _, spans := range a.waiting[max(2, length-near):length] {
		ninths = (ninths+9)/10 + 10*int64(len(spans))
	}
	return ninths
}

// block records that the cells of seg, from the other axis, are fixed its way.
func (a *axis) block(seg segment) {
	for line := seg.lo; line < seg.hi; line++ {
		a.blocked[line*a.size+seg.line] = 1
	}
}

// freeRun returns the first run of cells from lo to hi−1 that are not blocked.
func (a *axis) freeRun(line, lo, hi int32) (start, end int32) {
	cells := a.blocked[line*a.size:][:hi]
	for lo < hi && cells[lo] == 1 {
		lo++
	}
	if n := bytes.IndexByte(cells[lo:], 1); n >= 0 {
		hi = lo + int32(n)
	}
	return lo, hi
}
