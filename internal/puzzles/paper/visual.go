package paper

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/draw/scene"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
	"github.com/gridsmith-go/gridsmith/paper"
)

// An account is a solved sheet with the figures that explain it.
type account struct {
	sheet
	cut              *paper.Cut
	pieces           []paper.Piece // the steps: every piece in order, or else the largest first
	count            int           // of all pieces
	allRows, allCols *big.Int
}

func explain(ctx context.Context, in *scan.Scanner, room float64) (*scene.Scene, error) {
	digits, err := readSheet(in)
	if err != nil {
		return nil, err
	}
	cut, err := paper.Solve(ctx, digits)
	if err != nil {
		return nil, err
	}
	a := &account{sheet: digits, cut: cut, allRows: sumOfRows(digits), allCols: sumOfRows(digits.transposed())}
	a.choosePieces()
	s := &scene.Scene{Title: title, Room: room, Output: cut.String() + "\n"}
	a.narrate(s)
	a.draw(s)
	a.sketch(s)
	return s, nil
}

// choosePieces keeps the largest pieces of a cut that has too many for the steps.
func (a *account) choosePieces() {
	prune := func() {
		slices.SortStableFunc(a.pieces, func(p, q paper.Piece) int {
			x, y := pieceValue(p), pieceValue(q)
			return cmp.Or(cmp.Compare(len(y), len(x)), cmp.Compare(y, x))
		})
		a.pieces = a.pieces[:scene.MaxSteps]
	}
	floor := 0 // a value with fewer digits cannot be among the largest
	for p := range a.cut.Pieces() {
		a.count++
		if len(pieceValue(p)) >= floor {
			a.pieces = append(a.pieces, p)
		}
		if len(a.pieces) == 2*scene.MaxSteps {
			prune()
			floor = len(pieceValue(a.pieces[scene.MaxSteps-1]))
		}
	}
	if a.count > scene.MaxSteps {
		prune()
	}
}

// pieceValue returns a piece's digits without their leading zeros.
func pieceValue(p paper.Piece) string { return cmp.Or(strings.TrimLeft(p.Digits, "0"), "0") }

// sumOfRows returns the total when every row is one piece.
func sumOfRows(s sheet) *big.Int {
	columns := make([]int64, s.cols())
	for row := range s {
		for col := range columns {
			columns[col] += int64(s.at(row, col))
		}
	}
	sum, ten := new(big.Int), big.NewInt(10)
	for _, column := range columns {
		sum.Add(sum.Mul(sum, ten), big.NewInt(column))
	}
	return sum
}

const longestWhole = 36 // digits

// abridged returns a number whole, or its two ends and its length.
func abridged(digits string) msg.Localizer {
	const ends = 10
	if len(digits) <= longestWhole {
		return scene.Literal(digits)
	}
	return longNumber.With(digits[:ends], digits[len(digits)-ends:], msg.Number(len(digits)))
}

func (a *account) contestSized() bool { return a.Size() <= maxSide }

func (a *account) narrate(s *scene.Scene) {
	s.Headline = cutHeadline.With(abridged(a.cut.String()))
	s.Opening = cutOpening.With(a.rows(), a.cols())
	sum := new(big.Int)
	var terms []string
	for _, p := range a.pieces {
		step := stepAcross
		if p.Direction == paper.Down {
			step = stepDown
		}
		sum.Add(sum, p.Value())
		s.Steps = append(s.Steps, step.With(p.Row+1, p.Col+1, len(p.Digits), abridged(pieceValue(p)), abridged(sum.String())))
		terms = append(terms, pieceValue(p))
	}
	if a.count > len(a.pieces) {
		s.Omitted = piecesOmitted.With(len(a.pieces), msg.Number(a.count))
	}

	if a.hasLedger() && a.count > 1 {
		s.Summary = append(s.Summary, cutTerms.With(strings.Join(terms, " + "), a.cut.String()))
	} else {
		s.Summary = append(s.Summary, cutCount.With(a.rows(), a.cols(), msg.Number(a.count)))
	}
	s.Summary = append(s.Summary, a.compare(everyRow, a.allRows), a.compare(everyColumn, a.allCols))
	if a.contestSized() {
		rows, mask := a.bitmask()
		s.Summary = append(s.Summary, cutMask.With(strings.Join(rows, " "), a.cols(), mask))
	}
	const longestQuoted = 300
	if digits := a.cut.String(); len(digits) > longestQuoted {
		s.Summary = append(s.Summary, cutTooLong.With())
	} else if len(digits) > longestWhole {
		s.Summary = append(s.Summary, cutInFull.With(digits))
	}
}

func (a *account) compare(way msg.Text, sum *big.Int) msg.Message {
	short := a.cut.Sum()
	if short.Sub(short, sum).Sign() == 0 {
		return plainTies.With(way)
	}
	return plainLoses.With(way, abridged(sum.String()), abridged(short.String()))
}

// bitmask returns the cut of a small sheet as learners are taught to write it,
// with 1 for across: row by row, and as the number whose bit i is cell i.
func (a *account) bitmask() (rows []string, mask int) {
	rows = newSheet(a.rows(), a.cols(), func(row, col int) int {
		if a.cut.Direction(row, col) == paper.Down {
			return 0
		}
		mask |= 1 << (row*a.cols() + col)
		return 1
	})
	return rows, mask
}
