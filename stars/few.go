package stars

import "slices"

// fewLines is the largest input for which trying every pair beats a sweep.
const fewLines = 64

// solveFew applies Cramer's rule to every pair of lines. Its largest
// intermediate value is a difference of two products, at most farthest.
func solveFew(lines []Line, window Rect) *Sky {
	sky := new(Sky)
	var found []Point
	for i, p := range lines {
		for j, q := range lines[:i] {
			d, x, y := p.A*q.B-p.B*q.A, p.B*q.C-p.C*q.B, p.C*q.A-p.A*q.C
			if d == 0 && x == 0 && y == 0 {
				// The same line, whose other crossings are therefore known.
				sky.repeats = append(sky.repeats, Repeat{j, i})
				break
			}
			if d != 0 && x%d == 0 && y%d == 0 && window.contains(Point{x / d, y / d}) {
				found = append(found, Point{x / d, y / d})
			}
		}
	}
	if len(found) > 0 {
		slices.SortFunc(found, readingOrder)
		found = slices.Compact(found)
		sky.add(found, boundsOf(found))
	}
	return sky
}
