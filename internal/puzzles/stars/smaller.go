package stars

import (
	"iter"
	"slices"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/stars"
)

// fewLines is how many lines are worth simplifying one by one.
const fewLines = 12

// Smaller deletes lines, and then simplifies them. Changing one coefficient
// nearly always loses the star, so most changes turn or move lines together with
// the stars on them.
func (s lineSet) Smaller() iter.Seq[problem.Case] {
	if len(s) > fewLines {
		return problem.Chain(s.withoutSpans, slices.Values(s.nearerOrigin()))
	}
	return problem.Chain(s.withoutSpans, slices.Values(slices.Concat(s.withoutPairs(), s.nearerOrigin(), s.withSmallerConstants(), s.withSimplerLines(), s.withCloserStars())))
}

// withoutSpans is lazy, since a thousand lines have a great many.
func (s lineSet) withoutSpans(yield func(problem.Case) bool) {
	for lo, hi := range problem.Spans(len(s)) {
		if !yield(slices.Concat(s[:lo], s[hi:])) {
			return
		}
	}
}

func (s lineSet) withoutPairs() (cases []problem.Case) {
	for j := range s {
		for i := range j {
			cases = append(cases, slices.Concat(s[:i], s[i+1:j], s[j+1:]))
		}
	}
	return cases
}

// nearerOrigin moves the whole picture, by its first star.
func (s lineSet) nearerOrigin() (cases []problem.Case) {
	for first := range s.sky().Points() {
		for _, shift := range shiftsToward(stars.Point{}, first) {
			cases = append(cases, s.shifted(shift))
		}
		break
	}
	return cases
}

// withSmallerConstants moves the whole picture toward where one of its lines meets
// an axis, which lowers the constants of parallel lines together.
func (s lineSet) withSmallerConstants() (cases []problem.Case) {
	for _, l := range s {
		if l.A != 0 {
			for dx := l.C / l.A; dx != 0; dx /= 2 {
				cases = append(cases, s.shifted(stars.Point{X: dx}))
			}
		}
		if l.B != 0 {
			for dy := l.C / l.B; dy != 0; dy /= 2 {
				cases = append(cases, s.shifted(stars.Point{Y: dy}))
			}
		}
	}
	return cases
}

// shiftsToward returns the moves that take p to goal or part of the way there.
func shiftsToward(goal, p stars.Point) (shifts []stars.Point) {
	for dx, dy := goal.X-p.X, goal.Y-p.Y; dx != 0 || dy != 0; dx, dy = dx/2, dy/2 {
		shifts = append(shifts, stars.Point{X: dx, Y: dy}, stars.Point{X: dx}, stars.Point{Y: dy})
	}
	return shifts
}

func (s lineSet) shifted(by stars.Point) lineSet {
	return s.mapped(func(l stars.Line) stars.Line { return stars.Line{A: l.A, B: l.B, C: l.C - l.A*by.X - l.B*by.Y} })
}

func (s lineSet) withSimplerLines() (cases []problem.Case) {
	points := slices.Collect(s.sky().Points())
	for i, l := range s {
		for _, simpler := range simplerLines(l, points) {
			cases = append(cases, slices.Replace(slices.Clone(s), i, i+1, simpler))
		}
	}
	return cases
}

func simplerLines(l stars.Line, points []stars.Point) []stars.Line {
	unit := gcd(gcd(l.A, l.B), l.C)
	lines := []stars.Line{{A: -l.A, B: -l.B, C: -l.C}}
	for scale := range problem.Toward(1, unit) {
		lines = append(lines, stars.Line{A: l.A / unit * scale, B: l.B / unit * scale, C: l.C / unit * scale})
	}
	if i := slices.IndexFunc(points, func(p stars.Point) bool { return through(p, l.A, l.B) == l }); i >= 0 {
		p := points[i]
		lines = append(lines, through(p, 1, 0), through(p, 0, 1), through(p, 1, 1), through(p, 1, -1))
		for _, turn := range shiftsToward(stars.Point{}, stars.Point{X: l.A, Y: l.B}) {
			lines = append(lines, through(p, l.A+turn.X, l.B+turn.Y))
		}
		for _, outermost := range []stars.Point{points[0], points[len(points)-1]} {
			for _, slide := range shiftsToward(outermost, p) {
				lines = append(lines, lineSet{l}.shifted(slide)...)
			}
		}
	}
	for c := range problem.Toward(0, l.C) {
		lines = append(lines, stars.Line{A: l.A, B: l.B, C: c})
	}
	for _, turn := range shiftsToward(stars.Point{}, stars.Point{X: l.A, Y: l.B}) {
		lines = append(lines, stars.Line{A: l.A + turn.X, B: l.B + turn.Y, C: l.C})
	}
	return lines
}

// withCloserStars changes all lines at once: the far stars of steep lines come
// nearer only if every line through them turns by the same amount.
func (s lineSet) withCloserStars() (cases []problem.Case) {
	var largest int64
	for _, l := range s {
		largest = max(largest, abs(l.A), abs(l.B))
	}
	for step := largest / 2; step > 0; step /= 2 {
		lower := func(n int64) int64 {
			if abs(n) <= step {
				return n
			}
			return n - n/abs(n)*step
		}
		cases = append(cases, s.mapped(func(l stars.Line) stars.Line { return stars.Line{A: lower(l.A), B: lower(l.B), C: l.C} }))
	}
	return cases
}
