package engrave

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
)

// plainPicture follows the puzzle's statement, ignoring bytes that are not moves.
func plainPicture(size int, moves []byte) string {
	marks := make([]byte, size*size)
	row, col := 0, 0
	for _, c := range moves {
		toRow, toCol, mark := row, col, byte(1)
		switch c {
		case 'U':
			toRow, mark = row-1, 2
		case 'D':
			toRow, mark = row+1, 2
		case 'L':
			toCol--
		case 'R':
			toCol++
		default:
			continue
		}
		if min(toRow, toCol) >= 0 && max(toRow, toCol) < size {
			marks[row*size+col] |= mark
			marks[toRow*size+toCol] |= mark
			row, col = toRow, toCol
		}
	}
	var s strings.Builder
	for i, m := range marks {
		s.WriteByte(".-|+"[m])
		if i%size == size-1 {
			s.WriteByte('\n')
		}
	}
	return s.String()
}

// randomMoves returns a lopsided walk in runs of 1 to longestRun equal letters.
// A fair walk would fill a small board with '+' and prove little.
func randomMoves(rng *rand.Rand, count, longestRun int) []byte {
	var letters []byte
	for len(letters) == 0 {
		for _, c := range []byte("UDLR") {
			letters = append(letters, bytes.Repeat([]byte{c}, rng.IntN(4))...)
		}
	}
	return walk(rng, string(letters), count, longestRun)
}

func walk(rng *rand.Rand, letters string, count, longestRun int) []byte {
	moves := make([]byte, 0, count)
	for len(moves) < count {
		c := letters[rng.IntN(len(letters))]
		for range min(1+rng.IntN(longestRun), count-len(moves)) {
			moves = append(moves, c)
		}
	}
	return moves
}

func newBoard(t testing.TB, size int) *Board {
	t.Helper()
	b, err := New(size)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// checkPicture compares both ways of reading b with the plain method.
func checkPicture(t testing.TB, b *Board, moves []byte) {
	t.Helper()
	want := plainPicture(b.Size(), moves)
	if got := b.String(); got != want {
		t.Fatalf("size %d, moves %.300q:\n%.2000s\nwant:\n%.2000s", b.Size(), moves, got, want)
	}
	for row := range b.Size() {
		for col := range b.Size() {
			if got, want := b.At(row, col), want[row*(b.Size()+1)+col]; got != want {
				t.Fatalf("size %d, moves %.300q: At(%d, %d) = %c, want %c", b.Size(), moves, row, col, got, want)
			}
		}
	}
}

// writeAll writes text to b, passing over each refused byte, and checks that
// exactly the bytes that are not moves are refused.
func writeAll(t testing.TB, b *Board, text []byte) {
	t.Helper()
	for len(text) > 0 {
		offset := b.moves
		want := len(text) - len(bytes.TrimLeft(text, "UDLR"))
		n, err := b.Write(text)
		if n != want || (err == nil) != (n == len(text)) {
			t.Fatalf("Write(%.300q) = %d, %v; want %d", text, n, err, want)
		}
		if err == nil {
			return
		}
		if e, ok := errors.AsType[*MoveError](err); !ok || *e != (MoveError{offset + int64(n), text[n]}) {
			t.Fatalf("Write(%.300q) after %d moves: %v", text, offset, err)
		}
		text = text[n+1:]
	}
}

func TestWriteMatchesPlainMethod(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		b := newBoard(t, 1+rng.IntN(1<<rng.IntN(8)))
		if rng.IntN(2) == 0 {
			b.moves = quadsAfter // takes every shortcut from the first move
		}
		var text []byte
		for range 1 + rng.IntN(3) {
			more := randomMoves(rng, rng.IntN(1<<rng.IntN(14)), 1<<rng.IntN(8))
			for range min(len(more), rng.IntN(4)) {
				more[rng.IntN(len(more))] = byte(rng.Uint32())
			}
			text = append(text, more...)
			for len(more) > 0 {
				n := min(len(more), 1+rng.IntN(1<<rng.IntN(14)))
				writeAll(t, b, more[:n])
				more = more[n:]
			}
			checkPicture(t, b, text)
		}
	}
}

