package stars

import (
	"bytes"
	"math"

	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/stars"
)

// A program is a learner's loop over all pairs, with switches for its faults.
// The zero program is right.
type program struct {
	skips            func(s lineSet, i, j int) bool // pairs that it never looks at
	stopsAtParallel  bool                           // break, where continue was meant
	narrowDet        bool                           // the determinant wraps at 32 bits
	narrowNumerators bool
	divide           func(x, y, det int64) (stars.Point, bool) // decides what is a star
	moves            func(stars.Point) stars.Point             // where a star is recorded
	frames           func(stars.Rect) stars.Rect               // the rectangle that it prints
}

// Print returns the program's output.
func (p program) Print(s lineSet) (string, bool) {
	points := p.findStars(s)
	if len(points) == 0 {
		return "", false
	}
	bounds := stars.Rect{Min: points[0], Max: points[0]}
	for _, star := range points {
		bounds = including(bounds, star)
	}
	if p.frames != nil {
		bounds = p.frames(bounds)
	}
	width, height := bounds.Max.X-bounds.Min.X+1, bounds.Max.Y-bounds.Min.Y+1
	if float64(width)*float64(height) > 2*maxPicture*maxPicture {
		return "", false
	}
	picture := bytes.Repeat(append(bytes.Repeat([]byte("."), int(width)), '\n'), int(height))
	for _, star := range points {
		if including(bounds, star) != bounds {
			return "", false
		}
		picture[(bounds.Max.Y-star.Y)*(width+1)+star.X-bounds.Min.X] = '*'
	}
	return string(picture), true
}

// With returns the program that has q's faults too.
func (p program) With(q program) program {
	if p.skips == nil {
		p.skips = q.skips
	}
	if p.divide == nil {
		p.divide = q.divide
	}
	p.stopsAtParallel = p.stopsAtParallel || q.stopsAtParallel
	p.narrowDet, p.narrowNumerators = p.narrowDet || q.narrowDet, p.narrowNumerators || q.narrowNumerators
	// A star is stored before it is placed, and bounds start before they are used.
	p.moves, p.frames = puzzle.Then(q.moves, p.moves), puzzle.Then(q.frames, p.frames)
	return p
}

func (p program) findStars(s lineSet) (points []stars.Point) {
	if p.divide == nil {
		p.divide = truncating(func(xRest, yRest int64) bool { return xRest == 0 && yRest == 0 })
	}
	for i, l := range s {
		for j := i + 1; j < len(s); j++ {
			m := s[j]
			det, x, y := l.A*m.B-l.B*m.A, l.B*m.C-l.C*m.B, l.C*m.A-l.A*m.C
			if p.narrowDet {
				det = wrap(det)
			}
			if p.narrowNumerators {
				x, y = wrap(x), wrap(y)
			}
			if det == 0 && p.stopsAtParallel {
				break
			}
			if det == 0 || p.skips != nil && p.skips(s, i, j) {
				continue
			}
			if star, ok := p.divide(x, y, det); ok {
				if p.moves != nil {
					star = p.moves(star)
				}
				points = append(points, star)
			}
		}
	}
	return points
}

func wrap(n int64) int64     { return int64(int32(n)) }
func saturate(n int64) int64 { return min(max(n, math.MinInt32), math.MaxInt32) }

// indefinite is what x86 makes of a float that does not fit an int.
func indefinite(n int64) int64 {
	if n != wrap(n) {
		return math.MinInt32
	}
	return n
}

// truncating divides as C does, and accepts the remainders that isStar does.
func truncating(isStar func(xRest, yRest int64) bool) func(x, y, det int64) (stars.Point, bool) {
	return func(x, y, det int64) (stars.Point, bool) {
		return stars.Point{X: x / det, Y: y / det}, isStar(x%det, y%det)
	}
}

// flooring is truncating for Python's division.
func flooring(isStar func(xRest, yRest int64) bool) func(x, y, det int64) (stars.Point, bool) {
	floor := func(n, det int64) int64 { return int64(math.Floor(float64(n) / float64(det))) }
	return func(x, y, det int64) (stars.Point, bool) {
		star := stars.Point{X: floor(x, det), Y: floor(y, det)}
		return star, isStar(x-star.X*det, y-star.Y*det)
	}
}

// tolerating accepts a crossing within tolerance of the integer that toInteger picks.
func tolerating(tolerance float64, toInteger func(float64) float64) func(x, y, det int64) (stars.Point, bool) {
	return func(x, y, det int64) (stars.Point, bool) {
		fx, fy := float64(x)/float64(det), float64(y)/float64(det)
		ix, iy := toInteger(fx), toInteger(fy)
		return stars.Point{X: int64(ix), Y: int64(iy)}, math.Abs(fx-ix) < tolerance && math.Abs(fy-iy) < tolerance
	}
}

// singlePrecision divides in a 32-bit float.
func singlePrecision(x, y, det int64) (stars.Point, bool) {
	fx, fy := float64(float32(x)/float32(det)), float64(float32(y)/float32(det))
	return stars.Point{X: int64(fx), Y: int64(fy)}, fx == math.Trunc(fx) && fy == math.Trunc(fy)
}

// testedInSinglePrecision divides in a double, and passes it to a test that takes a float.
func testedInSinglePrecision(x, y, det int64) (stars.Point, bool) {
	isWhole := func(f float64) bool { return float64(float32(f)) == math.Trunc(float64(float32(f))) }
	fx, fy := float64(x)/float64(det), float64(y)/float64(det)
	return stars.Point{X: int64(fx), Y: int64(fy)}, isWhole(fx) && isWhole(fy)
}
