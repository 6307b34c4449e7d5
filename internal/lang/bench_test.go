package lang

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/gridsmith-go/gridsmith/internal/lang/langtest"
)

const corpus = "../../testdata/corpus/"

// BenchmarkAcceptCPP compares all that a workshop does for 150 cases with
// g++ -O2 and a shell loop that enforces nothing.
func BenchmarkAcceptCPP(b *testing.B) {
	langtest.Require(b, "cpp")
	needShell(b)
	const cases, input = 150, "3\nRDDLL\n"
	for name, header := range map[string]string{"cstdio": "cstdio", "iostream": "iostream", "all-headers": "bits/stdc++.h"} {
		text := "#include <" + header + ">\n" + `int main() { int n; scanf("%d", &n); printf("%d\n", n); }`
		if name != "cstdio" {
			text = "#include <" + header + ">\n" + `int main() { int n; std::cin >> n; std::cout << n << '\n'; }`
		}
		path := place(b, "a.cpp", text)
		b.Run(name+"/gridsmith", func(b *testing.B) {
			for b.Loop() {
				if err := accept(b, path, cases, Job{Input: []byte(input), Limits: roomy()}); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(name+"/shell", func(b *testing.B) {
			dir := b.TempDir()
			if err := os.WriteFile(filepath.Join(dir, "in"), []byte(input), 0o600); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				loop := exec.Command("bash", "-ec", fmt.Sprintf(`g++ -O2 -o a "$0"; for i in {1..%d}; do ./a <in >/dev/null; done`, cases), path)
				loop.Dir = dir
				if out, err := loop.CombinedOutput(); err != nil {
					b.Fatalf("%v: %s", err, out)
				}
			}
		})
	}
}

func accept(b *testing.B, path string, cases int, job Job) error {
	w, err := NewWorkshop(Options{})
	if err != nil {
		return err
	}
	defer w.Close()
	p, err := w.Build(b.Context(), path, nil)
	if err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for range cases {
		group.Go(func() error {
			r, err := p.Run(b.Context(), job)
			if err == nil && string(r.Answer) != "3\n" {
				err = fmt.Errorf("%v with answer %q", r.Outcome, r.Answer)
			}
			return err
		})
	}
	return group.Wait()
}

// BenchmarkLanguages times a build, and one tiny case, of each correct stars solution.
func BenchmarkLanguages(b *testing.B) {
	paths, _ := filepath.Glob(corpus + "stars/accepted/*")
	for _, path := range paths {
		b.Run(filepath.Base(path), func(b *testing.B) {
			language, _ := Detect(path)
			langtest.Require(b, language)
			w := newWorkshop(b, Options{})
			var p *Program
			b.Run("build", func(b *testing.B) {
				for b.Loop() {
					var err error
					if p, err = w.Build(b.Context(), path, harness()); err != nil {
						b.Fatal(err)
					}
				}
			})
			b.Run("case", func(b *testing.B) {
				if p == nil {
					b.Skip("needs build")
				}
				for b.Loop() {
					wantAnswer(b, run(b, p, Job{Input: []byte("2\n1 0 0\n0 1 0\n"), AnswerRows: 1}), "*\n")
				}
			})
		})
	}
}
