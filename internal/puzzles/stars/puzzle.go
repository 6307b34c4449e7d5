// Package stars describes the stars puzzle to the commands.
package stars

import (
	"embed"
	"fmt"
	"strings"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
)

// The contest's limits.
const (
	minLines       = 2
	maxLines       = 1000
	maxCoefficient = 100_000
	maxPicture     = 1000 // on each side
)

var (
	linesBound       = problem.Bound{What: lineCount, Min: minLines, Max: maxLines}
	coefficientBound = problem.Bound{What: coefficient, Min: -maxCoefficient, Max: maxCoefficient}
	widthBound       = problem.Bound{What: pictureWidth, Min: 1, Max: maxPicture}
	heightBound      = problem.Bound{What: pictureHeight, Min: 1, Max: maxPicture}
)

//go:embed solutions editor.js editor.css
var files embed.FS

// Puzzle returns the puzzle's description.
func Puzzle() *puzzle.Puzzle {
	return puzzle.New(puzzle.Puzzle{
		Problem: problem.Problem{
			Name:  "stars",
			Title: title,
			Limits: problem.Limits{
				Time: 10 * time.Second,
				// The contest names no limit. This one lets any language keep all
				// 499,500 crossings in a list, as ordinary correct solutions do.
				Memory: 1 << 30,
				Bounds: []problem.Bound{linesBound, coefficientBound, widthBound, heightBound},
				Rules:  []msg.Text{ruleIsALine, ruleNoRepeat, ruleHasStar},
				Size:   linesBound,
			},
			Statement: statement(),
			Inputs:    problem.Inputs{Families: families()},
			Mistakes:  mistakes,
			Function:  function(),
		},
		Aliases: []string{"87377", "교점에별만들기"},
		Summary: summary,
		Prompt:  prompt,
		Flags: []puzzle.Flag{
			{Name: "points", Help: pointsHelp},
			{Name: "window", Help: windowHelp, Check: func(value string) error {
				_, err := parseWindow(value)
				return err
			}},
		},
		Solve:     solve,
		Load:      load,
		Visual:    puzzle.Visual{Explain: explain, Editor: &puzzle.Editor{Words: editorWords, Model: editorModel}},
		Validator: validator,
		Files:     files,
	})
}

//go:embed validator.py
var validatorSource string

// validator is written by hand, since no description can bound the picture.
func validator() (string, error) {
	limits := fmt.Sprintf(`"lines": (%d, %d), "coefficient": (%d, %d), "side": (1, %d)`, minLines, maxLines, -maxCoefficient, maxCoefficient, maxPicture)
	return strings.Replace(validatorSource, "# <limits>", limits, 1), nil
}
