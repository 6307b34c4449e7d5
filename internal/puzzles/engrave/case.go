package engrave

import (
	"bytes"
	"fmt"
	"iter"
	"strings"

	"github.com/gridsmith-go/gridsmith/engrave"
	"github.com/gridsmith-go/gridsmith/internal/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/scan"
)

// letters are the moves from simplest to most complex: on a new board the first
// two do nothing.
const letters = "ULRD"

// A walk is one input.
type walk struct {
	size  int
	moves string
}

func load(in *scan.Scanner) (puzzle.Case, error) {
	size, err := readSize(in)
	if err != nil {
		return nil, err
	}
	var moves moveList
	if err := copyMoves(&moves, in); err != nil {
		return nil, err
	}
	return walk{size, string(moves)}, nil
}

// A moveList collects moves, stopping where a Board would.
type moveList []byte

func (m *moveList) Write(p []byte) (int, error) {
	n := len(p) - len(bytes.TrimLeft(p, letters))
	*m = append(*m, p[:n]...)
	if n < len(p) {
		return n, &engrave.MoveError{Offset: int64(n), Byte: p[n]}
	}
	return n, nil
}

func (w walk) Text() string { return fmt.Sprintf("%d\n%s\n", w.size, w.moves) }
func (w walk) Size() int    { return w.size }

func (w walk) Validate() []scan.Remark {
	broken := sizeBound.Check(nil, scan.Pos{Line: 1, Col: 1}, int64(w.size))
	return movesBound.Check(broken, scan.Pos{Line: 2, Col: maxMoves + 1}, int64(len(w.moves)))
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

func (w walk) Smaller() iter.Seq[puzzle.Case] {
	return puzzle.Chain(w.smallerBoards, w.withoutSpans, w.withSimplerSpans, w.withoutPairs)
}

func (w walk) smallerBoards(yield func(puzzle.Case) bool) {
	for size := range puzzle.Toward(minSize, int64(w.size)) {
		if !yield(walk{int(size), w.moves}) {
			return
		}
	}
}

func (w walk) withoutSpans(yield func(puzzle.Case) bool) {
	for lo, hi := range puzzle.Spans(len(w.moves)) {
		if !yield(walk{w.size, w.moves[:lo] + w.moves[hi:]}) {
			return
		}
	}
}

// withoutPairs drops two moves at once, such as a detour and its return.
func (w walk) withoutPairs(yield func(puzzle.Case) bool) {
	const reach = 4
	for i := range len(w.moves) {
		for j := i + 1; j < min(i+reach, len(w.moves)); j++ {
			if !yield(walk{w.size, w.moves[:i] + w.moves[i+1:j] + w.moves[j+1:]}) {
				return
			}
		}
	}
}

// withSimplerSpans keeps the length, for faults that need a long input.
func (w walk) withSimplerSpans(yield func(puzzle.Case) bool) {
	for _, letter := range letters[:3] {
		for lo, hi := range puzzle.Spans(len(w.moves)) {
			if !yield(walk{w.size, w.moves[:lo] + strings.Repeat(string(letter), hi-lo) + w.moves[hi:]}) {
				return
			}
		}
	}
}
