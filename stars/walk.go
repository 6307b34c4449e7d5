package stars

// Walking a band.
//
// A star is an integer point that two tracks share, or one of a track's points on
// the row of a horizontal line. Most points are on one track only, and a hash
// table of them all would be slow, so a filter goes first. Each point is hashed
// to a slot with two bits, "seen" and "seen again". A star's slot is surely seen
// again; by chance so are a few others. Only the points of such slots go into an
// exact table, which has the last word.
//
// The hash is linear in x and y, so along a track it is one addition a point. The
// passes over the filter have no branch that depends on it, which lets the
// processor overlap their cache misses.

import (
	"math/bits"
	"slices"
)

// slotsPerPoint is the least size of the filter.
const slotsPerPoint = 8

// A walker holds the buffers for walking bands.
type walker struct {
	legs   []leg
	hashes []uint32 // of every point in the band, track by track
	filter []uint64 // 32 slots a word: "seen" in the low half, "seen again" in the high
	tally  tally
}

// A leg is the part of a track in the band.
type leg struct {
	track, end int32 // its points are hashes[previous end:end]
	t          int64 // the number on the track of the point hashes[end]
}

// walk finds the stars in a band.
func (w *walker) walk(s *sweep, band span, out *collector) {
	w.hashPoints(s.tracks, band)
	if s.stopped() {
		return
	}
	suspects := w.sift()
	levels := s.levelsIn(band)
	if len(levels) == 0 {
		w.tally.reset(len(suspects))
	} else {
		w.tally.reset(len(w.hashes))
		w.walkLevels(s.tracks, levels, out)
	}
	legs := w.legs
	for n, i := range suspects {
		if n%(1<<16) == 0 && s.stopped() {
			return
		}
		for legs[0].end <= int32(i) {
			legs = legs[1:]
		}
		p := s.tracks[legs[0].track].at(legs[0].t - int64(legs[0].end-int32(i)))
		if w.tally.count(p) == 2 {
			out.add(p)
		}
	}
}

// hashPoints fills legs and hashes.
func (w *walker) hashPoints(tracks []track, band span) {
	legs, hashes := slices.Grow(w.legs[:0], len(tracks)), slices.Grow(w.hashes[:0], 4*len(tracks))
	for i := range tracks {
		k := &tracks[i]
		top, bottom := min(k.top, band.top), max(k.bottom, band.bottom)
		if top < bottom {
			continue
		}
		a := int64(k.a)
		t := ceilDiv(int64(k.y0)-top, a)
		p := k.at(t)
		if p.Y < bottom {
			continue
		}
		hash := uint64(p.X)*scrambleX + uint64(p.Y)*scrambleY
		step := uint64(k.b)*scrambleX - uint64(a)*scrambleY
		before := len(hashes)
		for y := p.Y; y >= bottom; y -= a {
			hashes = append(hashes, uint32(hash>>32))
			hash += step
		}
		legs = append(legs, leg{int32(i), int32(len(hashes)), t + int64(len(hashes)-before)})
	}
	w.legs, w.hashes = legs, hashes
}

// sift returns the indexes of the points that share a slot with another,
// ascending. They overwrite the hashes.
func (w *walker) sift() []uint32 {
	hashes := w.hashes
	slotBits := max(bits.Len(uint(slotsPerPoint*len(hashes))), 5)
	w.filter = zeroed(w.filter, 1<<(slotBits-5))
	filter, shift := w.filter, uint(32-slotBits)%32
	for _, hash := range hashes {
		slot := hash >> shift
		word, seen := &filter[slot/32], uint64(1)<<(slot%32)
		*word |= seen | *word&seen<<32
	}
	n := uint64(0)
	for i, hash := range hashes {
		slot := hash >> shift
		hashes[n] = uint32(i)
		n += filter[slot/32] >> (32 + slot%32) & 1
	}
	return hashes[:n]
}

// walkLevels finds the stars on horizontal lines, and counts each twice so that
// it is not found again.
func (w *walker) walkLevels(tracks []track, levels []int64, out *collector) {
	// One bit for each row modulo a power of two spares most points the search.
	w.filter = zeroed(w.filter, 1<<bits.Len(uint(len(levels))))
	maybe, mask := w.filter, uint64(len(w.filter)-1)
	for _, y := range levels {
		maybe[uint64(y)/64&mask] |= 1 << (uint64(y) % 64)
	}
	solid := levels[len(levels)-1]-levels[0] == int64(len(levels)-1)
	isLevel := func(y int64) bool {
		if y < levels[0] || y > levels[len(levels)-1] || maybe[uint64(y)/64&mask]>>(uint64(y)%64)&1 == 0 {
			return false
		}
		if solid {
			return true
		}
		_, found := slices.BinarySearch(levels, y)
		return found
	}
	start := int32(0)
	for _, l := range w.legs {
		k := &tracks[l.track]
		for t := l.t - int64(l.end-start); t < l.t; t++ {
			if p := k.at(t); isLevel(p.Y) && w.tally.count(p) == 1 {
				w.tally.count(p)
				out.add(p)
			}
		}
		start = l.end
	}
}

// A tally counts how often each point is seen. It is a hash table with open
// addressing.
type tally struct {
	slots  []uint32 // 0, or (an index into points)<<2 | the count
	points []Point
}

// reset empties t and makes room for n different points.
func (t *tally) reset(n int) {
	t.slots = zeroed(t.slots, 1<<bits.Len(uint(n+n/2)))
	t.points = slices.Grow(t.points[:0], n)
}

// count records p once more, and returns 1, 2, or 3 for any later time.
func (t *tally) count(p Point) uint32 {
	mask := uint64(len(t.slots) - 1)
	for i := mix(p.X, p.Y) & mask; ; i = (i + 1) & mask {
		switch slot := t.slots[i]; {
		case slot == 0:
			t.slots[i] = uint32(len(t.points))<<2 | 1
			t.points = append(t.points, p)
			return 1
		case t.points[slot>>2] == p:
			count := min(slot&3+1, 3)
			t.slots[i] = slot&^3 | count
			return count
		}
	}
}

// zeroed returns n zeros, in buf if they fit. Fresh memory is cleared too: a page
// that is read before it is written costs the system two faults.
func zeroed[T any](buf []T, n int) []T {
	buf = slices.Grow(buf[:0], n)[:n]
	clear(buf)
	return buf
}
