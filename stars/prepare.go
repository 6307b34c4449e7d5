package stars

// Preparing the lines.
//
// One sort by direction does three jobs. It brings repeats together. It gives the
// tracks' order far above every crossing, and with parallel lines kept in place
// its reverse is the order far below. And it lays the tracks out in memory much
// as the outer strips will visit them.

import (
	"cmp"
	"math"
	"slices"
)

// prepare sets the sweep's tracks and levels, and the Sky's repeats.
func (s *sweep) prepare(lines []Line) {
	sorter := &s.workers[0].pairer.sorter
	all, keys := make([]reduced, len(lines)), sorter.newKeys(len(lines))
	s.eachRange(len(lines), func(from, to int) {
		for i := from; i < to; i++ {
			all[i] = reduce(lines[i])
			keys[i] = math.MaxUint64&^indexMask | uint64(i)
			if all[i].a != 0 {
				keys[i] = keyOf(float64(-all[i].b)/float64(all[i].a), i)
			}
		}
	})
	if s.stopped() {
		return
	}
	for chain := range chains(sorter.sort(keys)) {
		s.sortChain(chain, all, sorter)
		s.noteRepeats(chain, all)
	}
	if s.stopped() {
		return
	}
	s.orderRepeats(sorter)

	keys = slices.DeleteFunc(keys, func(key uint64) bool { return all[key&indexMask].inverse == barren })
	for len(keys) > 0 && all[keys[len(keys)-1]&indexMask].a == 0 {
		r := all[keys[len(keys)-1]&indexMask]
		keys = keys[:len(keys)-1]
		if y := -int64(r.c); s.window.contains(Point{s.window.Min.X, y}) {
			s.levels = append(s.levels, y)
		}
	}
	slices.Reverse(s.levels)

	tracks := make([]track, len(keys))
	s.eachRange(len(keys), func(from, to int) {
		// Fetching a range's lines first lets their cache misses overlap.
		var fetched [linesPerJob]reduced
		for i, key := range keys[from:to] {
			fetched[i] = all[key&indexMask]
		}
		for i, r := range fetched[:to-from] {
			tracks[from+i] = newTrack(r, s.window)
		}
	})
	if !s.stopped() {
		s.tracks = slices.DeleteFunc(tracks, func(k track) bool { return k.empty() })
	}
}

// sortChain orders lines of almost the same direction: by direction, then parallel
// ones from left to right, then equal ones by index.
func (s *sweep) sortChain(chain []uint64, all []reduced, sorter *sorter) {
	first := all[chain[0]&indexMask]
	differs := func(key uint64) bool { r := &all[key&indexMask]; return r.a != first.a || r.b != first.b }
	if !slices.ContainsFunc(chain, differs) {
		for i, key := range chain {
			chain[i] = uint64(MaxCoefficient-int64(all[key&indexMask].c))<<indexBits | key&indexMask
		}
		sorter.sort(chain)
		return
	}
	sortUnlessStopped(s, chain, func(i, j uint64) int {
		i, j = i&indexMask, j&indexMask
		p, q := &all[i], &all[j]
		if turn := int64(q.b)*int64(p.a) - int64(p.b)*int64(q.a); turn != 0 {
			return cmp.Compare(turn, 0)
		}
		// Only a barren line can be parallel to another and differ in a or b.
		return cmp.Or(cmp.Compare(p.a, q.a), cmp.Compare(p.b, q.b), cmp.Compare(q.c, p.c), cmp.Compare(i, j))
	})
}

// noteRepeats lists the repeats in a sorted chain, and marks them barren so that
// they are dropped.
func (s *sweep) noteRepeats(chain []uint64, all []reduced) {
	first := int(chain[0] & indexMask)
	for _, key := range chain[1:] {
		if i := int(key & indexMask); all[i].equation == all[first].equation {
			s.sky.repeats = append(s.sky.repeats, Repeat{first, i})
			all[i].inverse = barren
		} else {
			first = i
		}
	}
}

// orderRepeats sorts the repeats by Again.
func (s *sweep) orderRepeats(sorter *sorter) {
	keys := make([]uint64, len(s.sky.repeats))
	for i, r := range s.sky.repeats {
		keys[i] = uint64(r.Again)<<indexBits | uint64(r.First)
	}
	for i, key := range sorter.sort(keys) {
		s.sky.repeats[i] = Repeat{int(key & indexMask), int(key >> indexBits)}
	}
}
