package stars

import (
	"math/rand/v2"

	"github.com/gridsmith-go/gridsmith/stars"
)

// crossing returns the star that two lines make, if they make one.
func crossing(l, m stars.Line) (stars.Point, bool) {
	det, x, y := l.A*m.B-l.B*m.A, l.B*m.C-l.C*m.B, l.C*m.A-l.A*m.C
	if det == 0 || x%det != 0 || y%det != 0 {
		return stars.Point{}, false
	}
	return stars.Point{X: x / det, Y: y / det}, true
}

func including(r stars.Rect, p stars.Point) stars.Rect {
	return stars.Rect{
		Min: stars.Point{X: min(r.Min.X, p.X), Y: min(r.Min.Y, p.Y)},
		Max: stars.Point{X: max(r.Max.X, p.X), Y: max(r.Max.Y, p.Y)},
	}
}

// A builder grows a case line by line, and keeps it contest-legal. Random lines
// alone would not be: they seldom make a star, and then one too far away.
type builder struct {
	lines  lineSet
	bounds stars.Rect
}

// build returns a case of the given size in random order. Its first two lines
// come from pair and must make a star; the rest come from next while it has any
// that fit.
func build(rng *rand.Rand, size int, pair func() (stars.Line, stars.Line), next func() stars.Line) lineSet {
	var b builder
	for len(b.lines) < 2 {
		first, second := pair()
		star, ok := crossing(first, second)
		b = (builder{bounds: stars.Rect{Min: star, Max: star}})
		if ok {
			b.add(first)
			b.add(second)
		}
	}
	for misses := 0; len(b.lines) < size; {
		line := next()
		if misses > 20*size {
			line = starless(rng)
		}
		if !b.add(line) {
			misses++
		}
	}
	rng.Shuffle(size, func(i, j int) { b.lines[i], b.lines[j] = b.lines[j], b.lines[i] })
	return b.lines
}

// buildFrom is build with all lines from one source.
func buildFrom(rng *rand.Rand, size int, next func() stars.Line) lineSet {
	return build(rng, size, func() (stars.Line, stars.Line) { return next(), next() }, next)
}

// add adds l if the case stays legal, and reports whether it did.
func (b *builder) add(l stars.Line) bool {
	if l.A == 0 && l.B == 0 || max(abs(l.A), abs(l.B), abs(l.C)) > maxCoefficient {
		return false
	}
	bounds := b.bounds
	for _, m := range b.lines {
		if l.A*m.B == l.B*m.A && l.A*m.C == l.C*m.A && l.B*m.C == l.C*m.B {
			return false
		}
		if star, ok := crossing(l, m); ok {
			bounds = including(bounds, star)
			if bounds.Max.X-bounds.Min.X >= maxPicture || bounds.Max.Y-bounds.Min.Y >= maxPicture {
				return false
			}
		}
	}
	b.lines, b.bounds = append(b.lines, l), bounds
	return true
}

// within returns a random integer from -limit to limit.
func within(rng *rand.Rand, limit int64) int64 { return rng.Int64N(2*limit+1) - limit }

func pointWithin(rng *rand.Rand, limit int64) stars.Point {
	return stars.Point{X: within(rng, limit), Y: within(rng, limit)}
}

// starless returns a line that holds no integer point: even·x + even·y is never odd.
func starless(rng *rand.Rand) stars.Line {
	const half = maxCoefficient/2 - 1
	return stars.Line{A: 2 * within(rng, half), B: 2 * within(rng, half), C: 2*within(rng, half) + 1}
}
