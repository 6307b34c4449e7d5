package paper

import (
	"fmt"
	"unicode/utf8"
)

// A SizeError reports a sheet that is empty, or larger than [MaxSide] either way.
type SizeError struct {
	Rows, Cols int // Cols is the length of the first row, or 0 without one
}

func (e *SizeError) Error() string {
	return fmt.Sprintf("paper: the sheet is %d by %d; each side must be 1 to %d", e.Rows, e.Cols, MaxSide)
}

// A RaggedError reports a row whose length differs from the first row's.
type RaggedError struct {
	Row       int // counted from 0; the message counts from 1
	Len, Want int // the digits in this row, and in the first
}

func (e *RaggedError) Error() string {
	return fmt.Sprintf("paper: row %d has length %d; the first row has length %d", e.Row+1, e.Len, e.Want)
}

// A DigitError reports a character other than the ASCII digits 0 to 9.
type DigitError struct {
	Row, Col int  // counted from 0; the message counts from 1
	Char     rune // utf8.RuneError if the row is not UTF-8 there
}

func (e *DigitError) Error() string {
	return fmt.Sprintf("paper: row %d, column %d: %q is not a digit from 0 to 9", e.Row+1, e.Col+1, e.Char)
}

// validate returns the first fault in sheet. Within a row, a stray character
// comes before a wrong length, which it may well have caused.
func validate(sheet []string) error {
	if len(sheet) == 0 {
		return &SizeError{}
	}
	size := SizeError{Rows: len(sheet), Cols: len(sheet[0])}
	for r, row := range sheet {
		for c := range min(len(row), MaxSide+1) {
			if row[c]-'0' > 9 {
				char, _ := utf8.DecodeRuneInString(row[c:])
				return &DigitError{Row: r, Col: c, Char: char}
			}
		}
		if size.Cols == 0 || max(size.Rows, size.Cols) > MaxSide {
			return &SizeError{Rows: size.Rows, Cols: size.Cols}
		}
		if len(row) != size.Cols {
			return &RaggedError{Row: r, Len: len(row), Want: size.Cols}
		}
	}
	return nil
}
