package stars

import (
	"cmp"
	"math/bits"
	"slices"
)

// A collector gathers one worker's stars, and hands them to the Sky in sorted
// batches. Small batches keep each sort short, so that cancellation and the limit
// on stars are noticed soon, and the stars never need a second copy.
type collector struct {
	sweep  *sweep
	batch  []Point
	sorter sorter
}

// add records a star, which no worker may have added before.
func (c *collector) add(p Point) {
	if c.sweep.mirrored {
		p = p.mirror()
	}
	c.batch = append(c.batch, p)
	if len(c.batch) == c.sweep.batchSize {
		c.flush()
	}
}

func (c *collector) flush() {
	s, batch := c.sweep, c.batch
	c.batch = batch[:0]
	if len(batch) == 0 || s.stopped() {
		return
	}
	bounds := boundsOf(batch)
	sorted := c.sorter.sortedPoints(batch, bounds)
	s.mu.Lock()
	s.sky.add(sorted, bounds)
	tooMany := s.sky.count > s.maxStars
	s.mu.Unlock()
	if tooMany {
		s.fail(ErrTooManyStars)
	}
}

// sortedPoints returns a copy of points in reading order. Where a point's row and
// column within bounds fit one word, it sorts those words instead.
func (s *sorter) sortedPoints(points []Point, bounds Rect) []Point {
	sorted := slices.Clone(points)
	width, height := bounds.extent()
	colBits := bits.Len64(width - 1)
	if colBits+bits.Len64(height-1) > 64 {
		slices.SortFunc(sorted, readingOrder)
		return sorted
	}
	keys := s.newKeys(len(points))
	for i, p := range points {
		keys[i] = uint64(bounds.Max.Y-p.Y)<<colBits | uint64(p.X-bounds.Min.X)
	}
	for i, key := range s.sort(keys) {
		sorted[i] = Point{bounds.Min.X + int64(key&(1<<colBits-1)), bounds.Max.Y - int64(key>>colBits)}
	}
	return sorted
}

// readingOrder puts the highest y first, and then the lowest x.
func readingOrder(p, q Point) int {
	if p.Y != q.Y {
		return cmp.Compare(q.Y, p.Y)
	}
	return cmp.Compare(p.X, q.X)
}

// boundsOf returns the smallest rectangle that holds one or more points.
func boundsOf(points []Point) Rect {
	r := Rect{points[0], points[0]}
	for _, p := range points[1:] {
		r = r.union(Rect{p, p})
	}
	return r
}

func (r Rect) union(s Rect) Rect {
	return Rect{
		Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

// extent returns the size of a rectangle of stars, which is less than 2⁶⁴.
func (r Rect) extent() (width, height uint64) {
	return uint64(r.Max.X-r.Min.X) + 1, uint64(r.Max.Y-r.Min.Y) + 1
}
