// Package problemfile makes a problem of a description on disk: a problem file,
// a folder of test pairs, or an ICPC package.
package problemfile

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/gridsmith-go/gridsmith/internal/judge/helpers"
	"github.com/gridsmith-go/gridsmith/internal/judge/icpc"
	"github.com/gridsmith-go/gridsmith/internal/judge/problem"
	"github.com/gridsmith-go/gridsmith/internal/judge/shape"
	"github.com/gridsmith-go/gridsmith/internal/judge/testdir"
	"github.com/gridsmith-go/gridsmith/internal/msg"
	"github.com/gridsmith-go/gridsmith/internal/pasted"
	"github.com/gridsmith-go/gridsmith/internal/run/lang"
)

// Extension ends the name of a problem file.
const Extension = ".problem"

// MaxInput is the size of the largest input, in bytes.
const MaxInput = 64 << 20

const (
	defaultTime   = 2 * time.Second
	defaultMemory = 256 << 20
)

// Options say how to open a problem.
type Options struct {
	lang.Options
	Against string        // a reference that overrides the file's
	Time    time.Duration // the least that the reference may take over one input

	// Admit, if set, may refuse a path that a problem file names, before it is looked at.
	Admit func(path string) error
}

// A File is an open problem, which the caller must close.
type File struct {
	problem.Problem

	options Options
	shape   *shape.Shape // nil if no layout is described
	pkg     *icpc.Folder // nil unless the problem is an ICPC package

	named      []named
	programs   helpers.Set
	reference  *helpers.Reference // nil if there is none
	checker    *helpers.Checker   // likewise
	guards     []*helpers.Guard
	generators []*helpers.Generator

	output           outputRule
	tests            []testdir.Test // as Given
	testsAt, rulesAt problem.Pos    // where the file has these keys
	credit           problem.Export
	sources          []string
	notes            []msg.Localizer
	unseen           sync.Map // from a test's file to the note about a character in it

	preparing sync.Mutex
	prepared  bool
	unfit     error // what Prepare found
}

// Open reads the problem at path: a problem file, a folder that holds just one,
// or a folder of tests. It runs nothing. A mistake in the description is a
// *problem.Fault.
func Open(path string, options Options) (*File, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		switch found := In(path); len(found) {
		case 0:
			return openFolder(path, options)
		case 1:
			path = found[0]
		default:
			return nil, problem.FileFault(path, severalProblems.With(baseNames(found)))
		}
	}
	f := newFile(path, strings.TrimSuffix(filepath.Base(path), Extension), options)
	entries, err := readEntries(path)
	if err == nil {
		err = f.describe(entries)
	}
	if err != nil {
		return nil, problem.Blame(path, err)
	}
	f.complete()
	return f, nil
}

// openFolder opens a folder without a problem file: an ICPC package, or test pairs.
func openFolder(dir string, options Options) (*File, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	f := newFile(dir, filepath.Base(absolute), options)
	if !icpc.IsPackage(dir) {
		err = f.findTests(dir)
	} else if f.pkg, err = icpc.Open(dir, &f.Problem, options.Against, options.Options); err == nil {
		f.tests = f.pkg.Tests()
	}
	if err != nil {
		return nil, err
	}
	if len(f.tests) == 0 {
		return nil, problem.FileFault(dir, nothingInFolder.With())
	}
	f.complete()
	return f, nil
}

// In returns the problem files that lie in a folder.
func In(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read holds none
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, Extension) && !strings.HasPrefix(name, ".") && !entry.IsDir() {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}

func baseNames(paths []string) string {
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = msg.EscapeLine(filepath.Base(path))
	}
	return strings.Join(names, ", ")
}

func newFile(path, name string, options Options) *File {
	name = norm.NFC.String(name)
	f := &File{options: options, programs: helpers.Set{Options: options.Options}}
	f.Problem = problem.Problem{
		Name: name, Path: path, Title: verbatim(name),
		Limits: problem.Limits{Time: defaultTime, Memory: defaultMemory, ScaleTime: true, ScaleMemory: true},
	}
	return f
}

// verbatim is the author's text, which is the same in any language.
func verbatim(text string) msg.Text { return msg.Text{EN: text, KO: text} }

