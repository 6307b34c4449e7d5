package stars

import (
	"fmt"
	"iter"
	"slices"
)

// A Sky is the set of stars that some lines make. It never changes, so any number
// of goroutines may use it at once. The zero Sky has no stars.
type Sky struct {
	batches [][]Point // each in reading order and not empty; no star is in two
	count   int
	bounds  Rect
	repeats []Repeat
}

// A PictureError reports a picture of more than [MaxCells] cells. The width and
// height of Bounds fit a uint64, but not always an int64.
type PictureError struct {
	Bounds Rect
}

func (e *PictureError) Error() string {
	width, height := e.Bounds.extent()
	return fmt.Sprintf("stars: a picture of %d×%d has more than %d cells", width, height, MaxCells)
}

func (s *Sky) add(batch []Point, bounds Rect) {
	if s.count > 0 {
		bounds = bounds.union(s.bounds)
	}
	s.batches, s.count, s.bounds = append(s.batches, batch), s.count+len(batch), bounds
}

// Len returns the number of stars.
func (s *Sky) Len() int { return s.count }

// Bounds returns the smallest rectangle that holds the stars, or false if there
// are none.
func (s *Sky) Bounds() (Rect, bool) { return s.bounds, s.count > 0 }

// Repeats lists every line that was given before, ordered by Again. It covers
// all lines, also those with no integer point or outside the window.
func (s *Sky) Repeats() []Repeat { return slices.Clone(s.repeats) }

// Size returns the size of the picture, which is 0×0 if there are no stars, or a
// [*PictureError] if it would have more than [MaxCells] cells.
func (s *Sky) Size() (width, height int, err error) {
	if s.count == 0 {
		return 0, 0, nil
	}
	w, h := s.bounds.extent()
	if w > MaxCells || h > MaxCells || w*h > MaxCells {
		return 0, 0, &PictureError{s.bounds}
	}
	return int(w), int(h), nil
}

// Points yields the stars in the order of the picture: by y descending, then by
// x ascending. For k stars it takes O(k log k) time at most.
func (s *Sky) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		// Merge the batches with a heap ordered by their first points. A sorted
		// slice is already such a heap.
		heap := make([]cursor, len(s.batches))
		for i, batch := range s.batches {
			heap[i] = cursor{batch[0], batch[1:]}
		}
		slices.SortFunc(heap, func(c, d cursor) int { return readingOrder(c.next, d.next) })
		for len(heap) > 0 && yield(heap[0].next) {
			if c := &heap[0]; len(c.rest) > 0 {
				c.next, c.rest = c.rest[0], c.rest[1:]
			} else {
				heap[0], heap = heap[len(heap)-1], heap[:len(heap)-1]
			}
			siftDown(heap)
		}
	}
}

// A cursor is what remains of a batch.
type cursor struct {
	next Point
	rest []Point
}

func (c *cursor) before(d *cursor) bool {
	return c.next.Y > d.next.Y || c.next.Y == d.next.Y && c.next.X < d.next.X
}

// siftDown restores a heap whose first entry has changed.
func siftDown(heap []cursor) {
	for i, child := 0, 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1].before(&heap[child]) {
			child++
		}
		if heap[i].before(&heap[child]) {
			return
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
}
