package stars

import (
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"sort"
	"testing"
)

var everywhere = Rect{Point{math.MinInt64, math.MinInt64}, Point{math.MaxInt64, math.MaxInt64}}

// An answer is what the oracle expects of a Sky.
type answer struct {
	points  []Point
	repeats []Repeat
}

// oracle applies Cramer's rule to every pair in arbitrary precision.
func oracle(lines []Line) answer {
	var d, x, y, rx, ry, s, t big.Int
	minor := func(z *big.Int, a, b, c, d int64) {
		z.Sub(z.Mul(z.SetInt64(a), s.SetInt64(b)), t.Mul(t.SetInt64(c), s.SetInt64(d)))
	}
	var want answer
	found := map[Point]bool{}
	for i, p := range lines {
		repeated := false
		for j, q := range lines[:i] {
			minor(&d, p.A, q.B, p.B, q.A)
			minor(&x, p.B, q.C, p.C, q.B)
			minor(&y, p.C, q.A, p.A, q.C)
			if d.Sign() == 0 {
				if x.Sign() == 0 && y.Sign() == 0 && !repeated {
					want.repeats, repeated = append(want.repeats, Repeat{j, i}), true
				}
				continue
			}
			x.QuoRem(&x, &d, &rx)
			y.QuoRem(&y, &d, &ry)
			if rx.Sign() == 0 && ry.Sign() == 0 {
				if !x.IsInt64() || !y.IsInt64() {
					panic("a crossing does not fit int64")
				}
				found[Point{x.Int64(), y.Int64()}] = true
			}
		}
	}
	want.points = slices.Collect(maps.Keys(found))
	sort.Slice(want.points, func(i, j int) bool {
		p, q := want.points[i], want.points[j]
		return p.Y > q.Y || p.Y == q.Y && p.X < q.X
	})
	return want
}

func (a answer) within(w Rect) answer {
	a.points = slices.DeleteFunc(slices.Clone(a.points), func(p Point) bool {
		return p.X < w.Min.X || p.X > w.Max.X || p.Y < w.Min.Y || p.Y > w.Max.Y
	})
	return a
}

// check fails the test unless sky is the answer a.
func (a answer) check(t testing.TB, sky *Sky, err error, context ...any) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v: %v", context, err)
	}
	if got := slices.Collect(sky.Points()); !slices.Equal(got, a.points) || sky.Len() != len(got) {
		t.Fatalf("%v:\n%d stars %v\nwant %v", context, sky.Len(), got, a.points)
	}
	if got := sky.Repeats(); !slices.Equal(got, a.repeats) {
		t.Fatalf("%v:\nrepeats %v\nwant %v", context, got, a.repeats)
	}
	var want Rect
	if n := len(a.points); n > 0 {
		want = Rect{a.points[n-1], a.points[0]}
	}
	for _, p := range a.points {
		want.Min.X, want.Max.X = min(want.Min.X, p.X), max(want.Max.X, p.X)
	}
	if got, ok := sky.Bounds(); got != want || ok != (len(a.points) > 0) {
		t.Fatalf("%v:\nbounds %v, %t\nwant %v", context, got, ok, want)
	}
}

// within returns a number from −limit to limit.
func within(rng *rand.Rand, limit int64) int64 { return rng.Int64N(2*limit+1) - limit }

// anyScale returns a limit from 1 to MaxCoefficient, of evenly spread length.
func anyScale(rng *rand.Rand) int64 { return 1<<(1+rng.IntN(31)) - 1 }

func valid(l Line) bool {
	return (l.A != 0 || l.B != 0) && min(l.A, l.B, l.C) >= -MaxCoefficient && max(l.A, l.B, l.C) <= MaxCoefficient
}

// draw collects count valid lines from next.
func draw(count int, next func() Line) []Line {
	lines := make([]Line, 0, count)
	for len(lines) < count {
		if l := next(); valid(l) {
			lines = append(lines, l)
		}
	}
	return lines
}

func through(p Point, a, b int64) Line { return Line{a, b, -a*p.X - b*p.Y} }

// randomLines mixes a few kinds of line that are rich in stars and in edge cases.
func randomLines(rng *rand.Rand, count int) []Line {
	small, offset, far := 1+rng.Int64N(6), anyScale(rng), anyScale(rng)/4
	hubs := []Point{{within(rng, far), within(rng, far)}, {within(rng, far), within(rng, 3)}}
	nearLimit := func() int64 { return (MaxCoefficient - rng.Int64N(small+1)) * (1 - 2*rng.Int64N(2)) }
	large := small + anyScale(rng) - 2*small
	last := Line{1, 1, 1}
	kinds := []func() Line{
		func() Line { return Line{within(rng, small), within(rng, small), within(rng, 4*small)} },
		func() Line { return Line{within(rng, small), within(rng, small), within(rng, offset)} },
		func() Line { return Line{within(rng, offset), within(rng, offset), within(rng, offset)} },
		func() Line { return Line{within(rng, 1), within(rng, anyScale(rng)), within(rng, anyScale(rng))} },
		func() Line { return Line{within(rng, anyScale(rng)), within(rng, 1), within(rng, anyScale(rng))} },
		func() Line { return Line{0, 1, within(rng, 4*small)} },
		func() Line { return Line{nearLimit(), nearLimit(), nearLimit()} },
		func() Line { return Line{1, nearLimit(), nearLimit()} },
		func() Line { // almost parallel: small determinants and distant stars
			a := large + within(rng, small)
			return Line{a, a + within(rng, 1), within(rng, offset)}
		},
		func() Line { // a pencil, or a cluster
			hub, limit := hubs[rng.IntN(2)], min(anyScale(rng), MaxCoefficient/(far+1))
			hub.X += within(rng, small/3)
			return through(hub, within(rng, limit), within(rng, limit))
		},
	}
	rng.Shuffle(len(kinds), func(i, j int) { kinds[i], kinds[j] = kinds[j], kinds[i] })
	kinds = kinds[:1+rng.IntN(3)]
	return draw(count, func() Line {
		if k := within(rng, 3); rng.IntN(12) == 0 && valid(last) {
			return Line{k * last.A, k * last.B, k * last.C}
		}
		last = kinds[rng.IntN(len(kinds))]()
		return last
	})
}

// randomWindow has edges on stars, beside them, near the origin or at the ends of int64.
func randomWindow(rng *rand.Rand, points []Point) Rect {
	if rng.IntN(3) == 0 {
		return everywhere
	}
	corner := func() Point {
		if len(points) == 0 || rng.IntN(4) == 0 {
			return Point{within(rng, anyScale(rng)), within(rng, anyScale(rng))}
		}
		p := points[rng.IntN(len(points))]
		return Point{p.X + within(rng, 1), p.Y + within(rng, 1)}
	}
	w := Rect{corner(), corner()}
	if rng.IntN(20) > 0 {
		w = boundsOf([]Point{w.Min, w.Max})
	}
	for i, edge := range []*int64{&w.Min.X, &w.Min.Y, &w.Max.X, &w.Max.Y} {
		if rng.IntN(4) == 0 {
			*edge = math.MinInt64
			if i >= 2 != (rng.IntN(20) == 0) {
				*edge = math.MaxInt64
			}
		}
	}
	return w
}
