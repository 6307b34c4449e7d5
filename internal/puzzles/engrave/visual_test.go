package engrave

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridsmith-go/gridsmith/engrave"
)

func randomTrail(rng *rand.Rand, size int) (*trail, string) {
	var moves strings.Builder
	for range rng.IntN(400) {
		moves.WriteString(strings.Repeat(letters[rng.IntN(4):][:1], 1+rng.IntN(size/3+1)))
	}
	board, _ := engrave.New(size)
	t := newTrail(board)
	for chunk := range slices.Chunk([]byte(moves.String()), 1+rng.IntN(500)) {
		t.Write(chunk)
	}
	return t, moves.String()
}

func TestTrailMatchesAPlainWalk(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		size := 1 + rng.IntN(maxTraced)
		got, moves := randomTrail(rng, size)

		var at spot
		var ignored int64
		var want []stroke // the first over each edge, and into each part of a wall
		seen := map[[2]spot]bool{}
		for i, move := range moves {
			to := map[rune]spot{'U': {at.row - 1, at.col}, 'D': {at.row + 1, at.col}, 'L': {at.row, at.col - 1}, 'R': {at.row, at.col + 1}}[move]
			isNew := !seen[[2]spot{at, to}]
			seen[[2]spot{at, to}], seen[[2]spot{to, at}] = true, true
			if min(to.row, to.col) < 0 || max(to.row, to.col) >= size {
				to = at
				ignored++
			}
			if isNew {
				want = append(want, stroke{at, to, strings.IndexRune("UDLR", move), int64(i + 1)})
			}
			at = to
		}

		strokes := slices.Concat(got.grooves(), got.bumps())
		slices.SortFunc(strokes, func(a, b stroke) int { return int(a.number - b.number) })
		if got.chisel != at || got.ignored != ignored || got.moves != int64(len(moves)) || !slices.Equal(strokes, want) {
			t.Fatalf("%d %s: ends at %v with %d ignored, and strokes %v; want %v, %d, %v", size, moves, got.chisel, got.ignored, strokes, at, ignored, want)
		}
	}
}

func TestOverviewHoldsEveryMark(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 40 {
		size, block := 1+rng.IntN(400), spot{1 + rng.IntN(9), 1 + rng.IntN(9)}
		trail, _ := randomTrail(rng, size)
		want := map[spot]bool{}
		for i := range size * size {
			if trail.board.At(i/size, i%size) != '.' {
				want[spot{i / size / block.row, i % size / block.col}] = true
			}
		}
		for row, line := range trail.reduced(block) {
			for col, marked := range line {
				if marked != want[spot{row, col}] {
					t.Fatalf("size %d in blocks of %v: block (%d, %d) is marked: %t", size, block, row, col, marked)
				}
				delete(want, spot{row, col})
			}
		}
		if len(want) > 0 {
			t.Fatalf("size %d: the blocks %v are cropped", size, want)
		}
	}
}
