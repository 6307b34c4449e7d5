package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/gridsmith-go/gridsmith/internal/draw/browsertest"
	"github.com/gridsmith-go/gridsmith/internal/run/lang/langtest"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

func TestMain(m *testing.M) {
	proc.ServeIfHelper()
	testscript.Main(suite{m}, map[string]func(){"gridsmith": main})
}

// A suite does the set-up that must not be repeated each time that this binary
// runs as gridsmith.
type suite struct{ *testing.M }

func (s suite) Run() int {
	langtest.AvoidUsersCache()
	// A version manager's shim can take longer than a whole check.
	if python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output(); err == nil {
		os.Setenv("PATH", filepath.Dir(string(python))+string(os.PathListSeparator)+os.Getenv("PATH"))
	}
	defer browsertest.Share()()
	return s.M.Run()
}

// TestScripts runs testdata/*.txtar. Besides the usual commands, a script has
// "exits CODE PROGRAM ARGS...", which is exec with an exact exit code, and the
// condition [everything], for that flag.
func TestScripts(t *testing.T) {
	examples, _ := filepath.Abs(filepath.Join(checkout, "examples"))
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			// Version managers keep their compilers under the real home folder.
			for _, name := range []string{"HOME", "PYENV_ROOT", "GRIDSMITH_CACHE"} {
				env.Setenv(name, os.Getenv(name))
			}
			env.Setenv("TMPDIR", os.TempDir()) // a build is found in the cache only under the same one
			env.Setenv("XDG_CACHE_HOME", env.WorkDir+"/.cache")
			env.Setenv("GRIDSMITH_HOME", env.WorkDir+"/.data")
			env.Setenv("EXAMPLES", examples)
			env.Setenv("LC_ALL", "C")
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "everything" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return *everything, nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := exitCode(ts.Exec(args[1], args[2:]...)); strconv.Itoa(got) != args[0] {
					ts.Fatalf("exit code %d, want %s", got, args[0])
				}
			},
		},
	})
}

func exitCode(err error) int {
	if exit, ok := err.(*exec.ExitError); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -1
	}
	return 0
}

func TestTypedInputs(t *testing.T) {
	cases, err := os.ReadFile("testdata/typed.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	encodings := map[string]encoding.Encoding{"": encoding.Nop, "cp949": korean.EUCKR, "windows-1252": charmap.Windows1252, "utf-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
	for line := range bytes.Lines(cases) {
		var c struct {
			Puzzle, Name, Input, Encoding, Want string
			Refuse                              bool
			Line                                int
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		t.Run(c.Puzzle+"/"+c.Name, func(t *testing.T) {
			var stderr strings.Builder
			cmd := exec.Command("gridsmith", "solve", c.Puzzle)
			input, _ := encodings[c.Encoding].NewEncoder().String(c.Input)
			cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
			stdout, err := cmd.Output()
			if code := exitCode(err); string(stdout) != c.Want || code != map[bool]int{true: 2}[c.Refuse] {
				t.Errorf("exit %d, printed %q and %q", code, stdout, &stderr)
			}
			if c.Line > 0 && !strings.HasPrefix(stderr.String(), fmt.Sprintf("stdin:%d:", c.Line)) {
				t.Errorf("%q does not name line %d", &stderr, c.Line)
			}
		})
	}
}

func skipWithoutSignals(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send Ctrl-C to one process")
	}
}

// solve listens only after a moment, so a signal that came too soon is sent later.
func TestInterruptEndsABlockedRead(t *testing.T) {
	skipWithoutSignals(t)
	var err error
	for wait := 50 * time.Millisecond; exitCode(err) != 130; wait *= 4 {
		if wait > 20*time.Second {
			t.Fatalf("ended with %v", err)
		}
		cmd := exec.CommandContext(t.Context(), "gridsmith", "solve", "engrave")
		stdin, _ := cmd.StdinPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		io.WriteString(stdin, "3\n"+strings.Repeat("R", 1<<20)) // more than a pipe holds, so it has started
		time.Sleep(wait)
		cmd.Process.Signal(os.Interrupt)
		err = cmd.Wait()
	}
}

func TestClosedPipeIsQuiet(t *testing.T) {
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "gridsmith", "solve", "engrave")
	cmd.Stdin, cmd.Stderr = strings.NewReader("3000\nR"), &stderr
	stdout, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	stdout.Close()
	if cmd.Wait(); !strings.HasPrefix(line, "--.") || stderr.Len() > 0 {
		t.Errorf("printed %.20q and %q", line, &stderr)
	}
}

// awaitFile waits until a process has made a file.
func awaitFile(t *testing.T, path string) {
	t.Helper()
	deadline := time.Now().Add(2 * time.Minute)
	for _, err := os.Stat(path); err != nil; _, err = os.Stat(path) {
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func TestWatchTriesTheLastFailureFirst(t *testing.T) {
	skipWithoutSignals(t)
	langtest.Require(t, "python")
	source := filepath.Join(t.TempDir(), "a.py")
	save := func(text string) { // as editors do
		if err := errors.Join(os.WriteFile(source+"~", []byte(text), 0o666), os.Rename(source+"~", source)); err != nil {
			t.Fatal(err)
		}
	}
	rowsOrColumns, _ := os.ReadFile(example("rows_or_columns.py"))
	save(string(rowsOrColumns))
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "gridsmith", "check", "paper", source, "--watch", "--no-evidence", "--format=json")
	stdout, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	reports := json.NewDecoder(stdout)
	for _, wantCases := range []int{30, 1} {
		var report struct{ Results []judged }
		if err := reports.Decode(&report); err != nil || report.Results[0].Cases != wantCases {
			t.Fatalf("%v: %+v", err, report)
		}
		save(string(rowsOrColumns) + "# saved again\n")
	}
	cmd.Process.Signal(os.Interrupt)
	if code := exitCode(cmd.Wait()); code != 130 {
		t.Errorf("exit %d", code)
	}
}

func TestInterruptedClassKeepsItsResults(t *testing.T) {
	skipWithoutSignals(t)
	langtest.Require(t, "python")
	class, temp := t.TempDir(), t.TempDir()
	started := filepath.Join(t.TempDir(), "started")
	for name, source := range map[string]string{
		"a.py": "print(",
		"b.py": "print(-1)",
		"c.py": fmt.Sprintf("open(%q, 'w').close()\nwhile True: pass", started),
	} {
		os.WriteFile(filepath.Join(class, name), []byte(source), 0o666)
	}
	var stdout bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "gridsmith", "check", "paper", class, "--no-sandbox", "--no-evidence", "--jobs=1", "--time-limit=1h", "--format=json")
	cmd.Env, cmd.Stdout = append(os.Environ(), "TMPDIR="+temp), &stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	awaitFile(t, started)
	cmd.Process.Signal(os.Interrupt)
	code := exitCode(cmd.Wait())

	var report struct{ Results []struct{ Verdict string } }
	json.Unmarshal(stdout.Bytes(), &report)
	left, _ := os.ReadDir(temp)
	if code != 130 || len(report.Results) != 3 || report.Results[0].Verdict != "compile-error" || report.Results[2].Verdict != "not-judged" || len(left) > 0 {
		t.Errorf("exit %d, left %v, printed %s", code, left, &stdout)
	}
}
