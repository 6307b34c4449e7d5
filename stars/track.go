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

import (
	"math"
	"math/bits"
)

// farthest is 2M², which is 2⁶³ − 2³³ + 2. It bounds the determinants of Cramer's
// rule, and so the coordinates of every crossing. Adding a few coefficients to a
// value this large still fits an int64.
const farthest = 2 * MaxCoefficient * MaxCoefficient

// plane holds every crossing.
var plane = Rect{Point{-farthest, -farthest}, Point{farthest, farthest}}

// An equation is a line in lowest terms, with a > 0, or a = 0 and b > 0.
type equation struct{ a, b, c int32 }

// A reduced line is an equation, and what Euclid's algorithm found on the way.
type reduced struct {
	equation
	inverse int32 // of b modulo a, or barren
}

// barren marks a line with no integer point.
const barren = math.MinInt32

// reduce puts a valid line in lowest terms.
func reduce(l Line) reduced {
	if l.A < 0 || l.A == 0 && l.B < 0 {
		l = Line{-l.A, -l.B, -l.C}
	}
	a, b, c := int32(l.A), int32(l.B), int32(l.C)
	g, inverse := euclid(a, b)
	if g > 1 {
		common, _ := euclid(g, c)
		a, b, c = a/common, b/common, c/common
		if common != g {
			inverse = barren
		}
	}
	return reduced{equation{a, b, c}, inverse}
}

// A span is the rows from top down to bottom, both included.
type span struct{ top, bottom int64 }

func (s span) empty() bool { return s.top < s.bottom }

// rows is the number of rows in s, which must not be empty.
func (s span) rows() uint64 { return uint64(s.top-s.bottom) + 1 }

// A track is a line that is not horizontal, with its integer points.
type track struct {
	equation
	x0, y0 int32
	span   // the rows of its first and last integer point in the window
}

// at returns the integer point number t. The products may wrap around, but the
// result is right whenever it fits.
func (k *track) at(t int64) Point {
	return Point{int64(k.x0) + t*int64(k.b), int64(k.y0) - t*int64(k.a)}
}

// newTrack finds the integer points of a line with a > 0 that is not barren, in a
// window within the plane. If there are none, the track's span is empty.
func newTrack(r reduced, window Rect) track {
	a, b, c := int64(r.a), int64(r.b), int64(r.c)
	y0 := -c * int64(r.inverse) % a
	y0 -= a & ((a/2 - y0) >> 63) // if y0 > a/2
	y0 += a & ((a/2 + y0) >> 63) // if y0 < −a/2
	x0 := -(b*y0 + c) / a
	k := track{equation: r.equation, x0: int32(x0), y0: int32(y0), span: span{0, 1}}

	var first, last int64
	if window == plane {
		// A cheaper range: a little too wide, but still within ±(farthest + 2M).
		last = (farthest + MaxCoefficient) / max(a, b, -b)
		first = -last
	} else {
		first, last = ceilDiv(y0-window.Max.Y, a), floorDiv(y0-window.Min.Y, a)
		toLeft, toRight := window.Min.X-x0, window.Max.X-x0
		switch {
		case b > 0:
			first, last = max(first, ceilDiv(toLeft, b)), min(last, floorDiv(toRight, b))
		case b < 0:
			first, last = max(first, ceilDiv(-toRight, -b)), min(last, floorDiv(-toLeft, -b))
		case toLeft > 0 || toRight < 0:
			return k
		}
	}
	if first <= last {
		k.span = span{k.at(first).Y, k.at(last).Y}
	}
	return k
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
