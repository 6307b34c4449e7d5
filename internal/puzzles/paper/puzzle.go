// Package paper describes the paper puzzle to the commands.
package paper

import (
	"context"
	"embed"
	"fmt"
	"strings"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/answerjson"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
	"github.com/gridsmith-go/gridsmith/paper"
)

// number is the one by which learners know the problem.
const number = "14391"

// maxSide is the contest's limit on rows and on columns.
const maxSide = 4

var (
	rowsBound = problem.Bound{What: rowCount, Min: 1, Max: maxSide}
	colsBound = problem.Bound{What: colCount, Min: 1, Max: maxSide}
)

//go:embed solutions editor.js editor.css
var files embed.FS

// Puzzle returns the puzzle's description.
func Puzzle() *puzzle.Puzzle {
	return puzzle.New(puzzle.Puzzle{
		Problem: problem.Problem{
			Name:  "paper",
			Title: title,
			Limits: problem.Limits{
				Time:        2 * time.Second,
				Memory:      512 << 20,
				ScaleTime:   true,
				ScaleMemory: true,
				Bounds:      []problem.Bound{rowsBound, colsBound},
				Size:        problem.Bound{What: longerSide, Min: 1, Max: maxSide},
			},
			Statement: statement(),
			Inputs:    problem.Inputs{Families: families()},
			Mistakes:  mistakes,
		},
		Aliases:   []string{number, "종이조각"},
		Summary:   summary,
		Prompt:    prompt,
		Solve:     solve,
		Load:      load,
		Visual:    puzzle.Visual{Explain: explain, PlaySize: 200, Editor: &puzzle.Editor{Words: editorWords, Model: editorModel}},
		Validator: puzzle.Described("N M\nN lines: digits", fmt.Sprintf("1 <= N, M <= %d\ndigits is /[0-9]{M}/", maxSide)),
		Files:     files,
	})
}

func solve(ctx context.Context, in *scan.Scanner, _ map[string]string) (puzzle.Answer, error) {
	s, err := readSheet(in)
	if err != nil {
		return puzzle.Answer{}, err
	}
	cut, err := paper.Solve(ctx, s)
	if err != nil {
		return puzzle.Answer{}, err
	}
	return puzzle.Answer{Text: strings.NewReader(cut.String() + "\n").WriteTo, JSON: answerjson.Cut(cut.String(), cut.Pieces())}, nil
}
