package puzzletest

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridsmith-go/gridsmith/internal/puzzles/puzzle"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
	"github.com/gridsmith-go/gridsmith/internal/run/lang/langtest"
)

// testPackage exports the puzzle, and holds the package's parts against each other.
func (s subject) testPackage(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "package")
	if _, stderr, code := s.gridsmith(t, "", "export", dir, "--as=2025-09"); code != 0 {
		t.Fatal(stderr)
	}
	paths, _ := filepath.Glob(filepath.Join(dir, "data", "*", "*.in"))
	answers := map[string]string{}
	for _, path := range paths {
		answers[readFile(t, path)] = readFile(t, strings.TrimSuffix(path, ".in")+".ans")
	}
	for _, test := range s.tests {
		if answers[test.Text()] != puzzle.Output(test.Case) {
			t.Fatalf("the data lacks %.200q or its answer", test.Text())
		}
	}
	t.Run("validator", func(t *testing.T) { s.testValidator(t, filepath.Join(dir, "input_validators", "validate.py")) })
	// The data is the suite, so judging by the suite is judging by the data.
	t.Run("accepted", func(t *testing.T) { s.testSolutions(t, dir, "accepted", true) })
	t.Run("wrong", func(t *testing.T) { s.testSolutions(t, dir, "wrong_answer", false) })
}

func readFile(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func (s subject) testSolutions(t *testing.T, dir, folder string, isRight bool) {
	paths, _ := filepath.Glob(filepath.Join(dir, "submissions", folder, "*"))
	if len(paths) == 0 {
		t.Fatalf("no solution in %s", folder)
	}
	var inputs []string
	var right []run
	for _, test := range s.tests {
		if isRight || len(test.Text()) < 1000 {
			inputs, right = append(inputs, test.Text()), append(right, run{Output: puzzle.Output(test.Case)})
		}
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			language, _ := lang.Detect(path)
			if language == "python" {
				if slices.Equal(runPython(t, path, inputs), right) != isRight {
					t.Errorf("it does not belong in %s", folder)
				}
				return
			}
			langtest.Require(t, language)
			if stdout, stderr, code := s.gridsmith(t, "", "check", path, "--no-evidence"); code > 1 || code == 0 != isRight {
				t.Errorf("it does not belong in %s: %s%s", folder, stdout, stderr)
			}
		})
	}
}

// A run is what a program made of one input.
type run struct {
	Code   int
	Output string
}

// runPython runs a program on every input in one process, since starting one
// for each would take far longer than the runs.
func runPython(t *testing.T, path string, inputs []string) (runs []run) {
	const runEach = `
import io, json, sys
program = compile(open(sys.argv[1], encoding="utf-8").read(), "program", "exec")
runs = []
for text in json.loads(sys.stdin.buffer.read()):
    sys.stdin, sys.stdout, code = io.TextIOWrapper(io.BytesIO(text.encode())), io.StringIO(), 0
    try:
        exec(program, {"__name__": "__main__"})
    except SystemExit as stop:
        code = stop.code
    runs.append({"Code": code, "Output": sys.stdout.getvalue()})
json.dump(runs, sys.__stdout__)
`
	langtest.Require(t, "python")
	python := "python3"
	if _, err := exec.LookPath(python); err != nil {
		python = "python"
	}
	encoded, _ := json.Marshal(inputs)
	cmd := exec.CommandContext(t.Context(), python, "-c", runEach, path)
	cmd.Stdin = strings.NewReader(string(encoded))
	output, err := cmd.Output()
	if err != nil || json.Unmarshal(output, &runs) != nil || len(runs) != len(inputs) {
		t.Fatalf("%s did not get through every input: %v", path, err)
	}
	return runs
}

func (s subject) testValidator(t *testing.T, validator string) {
	inputs := []string{"", "\n"}
	rng := rand.New(rand.NewPCG(1, 1))
	for _, test := range s.tests {
		inputs = append(inputs, test.Text())
		if len(test.Text()) < 1000 {
			for range 4 {
				inputs = append(inputs, mutate(rng, test.Text()))
			}
		}
	}
	runs := runPython(t, validator, inputs)
	if !slices.Contains(runs, run{Code: 43}) {
		t.Error("no input was invalid")
	}
	for i, input := range inputs {
		if valid := len(s.Validate(input)) == 0; runs[i].Code != map[bool]int{true: 42, false: 43}[valid] {
			t.Errorf("%.200q: the validator exits %d, but validate says valid=%v", input, runs[i].Code, valid)
		}
	}
}

// mutate makes one small change, which may or may not leave the input legal.
func mutate(rng *rand.Rand, text string) string {
	pieces := []string{"", "0", "1", "5", "00", "-", "+", " ", "\n", "\r", "U", "u", "１", ".0", "1000"}
	at, piece := rng.IntN(len(text)), pieces[rng.IntN(len(pieces))]
	if rng.IntN(10) > 0 {
		return text[:at] + piece + text[at+rng.IntN(2):]
	}
	lines := strings.SplitAfter(text, "\n")
	lines[rng.IntN(len(lines))] = lines[rng.IntN(len(lines))]
	return strings.Join(lines, "")
}
