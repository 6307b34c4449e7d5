package paper

import (
	"iter"
	"math/big"
	"slices"
	"strconv"
)

// A Direction is the way that a strip runs.
type Direction uint8

// The two directions.
const (
	Across Direction = iota // left to right
	Down                    // top to bottom
)

// String returns "across" or "down".
func (d Direction) String() string {
	switch d {
	case Across:
		return "across"
	case Down:
		return "down"
	}
	return "Direction(" + strconv.Itoa(int(d)) + ")"
}

// A Piece is one strip of a [Cut].
type Piece struct {
	Row, Col  int // the first cell, counted from 0 at the top left
	Direction Direction
	Digits    string // in reading order, with any leading zeros
}

// Value returns the number on the strip. It is 0 if Digits is not a number,
// as in the zero Piece.
func (p Piece) Value() *big.Int {
	if value, ok := new(big.Int).SetString(p.Digits, 10); ok {
		return value
	}
	return new(big.Int)
}

// A Cut is a sheet divided into strips, as returned by [Solve]. It never
// changes, so goroutines may share it.
type Cut struct {
	sheet      []string
	directions []byte // the Direction of every cell, row by row
	sum        string // in decimal
}

func newCut(sheet []string, directions []byte) *Cut {
	return &Cut{slices.Clone(sheet), directions, score(sheet, directions)}
}

// Sum returns the total of the strips' values. The caller may change it.
func (c *Cut) Sum() *big.Int {
	return Piece{Digits: c.sum}.Value()
}

// String returns the sum in decimal.
func (c *Cut) String() string { return c.sum }

// Direction returns the direction of the strip that holds a cell, in constant
// time. Rows and columns count from 0. Like an index, it panics if the cell
// lies outside the sheet.
func (c *Cut) Direction(row, col int) Direction {
	cols := len(c.sheet[row])
	return Direction(c.directions[row*cols : (row+1)*cols][col])
}

// Pieces yields the strips in the order of their first cells, row by row.
// No strip continues another in the same direction. A full pass takes time in
// proportion to the number of cells.
func (c *Cut) Pieces() iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for row, digits := range c.sheet {
			for col := range len(digits) {
				if piece, ok := c.pieceFrom(row, col); ok && !yield(piece) {
					return
				}
			}
		}
	}
}

// pieceFrom returns the strip that starts at a cell, if one does.
func (c *Cut) pieceFrom(row, col int) (Piece, bool) {
	if c.Direction(row, col) == Across {
		if col > 0 && c.Direction(row, col-1) == Across {
			return Piece{}, false
		}
		end := col + 1
		for end < len(c.sheet[row]) && c.Direction(row, end) == Across {
			end++
		}
		return Piece{row, col, Across, c.sheet[row][col:end]}, true
	}
	if row > 0 && c.Direction(row-1, col) == Down {
		return Piece{}, false
	}
	var digits []byte
	for r := row; r < len(c.sheet) && c.Direction(r, col) == Down; r++ {
		digits = append(digits, c.sheet[r][col])
	}
	return Piece{row, col, Down, string(digits)}, true
}

// score returns the sum of a labelling in decimal. It adds up the digits that
// stand in each decimal place, at most 9·MaxSide² in all, and carries once.
func score(sheet []string, directions []byte) string {
	rows, cols := len(sheet), len(sheet[0])
	places := make([]int32, max(rows, cols))
	below := make([]int32, cols) // down cells in an unbroken run under this row
	for r := rows - 1; r >= 0; r-- {
		row, labels := sheet[r], directions[r*cols:][:cols]
		right := 0 // across cells in an unbroken run right of this one
		for c := cols - 1; c >= 0; c-- {
			digit := int32(row[c] - '0')
			if Direction(labels[c]) == Across {
				places[right] += digit
				right, below[c] = right+1, 0
			} else {
				places[below[c]] += digit
				right, below[c] = 0, below[c]+1
			}
		}
	}

	text := make([]byte, 0, len(places)+8)
	for i, carry := 0, int32(0); i < len(places) || carry > 0; i++ {
		if i < len(places) {
			carry += places[i]
		}
		text = append(text, '0'+byte(carry%10))
		carry /= 10
	}
	for len(text) > 1 && text[len(text)-1] == '0' {
		text = text[:len(text)-1]
	}
	slices.Reverse(text)
	return string(text)
}
