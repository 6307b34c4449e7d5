package paper

import (
	"bytes"
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gridsmith-go/gridsmith/internal/progress"
)

func mustSolve(t *testing.T, sheet []string) *Cut {
	t.Helper()
	cut, err := Solve(t.Context(), sheet)
	if err != nil {
		t.Fatal(err)
	}
	return cut
}

func TestSolveAndPlainCutMatchEveryMask(t *testing.T) {
	for sheet := range samples(200, 4) {
		sum, want := bestMask(t, sheet)
		if cut := mustSolve(t, sheet); cut.Sum().Int64() != sum || !bytes.Equal(cut.directions, want) {
			t.Fatalf("%q: got %v %v, want %v %v", sheet, cut, cut.directions, sum, want)
		}
		if got := plainCut(sheet); !bytes.Equal(got, want) {
			t.Fatalf("%q: the plain cut is %v, want %v", sheet, got, want)
		}
	}
}

func TestTransposingKeepsTheSum(t *testing.T) {
	for sheet := range samples(62, 70) {
		if a, b := mustSolve(t, sheet), mustSolve(t, transpose(sheet)); a.String() != b.String() {
			t.Fatalf("%q: got %v, but %v when transposed", sheet, a, b)
		}
	}
}

func TestPiecesTileTheSheetAndAddUp(t *testing.T) {
	for sheet := range samples(300, 40) {
		cut, cols := mustSolve(t, sheet), len(sheet[0])
		runs := func(r, c int, d Direction) bool {
			return r >= 0 && c >= 0 && r < len(sheet) && c < cols && cut.Direction(r, c) == d
		}
		covered, sum, previous := make([]int, len(sheet)*cols), new(big.Int), -1
		for piece := range cut.Pieces() {
			r, c, dr, dc := piece.Row, piece.Col, only(piece.Direction == Down, 1), only(piece.Direction == Across, 1)
			if r*cols+c <= previous || runs(r-dr, c-dc, piece.Direction) {
				t.Fatalf("%q: %+v is out of order or starts late", sheet, piece)
			}
			previous = r*cols + c
			for _, digit := range []byte(piece.Digits) {
				if !runs(r, c, piece.Direction) || sheet[r][c] != digit {
					t.Fatalf("%q: %+v does not match row %d, column %d", sheet, piece, r, c)
				}
				covered[r*cols+c]++
				r, c = r+dr, c+dc
			}
			sum.Add(sum, piece.Value())
		}
		if slices.Min(covered) != 1 || slices.Max(covered) != 1 {
			t.Fatalf("%q: the cells are covered %v times", sheet, covered)
		}
		if sum.Cmp(cut.Sum()) != 0 || sum.String() != cut.String() {
			t.Fatalf("%q: the pieces add up to %v, not %v", sheet, sum, cut)
		}
	}
}

func TestLargestSheets(t *testing.T) {
	nines := strings.Repeat("9", MaxSide)
	for _, test := range []struct {
		name  string
		sheet []string
		want  string
	}{
		{"one row", []string{nines}, nines},
		{"one column", transpose([]string{nines}), nines},
		{"square", slices.Repeat([]string{nines}, MaxSide), "1" + nines[1:] + "8000"}, // 2000·(10^2000 − 1)
	} {
		if got := mustSolve(t, test.sheet).String(); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestCutIsIndependentOfItsCaller(t *testing.T) {
	sheet := []string{"12", "34"}
	cut := mustSolve(t, sheet)
	sheet[0] = "99"
	cut.Sum().SetInt64(0)
	for piece := range cut.Pieces() {
		if piece.Digits != "12" || cut.Sum().Int64() != 46 {
			t.Errorf("the first piece is %q and the sum %v, want 12 and 46", piece.Digits, cut.Sum())
		}
		break
	}
}

func TestBadSheets(t *testing.T) {
	long := strings.Repeat("1", MaxSide+1)
	for _, test := range []struct {
		sheet   []string
		want    error
		message string
	}{
		{nil, &SizeError{}, "is 0 by 0"},
		{[]string{""}, &SizeError{Rows: 1}, "is 1 by 0"},
		{[]string{long}, &SizeError{Rows: 1, Cols: MaxSide + 1}, "must be 1 to 2000"},
		{transpose([]string{long}), &SizeError{Rows: MaxSide + 1, Cols: 1}, "is 2001 by 1"},
		{[]string{"12", "3"}, &RaggedError{Row: 1, Len: 1, Want: 2}, "row 2 has length 1"},
		{[]string{"12", long}, &RaggedError{Row: 1, Len: MaxSide + 1, Want: 2}, "first row has length 2"},
		{[]string{"12", "3:"}, &DigitError{Row: 1, Col: 1, Char: ':'}, "row 2, column 2: ':'"},
		{[]string{"/2"}, &DigitError{Char: '/'}, "row 1, column 1"},
		{[]string{"12", "3４"}, &DigitError{Row: 1, Col: 1, Char: '４'}, "'４' is not a digit"},
		{[]string{"1\xff"}, &DigitError{Col: 1, Char: utf8.RuneError}, "column 2"},
	} {
		cut, err := Solve(t.Context(), test.sheet)
		if cut != nil || !reflect.DeepEqual(err, test.want) || !strings.Contains(err.Error(), test.message) {
			t.Errorf("got %v and %v, want %#v with %q", cut, err, test.want, test.message)
		}
	}
}

// countdown is a context that ends once it has been asked so many times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	c.left--
	if c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingAtAnyPointGivesTheContextsError(t *testing.T) {
	eager := tuning{step: 1, peelAbove: 4, remnantWork: 100}
	for sheet := range samples(31, 9) {
		for left := 0; ; left++ {
			ctx := &countdown{t.Context(), left}
			_, err := newSolver(sheet, eager).run(ctx, unheard)
			if ended := ctx.left < 0; ended != errors.Is(err, context.Canceled) || left == 0 && !ended {
				t.Fatalf("%q: got %v from a context that lasts %d looks", sheet, err, left)
			} else if !ended {
				break
			}
		}
	}
}

func TestProgressRisesToItsTotal(t *testing.T) {
	for _, f := range families() {
		var last, goal int64
		ctx := progress.With(t.Context(), func(done, total int64) {
			if done < last || done > total {
				t.Errorf("%s: heard %d of %d after %d", f.name, done, total, last)
			}
			last, goal = done, total
		})
		if _, err := Solve(ctx, f.sheet(rand.New(rand.NewPCG(1, 1)), 50, 50)); err != nil || last == 0 || last != goal {
			t.Errorf("%s: stopped at %d of %d with %v", f.name, last, goal, err)
		}
	}
}
