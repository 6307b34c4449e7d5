package stars

// Pairing a strip.
//
// Two tracks cross in a strip exactly when their left-to-right order above it
// differs from their order below it. Take the tracks in the upper order, and
// insert each into a list kept in the lower order. The entries that it passes on
// the way in from the right end are the earlier tracks that it crosses, so every
// crossing pair is met once, at constant cost. A block of the upper order can be
// done apart from the others, as the list it starts from is easy to rebuild.
//
// All lines through a star cross each other there, so the k-th of them to be
// inserted meets k−1 partners at that point. Only the second meets exactly one.
// Letting it alone report the star yields each star once, with no shared table.
// Horizontal lines count as inserted before all others.

import (
	"math"
	"slices"
	"sort"
)

// A partner is a line, and its place in the order below the strip.
type partner struct {
	equation
	rank int32
}

// A pairer holds the buffers for pairing blocks of tracks.
type pairer struct {
	sorter
	list []partner
	hits []int64
}

// A pairing is a strip made ready to pair. Workers share it and only read it.
type pairing struct {
	*sweep
	above, below []int32   // track indexes from left to right
	rankAbove    []int32   // the inverse of above
	rankBelow    []int32   // the inverse of below
	levels       []partner // the horizontal lines in the strip
}

// pair finds the stars in a strip.
func (s *sweep) pair(st strip) {
	p := pairing{sweep: s}
	sides := [...]func(w *worker){
		func(w *worker) { p.above, p.rankAbove = w.order(s.tracks, st.top, justAbove) },
		func(w *worker) { p.below, p.rankBelow = w.order(s.tracks, st.bottom, justBelow) },
	}
	n := len(s.tracks)
	if n < linesPerWorker {
		sides[0](&s.workers[0])
		sides[1](&s.workers[0])
	} else {
		s.each(len(sides), func(w *worker, i int) { sides[i](w) })
	}
	for _, y := range s.levelsIn(st.span) {
		p.levels = append(p.levels, partner{equation: equation{0, 1, int32(-y)}})
	}
	s.advance(orderCost * int64(n))

	// Later tracks have more earlier ones to cross, so their blocks go first.
	pairs := (st.cost - orderCost*int64(n)) / pairCost
	blocks := int(min(max(pairs/int64(s.blockPairs), 0)+1, int64(16*len(s.workers))))
	s.each(blocks, func(w *worker, i int) {
		w.pairBlock(&p, (blocks-1-i)*n/blocks, (blocks-i)*n/blocks, &w.collector)
	})
}

// pairBlock finds the stars reported by the tracks p.above[from:to].
func (w *pairer) pairBlock(p *pairing, from, to int, out *collector) {
	const checkEvery = 1 << 18 // pairs between looks at the context
	list := slices.Grow(w.list[:0], len(p.tracks))
	for rank, i := range p.below {
		if int(p.rankAbove[i]) < from {
			list = append(list, partner{p.tracks[i].equation, int32(rank)})
		}
	}
	w.list = list
	var pairs, hits int64
	for _, i := range p.above[from:to] {
		k, rank := &p.tracks[i], p.rankBelow[i]
		at := insertionPoint(list, rank)
		w.hits = k.appendHits(k.appendHits(w.hits[:0], list[at:]), p.levels)
		k.reportSingles(w.hits, p.window, out)
		pairs, hits = pairs+int64(len(list)-at+len(p.levels)), hits+int64(len(w.hits))
		list = slices.Insert(list, at, partner{k.equation, rank})
		if pairs >= checkEvery {
			if p.stopped() {
				return
			}
			p.advance(pairs*pairCost + hits*hitCost)
			pairs, hits = 0, 0
		}
	}
}

// insertionPoint returns where rank belongs in list, in time logarithmic in its
// distance from the end.
func insertionPoint(list []partner, rank int32) int {
	reach := 1
	for reach <= len(list) && list[len(list)-reach].rank > rank {
		reach *= 2
	}
	from, to := max(len(list)-reach+1, 0), len(list)-reach/2
	return from + sort.Search(to-from, func(i int) bool { return list[from+i].rank > rank })
}

// appendHits appends the number t of each integer point of k that lies on a
// partner. No partner may be parallel to k.
//
// Putting k.at(t) into the partner's equation gives n = t·d, where
//
//	n = a·x0 + b·y0 + c     |n| ≤ 1.5M² + M < 2⁶³
//	d = b·k.a − a·k.b       |d| ≤ 2M² < 2⁶³
//
// Integer division is slow, so a float quotient proposes t. Its three roundings
// make a relative error below 2⁻⁵¹. If d divides n and |t| < 2⁴⁹, the quotient is
// thus within 1/4 of t and rounds to it. So a small quotient whose rounding fails
// t·d = n is surely no hit, and integer division judges the few others. There is
// no float product that a compiler could fuse with the addition.
func (k *track) appendHits(hits []int64, partners []partner) []int64 {
	for {
		partners = partners[k.skipMisses(partners):]
		if len(partners) == 0 {
			return hits
		}
		if n, d := k.meet(&partners[0]); n%d == 0 {
			hits = append(hits, n/d)
		}
		partners = partners[1:]
	}
}

func (k *track) meet(q *partner) (n, d int64) {
	a, b := int64(q.a), int64(q.b)
	return a*int64(k.x0) + b*int64(k.y0) + int64(q.c), b*int64(k.a) - a*int64(k.b)
}

// skipMisses returns the number of leading partners that are surely no hit.
func (k *track) skipMisses(partners []partner) int {
	const (
		small = 1 << 49
		// Adding this rounds a small float to an integer, and leaves it in the low bits.
		rounder     = 3 << 51
		rounderBits = 0x4338000000000000
	)
	for i := range partners {
		n, d := k.meet(&partners[i])
		t := int64(math.Float64bits(float64(n)/float64(d)+rounder)) - rounderBits
		if t*d == n || uint64(t+small) >= 2*small {
			return i
		}
	}
	return len(partners)
}

// reportSingles reports the points of k in the window that are hit exactly once.
func (k *track) reportSingles(hits []int64, window Rect, out *collector) {
	inside := hits[:0]
	for _, t := range hits {
		if window.contains(k.at(t)) {
			inside = append(inside, t)
		}
	}
	slices.Sort(inside)
	for i, t := range inside {
		if (i == 0 || inside[i-1] != t) && (i+1 == len(inside) || inside[i+1] != t) {
			out.add(k.at(t))
		}
	}
}
