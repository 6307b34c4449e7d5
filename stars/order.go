package stars

// The left-to-right order of the tracks beside a row.
//
// On row y a track is at x = −(b·y + c)/a. Comparing two such fractions exactly
// takes 128 bits, so the tracks are first sorted by a float x, cut to the bits
// that leave room for an index. That x has a relative error below 2⁻⁵⁰: the
// numerator is exact for |y| < 2³², and beyond that |b·y| ≥ 2|c| or b = 0, so
// little cancels. The cut value has a relative step of at least 2⁻³⁵. Tracks whose
// cut values differ by two or more are therefore in the right order, and each
// chain of closer ones is sorted again exactly.

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// A side of a row decides the order of tracks that meet on the row itself.
type side int

const (
	justAbove side = +1
	justBelow side = -1
)

// indexBits holds any index below MaxLines.
const indexBits = 18

// order returns the tracks' indexes from left to right, and the inverse permutation.
func (s *sorter) order(tracks []track, y int64, side side) (order, rank []int32) {
	const indexMask = 1<<indexBits - 1
	keys := s.newKeys(len(tracks))
	for i := range tracks {
		keys[i] = sortable(tracks[i].approximateX(y))&^indexMask | uint64(i)
	}
	keys = s.sort(keys)
	exact := func(p, q uint64) int {
		return compareBeside(tracks[p&indexMask].equation, tracks[q&indexMask].equation, y, side)
	}
	for from, to := 0, 1; from < len(keys); from, to = to, to+1 {
		for to < len(keys) && keys[to]>>indexBits-keys[to-1]>>indexBits <= 1 {
			to++
		}
		if to-from > 1 {
			slices.SortFunc(keys[from:to], exact)
		}
	}
	order, rank = make([]int32, len(keys)), make([]int32, len(keys))
	for r, key := range keys {
		order[r], rank[key&indexMask] = int32(key&indexMask), int32(r)
	}
	return order, rank
}

func (e equation) approximateX(y int64) float64 {
	if -1<<32 < y && y < 1<<32 {
		return float64(-int64(e.b)*y-int64(e.c)) / float64(e.a)
	}
	// The conversion forbids a fused multiply-add, so that all machines agree.
	return (float64(float64(-e.b)*float64(y)) - float64(e.c)) / float64(e.a)
}

// sortable maps floats to integers in the same order, with −0 next to +0.
func sortable(x float64) uint64 {
	b := math.Float64bits(x)
	return b ^ (uint64(int64(b)>>63) | 1<<63)
}

// compareBeside compares the x of two different lines on one side of row y.
func compareBeside(p, q equation, y int64, side side) int {
	// (x of p − x of q)·p.a·q.a = slope·y + offset, which is less than 2¹²⁷.
	slope := int64(q.b)*int64(p.a) - int64(p.b)*int64(q.a)
	offset := int64(q.c)*int64(p.a) - int64(p.c)*int64(q.a)
	hi, lo := bits.Mul64(uint64(slope), uint64(y))
	lo, carry := bits.Add64(lo, uint64(offset), 0)
	high := int64(hi+carry) - slope>>63&y - y>>63&slope + offset>>63 // undoes the unsigned reading
	switch {
	case high < 0:
		return -1
	case high > 0 || lo > 0:
		return +1
	}
	return int(side) * cmp.Compare(slope, 0)
}
