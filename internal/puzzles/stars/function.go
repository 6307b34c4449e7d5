package stars

import (
	"context"
	"fmt"
	"strings"

	"github.com/gridsmith-go/gridsmith/internal/puzzles/scan"
	"github.com/gridsmith-go/gridsmith/internal/run/harness"
	"github.com/gridsmith-go/gridsmith/internal/run/signature"
)

// function describes String[] solution(int[][] line).
func function() *harness.Function {
	sig := signature.Signature{
		Name:   "solution",
		Params: []signature.Param{{Name: "line", Type: signature.Type{Base: signature.Int, Depth: 2}}},
		Result: signature.Type{Base: signature.String, Depth: 1},
	}
	sample := harness.Sample{Input: "4\n1 0 -1\n0 1 -1\n1 2 -7\n2 2 1\n", Answer: "*....\n.....\n*...*\n"}
	return harness.NewOptional(sig, codec{}, sample)
}

// codec gives a function the lines that a program would read, and writes the
// rows that it returns as a program would print them.
type codec struct{}

func (codec) Arguments(input string) ([]harness.Value, error) {
	lines, _, err := readLines(scan.New(context.Background(), strings.NewReader(input)))
	var rows []harness.Value
	for _, l := range lines {
		rows = append(rows, []harness.Value{l.A, l.B, l.C})
	}
	return []harness.Value{rows}, err
}

func (codec) Result(answer string) (harness.Value, error) {
	var rows []harness.Value
	for row := range strings.Lines(answer) {
		rows = append(rows, strings.TrimSuffix(row, "\n"))
	}
	return rows, nil
}

func (codec) Answer(result harness.Value) string {
	rows, isList := result.([]harness.Value)
	if !isList {
		rows = []harness.Value{result}
	}
	var answer strings.Builder
	for _, row := range rows {
		// One row with a newline in it must not pass for two.
		answer.WriteString(strings.ReplaceAll(fmt.Sprint(row), "\n", `\n`))
		answer.WriteByte('\n')
	}
	return answer.String()
}