// complete fills in the Problem from all that has been read.
func (f *File) complete() {
	f.Backing, f.Export = f, f.export
	if f.Parse == nil { // a package may have its own
		f.Parse, f.Validate = f.parse, f.validate
	}
	f.Limits.Size = problem.Bound{What: sizeInBytes, Max: MaxInput}
	if f.shape != nil {
		f.useShape()
	}
	if f.options.Against != "" && f.Reference == nil {
		f.named = append(f.named, named{role: problem.Reference, path: f.options.Against})
	}
	for _, program := range f.named {
		f.add(program).Pos = program.pos
	}
	if f.checker != nil {
		f.checker.AnswersAreOutputs, f.HasChecker = f.reference != nil && len(f.tests) == 0, true
	}
	if f.pkg == nil {
		f.Compare = f.comparer()
	}
	if f.output.tokens != nil && f.Function == nil {
		f.SameToken = f.output.tokens.Equal
	}
	f.Statement.Samples = f.samples()
}

// add gives a program its part in the Problem.
func (f *File) add(program named) *helpers.Program {
	switch program.role {
	case problem.Reference:
		f.reference = f.programs.Reference(&f.Problem, f.options.Time, program.path)
		f.Reference, f.Confirm, f.Program = f.reference.Answer, f.reference.Confirm, f.reference.Built
		return f.reference.Program
	case problem.Checker:
		f.checker = f.programs.Checker(f.output.protocol, program.path)
		return f.checker.Program
	case problem.Guard:
		guard := f.programs.Guard(program.path)
		f.guards, f.Guard = append(f.guards, guard), f.askGuards
		return guard.Program
	}
	generator := f.programs.Generator(program.path, f.parse)
	family := generator.Family()
	for slices.ContainsFunc(f.Families, func(other problem.Family) bool { return other.Name == family.Name }) {
		family.Name += "'"
	}
	f.generators, f.Families = append(f.generators, generator), append(f.Families, family)
	return generator.Program
}

func (f *File) askGuards(ctx context.Context, c problem.Case) error {
	for _, guard := range f.guards {
		if err := guard.Admit(ctx, c); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) useShape() {
	f.Families, f.Limits.Size = f.shape.StoredFamilies(sync.OnceValue(f.options.Cache)), f.shape.Size()
	f.Repeats, f.Parts = f.shape.Repeats, f.shape.Parts
	f.Statement.Layout = append(f.Statement.Layout, f.shape.Layout()...)
	for _, rule := range f.shape.Rules() {
		f.Limits.Rules = append(f.Limits.Rules, verbatim("`"+rule+"`"))
	}
	if f.shape.HasAnswerRule() {
		f.CheckAnswer = func(c problem.Case, output string) error {
			if broken := f.shape.CheckAnswer(c, output); len(broken) > 0 {
				return &problem.Illegal{Broken: broken, Rule: f.rulesAt}
			}
			return nil
		}
	}
}

func (f *File) parse(text string) (problem.Case, error) {
	if f.shape != nil {
		c, err := f.shape.Read(text)
		if f.Function == nil || err == nil {
			return c, err
		}
		// A row of a statement's table has the result as well.
		values, params := pasted.Values(text), len(f.Function.Signature().Params)
		if len(values) == params || len(values) == params+1 && strings.ContainsAny(strings.TrimSpace(text), "\t|") {
			if again, err := f.shape.Read(strings.Join(values[:params], "\n")); err == nil || !strings.Contains(strings.TrimSpace(text), "\n") {
				return again, err
			}
		} else if len(values) > 1 && !strings.Contains(strings.TrimSpace(text), "\n") {
			err = errorAt(problem.Pos{Line: 1, Col: 1}, argumentCount.With(len(values), f.Function.Signature().String()))
		}
		return nil, err
	}
	return problem.NewOpaque(text), nil
}

func (f *File) validate(text string) []problem.Remark {
	if f.shape == nil {
		return nil
	}
	return f.shape.Validate(text)
}

// HasLayout reports whether the problem says what its inputs look like.
func (f *File) HasLayout() bool { return f.shape != nil }

// Satisfiable returns a *problem.Fault if the rules allow no input.
func (f *File) Satisfiable() error {
	if f.shape == nil {
		return nil
	}
	return problem.Blame(f.Path, f.shape.Satisfiable())
}
