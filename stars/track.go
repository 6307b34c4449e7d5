package stars

// From lines to their integer points.
//
// A·x + B·y + C = 0 has an integer point only if gcd(A, B) divides C; other lines
// hold no star and are dropped. After dividing through, and making a ≥ 0, the
// integer points of a line are evenly spaced:
//
//	(x0 + t·b, y0 − t·a)   for every integer t
//
// Euclid's algorithm gives the one with |y0| ≤ a/2. Write M for MaxCoefficient.
// Then |x0| ≤ M as well: if a = 1 it is −c, and otherwise at most |b|/2 + |c|/2.

import "math/bits"

// farthest is 2M², which is 2⁶³ − 2³³ + 2. It bounds the determinants of Cramer's
// rule, and so the coordinates of every crossing. Adding a few coefficients to a
// value this large still fits an int64.
const farthest = 2 * MaxCoefficient * MaxCoefficient

// An equation is a line in lowest terms, with a > 0, or a = 0 and b > 0.
type equation struct{ a, b, c int32 }

// A span is the rows from top down to bottom, both included.
type span struct{ top, bottom int64 }

// rows is the number of rows in s, which must not be empty.
func (s span) rows() uint64 { return uint64(s.top-s.bottom) + 1 }

// A track is a line with its integer points.
type track struct {
	equation
	x0, y0 int32
	useful bool // it has an integer point in the window
	span        // the rows of the first and last such point
}

// at returns the integer point number t. The products may wrap around, but the
// result is right whenever it fits.
func (k *track) at(t int64) Point {
	return Point{int64(k.x0) + t*int64(k.b), int64(k.y0) - t*int64(k.a)}
}

// newTrack reduces a valid line and clips it to a window within ±farthest.
func newTrack(l Line, window Rect) track {
	if l.A < 0 || l.A == 0 && l.B < 0 {
		l = Line{-l.A, -l.B, -l.C}
	}
	a, b, c := int32(l.A), int32(l.B), int32(l.C)
	g, inverse := euclid(a, b)
	if g > 1 {
		common, _ := euclid(g, c)
		a, b, c = a/common, b/common, c/common
		if common != g {
			return track{equation: equation{a, b, c}}
		}
	}
	k := track{equation: equation{a, b, c}}
	if a == 0 {
		y := -int64(c)
		k.span = span{y, y}
		k.useful = window.contains(Point{window.Min.X, y})
		return k
	}
	y0 := -int64(c) * int64(inverse) % int64(a)
	if half := int64(a) / 2; y0 > half {
		y0 -= int64(a)
	} else if y0 < -half {
		y0 += int64(a)
	}
	k.x0, k.y0 = int32(-(int64(b)*y0+int64(c))/int64(a)), int32(y0)
	k.clip(window)
	return k
}

// clip sets the span of a track that is not horizontal.
func (k *track) clip(window Rect) {
	a, b := int64(k.a), int64(k.b)
	first, last := ceilDiv(int64(k.y0)-window.Max.Y, a), floorDiv(int64(k.y0)-window.Min.Y, a)
	toLeft, toRight := window.Min.X-int64(k.x0), window.Max.X-int64(k.x0)
	switch {
	case b > 0:
		first, last = max(first, ceilDiv(toLeft, b)), min(last, floorDiv(toRight, b))
	case b < 0:
		first, last = max(first, ceilDiv(-toRight, -b)), min(last, floorDiv(-toLeft, -b))
	case toLeft > 0 || toRight < 0:
		return
	}
	k.useful = first <= last
	k.span = span{k.at(first).Y, k.at(last).Y}
}

// euclid returns g = gcd(a, b) and a u with u·b ≡ g (mod a), for a ≥ 0. Every
// coefficient on the way is at most max(a, 1) in magnitude.
func euclid(a, b int32) (g, u int32) {
	r0, r1, u0, u1 := uint32(a), uint32(b), int32(0), int32(1)
	if b < 0 {
		r1, u1 = uint32(-b), -1
	}
	for r1 != 0 {
		q := r0 / r1
		r0, r1, u0, u1 = r1, r0-q*r1, u1, u0-int32(q)*u1
	}
	return int32(r0), u0
}

// floorDiv returns ⌊n/d⌋ for d > 0.
func floorDiv(n, d int64) int64 { return n/d + n%d>>63 }

// ceilDiv returns ⌈n/d⌉ for d > 0.
func ceilDiv(n, d int64) int64 { return -floorDiv(-n, d) }

// dropRepeats makes every repeat of an earlier track useless, and lists them.
func dropRepeats(tracks []track) []Repeat {
	var repeats []Repeat
	table := make([]int32, 2<<bits.Len(uint(len(tracks)))) // open addressing; an index plus one
	mask := uint64(len(table) - 1)
	for i := range tracks {
		k := &tracks[i]
		slot := mix(int64(k.a)<<32+int64(k.b), int64(k.c)) & mask
		for table[slot] != 0 && tracks[table[slot]-1].equation != k.equation {
			slot = (slot + 1) & mask
		}
		if table[slot] == 0 {
			table[slot] = int32(i + 1)
		} else {
			repeats = append(repeats, Repeat{int(table[slot] - 1), i})
			k.useful = false
		}
	}
	return repeats
}

// Odd constants with no pattern in their bits, for hashing.
const (
	scrambleX = 0x9e3779b97f4a7c15
	scrambleY = 0xc2b2ae3d27d4eb4f
)

// mix hashes two numbers so that every bit of the result depends on both.
func mix(x, y int64) uint64 {
	hi, lo := bits.Mul64(uint64(x)^scrambleY, scrambleX)
	hi, lo = bits.Mul64(hi^lo^uint64(y), scrambleY)
	return hi ^ lo
}
