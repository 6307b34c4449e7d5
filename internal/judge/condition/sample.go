package condition

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/msg"
)

// values are those of one field in one sample.
type values struct {
	texts   []string
	numbers []float64 // nil unless all are numbers
	rows    int
}

// NewSample returns the sample of a case and its two outputs.
func NewSample(c problem.Case, want, got string, fails bool) *Sample {
	s := &Sample{Case: c, Input: c.Text(), Want: problem.Tidy(want), Got: problem.Tidy(got), Fails: fails, values: map[int]*values{}}
	if structured, ok := c.(problem.Structured); ok {
		s.fields = structured.Fields()
	}
	if s.fields == nil {
		s.fields = guessFields(s.Input)
	}
	for _, f := range s.fields {
		v := &values{texts: slices.Concat(f.Rows...), rows: len(f.Rows)}
		for _, text := range v.texts {
			if n, ok := problem.Decimal(text); ok && !f.IsText {
				v.numbers = append(v.numbers, n)
			}
		}
		if len(v.numbers) < len(v.texts) {
			v.numbers = nil
		}
		if len(v.texts) > 0 {
			s.values[f.ID] = v
		}
	}
	return s
}

// guessFields takes each of a few values on line 1 as a field, and all the rest as another.
func guessFields(input string) (fields []problem.Field) {
	const few, restID = 4, -100
	lines := strings.Split(input, "\n")
	rest := problem.Field{ID: restID, Line: 1, Repeated: true}
	if first := strings.Fields(lines[0]); len(first) <= few {
		for i, text := range first {
			_, err := strconv.ParseFloat(text, 64)
			fields = append(fields, problem.Field{ID: -1 - i, Line: 1, Place: 1 + i, Rows: [][]string{{text}}, IsText: err != nil})
		}
		lines, rest.Line = lines[1:], 2
	}
	for _, line := range lines {
		if row := strings.Fields(line); len(row) > 0 {
			rest.Rows = append(rest.Rows, row)
		}
	}
	return append(fields, rest)
}

// Nearest returns the passing sample that is most like the first, if any is near enough to compare.
func Nearest(samples []*Sample) (nearest *Sample) {
	failing := samples[0].Input
	const longest, swap = 400, 2
	least := 2*len(strings.Fields(failing))/3 + 2
	leastLetters := 0
	for _, s := range samples {
		if s.Fails || len(s.Input) > longest || len(failing) > longest {
			continue
		}
		if tokens := msg.Distance(strings.Fields(failing), strings.Fields(s.Input), swap); tokens <= least {
			if letters := msg.Distance([]byte(failing), []byte(s.Input), swap); tokens < least || nearest == nil || letters < leastLetters || letters == leastLetters && s.Input < nearest.Input {
				nearest, least, leastLetters = s, tokens, letters
			}
		}
	}
	return nearest
}
