// Package engrave describes the engrave puzzle to the commands.
package engrave

import (
	"context"
	"embed"
	"fmt"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/answerjson"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

// The contest's limits.
const (
	minSize  = 2
	maxSize  = 10
	maxMoves = 250
)

var (
	sizeBound  = problem.Bound{What: boardSize, Min: minSize, Max: maxSize}
	movesBound = problem.Bound{What: moveCount, Min: 0, Max: maxMoves}
)

//go:embed solutions editor.js editor.css
var files embed.FS

// Puzzle returns the puzzle's description.
func Puzzle() *puzzle.Puzzle {
	return puzzle.New(puzzle.Puzzle{
		Problem: problem.Problem{
			Name:  "engrave",
			Title: title,
			Limits: problem.Limits{
				Time:        2 * time.Second,
				Memory:      128 << 20,
				ScaleTime:   true,
				ScaleMemory: true,
				Bounds:      []problem.Bound{sizeBound, movesBound},
				Size:        sizeBound,
			},
			Statement: statement(),
			Inputs:    problem.Inputs{Families: families()},
			Mistakes:  mistakes,
		},
		Aliases:   []string{"1730", "판화"},
		Summary:   summary,
		Prompt:    prompt,
		Solve:     solve,
		Load:      load,
		Visual:    puzzle.Visual{Explain: explain, PlaySize: 2000, Editor: &puzzle.Editor{Words: editorWords, Model: editorModel}},
		Validator: puzzle.Described("N\nmoves", fmt.Sprintf("%d <= N <= %d\nmoves is /[UDLR]{0,%d}/", minSize, maxSize, maxMoves)),
		Files:     files,
	})
}

func solve(_ context.Context, in *scan.Scanner, _ map[string]string) (puzzle.Answer, error) {
	board, err := readBoard(in)
	if err != nil {
		return puzzle.Answer{}, err
	}
	return puzzle.Answer{Text: board.WriteTo, JSON: answerjson.Rows(board)}, copyMoves(board, in)
}
