package stars

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
	"github.com/gridsmith-go/gridsmith/stars"
)

// A lineSet is one input.
type lineSet []stars.Line

func load(in *scan.Scanner) (problem.Case, error) {
	lines, _, err := readLines(in)
	return lines, err
}

func (s lineSet) Size() int { return len(s) }

func (s lineSet) Text() string {
	text := fmt.Appendf(nil, "%d\n", len(s))
	for _, l := range s {
		text = fmt.Appendf(text, "%d %d %d\n", l.A, l.B, l.C)
	}
	return string(text)
}

// Literal returns the array that the contest passes to its function.
func (s lineSet) Literal() string {
	rows := make([]string, len(s))
	for i, l := range s {
		rows[i] = fmt.Sprintf("[%d, %d, %d]", l.A, l.B, l.C)
	}
	return "[" + strings.Join(rows, ", ") + "]"
}

func (s lineSet) Validate() []problem.Remark {
	broken := linesBound.Check(nil, problem.Pos{Line: 1, Col: 1}, int64(len(s)))
	place := func(index int) problem.Pos { return problem.Pos{Line: index + 2, Col: 1} }
	var proper lineSet
	var indexes []int // of the proper lines in s
	for i, l := range s {
		for _, value := range [...]int64{l.A, l.B, l.C} {
			broken = coefficientBound.Check(broken, place(i), value)
		}
		if l.A == 0 && l.B == 0 {
			broken = append(broken, problem.Remark{Pos: place(i), Text: notALine.With(i + 1)})
		} else {
			proper, indexes = append(proper, l), append(indexes, i)
		}
	}
	if len(s) > maxLines {
		return broken // already illegal, and perhaps slow to solve
	}
	sky, err := stars.Solve(context.Background(), proper)
	if err != nil {
		return broken // a coefficient is far out of range
	}
	for _, r := range sky.Repeats() {
		broken = append(broken, problem.Remark{Pos: place(indexes[r.Again]), Text: sameLine.With(indexes[r.Again]+1, indexes[r.First]+1)})
	}
	if sky.Len() == 0 {
		return append(broken, problem.Remark{Text: needsStar.With()})
	}
	if width, height := sidesOf(sky); max(width, height) <= math.MaxInt64 {
		broken = widthBound.Check(broken, problem.Pos{}, int64(width))
		broken = heightBound.Check(broken, problem.Pos{}, int64(height))
	}
	return broken
}

// sky returns the stars, or none if the solver refuses the lines.
func (s lineSet) sky() *stars.Sky {
	sky, _ := stars.Solve(context.Background(), s)
	return cmp.Or(sky, new(stars.Sky))
}

func (s lineSet) Output() string { return s.sky().String() }

// Weight puts a small picture before small coefficients, since the picture is
// what a learner has to read.
func (s lineSet) Weight() []int64 {
	var sum, negatives int64
	for _, l := range s {
		sum += abs(l.A) + abs(l.B) + abs(l.C)
		if l.A < 0 || l.A == 0 && l.B < 0 {
			negatives++
		}
	}
	width, height := sidesOf(s.sky())
	return []int64{int64(len(s)), int64(min(width+height, math.MaxInt64)), sum, negatives}
}

func abs(n int64) int64 { return max(n, -n) }

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return abs(a)
}

// through returns the line a·x + b·y + c = 0 that holds p.
func through(p stars.Point, a, b int64) stars.Line {
	return stars.Line{A: a, B: b, C: -a*p.X - b*p.Y}
}
