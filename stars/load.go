package stars

// How many integer points lie in some rows.
//
// A track has one integer point in every a rows of its span, so the number of
// points per row is a step function of y, with steps where tracks enter and leave
// through the window's sides. Summing it over some rows counts their points to
// within one for each track. Rates are fixed-point integers, rounded up: floats
// would leave a residue as tracks come and go, and 2⁶⁴ rows would magnify it.

import (
	"cmp"
	"iter"
	"sort"
)

// unitRate is one point per row. MaxLines of them sum to less than 2⁵⁸.
const unitRate = 1 << 40

// A load is the steps of the rate from the top of the window downward.
type load []step

// A step gives the rate from its top row down to the next step.
type step struct{ top, rate int64 }

func (s *sweep) load() load {
	tracks, window := s.tracks, s.window
	// First the changes of rate, then their running sum.
	l := load{{top: window.Max.Y}}
	hasSides := window.Min.X > -farthest || window.Max.X < farthest
	for i := range tracks {
		k := &tracks[i]
		a := int64(k.a)
		rate := ceilDiv(unitRate, a)
		if hasSides && k.top+a <= window.Max.Y {
			l = append(l, step{k.top, rate})
		} else {
			l[0].rate += rate
		}
		if hasSides && k.bottom-a >= window.Min.Y {
			l = append(l, step{k.bottom - 1, -rate})
		}
	}
	sortUnlessStopped(s, l, func(p, q step) int { return cmp.Compare(q.top, p.top) })
	sums := l[:1]
	for _, change := range l[1:] {
		if last := &sums[len(sums)-1]; last.top == change.top {
			last.rate += change.rate
		} else {
			sums = append(sums, step{change.top, last.rate + change.rate})
		}
	}
	return sums
}

// parts cuts rows where the rate changes, and yields each part's points per row.
func (l load) parts(rows span) iter.Seq2[span, float64] {
	return func(yield func(span, float64) bool) {
		i := sort.Search(len(l), func(i int) bool { return l[i].top < rows.top }) - 1
		for ; i < len(l) && l[i].top >= rows.bottom; i++ {
			part := span{min(l[i].top, rows.top), rows.bottom}
			if i+1 < len(l) {
				part.bottom = max(part.bottom, l[i+1].top+1)
			}
			if !yield(part, float64(l[i].rate)/unitRate) {
				return
			}
		}
	}
}

// points estimates the number of integer points in rows.
func (l load) points(rows span) (sum float64) {
	for part, rate := range l.parts(rows) {
		sum += rate * float64(part.rows())
	}
	return sum
}

// bands cuts rows into bands with about size points each, or one row if that has more.
func (l load) bands(rows span, size int) iter.Seq[span] {
	return func(yield func(span) bool) {
		top, room := rows.top, float64(size)
		for part, rate := range l.parts(rows) {
			for !part.empty() && rate*float64(part.rows()) > room {
				bottom := part.top - int64(min(uint64(max(room/rate, 0)), part.rows()-1))
				if !yield(span{top, bottom}) {
					return
				}
				top, part.top, room = bottom-1, bottom-1, float64(size)
			}
			if !part.empty() {
				room -= rate * float64(part.rows())
			}
		}
		if top >= rows.bottom {
			yield(span{top, rows.bottom})
		}
	}
}
