package puzzle

import (
	"io/fs"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape"
)

// Described returns a Puzzle.Validator for rules that the language of problem
// files can say. The layout and the rules have one to a line.
func Described(layout, rules string) func() (string, error) {
	lines := func(text string) (all []shape.Line) {
		for i, line := range strings.Split(text, "\n") {
			all = append(all, shape.Line{Pos: problem.Pos{Line: i + 1, Col: 1}, Text: line})
		}
		return all
	}
	return func() (string, error) {
		s, err := shape.Parse(shape.Description{Input: lines(layout), Where: lines(rules)})
		if err != nil {
			return "", err
		}
		return s.PythonValidator(), nil
	}
}

// export returns the puzzle's own part of a package.
func (p *Puzzle) export() (problem.Export, error) {
	validator, err := p.Validator()
	if err != nil {
		return problem.Export{}, err
	}
	e := problem.Export{
		Source: "gridsmith", License: "permission", Owner: "The gridsmith authors",
		LicenseNote: "The MIT License, which this format cannot name, gives permission to everyone.",
		Files:       map[string]string{"input_validators/validate.py": validator},
	}
	err = fs.WalkDir(p.Files, "solutions", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(p.Files, path)
		e.Files["submissions"+strings.TrimPrefix(path, "solutions")] = string(text)
		return err
	})
	return e, err
}
