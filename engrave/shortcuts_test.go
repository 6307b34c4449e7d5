package engrave

import (
	"bytes"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// Every quad, from every point of small boards, must be taken exactly when it
// meets no wall.
func TestLeapOnEveryQuadAndPoint(t *testing.T) {
	for size := 1; size <= 7; size++ {
		table := newBoard(t, size)
		table.leap(nil)
		for code := range 256 {
			letters := []byte{"UDLR"[code&3], "UDLR"[code>>2&3], "UDLR"[code>>4&3], "UDLR"[code>>6]}
			for start := range size * size {
				fast, slow := newBoard(t, size), newBoard(t, size)
				fast.quads, fast.row, fast.col = table.quads, start/size, start%size
				slow.row, slow.col = fast.row, fast.col
				if fast.point(fast.row, fast.col)%2 == 0 {
					continue
				}
				blocked := false
				for i := range letters {
					row, col := slow.row, slow.col
					slow.step(letters[i : i+1])
					blocked = blocked || row == slow.row && col == slow.col
				}
				n := fast.leap(letters)
				if (n == 0) != blocked {
					t.Fatalf("size %d, point %d: leap(%s) = %d", size, start, letters, n)
				}
				fast.step(letters[n:])
				if !bytes.Equal(fast.cells, slow.cells) || fast.row != slow.row || fast.col != slow.col {
					t.Fatalf("size %d, point %d: leap(%s) differs from step", size, start, letters)
				}
			}
		}
	}
}

// Straight lines reach a wall soonest, so they test the margin of a sprint.
func TestSprintsStopShortOfWalls(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for range 500 {
		b := newBoard(t, 2*sprintMoves+rng.IntN(30))
		moves := bytes.Repeat([]byte("RD"), b.size/2)
		b.step(moves)
		more := randomMoves(rng, 300, 1<<rng.IntN(7))
		more[rng.IntN(len(more))] = byte(rng.Uint32())
		for rest := more; len(rest) > 0; {
			rest = rest[b.leap(rest):]
			rest = rest[max(b.step(rest[:min(len(rest), 1)]), min(len(rest), 1)):]
		}
		checkPicture(t, b, append(moves, more...))
	}
}

func TestUnusedQuadSlotsMatchNothing(t *testing.T) {
	matches := 0
	for slot, q := range newQuadTable(9, 11).quads {
		if quadSlot(q.letters) == uint32(slot) {
			matches++
		}
	}
	if matches != 256 {
		t.Errorf("%d words match their slot, want 256", matches)
	}
}

func TestRunsOfAnyLength(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		b := newBoard(t, 1+rng.IntN(200))
		moves := randomMoves(rng, rng.IntN(3000), 1<<rng.IntN(9))
		for rest := moves; len(rest) > 0; {
			n := b.run(rest)
			if want := len(rest) - len(bytes.TrimLeft(rest, string(rest[:1]))); n != want || startsRun(rest) != (n >= minRun) {
				t.Fatalf("%.100q: length %d, starts a run: %t; want length %d", rest, n, startsRun(rest), want)
			}
			rest = rest[n:]
		}
		checkPicture(t, b, moves)
	}
}

func TestFullOnlyWhenEveryPointIsCrossed(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 100 {
		b := newBoard(t, 2+rng.IntN(6))
		for full := false; !full; {
			b.step(walk(rng, "UDLR", 1, 1))
			b.surveyAround(0, 0)
			full = !strings.ContainsAny(b.String(), ".-|")
			if b.full() != full {
				t.Fatalf("full() = %t for\n%s", b.full(), b)
			}
		}
		text := walk(rng, "UDLR", 20_000, 1)
		text[rng.IntN(len(text))] = '\n'
		writeAll(t, b, text)
	}
}

// Runs finish a board but for a few holes. Any mistake in coasting then either
// misses a hole or, by losing the chisel's place, marks the wrong one.
func TestCoastingOverFinishedGround(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	coasted := 0
	for range 200 {
		b := newBoard(t, 3*tileSide+rng.IntN(4*tileSide))
		var moves []byte
		for _, keys := range []string{"RLDU", "DURL"} {
			across := strings.Repeat(keys[:1], b.size) + strings.Repeat(keys[1:2], b.size)
			for range b.size {
				if rng.IntN(b.size) > 0 {
					moves = append(moves, across...)
				}
				moves = append(moves, keys[2])
			}
			moves = append(moves, strings.Repeat(keys[3:], b.size)...)
		}
		moves = append(moves, strings.Repeat("RD", b.size/2)...)
		writeAll(t, b, moves)
		for i := range b.survey.side * b.survey.side {
			b.surveyAround(i/b.survey.side, i%b.survey.side)
		}
		for range 30 {
			if b.survey.surrounded(placeOf(b.row, b.col)) {
				coasted++
			}
			more := walk(rng, "UDLR", rng.IntN(300), 1<<rng.IntN(5))
			more = slices.Insert(more, rng.IntN(len(more)+1), '\n')
			writeAll(t, b, more)
			moves = append(moves, more...)
		}
		checkPicture(t, b, moves)
	}
	if coasted < 100 {
		t.Errorf("only %d walks began on finished ground", coasted)
	}
}

func TestCountMovesStopsAtAnyOtherByte(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	text := walk(rng, "UDLR", 30_000, 1)
	for c := range 256 {
		for _, at := range []int{0, 1, 2, 3, 4, 5, 6, 7, 255, 256, 511, 512, rng.IntN(len(text)), len(text) - 1} {
			want, old := at, text[at]
			if strings.IndexByte("UDLR", byte(c)) >= 0 {
				want = len(text)
			}
			text[at] = byte(c)
			if got := countMoves(text); got != want {
				t.Fatalf("byte %#x at %d: counted %d", c, at, got)
			}
			text[at] = old
		}
	}
}

func TestPictureInBatches(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for range 200 {
		b := newBoard(t, 1+rng.IntN(150))
		moves := randomMoves(rng, 2000, 1<<rng.IntN(7))
		writeAll(t, b, moves)
		want, rows := plainPicture(b.size, moves), 1+rng.IntN(20)
		for _, room := range []int{len(want), rng.IntN(len(want))} {
			w := &smallDisk{room: room}
			n, err := b.writeBatches(w, rows)
			if n != int64(room) || w.String() != want[:room] || (err == nil) != (room == len(want)) {
				t.Fatalf("size %d, batches of %d, room for %d: wrote %d, %v:\n%s", b.size, rows, room, n, err, w)
			}
		}
	}
}

// A smallDisk fails once it holds room bytes.
type smallDisk struct {
	bytes.Buffer
	room int
}

func (d *smallDisk) Write(p []byte) (int, error) {
	n, _ := d.Buffer.Write(p[:min(len(p), d.room-d.Len())])
	if n < len(p) {
		return n, io.ErrShortWrite
	}
	return n, nil
}
