// Package puzzle is the contract of a built-in puzzle: a problem that gridsmith
// also solves itself, at any size, and draws.
package puzzle

import (
	"context"
	"io"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridsmith-go/gridsmith/internal/answerjson"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
)

// A Puzzle describes one puzzle.
type Puzzle struct {
	problem.Problem

	Aliases []string
	Summary msg.Text // one line
	Prompt  msg.Text // what to type at a terminal
	Flags   []Flag   // its own flags for solve

	// Solve streams an input of any size within the solver's limits. Bad input
	// gives a *problem.Error, and never comes to light later, when printing.
	Solve func(ctx context.Context, in *scan.Scanner, flags map[string]string) (Answer, error)

	// Load reads an input into memory. It need not be contest-legal.
	Load func(in *scan.Scanner) (problem.Case, error)

	Visual Visual

	// Validator returns an exported package's input validator, a Python program.
	Validator func() (string, error)

	// Files holds that package's solutions/accepted and solutions/wrong_answer,
	// and the editor.js and editor.css of a Visual's Editor.
	Files fs.FS
}

// A Flag is an option of solve that only one puzzle has.
type Flag struct {
	Name  string
	Help  msg.Text
	Check func(value string) error // nil for a switch, which takes no value
}

// An Answer is a solved input.
type Answer struct {
	Text func(io.Writer) (int64, error) // writes the contest's output
	JSON answerjson.Members
}

// A Case is an input that can solve itself.
type Case interface {
	problem.Case
	// Output returns the right output, which a legal input always has.
	Output() string
}

// New completes p with all that follows from its Load and its cases.
func New(p Puzzle) *Puzzle {
	p.Parse = func(text string) (problem.Case, error) {
		return p.Load(scan.New(context.Background(), strings.NewReader(text)))
	}
	p.Validate, p.Compare, p.Export = p.validate, problem.Grid, p.export
	p.Reference = func(_ context.Context, c problem.Case) (problem.Answer, error) {
		return problem.Answer{Output: Output(c), Known: true}, nil
	}
	return &p
}

// Output returns the right output for one of a puzzle's own cases.
func Output(c problem.Case) string { return c.(Case).Output() }

// Find returns the puzzle with that name or alias, or nil. Case, spaces and the
// decomposed Hangul that macOS produces make no difference.
func Find(puzzles []*Puzzle, name string) *Puzzle {
	name = norm.NFC.String(strings.ToLower(strings.ReplaceAll(name, " ", "")))
	for _, p := range puzzles {
		if p.Name == name || slices.Contains(p.Aliases, name) {
			return p
		}
	}
	return nil
}

// ShownBy returns the one puzzle whose name or alias stands in a file's name, as
// in "boj1730" or "종이 조각_2", or nil.
func ShownBy(puzzles []*Puzzle, fileName string) *Puzzle {
	var shown []*Puzzle
	for _, p := range puzzles {
		if slices.ContainsFunc(append([]string{p.Name}, p.Aliases...), func(name string) bool { return problem.Mentions(fileName, name) }) {
			shown = append(shown, p)
		}
	}
	if len(shown) != 1 {
		return nil
	}
	return shown[0]
}
