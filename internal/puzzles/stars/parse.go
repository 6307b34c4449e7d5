package stars

import (
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
	"github.com/gridsmith-go/gridsmith/stars"
)

// readLines reads the whole input, and returns each line with its place.
func readLines(in *scan.Scanner) (lineSet, []problem.Pos, error) {
	if err := in.SkipTitles(scan.Preamble{Data: countAndLines, Header: columnNames}); err != nil {
		return nil, nil, err
	}
	r := lineReader{in: in}
	if !in.AtArray() {
		first, err := in.Row(len(columnNames))
		if err == nil && len(first) == 1 {
			err = r.readCount(first[0])
		} else if err == nil && len(first) > 0 {
			err = r.addLine(first[0].Pos, first)
		}
		if err != nil {
			return nil, nil, err
		}
	}
	isArray, row := len(r.lines) == 0 && in.AtArray(), r.addLines
	if isArray {
		row = r.addLine
	}
	if err := in.Rows(len(columnNames), isArray, row); err != nil {
		return nil, nil, err
	}
	if len(r.lines) < r.count {
		return nil, nil, in.ErrorAt(in.Pos(), linesMissing.With(r.countLine, r.count, len(r.lines)))
	}
	return r.lines, r.places, nil
}

var columnNames = []string{"A", "B", "C"}

type lineReader struct {
	in        *scan.Scanner
	lines     lineSet
	places    []problem.Pos // where each line starts
	count     int
	countLine int // 0 without a count
	hadHeader bool
}

func (r *lineReader) readCount(token scan.Token) error {
	count, err := r.in.Int(token, lineCount, 0, stars.MaxLines)
	r.count, r.countLine = int(count), token.Line
	r.lines, r.places = make(lineSet, 0, count), make([]problem.Pos, 0, count)
	return err
}

// addLines adds a line, and then the plain ones that follow it.
func (r *lineReader) addLines(start problem.Pos, values []scan.Token) error {
	if err := r.addLine(start, values); err != nil {
		return err
	}
	room := stars.MaxLines
	if r.countLine > 0 {
		room = r.count
	}
	for len(r.lines) < room {
		var abc [3]int64
		start, ok := r.in.PlainInts(abc[:], stars.MaxCoefficient)
		if !ok {
			break
		}
		r.keep(start, abc)
	}
	return nil
}

func (r *lineReader) addLine(start problem.Pos, values []scan.Token) error {
	if len(r.lines) == 0 && !r.hadHeader && scan.IsHeader(values, columnNames) {
		r.hadHeader = true
		return nil
	}
	if r.countLine > 0 && len(r.lines) == r.count {
		return r.in.ErrorAt(start, extraLine.With(r.countLine, r.count))
	}
	var abc [3]int64
	for i, token := range values {
		if i == len(abc) {
			return r.in.ErrorAt(token.Pos, extraValue.With(token.Quoted()))
		}
		var err error
		abc[i], err = r.in.Int(token, coefficient, -stars.MaxCoefficient, stars.MaxCoefficient)
		if err != nil {
			return err
		}
	}
	switch {
	case len(values) < len(abc):
		return r.in.ErrorAt(start, valuesMissing.With(len(values)))
	case len(r.lines) == stars.MaxLines:
		return r.in.ErrorAt(start, tooManyLines.With(msg.Number(stars.MaxLines)))
	}
	r.keep(start, abc)
	return nil
}

func (r *lineReader) keep(start problem.Pos, abc [3]int64) {
	r.places = append(r.places, start)
	r.lines = append(r.lines, stars.Line{A: abc[0], B: abc[1], C: abc[2]})
}
