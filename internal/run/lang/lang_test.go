package lang

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gridsmith-go/gridsmith/internal/run/harness"
	"github.com/gridsmith-go/gridsmith/internal/run/lang/langtest"
	"github.com/gridsmith-go/gridsmith/internal/run/proc"
)

var slow = flag.Bool("slow", false, "run the tests that take seconds each too, such as those of Kotlin, C# and Zig")

func needSlow(t testing.TB) {
	t.Helper()
	if !*slow {
		t.Skip("this is tested with -slow")
	}
}

func TestMain(m *testing.M) {
	proc.ServeIfHelper()
	langtest.AvoidUsersCache()
	m.Run()
}

func roomy() proc.Limits {
	return proc.Limits{CPU: 10 * time.Second, Wall: 30 * time.Second, Memory: 256 * mb, Output: mb}
}

func newWorkspace(t testing.TB, options Options) *Workspace {
	t.Helper()
	w, err := NewWorkspace(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := w.Close(); err != nil || exists(w.runner.Dir()) {
			t.Errorf("Close returned %v, and the folder exists: %v", err, exists(w.runner.Dir()))
		}
	})
	return w
}

// place writes a source file into a folder that must hold just that file,
// unchanged, when the test ends.
func place(t testing.TB, name, text string) string {
	t.Helper()
	language, _ := Detect(name)
	if language == "kotlin" || language == "csharp" {
		needSlow(t)
	}
	langtest.Require(t, language)
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		entries, _ := os.ReadDir(filepath.Dir(path))
		if now, _ := os.ReadFile(path); len(entries) != 1 || string(now) != text {
			t.Errorf("the user's folder was changed; it holds %v", entries)
		}
	})
	return path
}

func compile(t testing.TB, w *Workspace, name, text string, function *harness.Function) (*Program, error) {
	t.Helper()
	return compileFile(t.Context(), w, place(t, name, text), function)
}

func compileFile(ctx context.Context, w *Workspace, path string, function *harness.Function) (*Program, error) {
	src, err := ReadSource(path)
	if err != nil {
		return nil, err
	}
	return w.Compile(ctx, src, Recipe{Function: function})
}

func build(t testing.TB, w *Workspace, name, text string, harness *harness.Function) *Program {
	t.Helper()
	p, err := compile(t, w, name, text, harness)
	if err != nil {
		t.Fatalf("Build: %v", err)
	}
	return p
}

func run(t testing.TB, p *Program, job Job) Run {
	t.Helper()
	if job.Limits == (proc.Limits{}) {
		job.Limits = roomy()
	}
	r, err := p.Run(t.Context(), job)
	if err != nil {
		t.Fatalf("Run: %v", err)
	}
	return r
}

func wantAnswer(t testing.TB, r Run, want string) {
	t.Helper()
	if r.Outcome != proc.Exited || string(r.Answer) != want {
		t.Errorf("%v (%s) with answer %q, want %q; stderr:\n%s", r.Outcome, r.Exit, r.Answer, want, r.Stderr)
	}
}

// An example is one file of a txtar-like archive in testdata: a line
// "-- name | key=value | key=value --" and then its text.
type example struct {
	name, text string
	want       map[string]string
}

// eachExample runs test on the examples of an archive, in parallel.
func eachExample(t *testing.T, archive string, test func(*testing.T, *Workspace, example)) {
	data, err := os.ReadFile(filepath.Join("testdata", archive))
	if err != nil {
		t.Fatal(err)
	}
	t.Parallel()
	w := newWorkspace(t, Options{})
	for _, part := range strings.Split(string(data), "\n-- ")[1:] {
		header, text, _ := strings.Cut(part, " --\n")
		fields := strings.Split(header, " | ")
		e := example{fields[0], text + "\n", make(map[string]string)}
		for _, field := range fields[1:] {
			key, value, _ := strings.Cut(field, "=")
			e.want[key] = strings.ReplaceAll(value, "↵", "\n")
		}
		t.Run(e.name, func(t *testing.T) {
			if _, isSlow := e.want["slow"]; isSlow {
				needSlow(t)
			}
			t.Parallel()
			test(t, w, e)
		})
	}
}

func TestDetect(t *testing.T) {
	for path, want := range map[string]string{
		"a.c": "c", "풀이.CPP": "cpp", "a.cc": "cpp", "x.y/a.go": "go", "a b.py": "python", "A.java": "java",
		"a.mjs": "javascript", "a.rs": "rust", "a.kt": "kotlin", "a.cs": "csharp", "a.swift": "swift", "a.h": "", "py": "", "a.py/notes": "",
	} {
		if got, ok := Detect(path); got != want || ok != (want != "") {
			t.Errorf("Detect(%q) = %q, %v; want %q", path, got, ok, want)
		}
	}
	for _, extension := range Extensions() {
		if _, ok := Detect("a" + extension); !ok {
			t.Errorf("Extensions lists %s, which Detect does not know", extension)
		}
	}
}

func TestScale(t *testing.T) {
	base := proc.Limits{CPU: 2 * time.Second, Wall: 6 * time.Second, Memory: 128 * mb, Output: 7}
	for name, want := range map[string][2]int64{
		"c": {2, 128}, "cpp": {2, 128}, "swift": {2, 128}, "": {2, 128}, "python": {8, 288}, "javascript": {8, 256},
		"java": {5, 272}, "csharp": {5, 272}, "kotlin": {5, 272}, "go": {4, 640}, "rust": {2, 144},
	} {
		cpu := time.Duration(want[0]) * time.Second
		if got := Scale(name, base); got != (proc.Limits{CPU: cpu, Wall: 3 * cpu, Memory: want[1] * mb, Output: 7}) {
			t.Errorf("Scale(%q) = %+v, want %d s and %d MB", name, got, want[0], want[1])
		}
	}
	if got := Scale("python", proc.Limits{}); got != (proc.Limits{}) {
		t.Errorf("no limits were scaled to %+v", got)
	}
}

func TestWhichSourcesAreSteady(t *testing.T) {
	for file, want := range map[string]bool{
		"a.py print(sum(map(int, input().split())))": true,
		"a.py print(*{input(), 'a'})":                false,
		"a.py from random import choice":             false,
		"a.java new StringTokenizer(line)":           true,
		"a.java Set.of(1, 2)":                        false,
		"a.java Collections.shuffle(a)":              false,
		"a.js Math.random()":                         false,
		"a.c int main(void) {}":                      false,
	} {
		name, text, _ := strings.Cut(file, " ")
		l, _ := ofFile(name)
		if p := (Program{recipe: builder{language: l, source: source{text: text}}}); p.IsSteady() != want {
			t.Errorf("%s: want %v", file, want)
		}
	}
}
