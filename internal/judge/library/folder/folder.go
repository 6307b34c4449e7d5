// Package folder reads a problem in the layout of testcase.ac: one folder with
// metadata.yaml, correct*, validator.cpp, checker.cpp, generator*, singlegen* and tests.
package folder

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/gridsmith-go/gridsmith/internal/judge/helpers"
	"github.com/gridsmith-go/gridsmith/internal/judge/kit"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/testdir"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
)

const (
	metadataFile = "metadata.yaml"
	maxText      = 1 << 20

	defaultTime   = 2 * time.Second
	defaultMemory = 256 << 20
)

// Metadata is what metadata.yaml says.
type Metadata struct {
	Title        string
	Link         string `yaml:"externalLink"`
	Milliseconds int64  `yaml:"timeLimitMs"`
	Megabytes    int64  `yaml:"memoryLimitMb"`
	SpecialJudge bool   `yaml:"isSpecialJudge"`
	OutputOnly   bool   `yaml:"outputOnly"`
}

// ReadMetadata reads a folder's metadata, which it need not have.
func ReadMetadata(dir string) (m Metadata, err error) {
	path := filepath.Join(dir, metadataFile)
	text, err := testdir.ReadText(path, maxText)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return m, err
	}
	if err := yaml.Unmarshal([]byte(text), &m); err != nil {
		return m, problem.FileFault(path, badYAML.With(err))
	}
	return m, nil
}

// Holds reports whether a folder with these entries is a problem.
func Holds(entries []fs.DirEntry) bool {
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == metadataFile || isProgram(e, "correct") })
}

func isProgram(e fs.DirEntry, prefix string) bool {
	_, isSource := lang.Detect(e.Name())
	return isSource && !e.IsDir() && strings.HasPrefix(e.Name(), prefix)
}

// A Folder is an open problem, which the caller must close.
type Folder struct {
	problem.Problem

	programs helpers.Set
	kit      *kit.Kit
	metadata Metadata
	checker  *helpers.Checker // nil if there is none
	tests    []testdir.Test
}

// Open reads the problem in dir, and calls it name. If against is not empty, it
// replaces the references. Open builds nothing.
func Open(dir, name, against string, options lang.Options) (*Folder, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	f := &Folder{programs: helpers.Set{Options: options, IncludeDirs: testlibFor(dir)}}
	if f.metadata, err = ReadMetadata(dir); err != nil {
		return nil, err
	}
	f.Name, f.Path, f.Backing, f.Compare = name, dir, f, f.compare
	f.describe()

	named := func(prefix string) (paths []string) {
		for _, e := range entries {
			if isProgram(e, prefix) {
				paths = append(paths, filepath.Join(dir, e.Name()))
			}
		}
		return paths
	}
	files := kit.Files{Validators: named("validator."), Generators: named("generator"), Singles: named("singlegen")}
	files.References = slices.Collect(slices.Chunk(named("correct"), 1))
	if against != "" {
		files.References = [][]string{{against}}
	}
	if paths := named("checker."); len(paths) > 0 {
		f.checker, f.HasChecker = f.programs.Checker(helpers.Testlib, paths[0]), true
		f.checker.Recipe.Quick, f.checker.AnswersAreOutputs = true, true
	} else {
		f.SameToken = problem.Tokens{}.Equal
	}
	f.kit = kit.Equip(&f.Problem, &f.programs, files)
	if err := f.findTests(); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// testlibFor returns the folder in which dir's library keeps testlib.h, if it has one.
func testlibFor(dir string) []string {
	dir, _ = filepath.Abs(dir)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		home := filepath.Join(dir, "third_party", "testlib")
		if _, err := os.Stat(filepath.Join(home, "testlib.h")); err == nil {
			return []string{home}
		}
	}
	return nil
}

