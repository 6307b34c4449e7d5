// Package engrave traces a chisel over a square board of points.
//
// The chisel starts on the top-left point and follows the moves U, D, L and R.
// A move that would leave the board is ignored. Any other move marks both the
// point it leaves and the point it reaches. The picture shows each point as
// '.' (unmarked), '|' (marked only by vertical moves), '-' (only by horizontal
// moves) or '+' (both).
//
// A [Board] is an [io.Writer] of moves, so any number of them can be streamed.
// Time is linear in the moves and the points. Memory depends on the size alone:
// about six bits for each point at most, which is 76 MB at [MaxSize].
package engrave

import (
	"context"
	"fmt"
	"io"
)

// MaxSize is the largest number of points on a board's side.
const MaxSize = 10000

// A SizeError reports a size outside 1 to [MaxSize].
type SizeError struct {
	Size int
}

func (e *SizeError) Error() string {
	return fmt.Sprintf("engrave: size %d is outside 1 to %d", e.Size, MaxSize)
}

// A MoveError reports a byte that is not a move.
type MoveError struct {
	// Offset counts the bytes accepted before this one: by Solve from its
	// reader, or by all calls of Write on the board.
	Offset int64
	Byte   byte
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("engrave: byte %q at offset %d is not U, D, L or R", []byte{e.Byte}, e.Offset)
}

// Solve applies a stream of moves to a new board of size×size points, skipping
// ASCII white space. It fails with a [*SizeError], a [*MoveError], the reader's
// error, or the error of ctx, which it checks before each read.
func Solve(ctx context.Context, size int, moves io.Reader) (*Board, error) {
	b, err := New(size)
	if err != nil {
		return nil, err
	}
	// The buffer grows with the stream, so that a few moves stay cheap.
	const firstRead, largestRead = 512, 128 << 10
	buf := make([]byte, firstRead)
	for offset := int64(0); ; {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		n, err := moves.Read(buf)
		for i := 0; i < n; {
			switch c := buf[i]; {
			case isMove(c):
				i += b.apply(buf[i:n])
			case c == ' ' || '\t' <= c && c <= '\r':
				i++
			default:
				return nil, &MoveError{offset + int64(i), c}
			}
		}
		if err == io.EOF {
			return b, nil
		}
		if err != nil {
			return nil, fmt.Errorf("engrave: reading moves: %w", err)
		}
		offset += int64(n)
		if n == len(buf) && n < largestRead {
			buf = make([]byte, 4*n)
		}
	}
}
