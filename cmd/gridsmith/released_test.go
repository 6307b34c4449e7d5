package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridsmith-go/gridsmith/internal/cli"
	"github.com/gridsmith-go/gridsmith/internal/puzzles"
	"github.com/gridsmith-go/gridsmith/internal/run/lang/langtest"
)

// The files in testdata/released hold what programs rely on. A release adds
// lines to them, and never changes or removes one.
func released(t *testing.T, name string) []string {
	text, err := os.ReadFile(filepath.Join("testdata", "released", name))
	if err != nil || len(text) == 0 {
		t.Fatal(name, err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func gridsmith(t *testing.T, stdin string, args ...string) string {
	var stdout, stderr bytes.Buffer
	if code := cli.Run(t.Context(), puzzles.All(), args, strings.NewReader(stdin), &stdout, &stderr); code > 1 {
		t.Fatalf("%q: exit %d: %s", args, code, &stderr)
	}
	return stdout.String()
}

func TestReleasedGoAPI(t *testing.T) {
	t.Parallel()
	var have []string
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		compiled, err := exec.Command("go", "list", "-export", "-f={{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(compiled)))
	})
	for _, name := range []string{"engrave", "stars", "paper"} {
		pkg, err := packages.Import(path.Join("github.com/gridsmith-go/gridsmith", name))
		if err != nil {
			t.Fatal(err)
		}
		have = append(have, exportedAPI(pkg)...)
	}
	want := released(t, "api.txt")
	for _, line := range want {
		if !slices.Contains(have, line) {
			t.Errorf("gone or changed: %s", line)
		}
	}
	for _, line := range have {
		if !slices.Contains(want, line) {
			t.Errorf("exported, but not in api.txt: %s", line)
		}
	}
}

// exportedAPI has a line for each exported name, field and method.
func exportedAPI(pkg *types.Package) (lines []string) {
	compilersName := regexp.MustCompile(`#rv\d+ `) // for a result that has none
	describe := func(o types.Object) string {
		return compilersName.ReplaceAllString(types.ObjectString(o, (*types.Package).Name), "")
	}
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			lines = append(lines, describe(object)+" = "+object.Val().String())
		case *types.TypeName:
			if fields, ok := object.Type().Underlying().(*types.Struct); ok {
				lines = append(lines, "type "+pkg.Name()+"."+name+" struct")
				for field := range fields.Fields() {
					if field.Exported() {
						lines = append(lines, pkg.Name()+"."+name+" "+describe(field))
					}
				}
			} else {
				lines = append(lines, describe(object))
			}
			for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
				if method.Obj().Exported() {
					lines = append(lines, describe(method.Obj()))
				}
			}
		default:
			lines = append(lines, describe(object))
		}
	}
	return lines
}

// Each line of output.txt is a puzzle, a family, and the digests of what gen,
// solve and solve --format=json print for the seeds 1 to 5.
func TestReleasedGenAndSolve(t *testing.T) {
	t.Parallel()
	for _, line := range released(t, "output.txt") {
		fields := strings.Fields(line)
		puzzle, family := fields[0], fields[1]
		var inputs, answers, objects string
		for seed := 1; seed <= 5; seed++ {
			input := gridsmith(t, "", "gen", puzzle, "--family", family, "--seed", fmt.Sprint(seed))
			inputs += input
			answers += gridsmith(t, input, "solve", puzzle)
			objects += gridsmith(t, input, "solve", puzzle, "--format=json")
		}
		digest := func(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }
		if got := strings.Join([]string{puzzle, family, digest(inputs), digest(answers), digest(objects)}, " "); got != line {
			t.Errorf("got  %s\nwant %s", got, line)
		}
	}
}

func TestReleasedCheckFields(t *testing.T) {
	t.Parallel()
	langtest.Require(t, "python")
	for _, puzzle := range []string{"engrave", "stars", "paper"} {
		source := filepath.Join("testdata", "released", puzzle+".py")
		var want, got map[string]any
		if err := json.Unmarshal([]byte(released(t, puzzle+".json")[0]), &want); err != nil {
			t.Fatal(err)
		}
		printed := gridsmith(t, "", "check", puzzle, source, "--lang=en", "--format=json")
		if err := json.Unmarshal([]byte(printed), &got); err != nil || !holds(got, want) {
			t.Errorf("%s: %v: %s", puzzle, err, printed)
		}
	}
	const columns = "\uFEFFfile,language,verdict,cases,input,expected,got,mistake,detail,hint,stderr,printed"
	table := gridsmith(t, "", "check", "paper", filepath.Join("testdata", "released", "paper.py"), "--format=csv", "--no-evidence")
	if !strings.HasPrefix(table, columns) {
		t.Errorf("the CSV starts %.100q", table)
	}
}

// holds reports whether got has all that want has. It may have more fields, and a
// null in want stands for any value.
func holds(got, want any) bool {
	switch want := want.(type) {
	case nil:
		return got != nil
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			if !holds(fields[name], value) {
				return false
			}
		}
		return true
	case []any:
		elements, _ := got.([]any)
		return slices.EqualFunc(elements, want, holds)
	case string:
		text, ok := got.(string)
		return ok && filepath.ToSlash(text) == filepath.ToSlash(want)
	}
	return got == want
}