func TestLargestBoard(t *testing.T) {
	b := newBoard(t, MaxSize)
	// A staircase to the far corner, then back along the walls and round again.
	moves := strings.Repeat("RD", MaxSize+5) + strings.Repeat("L", 2*MaxSize) + strings.Repeat("U", MaxSize/2)
	writeAll(t, b, []byte(moves))
	const last = MaxSize - 1
	for _, c := range []struct {
		row, col int
		want     byte
	}{
		{0, 0, '-'}, {0, 1, '+'}, {0, 2, '.'}, {last - 1, last, '+'}, {last, last, '+'}, {last, last - 1, '-'},
		{last, 0, '+'}, {last - MaxSize/2, 0, '|'}, {last - MaxSize/2 - 1, 0, '.'},
		{-1, 0, '.'}, {0, -1, '.'}, {MaxSize, 0, '.'}, {last, MaxSize, '.'},
	} {
		if got := b.At(c.row, c.col); got != c.want {
			t.Errorf("At(%d, %d) = %c, want %c", c.row, c.col, got, c.want)
		}
	}
	if n, err := b.WriteTo(io.Discard); n != MaxSize*(MaxSize+1) || err != nil {
		t.Errorf("WriteTo = %d, %v", n, err)
	}
}

func TestNewRefusesSize(t *testing.T) {
	for _, size := range []int{-1, 0, MaxSize + 1} {
		_, err := Solve(t.Context(), size, strings.NewReader(""))
		if e, ok := errors.AsType[*SizeError](err); !ok || e.Size != size {
			t.Errorf("size %d: error %v", size, err)
		}
	}
}

func TestZeroBoardHasNoPoints(t *testing.T) {
	var b Board
	writeAll(t, &b, []byte("RD?"))
	checkPicture(t, &b, nil)
}

func TestSolveSkipsWhiteSpace(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	text := walk(rng, "UUDDDLLRRR \t\n\v\f\r", 50_000, 3)
	for _, r := range []io.Reader{
		bytes.NewReader(text),
		iotest.OneByteReader(bytes.NewReader(text)),
		iotest.DataErrReader(bytes.NewReader(text)),
	} {
		b, err := Solve(t.Context(), 300, r)
		if err != nil {
			t.Fatal(err)
		}
		checkPicture(t, b, text)
	}
}

func TestSolveErrors(t *testing.T) {
	_, err := Solve(t.Context(), 5, strings.NewReader(strings.Repeat("RD \n", 5000)+"u"))
	if e, ok := errors.AsType[*MoveError](err); !ok || *e != (MoveError{20000, 'u'}) {
		t.Errorf("lower case: %v", err)
	}
	if _, err := Solve(t.Context(), 5, iotest.ErrReader(io.ErrClosedPipe)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("failing reader: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Solve(ctx, 5, endless{cancel}); err != context.Canceled {
		t.Errorf("cancelled: %v", err)
	}
}

// endless is a stream of moves that calls a function on every read.
type endless struct{ onRead func() }

func (e endless) Read(p []byte) (int, error) {
	e.onRead()
	return copy(p, "RDLU"), nil
}

func FuzzWrite(f *testing.F) {
	f.Add(uint8(3), []byte("RDDLL"))
	f.Add(uint8(70), []byte(strings.Repeat("D", 66)+"RURURULD\n"+strings.Repeat("R", 80)))
	f.Fuzz(func(t *testing.T, size uint8, text []byte) {
		b := newBoard(t, 1+int(size))
		b.moves = quadsAfter
		writeAll(t, b, text)
		checkPicture(t, b, text)
	})
}
