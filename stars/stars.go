// Package stars finds every point with two integer coordinates where two
// different lines cross.
package stars

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
)

// The solver's limits.
const (
	MaxLines       = 200_000     // lines in one call
	MaxCoefficient = 1<<31 - 1   // magnitude of A, B and C
	MaxStars       = 20_000_000  // stars in one Sky
	MaxCells       = 100_000_000 // width times height of a picture
)

// A Line is the set of points where A·x + B·y + C = 0.
type Line struct{ A, B, C int64 }

// A Point has x growing to the right and y growing upward.
type Point struct{ X, Y int64 }

// A Rect holds the points from Min to Max, edges included.
type Rect struct{ Min, Max Point }

// A Repeat says that the line at index Again is the line at index First.
type Repeat struct{ First, Again int }

// Errors for input past the limits.
var (
	ErrTooManyLines = errors.New("stars: more than 200000 lines")
	ErrTooManyStars = errors.New("stars: more than 20000000 stars")
)

// A LineError reports a line with A = B = 0 or a coefficient out of range.
type LineError struct {
	Index int
	Line  Line
}

func (e *LineError) Error() string {
	if e.Line.A == 0 && e.Line.B == 0 {
		return fmt.Sprintf("stars: lines[%d] = %v is not a line: A and B are both 0", e.Index, e.Line)
	}
	return fmt.Sprintf("stars: lines[%d] = %v has a coefficient beyond ±%d", e.Index, e.Line, MaxCoefficient)
}

// Solve returns the stars of lines.
func Solve(ctx context.Context, lines []Line) (*Sky, error) {
	return SolveWithin(ctx, lines, Rect{Point{math.MinInt64, math.MinInt64}, Point{math.MaxInt64, math.MaxInt64}})
}

// SolveWithin returns the stars of lines that lie in window.
func SolveWithin(ctx context.Context, lines []Line, window Rect) (*Sky, error) {
	if len(lines) > MaxLines {
		return nil, ErrTooManyLines
	}
	sky := &Sky{}
	first := map[Line]int{}
	for i, l := range lines {
		if l.A == 0 && l.B == 0 || min(l.A, l.B, l.C) < -MaxCoefficient || max(l.A, l.B, l.C) > MaxCoefficient {
			return nil, &LineError{i, l}
		}
		g := gcd(gcd(l.A, l.B), l.C)
		if (g < 0) != (cmp.Or(l.A, l.B) < 0) {
			g = -g
		}
		l = Line{l.A / g, l.B / g, l.C / g}
		if j, ok := first[l]; ok {
			sky.repeats = append(sky.repeats, Repeat{j, i})
		} else {
			first[l] = i
		}
	}
	found := map[Point]bool{}
	for i, p := range lines {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, q := range lines[:i] {
			d, x, y := p.A*q.B-p.B*q.A, p.B*q.C-p.C*q.B, p.C*q.A-p.A*q.C
			if d == 0 || x%d != 0 || y%d != 0 {
				continue
			}
			if x, y = x/d, y/d; window.Min.X <= x && x <= window.Max.X && window.Min.Y <= y && y <= window.Max.Y {
				found[Point{x, y}] = true
			}
		}
		if len(found) > MaxStars {
			return nil, ErrTooManyStars
		}
	}
	sky.points = slices.SortedFunc(maps.Keys(found), func(p, q Point) int {
		return cmp.Or(cmp.Compare(q.Y, p.Y), cmp.Compare(p.X, q.X))
	})
	return sky, nil
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