func (f *Folder) describe() {
	m := f.metadata
	title := cmp.Or(m.Title, f.Name)
	f.Title = msg.Text{EN: title, KO: title}
	f.Limits = problem.Limits{
		Time:      cmp.Or(time.Duration(min(max(m.Milliseconds, 0), 3600_000))*time.Millisecond, defaultTime),
		Memory:    cmp.Or(min(max(m.Megabytes, 0), 1<<20)<<20, defaultMemory),
		ScaleTime: true, ScaleMemory: true,
	}
	f.Statement.Markdown, _ = testdir.ReadText(filepath.Join(f.Path, "description.md"), maxText) // few have one
	if m.Link != "" {
		f.Statement.Story = []msg.Text{msg.Said(statementAt.With(msg.EscapeLine(m.Link)))}
	}
}

func (f *Folder) findTests() error {
	if f.metadata.OutputOnly {
		f.Given = []problem.Given{{Name: "empty", Load: func() (problem.Case, problem.Answer, error) { return problem.Opaque(""), problem.Answer{}, nil }}}
		return nil
	}
	tests, others, err := testdir.Find(f.Path)
	for _, name := range others {
		if strings.HasPrefix(name, "testcase") && !strings.Contains(name, ".out") {
			tests = append(tests, testdir.Test{Name: name, Input: filepath.Join(f.Path, name)})
		}
	}
	f.tests = tests
	for _, test := range tests {
		f.Given = append(f.Given, problem.Given{Name: test.Name, Load: func() (problem.Case, problem.Answer, error) {
			input, answer, err := test.Read(helpers.MaxOutput)
			if err != nil {
				return nil, answer, err
			}
			c, err := f.Parse(input)
			return c, answer, err
		}})
		const shortSample = 2 << 10
		if len(f.Statement.Samples) > 0 && !test.IsSample() {
			continue
		}
		if input, answer, err := test.Read(shortSample); err == nil && (answer.Output != "" || f.Reference != nil) {
			f.Statement.Samples = append(f.Statement.Samples, problem.Sample{Input: problem.NewOpaque(input).Text(), Output: answer.Output})
		}
	}
	return err
}

// Prepare builds what judging will need.
func (f *Folder) Prepare(ctx context.Context) error {
	if f.Reference == nil && !slices.ContainsFunc(f.tests, func(t testdir.Test) bool { return t.Answer != "" }) {
		return problem.FileFault(f.Path, noAnswers.With())
	}
	if f.checker != nil {
		return f.kit.Prepare(ctx, f.checker.Program)
	}
	return f.kit.Prepare(ctx)
}

// Notes say which of the folder's programs have been left out.
func (f *Folder) Notes() []msg.Localizer { return f.kit.Notes() }

// Sources lists every file that bears on a verdict.
func (f *Folder) Sources() []string {
	paths := f.programs.Sources()
	if f.metadata != (Metadata{}) {
		paths = append(paths, filepath.Join(f.Path, metadataFile))
	}
	for _, test := range f.tests {
		paths = append(paths, test.Input, cmp.Or(test.Answer, test.Input))
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// Close ends the problem's programs and removes their files.
func (f *Folder) Close() error { return f.programs.Close() }

var (
	badYAML     = msg.Text{EN: "it is not the YAML that was expected: %s", KO: "YAML을 읽을 수 없습니다: %s"}
	statementAt = msg.Text{EN: "The statement is at %s", KO: "문제 본문: %s"}
	noAnswers   = msg.Text{EN: "this problem has no right solution and no test with an answer; give one with --against FILE", KO: "이 문제에는 정답 코드도, 답이 딸린 테스트도 없습니다. --against 파일로 정답 코드를 지정하세요"}
	noChecker   = msg.Text{EN: "Your output is not the reference's, but this problem allows several, and it comes with no checker to say which.", KO: "출력이 정답 코드와 다르지만, 답이 여러 가지인 문제인데 채점기가 없어서 맞는지 알 수 없습니다."}
)
