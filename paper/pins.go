package paper

import "slices"

// A pin is a segment whose node went into a tie.
type pin struct {
	line, lo, hi int32
	tie          tieID
}

// pins holds one axis's pins from a round, to be looked up by tie and line.
type pins struct {
	added  []pin   // in order of line
	sorted []pin   // in order of tie, then line
	ends   []int32 // by tie: where its pins end in sorted
}

// index sorts the added pins, whose ties are all less than limit.
func (ps *pins) index(limit int) {
	next := slices.Grow(ps.ends[:0], limit+1)[:limit+1]
	clear(next)
	for _, p := range ps.added {
		next[p.tie+1]++
	}
	for id := range limit {
		next[id+1] += next[id]
	}
	ps.sorted = slices.Grow(ps.sorted[:0], len(ps.added))[:len(ps.added)]
	for _, p := range ps.added {
		ps.sorted[next[p.tie]] = p
		next[p.tie]++
	}
	ps.ends, ps.added = next, ps.added[:0]
}

// from returns an undecided tie's pins from a line on, in order of line.
func (ps *pins) from(id tieID, line int32) []pin {
	all := ps.sorted[ps.ends[id-1]:ps.ends[id]]
	first, _ := slices.BinarySearchFunc(all, line, func(p pin, line int32) int { return int(p.line - line) })
	return all[first:]
}
