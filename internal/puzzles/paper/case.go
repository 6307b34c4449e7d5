package paper

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
	"github.com/gridsmith-go/gridsmith/paper"
)

// A sheet is one input: rows of digits, all of one length and never empty.
type sheet []string

func load(in *scan.Scanner) (problem.Case, error) { return readSheet(in) }

// newSheet returns the sheet whose cells have the values that digit gives.
func newSheet(rows, cols int, digit func(row, col int) int) sheet {
	s := make(sheet, rows)
	line := make([]byte, cols)
	for row := range s {
		for col := range line {
			line[col] = byte('0' + digit(row, col))
		}
		s[row] = string(line)
	}
	return s
}

func (s sheet) rows() int           { return len(s) }
func (s sheet) cols() int           { return len(s[0]) }
func (s sheet) at(row, col int) int { return int(s[row][col] - '0') }

func (s sheet) transposed() sheet {
	return newSheet(s.cols(), s.rows(), func(row, col int) int { return s.at(col, row) })
}

func (s sheet) Size() int { return max(s.rows(), s.cols()) }

func (s sheet) Text() string {
	return fmt.Sprintf("%d %d\n%s\n", s.rows(), s.cols(), strings.Join(s, "\n"))
}

func (s sheet) Validate() []problem.Remark {
	broken := rowsBound.Check(nil, problem.Pos{Line: 1, Col: 1}, int64(s.rows()))
	return colsBound.Check(broken, problem.Pos{Line: 1, Col: len(fmt.Sprint(s.rows())) + 2}, int64(s.cols()))
}

func (s sheet) Output() string {
	cut, err := paper.Solve(context.Background(), s)
	if err != nil {
		return ""
	}
	return cut.String() + "\n"
}

func (s sheet) Weight() []int64 {
	var sum, largest int64
	for _, digit := range strings.Join(s, "") {
		sum += int64(digit - '0')
		largest = max(largest, int64(digit-'0'))
	}
	return []int64{int64(s.rows() * s.cols()), largest, sum, int64(s.rows())}
}

func (s sheet) Smaller() iter.Seq[problem.Case] {
	return slices.Values(slices.Concat(s.withoutLines(), s.withLowerDigits(), s.withLowerCells()))
}

func (s sheet) withoutLines() (cases []problem.Case) {
	for row := 0; s.rows() > 1 && row < s.rows(); row++ {
		cases = append(cases, slices.Delete(slices.Clone(s), row, row+1))
	}
	for col := 0; s.cols() > 1 && col < s.cols(); col++ {
		cases = append(cases, slices.Delete(s.transposed(), col, col+1).transposed())
	}
	return append(cases, s.transposed())
}

// withLowerDigits changes every cell at once, which keeps the balance between
// them that a cut may depend on.
func (s sheet) withLowerDigits() []problem.Case {
	return problem.Cases(
		newSheet(s.rows(), s.cols(), func(row, col int) int { return min(s.at(row, col), 1) }),
		newSheet(s.rows(), s.cols(), func(row, col int) int { return (s.at(row, col) + 1) / 2 }),
		newSheet(s.rows(), s.cols(), func(row, col int) int { return max(s.at(row, col)-1, 0) }),
	)
}

func (s sheet) withLowerCells() (cases []problem.Case) {
	for digit := byte('0'); digit < '9'; digit++ {
		for row, line := range s {
			for col := range line {
				if digit < line[col] {
					cases = append(cases, slices.Replace(slices.Clone(s), row, row+1, line[:col]+string(digit)+line[col+1:]))
				}
			}
		}
	}
	return cases
}
