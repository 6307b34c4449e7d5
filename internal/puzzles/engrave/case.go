package engrave

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/gridsmith-go/gridsmith/engrave"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

// letters are the moves from simplest to most complex: on a new board the first
// two do nothing.
const letters = "ULRD"

// A walk is one input.
type walk struct {
	size  int
	moves string
}

func load(in *scan.Scanner) (problem.Case, error) {
	size, err := readSize(in)
	if err != nil {
		return nil, err
	}
	var moves []byte
	for err == nil && in.Peek() != scan.EOF {
		moves, err = readMoves(slices.Grow(moves, maxMoves), in)
	}
	return walk{size, string(moves)}, cmp.Or(err, in.Err())
}

func (w walk) Text() string { return fmt.Sprintf("%d\n%s\n", w.size, w.moves) }
func (w walk) Size() int    { return w.size }

func (w walk) Validate() []problem.Remark {
	broken := sizeBound.Check(nil, problem.Pos{Line: 1, Col: 1}, int64(w.size))
	return movesBound.Check(broken, problem.Pos{Line: 2, Col: maxMoves + 1}, int64(len(w.moves)))
}

func (w walk) Output() string {
	board, err := engrave.New(w.size)
	if err != nil {
		return ""
	}
	board.Write([]byte(w.moves))
	return board.String()
}

func (w walk) Weight() []int64 {
	var ranks int64
	for _, move := range w.moves {
		ranks += int64(strings.IndexRune(letters, move))
	}
	return []int64{int64(w.size + len(w.moves)), int64(w.size), ranks}
}

func (w walk) Smaller() iter.Seq[problem.Case] {
	return slices.Values(slices.Concat(w.smallerBoards(), w.withoutSpans(), w.withoutPairs(), w.withSimplerMoves()))
}

func (w walk) smallerBoards() (cases []problem.Case) {
	for size := range problem.Toward(minSize, int64(w.size)) {
		cases = append(cases, walk{int(size), w.moves})
	}
	// A walk that must reach a wall needs one step less on a smaller board.
	narrower, lower := strings.Replace(w.moves, "R", "", 1), strings.Replace(w.moves, "D", "", 1)
	return append(cases, walk{w.size - 1, narrower}, walk{w.size - 1, lower}, walk{w.size - 1, strings.Replace(narrower, "D", "", 1)})
}

// withoutSpans deletes moves or, for faults that need a long input, blanks them.
func (w walk) withoutSpans() (cases []problem.Case) {
	for lo, hi := range problem.Spans(len(w.moves)) {
		cases = append(cases, w.replaced(lo, hi, ""), w.replaced(lo, hi, strings.Repeat("U", hi-lo)))
	}
	return cases
}

// withoutPairs drops two moves at once, such as a detour and its return.
func (w walk) withoutPairs() (cases []problem.Case) {
	const reach = 4
	for i := range len(w.moves) {
		for j := i + 1; j < min(i+reach, len(w.moves)); j++ {
			cases = append(cases, w.replaced(i, j+1, w.moves[i+1:j]))
		}
	}
	return cases
}

func (w walk) withSimplerMoves() (cases []problem.Case) {
	for i := range len(w.moves) {
		cases = append(cases, w.replaced(i, i+1, "L"), w.replaced(i, i+1, "R"))
	}
	return cases
}

func (w walk) replaced(lo, hi int, moves string) walk {
	return walk{w.size, w.moves[:lo] + moves + w.moves[hi:]}
}
