package paper

import (
	"slices"
	"testing"
)

// A pattern is the place value of each cell under some cut.
type pattern [maxSide * maxSide]int

func (p pattern) score(digits []int) (sum int) {
	for i, d := range digits {
		sum += p[i] * d
	}
	return sum
}

func (p pattern) covers(q pattern) bool {
	for i := range p {
		if p[i] < q[i] {
			return false
		}
	}
	return true
}

// undominated returns the patterns of a shape that no other covers.
func undominated(rows, cols int) (kept []pattern) {
	for down := range 1 << (rows * cols) {
		var p pattern
		for i := rows*cols - 1; i >= 0; i-- {
			p[i] = 1
			if down>>i&1 == 1 && i+cols < rows*cols && down>>(i+cols)&1 == 1 {
				p[i] = 10 * p[i+cols]
			} else if down>>i&1 == 0 && (i+1)%cols != 0 && down>>(i+1)&1 == 0 {
				p[i] = 10 * p[i+1]
			}
		}
		if !slices.ContainsFunc(kept, func(q pattern) bool { return q.covers(p) }) {
			kept = append(slices.DeleteFunc(kept, p.covers), p)
		}
	}
	return kept
}

// sheetWhereBest searches all digits from lo to hi for a sheet on which p beats
// every rival. It narrows each range to what the rivals allow, then splits one.
func sheetWhereBest(p pattern, rivals []pattern, lo, hi []int) []int {
	for narrowed := true; narrowed; {
		narrowed = false
		for _, q := range rivals {
			slack := -1
			for i := range lo {
				slack += max((p[i]-q[i])*lo[i], (p[i]-q[i])*hi[i])
			}
			if slack < 0 {
				return nil
			}
			for i := range lo {
				if gain := p[i] - q[i]; gain > 0 && hi[i]-slack/gain > lo[i] {
					lo[i], narrowed = hi[i]-slack/gain, true
				} else if gain < 0 && lo[i]+slack/-gain < hi[i] {
					hi[i], narrowed = lo[i]+slack/-gain, true
				}
			}
		}
	}
	for i := range lo {
		for digit := lo[i]; digit <= hi[i] && lo[i] < hi[i]; digit++ {
			l, h := slices.Clone(lo), slices.Clone(hi)
			l[i], h[i] = digit, digit
			if found := sheetWhereBest(p, rivals, l, h); found != nil || digit == hi[i] {
				return found
			}
		}
	}
	return lo
}

func TestPatternSheetsCoverEveryNeededCut(t *testing.T) {
	total, ties := 0, map[int]int{}
	for rows := 1; rows <= maxSide; rows++ {
		for cols := 1; cols <= maxSide; cols++ {
			patterns := undominated(rows, cols)
			total += len(patterns)
			// Each choice holds one best pattern of every table sheet, so it is
			// the least that a solution can know and still pass.
			choices := [][]pattern{nil}
			for _, c := range sheets(patternSheets)() {
				if s := c.(sheet); s.rows() == rows && s.cols() == cols {
					best := bestPatterns(patterns, s)
					ties[len(best)]++
					choices = extend(choices, best)
				}
			}
			for _, known := range choices {
				for _, p := range patterns {
					if found := sheetWhereBest(p, known, make([]int, rows*cols), slices.Repeat([]int{9}, rows*cols)); found != nil {
						t.Fatalf("a solution could pass the table and fail on the %d×%d sheet %v", rows, cols, found)
					}
				}
			}
		}
	}
	if total != 117 || ties[1] != 33 || ties[2] != 16 || len(ties) != 2 {
		t.Errorf("%d patterns, and sheets by their number of best patterns %v; want 117, 33 single and 16 pairs", total, ties)
	}
}

func extend(choices [][]pattern, options []pattern) (longer [][]pattern) {
	for _, choice := range choices {
		for _, p := range options {
			longer = append(longer, append(slices.Clone(choice), p))
		}
	}
	return longer
}

func bestPatterns(patterns []pattern, s sheet) []pattern {
	var digits []int
	for i := range s.rows() * s.cols() {
		digits = append(digits, s.at(i/s.cols(), i%s.cols()))
	}
	best := slices.MaxFunc(patterns, func(a, b pattern) int { return a.score(digits) - b.score(digits) })
	return slices.DeleteFunc(slices.Clone(patterns), func(p pattern) bool { return p.score(digits) < best.score(digits) })
}
