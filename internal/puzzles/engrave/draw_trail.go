package engrave

import (
	"bufio"
	"bytes"
	"io"

	"github.com/gridsmith-go/gridsmith/engrave"
	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
)

// maxTraced is the side of the corner in which a trail remembers every groove.
// A walk that leaves it is drawn as an overview.
const maxTraced = 48

// A spot is a point of the board, counted from 0.
type spot struct{ row, col int }

// compass lists the headings. Opposite ones differ in the lowest bit.
var compass = [4]struct {
	letter     rune
	dRow, dCol int
}{{'U', -1, 0}, {'D', 1, 0}, {'L', 0, -1}, {'R', 0, 1}}

// headingOf maps a move's letter to its place in compass.
var headingOf = [256]uint8{'U': 0, 'D': 1, 'L': 2, 'R': 3}

func (s spot) toward(heading int) spot {
	return spot{s.row + compass[heading].dRow, s.col + compass[heading].dCol}
}

// A stroke is one move. An ignored one ends where it starts.
type stroke struct {
	from, to spot
	heading  int
	number   int64 // counted from 1
}

// A trail passes moves to a Board and notes what a Board forgets: their order,
// and the ones that it ignored. Its size does not depend on their number.
type trail struct {
	board          *engrave.Board
	chisel, reach  spot // reach has the largest row and column visited
	moves, ignored int64
	opening        []stroke                       // the first moves
	first          [maxTraced][maxTraced][4]int64 // the first move from each point on each heading, or 0
	walls          [4][]int64                     // the first move ignored at each point of each wall, or 0
}

func newTrail(board *engrave.Board) *trail {
	t := &trail{board: board}
	for heading := range t.walls {
		t.walls[heading] = make([]int64, board.Size())
	}
	return t
}

// Write stops where a Board does.
func (t *trail) Write(moves []byte) (int, error) {
	n, err := t.board.Write(moves)
	last, at, reach := t.board.Size()-1, t.chisel, t.reach
	for _, letter := range moves[:n] {
		t.moves++
		heading := int(headingOf[letter] & 3)
		to := at.toward(heading)
		if uint(to.row) > uint(last) || uint(to.col) > uint(last) {
			to = at
			t.ignored++
			if wall := &t.walls[heading][[2]int{at.col, at.row}[heading/2]]; *wall == 0 {
				*wall = t.moves
			}
		} else if at.row < maxTraced && at.col < maxTraced && t.first[at.row][at.col][heading] == 0 {
			t.first[at.row][at.col][heading] = t.moves
		}
		if t.moves <= scene.MaxSteps {
			t.opening = append(t.opening, stroke{at, to, heading, t.moves})
		}
		at, reach = to, spot{max(reach.row, to.row), max(reach.col, to.col)}
	}
	t.chisel, t.reach = at, reach
	return n, err
}

// shown returns the size of the corner that is worth drawing: all of a small
// board, and a little more than the chisel reached of a large one.
func (t *trail) shown() (rows, cols int) {
	const alwaysWhole, least = 16, 6
	size := t.board.Size()
	if size <= alwaysWhole {
		return size, size
	}
	return min(max(t.reach.row+2, least), size), min(max(t.reach.col+2, least), size)
}

// grooves returns, for each pair of neighbours in the traced corner that the
// chisel passed between, the first move that did so.
func (t *trail) grooves() (all []stroke) {
	for row := range t.first {
		for col := range t.first[row] {
			for heading, number := range t.first[row][col] {
				from := spot{row, col}
				to := from.toward(heading)
				if number == 0 || max(to.row, to.col) >= maxTraced {
					continue
				}
				if back := t.first[to.row][to.col][heading^1]; back == 0 || number < back {
					all = append(all, stroke{from, to, heading, number})
				}
			}
		}
	}
	return all
}

// bumps returns the first move that was ignored at each point of each wall.
func (t *trail) bumps() (all []stroke) {
	for heading, wall := range t.walls {
		across := heading & 1 * (t.board.Size() - 1)
		for along, number := range wall {
			if at := [2]spot{{across, along}, {along, across}}[heading/2]; number > 0 {
				all = append(all, stroke{at, at, heading, number})
			}
		}
	}
	return all
}

// reduced returns which blocks of the corner that is shown have a mark. It reads
// the printed picture, which is far quicker than asking about each point.
func (t *trail) reduced(block spot) (marked [][]bool) {
	picture, printer := io.Pipe()
	defer picture.Close()
	go t.board.WriteTo(printer)
	rows, cols := t.shown()
	lines := bufio.NewScanner(picture)
	for row := 0; row < rows && lines.Scan(); row++ {
		if row%block.row == 0 {
			marked = append(marked, make([]bool, ceilDiv(cols, block.col)))
		}
		for col := 0; col < cols; col += block.col {
			if part := lines.Bytes()[col:min(col+block.col, cols)]; bytes.Count(part, []byte(".")) < len(part) {
				marked[row/block.row][col/block.col] = true
			}
		}
	}
	return marked
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
