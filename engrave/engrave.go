// Package engrave traces a chisel over a square board of points.
//
// The chisel starts on the top-left point and follows the moves U, D, L and R.
// A move that would leave the board is ignored. Any other move marks both the
// point it leaves and the point it reaches. The picture shows each point as
// '.' (unmarked), '|' (marked only by vertical moves), '-' (only by horizontal
// moves) or '+' (both).
//
// A [Board] is an [io.Writer] of moves, so any number of them can be streamed
// in memory that depends on the board's size alone.
package engrave

import (
	"context"
	"fmt"
	"io"
	"strings"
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
	Offset int64 // index of the byte in the slice given to Write, or in the stream given to Solve
	Byte   byte
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("engrave: byte %q at offset %d is not U, D, L or R", []byte{e.Byte}, e.Offset)
}

// A Board is a square of points and the chisel on it.
type Board struct {
	size, row, col int
	marks          []byte
}

// New returns a blank board of size×size points, or a [*SizeError].
func New(size int) (*Board, error) {
	if size < 1 || size > MaxSize {
		return nil, &SizeError{size}
	}
	return &Board{size: size, marks: make([]byte, size*size)}, nil
}

// Size returns the number of points on a side.
func (b *Board) Size() int { return b.size }

// Write applies moves up to the first byte that is not one.
func (b *Board) Write(moves []byte) (n int, err error) {
	for i, c := range moves {
		row, col, mark := b.row, b.col, byte(1)
		switch c {
		case 'U':
			row, mark = row-1, 2
		case 'D':
			row, mark = row+1, 2
		case 'L':
			col--
		case 'R':
			col++
		default:
			return i, &MoveError{int64(i), c}
		}
		if min(row, col) >= 0 && max(row, col) < b.size {
			b.marks[b.row*b.size+b.col] |= mark
			b.marks[row*b.size+col] |= mark
			b.row, b.col = row, col
		}
	}
	return len(moves), nil
}

// At returns the picture's character for a point.
func (b *Board) At(row, col int) byte {
	if min(row, col) < 0 || max(row, col) >= b.size {
		return '.'
	}
	return ".-|+"[b.marks[row*b.size+col]]
}

// WriteTo writes the picture.
func (b *Board) WriteTo(w io.Writer) (int64, error) {
	var total int64
	var buf []byte
	for row := range b.size {
		for col := range b.size {
			buf = append(buf, b.At(row, col))
		}
		buf = append(buf, '\n')
		if len(buf) >= 1<<16 || row == b.size-1 {
			n, err := w.Write(buf)
			total += int64(n)
			if err != nil {
				return total, err
			}
			buf = buf[:0]
		}
	}
	return total, nil
}

// String returns the picture.
func (b *Board) String() string {
	var s strings.Builder
	b.WriteTo(&s)
	return s.String()
}

// Solve applies a stream of moves to a new board, skipping ASCII white space.
func Solve(ctx context.Context, size int, moves io.Reader) (*Board, error) {
	b, err := New(size)
	if err != nil {
		return nil, err
	}
	buf := make([]byte, 1<<16)
	for offset := int64(0); ; {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		n, readErr := moves.Read(buf)
		for i := 0; i < n; i++ {
			k, _ := b.Write(buf[i:n])
			if i += k; i < n && buf[i] != ' ' && (buf[i] < '\t' || buf[i] > '\r') {
				return nil, &MoveError{offset + int64(i), buf[i]}
			}
		}
		offset += int64(n)
		if readErr == io.EOF {
			return b, nil
		}
		if readErr != nil {
			return nil, readErr
		}
	}
}
