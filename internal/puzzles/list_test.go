package puzzles_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridsmith-go/gridsmith/internal/puzzles"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle/puzzletest"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
	"github.com/gridsmith-go/gridsmith/internal/run/lang/langtest"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

func TestMain(m *testing.M) {
	proc.ServeIfHelper()
	langtest.AvoidUsersCache()
	os.Exit(m.Run())
}

func named(name string) *puzzle.Puzzle { return puzzle.Find(puzzles.All(), name) }

func TestEveryPuzzle(t *testing.T) {
	for _, p := range puzzles.All() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			if count := len(slices.Collect(p.Suite(1, 0))); count < 130 || count > 170 {
				t.Errorf("the suite has %d cases, want about 150", count)
			}
			puzzletest.Run(t, p)
		})
	}
}

func FuzzEngrave(f *testing.F) { puzzletest.Fuzz(f, named("engrave"), "3 r,d;D\nLL", "3RD") }

func FuzzStars(f *testing.F) {
	puzzletest.Fuzz(f, named("stars"), "line = {{1,0,0},{0,+1,-2.0},};", "A,B,C\n1,0,0\n0,1,−3", "[(1, 0, 0), (0, 1, 0)]")
}

func FuzzPaper(f *testing.F) {
	puzzletest.Fuzz(f, named("paper"), `["12","30"]`, "[[1,2,3],[0,0,4]]", "2,3,\n1,2,3\n4 5 6")
}

func TestOrdinaryForms(t *testing.T) {
	const cross, sheet = "2\n1 0 0\n0 1 -2\n", "2 3\n012\n300\n"
	for _, test := range []struct{ puzzle, text, want string }{
		{"engrave", "3RD", "3\nRD\n"},
		{"engrave", `"3","R","d"`, "3\nRD\n"},
		{"engrave", "3.0\nＲｄ", "3\nRD\n"},
		{"engrave", "Red Dull\n3 dull", "3\nDULL\n"},
		{"engrave", "10\n" + strings.Repeat("RDLU\n", 3000), "10\n" + strings.Repeat("RDLU", 3000) + "\n"},
		{"engrave", "10 " + strings.Repeat("R", 300_000), "10\n" + strings.Repeat("R", 300_000) + "\n"},
		{"stars", "2\n[[1,0,0],[0,1,-2]]", cross},
		{"stars", "2\na b c\n1 0 0\n0 1 -2", cross},
		{"stars", "\"A\";\"B\";\"C\"\n1;0;0\n0;1;-2", cross},
		{"stars", "vector<vector<int>> line = {{1, 0, 0}, {0, 1, -2}};", cross},
		{"stars", "line := [][]int{{1, 0, 0}, {0, 1, -2}}", cross},
		{"stars", "입력값\nline = (\n  (1, 0, 0),  # x = 0\n  (0, 1, -2),\n)\n", cross},
		{"paper", "2 3\n[\"012\", \"300\"]", sheet},
		{"paper", "[[0, 1, 2],\n [3, 0, 0]]", sheet},
		{"paper", `{"012", "300"}`, sheet},
		{"paper", "0.0,1.0,2.0\n3.0,0.0,0.0", sheet},
		{"paper", "rows,cols\n2,3\n012\n3 0 0", sheet},
		{"paper", "[[1,2],[3,4]]", "2 2\n12\n34\n"},
		{"paper", "7", "1 1\n7\n"},
	} {
		if c, err := named(test.puzzle).Parse(test.text); err != nil || c.Text() != test.want {
			t.Errorf("%.60q: got %.60q, %v", test.text, c, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct{ puzzle, text, want string }{
		{"engrave", "3 RXD", "1:4: expected a move"},
		{"engrave", "3 3\nRD", `1:3: expected a move`},
		{"engrave", "2.5\nRD", "1:1: expected the board size N, a whole number"},
		{"engrave", "3\n" + strings.Repeat("R", 500_000) + "?", "2:500001: expected a move"},
		{"engrave", "3\nRD\n-+.", "3:1: expected a move"},
		{"stars", "99999999999\n", "1:1: the number of lines is"},
		{"stars", "1\n1 0 0\n0 1 0", "3:1: one line too many"},
		{"stars", "A,B,C\nNaN,0,1\n0,1,0", "2:1: expected a coefficient"},
		{"stars", "#REF!,0,1\n0,1,0", "1:1: expected a coefficient"},
		{"paper", "1,2,3\n#N/A,5,6\n7,8,9", "2:1: expected a digit"},
		{"stars", "1 0\n0 1 0", "1:1: expected three values"},
		{"stars", "1 0 0 0 1 0", "1:7: expected three values"},
		{"stars", "[[1,0,0],[0,1]]", "1:10: expected three values"},
		{"stars", "[[1,0,0],[0,0,1]]", "1:10: line #2 has A = B = 0"},
		{"stars", "1 0 -2147483648", "1:5: a coefficient is"},
		{"stars", strings.Repeat("1 0 0\n", 200_001), "200001:1: there are more lines"},
		{"stars", "1 0 2147483647\n1 0 -2147483647\n1 2147483647 0\n0 1 2147483647\n0 1 -2147483647", "the picture would be 9,223,372,028,264,841,219 wide"},
		{"paper", "2001 1\n1", "1:1: the number of rows is"},
		{"paper", "1 2\n3 4\n5 6", "3:1: one row too many"},
		{"paper", "1OO\n000", `1:2: expected a digit`},
		{"paper", "1 3\n10 2", "2:1: expected one digit to a cell"},
		{"paper", "1 2\n-1", "2:1: expected a digit"},
		{"paper", "12\n345", "2:1: this row's length is 3"},
		{"paper", "[12, 34]", "1:2: expected one digit to a cell"},
		{"paper", "[]", "1:3: the sheet is empty"},
		{"paper", `[""]`, "1:2: this row is empty"},
		{"paper", strings.Repeat("1", 2001), "1:1: the sheet has more columns"},
		{"paper", strings.Repeat("1 ", 5000), "1:1: the sheet has more columns"},
		{"paper", strings.Repeat("1\n", 2001), "2001:1: the sheet has more rows"},
	} {
		_, err := named(test.puzzle).Solve(t.Context(), scan.New(t.Context(), strings.NewReader(test.text)), nil)
		if err == nil || !strings.HasPrefix(err.Error(), test.want) {
			t.Errorf("%.60q: got %v, want %s", test.text, err, test.want)
		}
	}
}
